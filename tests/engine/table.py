"""Builds states for the rules' tests."""

from copy import deepcopy
from random import Random

from thaibingo.engine import ActionResolver, GameEngine, StateSerializer, intents
from thaibingo.engine.resolution import Context
from thaibingo.engine.state import GameState
from thaibingo.shared.errors import Refusal


class Table:
    """A room with players `a` (the host), `b` and `c`, on a clock that moves only when told."""

    def __init__(self, players=3, start=True, seed=1, **settings):
        self.now, self.random = 1000.0, Random(seed)
        self.engine = GameEngine(GameState("ABCDEF"))
        self.state = self.engine.state
        self.effects = []
        names = tuple("ABCDEFGH"[:players])
        shared = settings.get("same_screen")
        self.do(intents.Open(settings, "hash of A", names if shared else names[:1]))
        for name in () if shared else names[1:]:
            self.join(name)
        self.a, self.b, self.c, *_ = [*self.state.seats, None, None]
        if start:
            self.do(intents.Start(self.a))

    @property
    def turn(self):
        return self.state.turn

    def resolve(self, intent):
        before = deepcopy(self.state)
        outcome = ActionResolver().resolve(self.state, intent, Context(self.now, self.random))
        assert self.state == before
        return outcome

    def refusal(self, intent):
        outcome = self.resolve(intent)
        return outcome.code if isinstance(outcome, Refusal) else None

    def attempt(self, intent):
        outcome = self.engine.dispatch(intent, Context(self.now, self.random))
        if not isinstance(outcome, Refusal):
            self.effects += outcome
        return outcome

    def do(self, *wanted):
        for intent in wanted:
            outcome = self.attempt(intent)
            assert not isinstance(outcome, Refusal), outcome

    def join(self, name):
        self.do(intents.Join(name, f"hash of {name} {self.state.seats_given}"))
        return list(self.state.seats)[-1]

    def add_bot(self, personality="steady"):
        self.do(intents.AddBot(self.state.host_id, "Bot", personality))
        return list(self.state.seats)[-1]

    def wait(self, seconds):
        until = self.now + seconds
        while timers := [t for t in self.state.timers.values() if t.due <= until]:
            timer = min(timers, key=lambda t: t.due)
            self.now = max(self.now, timer.due)
            self.do(intents.TimerFired(timer.id))
        self.now = until

    @property
    def caller(self):
        return self.state.seats[self.state.caller_id].holder_id

    def board(self, player, index=0):
        return self.state.seats[player].boards[index]

    def symbol(self, player, cell):
        return self.board(player).symbol_at(cell)

    def call(self, symbol=None):
        self.do(intents.MakeCall(self.caller, self.turn, symbol))

    def select(self, player, cell):
        self.do(intents.Select(player, self.turn, cell))

    def reveal(self):
        self.do(intents.Reveal(self.caller, self.turn))

    def publish(self, *symbols):
        """Calls each symbol, and reveals it if the variant hides calls."""
        for symbol in symbols:
            if symbol not in self.state.called:
                self.call(symbol)
                if self.state.pending:
                    self.reveal()

    def mark(self, player, *cells):
        for cell in cells:
            self.do(intents.Mark(player, self.turn, cell))

    def row(self, player, row=0):
        return [(row, col) for col, s in enumerate(self.board(player).cells[row]) if s]

    def fill(self, player, cells):
        self.publish(*(self.symbol(player, cell) for cell in cells))
        self.mark(player, *cells)

    def view(self, viewer):
        return StateSerializer().view(self.state, viewer)

    def you(self, viewer):
        return self.view(viewer)["you"]

    def places(self):
        return [(w["playerId"], w["place"]) for w in self.view(self.a)["winners"]]
