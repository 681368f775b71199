"""What follows from the declarations in `Settings`: the wire's names, the view and the checks."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from thaibingo.shared.declaration import declaration_of, wire_name
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Settings

DECLARATIONS = {field.name: declaration_of(field) for field in fields(Settings)}
LIVE = frozenset(name for name, declared in DECLARATIONS.items() if declared.live)

_DEFAULTS = Settings()
_SHOWN = [(name, wire_name(name), each.counted_as) for name, each in DECLARATIONS.items()]


def from_wire(choice: Mapping[str, Any], record: type = Settings) -> dict[str, Any]:
    """The chosen settings, as fields of `Settings`. An unknown name is a KeyError."""
    known = _fields_on_the_wire(record)
    return {known[key][0]: _read(value, known[key][1]) for key, value in choice.items()}


@cache
def _fields_on_the_wire(record: type) -> dict[str, tuple[str, Any]]:
    return {wire_name(name): (name, hint) for name, hint in get_type_hints(record).items()}


def _read(value: Any, hint: Any) -> Any:
    if get_origin(hint) is tuple and isinstance(value, list):
        (item_hint, _) = get_args(hint)
        return tuple(_read(item, item_hint) for item in value)
    return (
        hint(**from_wire(value, hint)) if isinstance(hint, type) and is_dataclass(hint) else value
    )


def to_view(settings: Settings) -> dict[str, Any]:
    view = {}
    for name, key, counted_as in _SHOWN:
        value = getattr(settings, name)
        view[counted_as or key] = len(value) if counted_as else _shown(value)
    return view


def _shown(value: Any) -> Any:
    if isinstance(value, str | int):
        return value
    if isinstance(value, tuple):
        return list(value)
    return {wire_name(field.name): _shown(getattr(value, field.name)) for field in fields(value)}


def view_hints() -> dict[str, Any]:
    hints = get_type_hints(Settings)
    return {
        counted_as or key: int if counted_as else hints[name] for name, key, counted_as in _SHOWN
    }


def out_of_range(record: Any, path: str = "settings") -> Refusal | None:
    for field in fields(record):
        value, name = getattr(record, field.name), f"{path}.{wire_name(field.name)}"
        if is_dataclass(value) and (refusal := out_of_range(value, name)):
            return refusal
        if bounds := declaration_of(field).range:
            least, most = bounds
            if not least <= (len(value) if isinstance(value, tuple | list) else value) <= most:
                return Refusal(ErrorCode.BAD_PAYLOAD, f"{name}: {least} to {most}.")
    return None


def foreign_rules(settings: Settings) -> dict[str, Any]:
    """The settings that are on though this variant refuses them, each with its default."""
    return {
        name: default
        for name, declared in DECLARATIONS.items()
        if declared.refused_elsewhere
        and declared.variant != settings.variant
        and getattr(settings, name) != (default := getattr(_DEFAULTS, name))
    }
