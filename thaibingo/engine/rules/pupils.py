"""The class's names, for pupils to tap or type as they join."""

from collections.abc import Sequence

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState
from thaibingo.shared.constants import MAX_PLAYERS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import appearance, clean_name


def clean_names(typed: Sequence[str]) -> list[str] | Refusal:
    if len(typed) > MAX_PLAYERS:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"names: 0 to {MAX_PLAYERS}.")
    names = list(filter(None, map(clean_name, typed)))
    return Refusal(ErrorCode.BAD_NAME) if len(names) < len(typed) else names


def list_pupils(state: GameState, intent: intents.ListPupils, context: Context) -> Outcome:
    if isinstance(names := clean_names(intent.names), Refusal):
        return names
    for field, given in (("looks", intent.looks), ("aliases", intent.aliases)):
        if given and len(given) != len(names):
            return Refusal(ErrorCode.BAD_PAYLOAD, f"{field}: one for each name.")
    looks = tuple(dict(zip(names, intent.looks, strict=False)).values())
    aliases = tuple(
        (alias, name) for name, own in zip(names, intent.aliases, strict=False) for alias in own
    )
    return Resolution(state.phase, [fx.PupilsListed(tuple(dict.fromkeys(names)), looks, aliases)])


def as_listed(state: GameState, typed: str) -> str:
    """The name on the class's list that a typed one means, or else the typed one."""
    key = appearance(typed)
    listed = next((name for name in state.pupils if appearance(name) == key), None)
    return listed or dict(state.pupil_aliases).get(_checksum(state.code + key), typed)


def _checksum(text: str) -> int:
    """FNV-1a, of 32 bits, as in the page. Through it a room knows full names and holds none."""
    total = 0x811C9DC5
    for byte in text.encode():
        total = (total ^ byte) * 0x01000193 % 2**32
    return total
