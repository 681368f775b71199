"""BotBrain: a bot's next move, from its own view and the call that it hears, and nothing else."""

from collections import Counter
from random import Random

from thaibingo.engine import intents
from thaibingo.engine.decks import Deck, lesson_deck
from thaibingo.engine.variants import VARIANTS
from thaibingo.room.bots.personalities import Personality
from thaibingo.shared.types import Action, Cell, Phase, Settings, Symbol
from thaibingo.shared.views import BoardView, PrivateView, TableView

# Where calls are made in the open there is nothing to mishear, and only attention matters.
_KEEPS_UP = 0.9


class BotBrain:
    def __init__(self, personality: Personality, deck: Deck | None = None) -> None:
        self._personality = personality
        self._deck = deck or lesson_deck(Settings())

    def decide(
        self, table: TableView, you: PrivateView, heard: Symbol | None, random: Random
    ) -> intents.SeatIntent | None:
        me, turn, actions = you["id"] or "", table["turn"], you["actions"]
        for index, board in enumerate(you["boards"]):
            if heard and "selected" not in board and "passed" not in board:
                knows = you.get("pending") == heard
                cell = _find(board, heard) if knows else self._answer(board, heard, random)
                return (
                    intents.Select(me, turn, cell, index) if cell else intents.Pass(me, turn, index)
                )
            if Action.MARK in actions and (cell := self._late_mark(table, board, random)):
                return intents.Mark(me, turn, cell, board=index)
        # A verse ends by itself.
        if Action.REVEAL in actions and not table["verse"]:
            return intents.Reveal(me, turn)
        if Action.CALL in actions:
            return intents.MakeCall(me, turn, self._pick(table, you["boards"], random))
        return None

    def react(self, you: PrivateView, random: Random) -> intents.React | None:
        """Never while a call is hidden, so it gives nothing away."""
        if Action.REACT not in you["actions"] or not you["boards"]:
            return None
        board, personality = you["boards"][0], self._personality
        is_hoping = "waiting" in board and "result" not in board and Action.MARK in you["actions"]
        if is_hoping or board.get("result") == "right":
            moods = personality.pleased
        elif board.get("result") in ("wrong", "missed"):
            moods = personality.sorry
        else:
            return None
        is_moved = random.random() < personality.talks
        return intents.React(you["id"] or "", random.choice(moods)) if is_moved else None

    def _answer(self, board: BoardView, heard: Symbol, random: Random) -> Cell | None:
        if random.random() < self._personality.slips:
            return random.choice(list(_unmarked(board).values()) or [None])
        twins = self._deck.mistaken_for(heard)
        if twins and random.random() < self._personality.mixes_up:
            heard = random.choice(twins)
        return _find(board, heard)

    def _late_mark(self, table: TableView, board: BoardView, random: Random) -> Cell | None:
        owed = Counter(table["called"])
        owed.subtract(board["cells"][row][col] or "" for row, col in board["marked"])
        missed = [cell for symbol, cell in _unmarked(board).items() if owed[symbol] > 0]
        chance = self._personality.catches_up if _hides_calls(table) else _KEEPS_UP
        return random.choice(missed) if missed and random.random() < chance else None

    def _pick(self, table: TableView, boards: list[BoardView], random: Random) -> Symbol | None:
        """None is a random draw. Numbers come out of a bag, so nobody picks those."""
        if not boards or not _hides_calls(table):
            return None
        board = boards[0]
        if self._personality.calls == "what_it_needs":
            unmarked = _unmarked(board)
            decisive = [s for s, cell in unmarked.items() if cell in board.get("waiting", ())]
            choices = [decisive, list(unmarked)]
        elif self._personality.calls == "look_alikes":
            choices = list(map(self._deck.mistaken_for, reversed(table["called"][-3:])))
        else:
            choices = []
        times = Counter(table["called"])
        for symbols in choices:
            if left := [s for s in symbols if s in table["pool"] and times[s] < table["copies"]]:
                return random.choice(left)
        return None


def _hides_calls(table: TableView) -> bool:
    return VARIANTS[table["settings"]["variant"]].phase_after_call is Phase.SELECTING


def _unmarked(board: BoardView) -> dict[Symbol, Cell]:
    return {
        symbol: (row, col)
        for row, symbols in enumerate(board["cells"])
        for col, symbol in enumerate(symbols)
        if symbol and (row, col) not in board["marked"]
    }


def _find(board: BoardView, symbol: Symbol) -> Cell | None:
    rows = enumerate(board["cells"])
    anywhere = ((row, cells.index(symbol)) for row, cells in rows if symbol in cells)
    return _unmarked(board).get(symbol) or next(anywhere, None)
