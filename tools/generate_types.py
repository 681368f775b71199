"""Writes the page's protocol types from the Python ones. With --check, fails if they differ."""

import json
import sys
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from thaibingo.shared import constants, protocol, views

TARGET = Path(__file__).parent.parent / "web" / "src" / "base" / "protocol.ts"

_CONSTANTS = ("MAX_BOTS", "MAX_CARDS", "MAX_SAME_SCREEN_SEATS", "STUDY_SECONDS")
_PRIMITIVES = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    Any: "unknown",
    NoneType: "null",
}


class _Writer:
    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}

    def spell(self, hint: Any) -> str:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(json.dumps(arg, ensure_ascii=False) for arg in args)
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, args))
        if origin is list or (origin is tuple and args[-1] is Ellipsis):
            item = self.spell(args[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, args))}]"
        if origin is dict:
            return f"Record<{self.spell(args[0])}, {self.spell(args[1])}>"
        return _PRIMITIVES.get(hint) or self._declare(hint)

    def _declare(self, hint: Any) -> str:
        name: str = hint.__name__
        if is_typeddict(hint):
            fields = "".join(
                f"  {key}{'?' if key in hint.__optional_keys__ else ''}: {self.spell(part)};\n"
                for key, part in get_type_hints(hint).items()
            )
            body = f"{{\n{fields}}}" if fields else "Record<never, never>"
        else:
            assert issubclass(hint, Enum), f"{hint} has no TypeScript spelling"
            body = "".join(f"\n  | {json.dumps(member.value)}" for member in hint)
        self.declarations[name] = f"export type {name} = {body};\n".replace("= \n", "=\n")
        return name


def generate() -> str:
    writer = _Writer()
    client = "".join(
        f'  "{event}": [{writer.spell(payload)}, {writer.spell(ack)}];\n'
        for event, (payload, ack) in protocol.CLIENT_EVENTS.items()
    )
    server = "".join(
        f'  "{event}": {writer.spell(data)};\n' for event, data in protocol.SERVER_EVENTS.items()
    )
    for response in views.HTTP_RESPONSES:
        writer.spell(response)
    return "\n".join(
        [
            "// Generated from thaibingo/shared by `make types`. Don't edit.\n",
            "".join(f"export const {name} = {getattr(constants, name)};\n" for name in _CONSTANTS),
            *writer.declarations.values(),
            f"/** For each event: its payload, and what its ack adds. */\n"
            f"export type ClientEvents = {{\n{client}}};\n",
            f"export type ServerEvents = {{\n{server}}};\n",
        ]
    )


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(generate(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != generate():
        sys.exit("web/src/base/protocol.ts is out of date. Run `make types`.")
