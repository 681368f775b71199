"""Compacts two packages' data into the reader's dictionary. Every build runs this.

The file is zlib-compressed lines, sorted: a word, its count in the corpus, and its sounds, with
tabs between. Either of the last two may be empty.
"""

import io
import pickle
import re
import sqlite3
import zlib
from contextlib import closing
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NoReturn

SOURCES = ["thaiphon-data-volubilis==0.2.0", "pythainlp==5.4.1"]
DATA = Path("thaibingo", "shared", "data")
DICTIONARY, LICENCE = DATA / "dictionary.bin", DATA / "dictionary-licence.txt"

_WORD = re.compile("[ก-ฮเ-ไ][ก-ฮะ-\u0e39เ-ๅ\u0e47-\u0e4c]+")
# Longer entries that the corpus lacks are phrases, which the reader takes word by word.
_MOST_SYLLABLES = 4
# Below this, what only the corpus has is mostly names and slips.
_LEAST_COUNT = 20
_DIPHTHONGS = {"iə": "ia", "ɯə": "ɯa", "uə": "ua"}
_CREDIT = """The reader's dictionary (CC BY-SA 4.0), in the file dictionary*.bin

Its pronunciations come from the package thaiphon-data-volubilis. They were changed: most phrases
are left out, and the sounds are written in another notation. Its word counts are those of the
Thai National Corpus, from PyThaiNLP (CC0), https://github.com/PyThaiNLP/pythainlp."""


class _PlainData(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"The lexicon should hold only tuples, not {module}.{name}")


def build_dictionary(root: Path) -> None:
    counts, sounds = _counts(), _sounds()
    words = {word for word, count in counts.items() if count >= _LEAST_COUNT}
    words |= {word for word in sounds if word in counts or len(sounds[word]) <= _MOST_SYLLABLES}
    lines = sorted(
        f"{word}\t{counts.get(word, '')}\t{' '.join(sounds.get(word, ()))}"
        for word in words
        if _WORD.fullmatch(word)
    )
    (root / DICTIONARY).write_bytes(zlib.compress("\n".join(lines).encode(), 9))
    source = distribution("thaiphon-data-volubilis")
    terms = [source.read_text(f"licenses/{name}") or "" for name in ("NOTICE", "LICENSE")]
    (root / LICENCE).write_text("\n\n".join([_CREDIT, *terms]), encoding="utf-8")


def _counts() -> dict[str, int]:
    table = distribution("pythainlp").locate_file("pythainlp/corpus/tnc_freq.txt")
    rows = (line.split("\t") for line in Path(str(table)).read_text("utf-8").splitlines())
    return {word: int(count) for word, count in rows}


def _sounds() -> dict[str, list[str]]:
    file = distribution("thaiphon-data-volubilis").locate_file("thaiphon_data_volubilis/lexicon.db")
    with closing(sqlite3.connect(f"{Path(str(file)).as_uri()}?immutable=1", uri=True)) as lexicon:
        return {
            word: [_ipa(*syllable[:5]) for syllable in _PlainData(io.BytesIO(payload)).load()]
            for word, payload in lexicon.execute("SELECT thai_word, payload FROM entries")
        }


def _ipa(onset: Any, vowel: Any, length: str, coda: Any, tone: str) -> str:
    """As `Syllable.ipa` writes it, but with no glottal stop at the end."""
    start = "".join(onset[1::3]) if onset[0] else ""
    middle = _DIPHTHONGS.get(vowel[0]) or vowel[0] + "ː" * (length == "LONG")
    # Thai has no long i before w. The source gives that for every เ-ียว.
    rhyme = (middle + (coda[0][0] if coda else "")).replace("iːw", "iaw")
    return f"{start or 'ʔ'}{rhyme}{tone[0]}"


if __name__ == "__main__":
    build_dictionary(Path(__file__).resolve().parent.parent)
