"""The difference between two views, as operations on JSON pointers."""

from collections.abc import Mapping
from typing import Any

from thaibingo.shared.views import Op

# A list this short is as cheap to send whole as to take an item out of.
_SHORT = 8


def diff(old: Mapping[str, object], new: Mapping[str, object], path: str = "") -> list[Op]:
    """Keys are field names and UUIDs, which need no escaping."""
    ops: list[Op] = []
    for key in old:
        if key not in new:
            ops.append((f"{path}/{key}",))
    for key, value in new.items():
        if key not in old:
            ops.append((f"{path}/{key}", value))
        elif (was := old[key]) is value or was == value:
            continue
        elif type(was) is list and type(value) is list:
            ops += _list_change(was, value, f"{path}/{key}") or [(f"{path}/{key}", value)]
        elif isinstance(was, dict) and isinstance(value, dict):
            ops += diff(was, value, f"{path}/{key}")
        else:
            ops.append((f"{path}/{key}", value))
    return ops


def _list_change(old: list[Any], new: list[Any], path: str) -> list[Op]:
    """Empty if the list is best sent whole."""
    gained = len(new) - len(old)
    if gained < 0:
        return _removing(old, new, path) if len(new) > _SHORT else []
    if gained and new[:-gained] == old:
        if gained == 1:
            return [(f"{path}/-", new[-1])]
        return _appending(new[-gained:], path) if gained <= len(old) else []
    # Chat drops its oldest lines as new ones come.
    if len(old) > _SHORT and new[0] != old[0] and new[0] in old:
        kept = old[(dropped := old.index(new[0])) :]
        if dropped <= len(kept) and new[: len(kept)] == kept:
            return [*[(f"{path}/0",)] * dropped, *_appending(new[len(kept) :], path)]
    ops: list[Op] = []
    # A list holds one kind of thing.
    if not gained and isinstance(new[0], dict):
        for index, was in enumerate(old):
            if was is not new[index] and was != new[index]:
                ops += diff(was, new[index], f"{path}/{index}")
    return ops


def _appending(items: list[Any], path: str) -> list[Op]:
    return [(f"{path}/-", item) for item in items]


def _removing(old: list[Any], new: list[Any], path: str) -> list[Op]:
    """For items that went from one place."""
    count = len(old) - len(new)
    at = next((index for index, item in enumerate(new) if item != old[index]), len(new))
    return [(f"{path}/{at}",)] * count if old[at + count :] == new[at:] else []
