"""A level for each child: the teacher names those who get the easier board."""

from random import Random

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.pupils import clean_names
from thaibingo.engine.state import Board, GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import appearance
from thaibingo.shared.types import Cells, Symbol


def choose(state: GameState, intent: intents.ChooseEasier, context: Context) -> Outcome:
    """Once a call has been made, boards stay as they are until the next game."""
    if isinstance(names := clean_names(intent.names), Refusal):
        return names
    variant, chosen = variant_of(state), {appearance(name): name for name in names}
    if chosen and not variant.has_easier_boards:
        return Refusal(ErrorCode.NOT_AVAILABLE, "This game has no easier boards.")
    effects: list[fx.Effect] = [fx.EasierChosen(tuple(chosen.values()), intent.actor)]
    if variant.has_easier_boards and state.in_play and state.turn == state.first_turn:
        for seat in state.seats.values():
            wants_easier = appearance(seat.name) in chosen
            if seat.boards and wants_easier != is_named(state, seat.name):
                cells = (
                    easier_board(state, state.pool, context)
                    if wants_easier
                    else variant.deal(state.settings, state.pool, context.random)
                )
                effects.append(fx.Dealt(seat.id, (cells,)))
    return Resolution(state.phase, effects)


def is_named(state: GameState, name: str) -> bool:
    is_listed = bool(state.easier) and appearance(name) in state.easier
    return is_listed and variant_of(state).has_easier_boards


def is_helped(state: GameState, seat: Seat, board: Board) -> bool:
    """Whether the board is smaller, or has pictures for heard calls. Those come at once."""
    if not (state.easier or state.had_easier):
        return False
    has_pictures = state.settings.task == "listen" and is_named(state, seat.name)
    return has_pictures or variant_of(state).is_easier(state.settings, board.cells)


def easier_board(state: GameState, pool: tuple[Symbol, ...], context: Context) -> Cells:
    variant, has_rivals = variant_of(state), len(state.seats) > 1 or state.paper
    if state.settings.goal == "full" and has_rivals:
        # However it is dealt, a smaller board is full sooner than most.
        return variant.deal(state.settings, pool, context.random)
    # The count of games rises at the start, which is after its boards are dealt.
    shared = Random(f"{state.code} {state.games - state.in_play}")
    return variant.deal_easier(state.settings, pool, shared, context.random)
