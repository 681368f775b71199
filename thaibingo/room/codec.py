"""States and effects as plain JSON data, and back. Reading checks every type."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from thaibingo.engine.effects import Effect
from thaibingo.engine.game_engine import EFFECT_TYPES, GameEngine
from thaibingo.engine.state import GameState

_Reader = Callable[[Any], Any]
_EFFECTS_BY_NAME = {effect_type.__name__: effect_type for effect_type in EFFECT_TYPES}


class DamagedError(Exception):
    """The data is not a room."""


def plain(value: object) -> object:
    """The `default` hook for a JSON encoder."""
    if isinstance(value, set):
        return sorted(value)
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} is not JSON")


def tagged(effects: Iterable[Effect]) -> list[tuple[str, Effect]]:
    return [(type(effect).__name__, effect) for effect in effects]


def restore(snapshot: object, entries: Iterable[Any]) -> GameState:
    """Rebuild a state from a snapshot and the lists of tagged effects that followed it."""
    try:
        engine = GameEngine(_reader(GameState)(snapshot))
        for entry in entries:
            engine.apply(_reader(_EFFECTS_BY_NAME[name])(data) for name, data in entry)
        if engine.state.host_id not in engine.state.seats:
            raise ValueError("no host")
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # The error's text may quote a player's name, and this one is logged.
        raise DamagedError(type(error).__name__) from error
    return engine.state


def _reader(hint: Any) -> _Reader:
    return _cached_reader(hint)


@cache
def _cached_reader(hint: Any) -> _Reader:
    origin, args = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        readers = {name: _reader(part) for name, part in get_type_hints(hint).items()}
        return lambda data: hint(**{name: readers[name](value) for name, value in data.items()})
    if isinstance(hint, type) and issubclass(hint, Enum):
        return hint
    if origin is Literal:
        return lambda data: args[args.index(data)]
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


def _checked(data: Any, accepted: tuple[type, ...]) -> Any:
    if type(data) not in accepted:
        raise TypeError(f"expected {accepted[-1].__name__}")
    return data
