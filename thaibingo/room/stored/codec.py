"""States and effects as plain JSON data, and back. Reading checks every type."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import chain
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from thaibingo.engine.effects import Effect
from thaibingo.engine.game_engine import EFFECT_TYPES, GameEngine
from thaibingo.engine.state import GameState
from thaibingo.room.stored.migrations import FORMAT_KEY, current_format, format_of, migrate

_Reader = Callable[[Any], Any]
_EFFECTS_BY_NAME = {effect_type.__name__: effect_type for effect_type in EFFECT_TYPES}


class DamagedError(Exception):
    """The data is not a room."""


class NewerRoomError(DamagedError):
    """The room is whole, but holds something that only a later version knows. Leave it stored.

    Skipping what is unknown would play a different game, and the next snapshot would lose it.
    """


def plain(value: object) -> object:
    """The `default` hook for a JSON encoder."""
    if isinstance(value, set):
        return sorted(value)
    if is_dataclass(value):
        data = {field.name: getattr(value, field.name) for field in fields(value)}
        return {FORMAT_KEY: current_format(), **data} if isinstance(value, GameState) else data
    raise TypeError(f"{type(value).__name__} is not JSON")


def tagged(effects: Iterable[Effect]) -> list[tuple[str, Effect]]:
    return [(type(effect).__name__, effect) for effect in effects]


def restore(snapshot: object, entries: Iterable[Any]) -> GameState:
    """Rebuild a state from a snapshot and the lists of tagged effects that followed it."""
    try:
        if (number := format_of(snapshot)) > current_format():
            raise NewerRoomError(f"format {number}, and this version reads {current_format()}")
        state, effects = migrate(snapshot, chain.from_iterable(entries))
        engine = GameEngine(_reader(GameState)(state))
        engine.apply(_read_effect(name, data) for name, data in effects)
        if engine.state.host_id not in engine.state.seats:
            raise ValueError("no host")
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # The error's text may quote a player's name, and this one is logged.
        raise DamagedError(type(error).__name__) from error
    return engine.state


def _read_effect(name: str, data: object) -> Effect:
    if _checked(name, (str,)) not in _EFFECTS_BY_NAME:
        raise NewerRoomError(f"an unknown effect, {name}")
    effect: Effect = _reader(_EFFECTS_BY_NAME[name])(data)
    return effect


def _reader(hint: Any) -> _Reader:
    return _cached_reader(hint)


@cache
def _cached_reader(hint: Any) -> _Reader:
    origin, args = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        return _dataclass_reader(hint)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _choice_reader({member.value: member for member in hint})
    if origin is Literal:
        return _choice_reader({arg: arg for arg in args})
    if origin in (Union, UnionType):
        (read,) = (_reader(arg) for arg in args if arg is not NoneType)
        return lambda data: None if data is None else read(data)
    if origin is dict:
        read_key, read_value = map(_reader, args)
        return lambda data: {read_key(key): read_value(value) for key, value in data.items()}
    if origin is tuple and args[-1] is not Ellipsis:
        parts = list(map(_reader, args))
        return lambda data: tuple(part(item) for part, item in zip(parts, data, strict=True))
    if origin in (tuple, list, set):
        read_item = _reader(args[0])
        return lambda data: origin(map(read_item, _checked(data, (list,))))
    accepted = (int, float) if hint is float else (hint,)
    return lambda data: _checked(data, accepted)


def _dataclass_reader(cls: type) -> _Reader:
    readers = {name: _reader(part) for name, part in get_type_hints(cls).items()}

    def read(data: Any) -> object:
        if unknown := data.keys() - readers.keys():
            raise NewerRoomError(f"an unknown field, {cls.__name__}.{min(unknown)}")
        return cls(**{name: readers[name](value) for name, value in data.items()})

    return read


def _choice_reader(choices: dict[Any, object]) -> _Reader:
    accepted = tuple({type(value) for value in choices})

    def read(data: Any) -> object:
        if _checked(data, accepted) not in choices:
            raise NewerRoomError(f"an unknown choice, {data}")
        return choices[data]

    return read


def _checked(data: Any, accepted: tuple[type, ...]) -> Any:
    if type(data) not in accepted:
        raise TypeError(f"expected {accepted[-1].__name__}")
    return data
