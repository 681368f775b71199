"""What an accepted intent is told. A repeat is told the same, from the stored receipt."""

from functools import lru_cache

from thaibingo.engine import intents
from thaibingo.engine.state import GameState, Receipt
from thaibingo.room.printing import numbered
from thaibingo.room.requests import Ack
from thaibingo.shared.constants import FIRST_EASIER_SHEET

# A seat keeps dozens, and a turn's are all alike.
_plain = lru_cache(maxsize=1024)(Receipt)
# In place of a check's 0 or 1.
_HELD = 2


def receipt_for(state: GameState, intent: intents.Intent) -> Receipt:
    """`state` is as the intent left it."""
    if isinstance(intent, intents.AddBot):
        return Receipt(state.turn, next(reversed(state.seats)))
    if isinstance(intent, intents.AddPaper) and state.paper:
        last, last_easier = state.paper.count, FIRST_EASIER_SHEET + state.paper.easier - 1
        easier = (last_easier - intent.easier + 1, last_easier) if intent.easier else ()
        return Receipt(state.turn, facts=(last - intent.count + 1, last, *easier))
    if isinstance(intent, intents.CheckPaper) and state.pending:
        return Receipt(state.turn, facts=(_HELD,))
    if isinstance(intent, intents.CheckPaper) and state.paper_check:
        return Receipt(state.turn, facts=(int(state.paper_check.won),))
    return _plain(state.turn)


def ack_for(state: GameState, receipt: Receipt) -> Ack:
    ack: dict[str, object] = {"turn": receipt.turn}
    if receipt.player_id:
        ack["playerId"] = receipt.player_id
    match receipt.facts:
        case (verdict,) if verdict == _HELD:
            ack.update(won=False, held=True)
        case (won,):
            ack["won"] = bool(won)
        case (first, last, *easier) if state.paper:
            numbers = [*range(first, last + 1)]
            numbers += range(easier[0], easier[1] + 1) if easier else ()
            ack["set"] = state.paper.code
            ack["boards"] = numbered(state.settings, state.paper, numbers)
    return ack
