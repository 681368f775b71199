"""The difference between two views, as operations on JSON pointers."""

from collections.abc import Mapping
from typing import Any

from thaibingo.shared.views import Op

_ABSENT = object()
# A list this short is as cheap to send whole as to take an item out of.
_SHORT = 8


def diff(old: Mapping[str, object], new: Mapping[str, object], path: str = "") -> list[Op]:
    """Keys are field names and UUIDs, which need no escaping."""
    ops: list[Op] = []
    for key in old:
        if key not in new:
            ops.append((f"{path}/{key}",))
    for key, value in new.items():
        was = old.get(key, _ABSENT)
        if was is not value and was != value:
            ops += _change(was, value, f"{path}/{key}")
    return ops


def _change(old: object, new: object, path: str) -> list[Op]:
    if isinstance(old, list) and isinstance(new, list):
        return _list_change(old, new, path) or [(path, new)]
    if isinstance(old, dict) and isinstance(new, dict):
        return diff(old, new, path)
    return [(path, new)]


def _list_change(old: list[Any], new: list[Any], path: str) -> list[Op]:
    """Empty if the list is best sent whole."""
    gained = len(new) - len(old)
    if gained > 0 and new[: len(old)] == old:
        return _appending(new[-gained:], path) if gained <= max(1, len(old)) else []
    if gained < 0:
        return _removing(old, new, path) if len(new) > _SHORT else []
    # Chat drops its oldest lines as new ones come.
    if len(old) > 2 and new[0] != old[0] and new[0] in old:
        kept = old[(dropped := old.index(new[0])) :]
        if dropped <= len(kept) and new[: len(kept)] == kept:
            return [*[(f"{path}/0",)] * dropped, *_appending(new[len(kept) :], path)]
    ops: list[Op] = []
    if gained == 0 and isinstance(new[0], dict):
        for index, was in enumerate(old):
            if was != new[index]:
                ops += _change(was, new[index], f"{path}/{index}")
    return ops


def _appending(items: list[Any], path: str) -> list[Op]:
    return [(f"{path}/-", item) for item in items]


def _removing(old: list[Any], new: list[Any], path: str) -> list[Op]:
    """For items that went from one place."""
    count = len(old) - len(new)
    at = next((index for index, item in enumerate(new) if item != old[index]), len(new))
    return [(f"{path}/{at}",)] * count if old[at + count :] == new[at:] else []
