"""Lists a checkout's public Python names, and finds those that the code in use no longer honours.

    python -m tools.public_names CHECKOUT > tests/releases/RELEASE/names.txt

A listing has a `[module]` line, and then a line for each of the module's names: `LIMIT`,
`Room.links`, `restore(snapshot, entries)` or `async Journal.read(self)`.
"""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from enum import Enum
from functools import cache
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path
from types import ModuleType
from typing import Any, is_typeddict

_LINE = re.compile(r"(async |abstract )*([\w.]+)(?:\((.*)\))?")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def listing(checkout: Path) -> Iterator[str]:
    """`thaibingo` must not have been imported yet."""
    sys.path.insert(0, str(checkout))
    for path in sorted((checkout / "thaibingo").rglob("*.py")):
        parts = path.relative_to(checkout).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        if "._" not in name:
            yield f"[{name}]"
            yield from _module_lines(import_module(name))


def broken_promises(lines: list[str]) -> Iterator[str]:
    """A sentence for each line of a listing that is no longer true."""
    for line in lines:
        if line.startswith("["):
            module = import_module(line.strip("[]"))
        elif fault := _fault(module, line, lines):
            yield f"{module.__name__}: `{line}` {fault}"


def _module_lines(module: ModuleType) -> Iterator[str]:
    defined = _names_bound_in(ast.parse(inspect.getsource(module) if _has_code(module) else ""))
    for name in sorted({*filter(_is_public, defined), *getattr(module, "__all__", ())}):
        value = getattr(module, name)
        yield _line(name, value)
        if name in defined and inspect.isclass(value) and value.__module__ == module.__name__:
            for member in sorted(_members(value)):
                is_abstract = member in getattr(value, "__abstractmethods__", ())
                yield "abstract " * is_abstract + _line(
                    f"{name}.{member}", getattr(value, member, None)
                )


def _has_code(module: ModuleType) -> bool:
    return Path(inspect.getfile(module)).stat().st_size > 0


def _names_bound_in(node: ast.AST) -> set[str]:
    """By definitions and assignments, and not by imports."""
    names: set[str] = set()
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(child.name)
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            names.add(child.id)
        elif not isinstance(child, ast.comprehension):
            names |= _names_bound_in(child)
    return names


def _members(cls: type) -> set[str]:
    """Methods, fields, and whatever a method assigns to `self`, inherited ones included."""
    names = set(getattr(cls, "__annotations__", ()))
    for base in cls.__mro__:
        if base.__module__.startswith("thaibingo."):
            names |= {*vars(base), *vars(base).get("__annotations__", ())}
            names |= _attributes_set(sys.modules[base.__module__]).get(base.__name__, set())
    return {name for name in names if _is_public(name) or name in ("__call__", "__len__")}


@cache
def _attributes_set(module: ModuleType) -> dict[str, set[str]]:
    return {
        definition.name: {
            node.attr
            for node in ast.walk(definition)
            if isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Store)
            and ast.unparse(node.value) == "self"
        }
        for definition in ast.walk(ast.parse(inspect.getsource(module)))
        if isinstance(definition, ast.ClassDef)
    }


def _is_public(name: str) -> bool:
    return not name.startswith("_")


def _line(name: str, value: object) -> str:
    signature = _signature(value)
    if signature is None:
        return name
    bare = [
        each.replace(annotation=each.empty, default=each.empty if _is_required(each) else 0)
        if each.kind not in _VARIADIC
        else each.replace(annotation=each.empty)
        for each in signature.parameters.values()
        # A library's own options, such as those of pydantic's settings, start with `_`.
        if _is_public(each.name) or _is_required(each)
    ]
    parameters = str(Signature(bare)).replace("=0", "=")
    return "async " * inspect.iscoroutinefunction(value) + name + parameters


def _signature(value: Any) -> Signature | None:
    """Of what this project defines, and a program may call."""
    is_ours = str(getattr(value, "__module__", "")).startswith("thaibingo")
    if not (is_ours and (inspect.isclass(value) or inspect.isroutine(inspect.unwrap(value)))):
        return None
    if inspect.isclass(value) and (is_typeddict(value) or issubclass(value, Enum)):
        return None
    try:
        return inspect.signature(value)
    except ValueError:  # An exception with the built-in constructor.
        return None


def _fault(module: ModuleType, line: str, lines: list[str]) -> str | None:
    match = _LINE.fullmatch(line)
    assert match, line
    name, _, member = match[2].partition(".")
    if not hasattr(module, name):
        return "is gone"
    value = getattr(module, name)
    if member:
        if member not in _members(value) and not hasattr(value, member):
            return "is gone"
        value = getattr(value, member, None)
    elif added := _newly_abstract(name, value, lines):
        return f"can't be subclassed as before: {', '.join(added)} needs a default"
    if match[3] is None:
        return None
    if not callable(value) or inspect.iscoroutinefunction(value) != ("async " in line):
        return "is no longer called that way"
    now = inspect.signature(value)
    return None if _accepts(now, _parse(match[3])) else f"is now {_line(match[2], value)}"


def _newly_abstract(name: str, value: object, lines: list[str]) -> list[str]:
    return [
        method
        for method in sorted(getattr(value, "__abstractmethods__", ()))
        if value.__module__.startswith("thaibingo.")
        and not any(re.match(rf"abstract (async )?{name}\.{method}\b", line) for line in lines)
    ]


def _parse(parameters: str) -> Signature:
    return inspect.signature(eval(f"lambda {parameters.replace('=', '=0')}: None"))


def _accepts(now: Signature, before: Signature) -> bool:
    """Whether the shortest and longest old calls still bind, each argument to its old name."""
    old, new = list(before.parameters.values()), list(now.parameters.values())
    if not {p.kind for p in old if p.kind in _VARIADIC} <= {p.kind for p in new}:
        return False
    named = [p for p in old if p.kind not in _VARIADIC]
    for given in (named, [p for p in named if _is_required(p)]):
        for by_position in (_POSITIONAL, (Parameter.POSITIONAL_ONLY,)):
            arguments = [p.name for p in given if p.kind in by_position]
            keywords = {p.name: p.name for p in given if p.kind not in by_position}
            try:
                bound = now.bind(*arguments, **keywords).arguments
            except TypeError:
                return False
            if any(bound.get(p.name, p.name) != p.name for p in given):
                return False
    return True


def _is_required(parameter: Parameter) -> bool:
    return parameter.default is parameter.empty


if __name__ == "__main__":
    print(*listing(Path(sys.argv[1]).resolve()), sep="\n")
