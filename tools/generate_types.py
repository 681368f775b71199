"""Writes the page's types, settings and phrases from Python's. With --check, only compares."""

import json
import sys
from dataclasses import is_dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from thaibingo.engine.variants import VARIANTS
from thaibingo.shared import constants, protocol, views
from thaibingo.shared.declaration import wire_name
from thaibingo.shared.host_view import HostStatus
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import TONE_SETS
from thaibingo.shared.settings import DECLARATIONS, to_view
from thaibingo.shared.types import Settings
from thaibingo.shared.verses import COUPLETS, OPENINGS
from thaibingo.shared.vietnamese import REGIONAL_WORDS
from thaibingo.voices.phrases import PHRASES
from thaibingo.words.editor import ListTable, ListWords
from thaibingo.words.roster import Roster

TARGET = Path(__file__).parent.parent / "web" / "src" / "base" / "protocol.ts"

_HEADER = "// Generated from the Python sources by `make types`. Don't edit.\n"
_CONSTANTS = (
    "FEWEST_SYMBOLS",
    "FIRST_EASIER_SHEET",
    "LARGEST_POOL",
    "MAX_ALIASES",
    "MAX_BOTS",
    "MAX_CARDS",
    "MAX_EASIER_SHEETS",
    "MAX_HOLD_SECONDS",
    "MAX_NAME_LENGTH",
    "MAX_OWN_VERSES",
    "MAX_PAPER_SET",
    "MAX_PLAYERS",
    "MAX_PRIZE_LENGTH",
    "MAX_PRIZES",
    "MAX_SAME_SCREEN_SEATS",
    "MAX_TEXT_LENGTH",
    "MAX_TITLE_LENGTH",
    "MAX_VERSE_LINE_LENGTH",
    "MAX_VERSE_LINES",
    "STUDY_SECONDS",
    "LAST_LOOK_SECONDS",
    "VERSE_LINE_SECONDS",
)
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
        if is_typeddict(hint) or is_dataclass(hint):
            optional = getattr(hint, "__optional_keys__", ())
            fields = "".join(
                f"  {wire_name(key)}{'?' if key in optional else ''}: {self.spell(part)};\n"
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
    for response in (*views.HTTP_RESPONSES, HostStatus, ListTable, ListWords, Roster):
        writer.spell(response)
    return "\n".join(
        [
            _HEADER,
            "".join(f"export const {name} = {getattr(constants, name)};\n" for name in _CONSTANTS),
            *writer.declarations.values(),
            f"/** For each event: its payload, and what its ack adds. */\n"
            f"export type ClientEvents = {{\n{client}}};\n",
            f"export type ServerEvents = {{\n{server}}};\n",
            *_settings(),
        ]
    )


def _settings() -> list[str]:
    hints = get_type_hints(Settings)
    declared = {}
    for name, each in DECLARATIONS.items():
        facts = {
            "values": get_args(hints[name]) if get_origin(hints[name]) is Literal else None,
            "range": each.range,
            "variant": each.variant,
            "refusedElsewhere": each.refused_elsewhere,
            "live": each.live,
        }
        declared[wire_name(name)] = {fact: value for fact, value in facts.items() if value}
    callings = {
        name: list(dict.fromkeys([variant.usual_calling, *variant.callings]))
        for name, variant in VARIANTS.items()
    }
    return [
        f"export const DEFAULT_SETTINGS: SettingsView = {_literal(to_view(Settings()))};\n",
        "/** A list's `range` is of its length. Only what is `live` may change during a game. */\n"
        f"export const SETTINGS = {_literal(declared)} as const;\n",
        "/** How each variant may be called. The first is its default. */\n"
        f"export const CALLINGS = {_literal(callings)} as const;\n",
    ]


def _phrases(name: str, type_: str, about: str, value: Any) -> str:
    ignore = "// biome-ignore-all format: it is generated.\n"
    return f"{_HEADER}{ignore}\n/** {about} */\nexport const {name}: {type_} = {_literal(value)};\n"


def _literal(value: dict[Any, Any] | list[Any]) -> str:
    """One entry a line."""
    spell = partial(json.dumps, ensure_ascii=False)
    if isinstance(value, list):
        return "[\n" + "".join(f"  {spell(item)},\n" for item in value) + "]"
    return "{\n" + "".join(f"  {spell(k)}: {spell(v)},\n" for k, v in value.items()) + "}"


def _files() -> dict[Path, str]:
    content = TARGET.parent.parent / "content"
    script = [
        (language, symbol, LETTERS[symbol].name if symbol in LETTERS else phrase, phrase)
        for language, phrases in PHRASES.items()
        for symbol, phrase in phrases.items()
    ]
    return {
        TARGET: generate(),
        content / "tone-sets.ts": _phrases(
            "TONE_SETS",
            "Record<string, string[]>",
            "Ready values of the setting `tones`.",
            TONE_SETS,
        ),
        content / "loto-phrases.ts": _phrases(
            "LOTO_PHRASES", "Record<string, string>", "How each symbol is said.", PHRASES["vi"]
        ),
        content / "regional-numbers.ts": _phrases(
            "REGIONAL_NUMBERS",
            "Record<string, Record<string, string>>",
            "The numbers that each region says in its own way.",
            REGIONAL_WORDS,
        ),
        content / "verse-lines.ts": _phrases(
            "VERSE_LINES",
            "string[]",
            "Every line of Lô tô's verses, for the recorder.",
            [*OPENINGS, *(line for each in COUPLETS.values() for pair in each for line in pair)],
        ),
        content / "recording-script.ts": _phrases(
            "RECORDING_SCRIPT",
            '[language: "th" | "vi", symbol: string, name: string, phrase: string][]',
            "A voice pack's phrases. `name` is what the teacher reads.",
            script,
        ),
    }


if __name__ == "__main__":
    for path, text in _files().items():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.name} is out of date. Run `make types`.")
