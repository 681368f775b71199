"""The difference between two views, as operations on JSON pointers."""

from collections.abc import Mapping

from thaibingo.shared.views import Op


def diff(old: Mapping[str, object], new: Mapping[str, object], path: str = "") -> list[Op]:
    """Keys are field names and UUIDs, which need no escaping."""
    ops: list[Op] = [(f"{path}/{key}",) for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            ops.append((f"{path}/{key}", value))
        elif old[key] != value:
            ops += _change(old[key], value, f"{path}/{key}")
    return ops


def _change(old: object, new: object, path: str) -> list[Op]:
    if isinstance(old, dict) and isinstance(new, dict):
        return diff(old, new, path)
    if isinstance(old, list) and isinstance(new, list):
        if len(new) == len(old) + 1 and new[:-1] == old:
            return [(f"{path}/-", new[-1])]
        if len(new) == len(old) > 2 and new[:-1] == old[1:]:
            return [(f"{path}/0",), (f"{path}/-", new[-1])]
        if len(new) == len(old) and isinstance(new[0], dict):
            pairs = enumerate(zip(old, new, strict=True))
            return [op for i, (was, now) in pairs for op in _change(was, now, f"{path}/{i}")]
    return [(path, new)]
