"""Plays seeded games on a pretend clock, and prints the figures that the docs quote.

python -m tools.simulate bots|tapper|learner|class|levels [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import Any, get_args

from thaibingo.engine import GameEngine, intents
from thaibingo.engine.effects import Answered
from thaibingo.engine.resolution import Context
from thaibingo.engine.state import GameState
from thaibingo.room.requests import Request
from thaibingo.room.room import Room
from thaibingo.shared.constants import MAX_BOTS
from thaibingo.shared.errors import Refusal
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.types import PersonalityName, Phase, Symbol

KINDS: tuple[PersonalityName, ...] = get_args(PersonalityName)
_MOST_STEPS = 20_000


@dataclass
class BotFigures:
    finished: int = 0
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    answers: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)


def play_among_bots(seed: int, settings: Mapping[str, object], figures: BotFigures) -> GameState:
    """Five bots play to the last symbol. The host has no board, and skips their own turns."""
    random = Random(seed)
    room, now = Room(GameState("GAME"), random), 1.0

    def ask(event: str, token: str = "", **payload: object) -> Any:
        room.tick(now)
        reply = room.serve(Request("host", event, payload, token), now)
        room.publish(now)
        ack = reply()
        assert not isinstance(ack, Refusal), ack
        return ack

    host = ask("room:create", "token", name="Host", settings={"hostPlays": False, **settings})
    kinds = {
        ask("bot:add", personality=kind)["playerId"]: kind
        for kind in random.sample(KINDS, MAX_BOTS)
    }
    ask("game:start")
    state = room.state
    for _ in range(_MOST_STEPS):
        if state.caller_id == host["playerId"]:
            ask("game:skip", turn=state.turn, playerId=state.caller_id)
        if room.next_tick is None:
            break
        now = max(now, room.next_tick)
        call = state.pending
        room.tick(now)
        for effect in room.unsaved:
            if isinstance(effect, Answered) and call and call.picked_by != effect.player_id:
                right_cell = state.seats[effect.player_id].boards[0].find(call.symbol)
                figures.answers[kinds[effect.player_id]] += 1
                figures.right[kinds[effect.player_id]] += effect.answer.cell == right_cell
        room.publish(now)
    figures.finished += state.phase is Phase.OVER and state.calls_left == 0
    figures.games.update(kinds.values())
    figures.wins.update(kinds[id_] for id_, place in state.places().items() if place == 1)
    return state


def bot_figures(games: int) -> BotFigures:
    figures = BotFigures()
    for seed in range(games):
        play_among_bots(seed, {"mode": "mixed"}, figures)
    return figures


def _solo(settings: Mapping[str, object], context: Context) -> tuple[GameEngine, str]:
    engine = GameEngine(GameState("GAME"))
    engine.dispatch(intents.Open({"same_screen": True, **settings}, "hash", ("Me",)), context)
    engine.dispatch(intents.Start(engine.state.host_id), context)
    return engine, engine.state.host_id


def tapper_wins(games: int) -> int:
    """How many games by ear give a line to a player who taps any unmarked cell."""
    wins = 0
    for seed in range(games):
        context = Context(0, Random(seed))
        engine, me = _solo({"by_ear": True}, context)
        state = engine.state
        board = state.seats[me].boards[0]
        cells = [cell for symbol in state.pool if (cell := board.find(symbol))]
        while state.in_play:
            engine.dispatch(intents.MakeCall(me, state.turn), context)
            cell = context.random.choice([cell for cell in cells if cell not in board.marked])
            engine.dispatch(intents.Select(me, state.turn, cell), context)
            engine.dispatch(intents.Reveal(me, state.turn), context)
        wins += bool(state.wins)
    return wins


def weak_share(games: int, weak: tuple[Symbol, ...], *, practising: bool) -> float:
    """The share of calls that are a learner's weak letters, in games that stop at the first line.

    The learner passes on the weak letters, and marks them late. Practice focuses on past misses.
    """
    missed: dict[Symbol, None] = {}
    calls: list[Symbol] = []
    for seed in range(games):
        context = Context(0, Random(seed))
        engine, me = _solo({"mode": "mixed", "focus": tuple(missed) if practising else ()}, context)
        state = engine.state
        while not state.wins:
            engine.dispatch(intents.MakeCall(me, state.turn), context)
            engine.dispatch(intents.Reveal(me, state.turn), context)
            calls.append(symbol := state.called[-1])
            if cell := state.seats[me].boards[0].find(symbol):
                engine.dispatch(intents.Mark(me, state.turn, cell), context)
                if symbol in weak:
                    missed[symbol] = None
    return sum(symbol in weak for symbol in calls) / len(calls)


def calls_to_first_win(games: int) -> list[int]:
    """Nine letters on 5×5, and 30 pupils who always tap the first unmarked copy."""
    settings = {"letters": tuple("กจฎฏดตบปอ")}
    return [_class_game(seed, settings, 30).calls for seed in range(games)]


def easier_wins(games: int, settings: Mapping[str, object]) -> float:
    """The share of first places that go to 4 easier boards, among 14 faultless pupils."""
    easier, share = [f"Pupil {number}" for number in range(4)], 0.0
    for seed in range(games):
        wins = _class_game(seed, settings, 14, easier).wins.values()
        share += sum(win.name in easier for win in wins) / len(wins)
    return share / games


def _class_game(
    seed: int, lesson: Mapping[str, object], size: int, easier: Sequence[str] = ()
) -> GameState:
    """Played to its first win."""
    settings = {"fit": True, "calling": "host", "host_plays": False, **lesson}
    context, engine = Context(0, Random(seed)), GameEngine(state := GameState(f"GAME{seed}"))
    engine.dispatch(intents.Open(settings, "hash", ("Teacher",)), context)
    for number in range(size):
        engine.dispatch(intents.Join(f"Pupil {number}", str(number)), context)
    teacher, *pupils = state.seats.values()
    engine.dispatch(intents.ChooseEasier(teacher.id, easier), context)
    engine.dispatch(intents.Start(teacher.id), context)
    while not state.wins:
        engine.dispatch(intents.MakeCall(teacher.id, state.turn), context)
        assert state.pending
        for pupil in pupils:
            for cell in pupil.boards[0].unmarked_copies(state.pending.symbol)[:1]:
                engine.dispatch(intents.Select(pupil.id, state.turn, cell), context)
        engine.dispatch(intents.Reveal(teacher.id, state.turn), context)
    return state


def _print_levels(games: int) -> None:
    print("Of first places, 4 easier boards among 14 took (an even share is 29%):")
    for goal in ("line", "full"):
        for size, count in ((3, 10), (4, 20), (5, 30)):
            settings = {"size": size, "goal": goal, "letters": tuple(LETTERS)[:count]}
            print(f"{goal}, {count} letters on {size}×{size}: {easier_wins(games, settings):.0%}")


def _print_class(games: int) -> None:
    lengths = calls_to_first_win(games)
    print(f"The first win took a median of {median(lengths)} calls, and at least {min(lengths)}")


def _print_bots(games: int) -> None:
    figures = bot_figures(games)
    print(f"{figures.finished} of {games} games finished\n")
    print("| Personality | Right answers | Games won |\n|---|---|---|")
    for kind in KINDS:
        accuracy = figures.right[kind] / figures.answers[kind]
        print(f"| {kind} | {accuracy:.0%} | {figures.wins[kind] / figures.games[kind]:.0%} |")


def _print_tapper(games: int) -> None:
    print(f"A random tapper made a line in {tapper_wins(games)} of {games} games")


def _print_learner(games: int) -> None:
    weak = ("ฎ", "ฏ", "ฐ", "ฆ", "-ึ", "-ื")
    for practising in (False, True):
        share = weak_share(games, weak, practising=practising)
        print(f"{'With' if practising else 'Without'} practice, {share:.1%} of calls were weak")


if __name__ == "__main__":
    reports = {
        "bots": _print_bots,
        "tapper": _print_tapper,
        "learner": _print_learner,
        "class": _print_class,
        "levels": _print_levels,
    }
    if len(sys.argv) < 2 or sys.argv[1] not in reports:
        sys.exit(__doc__)
    reports[sys.argv[1]](int(sys.argv[2]) if len(sys.argv) > 2 else 1000)
