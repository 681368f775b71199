"""Players on paper: the host gives out their boards, and checks their wins."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine import intents, paper_sets
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState, PaperCheck, PaperSet, Win
from thaibingo.shared.constants import MAX_PAPER_SET
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import clean_name
from thaibingo.shared.types import PlayerId


def add(state: GameState, intent: intents.AddPaper, context: Context) -> Outcome:
    paper = _set_for(state, intent.code, context)
    if isinstance(paper, Refusal):
        return paper
    if intent.count < 1:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"count: 1 to {MAX_PAPER_SET}.")
    if paper.count + intent.count > MAX_PAPER_SET:
        return Refusal(ErrorCode.PAPER_FULL, facts={"count": MAX_PAPER_SET - paper.count})
    if state.in_play and not set(state.pool).issuperset(paper.pool):
        return Refusal(ErrorCode.PAPER_TOO_LATE)
    more = replace(paper, count=paper.count + intent.count)
    return Resolution(state.phase, [fx.PaperChanged(more)])


def _set_for(state: GameState, typed: str, context: Context) -> PaperSet | Refusal:
    code = paper_sets.tidy_code(typed) if typed.strip() else ""
    if code is None:
        return Refusal(ErrorCode.BAD_SET)
    if state.paper is None:
        return paper_sets.open_set(state.settings, code or paper_sets.new_code(context.random), 0)
    return state.paper if code in ("", state.paper.code) else Refusal(ErrorCode.OTHER_SET)


def clear(state: GameState, intent: intents.ClearPaper, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.PaperChanged(None)])


def check(state: GameState, intent: intents.CheckPaper, context: Context) -> Outcome:
    if not calling_of(state).verifies_marks:
        return Refusal(ErrorCode.NOT_AVAILABLE, "Nothing is called here to check a board against.")
    if state.paper is None or not 1 <= intent.number <= state.paper.count:
        return Refusal(ErrorCode.PAPER_NOT_FOUND, facts={"number": intent.number})
    earlier = state.wins.get(_winner_id(intent.number))
    unnamed = earlier.name if earlier else f"#{intent.number}"
    name = clean_name(intent.name) if intent.name.strip() else unnamed
    if name is None:
        return Refusal(ErrorCode.BAD_NAME)

    checker = paper_sets.Checker(state)
    cells = paper_sets.board(state.settings, state.paper, intent.number)
    line, missing = checker.best_line(cells)
    called = tuple(checker.called_cells(cells, line))
    seen = PaperCheck(state.paper_checks + 1, intent.number, name, cells, called, line)
    effects: list[fx.Effect] = [fx.PaperChecked(seen)]
    if earlier:
        effects.append(fx.Won(replace(earlier, name=name)))
    elif not missing:
        symbols = tuple(filter(None, (cells[row][col] for row, col in line)))
        # The call that is still hidden had no part in it.
        calls = state.calls - (state.pending is not None)
        win = Win(_winner_id(intent.number), name, calls, symbols, cells, intent.number)
        effects.append(fx.Won(win))
    return Resolution(state.phase, effects)


def take_back(state: GameState, intent: intents.TakeBackPaper, context: Context) -> Outcome:
    if _winner_id(intent.number) not in state.wins:
        return Refusal(ErrorCode.PAPER_NOT_FOUND, "It has not won.", {"number": intent.number})
    taken = fx.WinTakenBack(_winner_id(intent.number))
    return Resolution(state.phase, [taken, fx.PaperChecked(None)])


def _winner_id(number: int) -> PlayerId:
    return f"paper-{number}"
