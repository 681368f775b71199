"""`thaibingo read WORD…` and `thaibingo read --text LINE…`"""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from thaibingo.commands.options import CommandError, Commands
from thaibingo.server.config import Config
from thaibingo.shared.reading import MissingDictionaryError, Piece, Syllable, read, read_line
from thaibingo.words.decoding import decode
from thaibingo.words.refusals import WordListError

MAX_MEGABYTES = 10


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "read", help="print the syllables and tones of Thai words, as JSON"
    )
    parser.add_argument(
        "words", nargs="+", metavar="WORD", help="or - for one word a line on standard input"
    )
    parser.add_argument(
        "--text", action="store_true", help="take each as running text: find its words and meanings"
    )
    parser.set_defaults(run=_run)


def _run(_config: Config, arguments: Namespace) -> None:
    words = [word for given in arguments.words for word in (_lines() if given == "-" else [given])]
    answer = _text if arguments.text else _reading
    # Bytes, because the console's encoding may have no Thai. An argument may hold any bytes.
    write = sys.stdout.buffer.write
    try:
        for at, word in enumerate(words):
            line = json.dumps(answer(word), ensure_ascii=False)
            write(f"{',' if at else '['}\n  {line}".encode(errors="replace"))
    except MissingDictionaryError as error:
        raise CommandError(str(error)) from error
    write(b"\n]\n" if words else b"[]\n")


def _reading(word: str) -> dict[str, object]:
    return {"word": word, "syllables": _views(read(word))}


def _text(line: str) -> dict[str, object]:
    return {"text": line, "words": [_word(p) for p in read_line(line) if p.kind != "other"]}


def _word(piece: Piece) -> dict[str, object]:
    found = piece.read
    word: dict[str, object] = {"word": piece.text, "syllables": _views(found and found.syllables)}
    extras = {
        "source": found and found.source,
        "meanings": piece.meanings or _stand_in(piece),
        "parts": piece.parts,
        "value": piece.value,
        "full": piece.full,
    }
    return word | {name: extra for name, extra in extras.items() if extra}


def _stand_in(piece: Piece) -> dict[str, str] | None:
    """A number means its value, and a compound its parts' first senses: "room + water"."""
    en = [part["meanings"]["en"].split("; ")[0] for part in piece.parts] or [piece.value]
    vi = [part["meanings"]["vi"].split("; ")[0] for part in piece.parts] or [piece.value]
    return {"en": " + ".join(en), "vi": " + ".join(vi)} if any(en) else None


def _views(syllables: Sequence[Syllable] | None) -> list[object] | None:
    return [syllable.view() for syllable in syllables] if syllables else None


def _lines() -> list[str]:
    limit = MAX_MEGABYTES * 1_000_000
    data = sys.stdin.buffer.read(limit + 1)
    if len(data) > limit:
        raise CommandError(f"Standard input is over {MAX_MEGABYTES} MB. Send it in parts.")
    try:
        text = decode(data)
    except WordListError as error:
        raise CommandError("Standard input is not plain text. Save it as UTF-8.") from error
    return [word for line in text.splitlines() if (word := line.strip())]
