"""Players on paper: the host gives out their boards, and checks their wins."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine import intents, paper_sets
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import Claim, GameState, PaperCheck, PaperSet, Win
from thaibingo.shared.constants import MAX_EASIER_SHEETS, MAX_PAPER_SET
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import clean_name
from thaibingo.shared.types import Cells, Line, PlayerId, Symbol


def add(state: GameState, intent: intents.AddPaper, context: Context) -> Outcome:
    paper = _set_for(state, intent.code, context)
    if isinstance(paper, Refusal):
        return paper
    if refusal := paper_sets.bad_counts(state.settings, intent.count, intent.easier):
        return refusal
    if paper.easier + intent.easier > MAX_EASIER_SHEETS:
        return Refusal(ErrorCode.PAPER_FULL, facts={"count": MAX_EASIER_SHEETS - paper.easier})
    if paper.count + intent.count > MAX_PAPER_SET:
        return Refusal(ErrorCode.PAPER_FULL, facts={"count": MAX_PAPER_SET - paper.count})
    if state.in_play and not set(state.pool).issuperset(paper.pool):
        return Refusal(ErrorCode.PAPER_TOO_LATE)
    more = replace(paper, count=paper.count + intent.count, easier=paper.easier + intent.easier)
    return Resolution(state.phase, [fx.PaperChanged(more)])


def _set_for(state: GameState, typed: str, context: Context) -> PaperSet | Refusal:
    code = paper_sets.tidy_code(typed) if typed.strip() else ""
    if code is None:
        return Refusal(ErrorCode.BAD_SET)
    if state.paper is None:
        return paper_sets.open_set(state.settings, code or paper_sets.new_code(context.random), 0)
    return state.paper if code in ("", state.paper.code) else Refusal(ErrorCode.OTHER_SET)


def clear(state: GameState, intent: intents.ClearPaper, context: Context) -> Outcome:
    """This game's claims and wins go with the set: another set has the same numbers."""
    effects: list[fx.Effect] = [fx.PaperChanged(None)]
    effects += (fx.WinTakenBack(id_) for id_, win in state.wins.items() if win.paper)
    effects += (fx.ClaimDropped(claim.number) for claim in state.claims)
    return Resolution(state.phase, [*effects, fx.PaperChecked(None)])


def check(state: GameState, intent: intents.CheckPaper, context: Context) -> Outcome:
    if not calling_of(state).verifies_marks:
        return Refusal(ErrorCode.NOT_AVAILABLE, "Nothing is called here to check a board against.")
    if state.paper is None or intent.number not in state.paper.numbers:
        return Refusal(ErrorCode.PAPER_NOT_FOUND, facts={"number": intent.number})
    earlier = _claim_of(state, intent.number) or state.wins.get(_winner_id(intent.number))
    unnamed = earlier.name if earlier else f"#{intent.number}"
    name = clean_name(intent.name) if intent.name.strip() else unnamed
    if name is None:
        return Refusal(ErrorCode.BAD_NAME)
    claim = Claim(intent.number, name)
    # A verdict now would be unfair to one who heard the call, and would give the call away.
    if state.pending:
        return Resolution(state.phase, [fx.ClaimHeld(claim)])
    seen, win = _judge(state, claim)
    won = [fx.Won(win)] if win else []
    return Resolution(state.phase, [fx.PaperChecked(seen), *won])


def check_held_claims(state: GameState, resolution: Resolution) -> Resolution:
    """Adds their verdicts to whatever ends the hidden call: its reveal, or the game's end."""
    ends = (fx.CallRevealed, fx.CallAbandoned, fx.CallDrawn, fx.VerseAbandoned)
    end = next((effect for effect in resolution.effects if isinstance(effect, ends)), None)
    if end is None:
        return resolution
    before = after = state if state.verse else replace(state, calls=state.calls - 1)
    if isinstance(end, fx.CallRevealed | fx.CallDrawn) and end.symbol not in state.repeatable:
        after = replace(state, called=[*state.called, end.symbol], calls=before.calls + 1)
    effects, checks = list(resolution.effects), []
    for claim in state.claims:
        seen, win = _judge(after, claim)
        checks.append(seen)
        if win:
            # A board that had no need of the hidden call ranks before those that had.
            effects.append(fx.Won(_judge(before, claim)[1] or win))
    # One check can be shown, and a true claim is the one to show.
    shown = max(checks, key=lambda seen: seen.won)
    return Resolution(resolution.phase, [*effects, fx.PaperChecked(shown)])


def without_last_call(state: GameState, win: Win) -> Win | None:
    """A paper board's win by another of its lines, once the last call is taken back."""
    earlier = replace(state, called=state.called[:-1])
    line, missing = paper_sets.Checker(earlier).best_line(win.cells)
    return None if missing else replace(win, calls=state.calls - 1, line=_symbols(win.cells, line))


def take_back(state: GameState, intent: intents.TakeBackPaper, context: Context) -> Outcome:
    """Its win, and its claim if that was held."""
    effects: list[fx.Effect] = []
    if _winner_id(intent.number) in state.wins:
        effects.append(fx.WinTakenBack(_winner_id(intent.number)))
    if any(claim.number == intent.number for claim in state.claims):
        effects.append(fx.ClaimDropped(intent.number))
    if not effects:
        return Refusal(ErrorCode.PAPER_NOT_FOUND, "It has not won.", {"number": intent.number})
    return Resolution(state.phase, [*effects, fx.PaperChecked(None)])


def _judge(state: GameState, claim: Claim) -> tuple[PaperCheck, Win | None]:
    """A board that has already won keeps its place, and takes the claim's name."""
    assert state.paper is not None
    number, name, checker = claim.number, claim.name, paper_sets.Checker(state)
    cells = paper_sets.board(state.settings, state.paper, number)
    line, missing = checker.best_line(cells)
    called = tuple(checker.called_cells(cells, line))
    seen = PaperCheck(state.paper_checks + 1, number, name, cells, called, line)
    if earlier := state.wins.get(_winner_id(number)):
        return seen, replace(earlier, name=name)
    if missing:
        return seen, None
    return seen, Win(_winner_id(number), name, state.calls, _symbols(cells, line), cells, number)


def _claim_of(state: GameState, number: int) -> Claim | None:
    """Only while it is held."""
    held = state.claims if state.pending else []
    return next((claim for claim in held if claim.number == number), None)


def _symbols(cells: Cells, line: Line) -> tuple[Symbol, ...]:
    return tuple(filter(None, (cells[row][col] for row, col in line)))


def _winner_id(number: int) -> PlayerId:
    return f"paper-{number}"
