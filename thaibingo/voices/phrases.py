"""Everything that the game says, and the names that people give to it."""

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.text import tidy
from thaibingo.shared.vietnamese import number_words
from thaibingo.voices.pack import Language

# From a symbol to its spoken form.
PHRASES: dict[Language, dict[str, str]] = {
    "th": {glyph: letter.spoken for glyph, letter in LETTERS.items()},
    "vi": {**{str(n): number_words(n) for n in range(1, 91)}, "Chờ": "Chờ", "Kinh": "Kinh"},
}


def _key(name: str) -> str:
    return tidy(name).casefold().replace("◌", "-").replace(" ", "").replace("_", "").lstrip("0")


_BY_NAME = {
    language: {
        _key(name): phrase for symbol, phrase in phrases.items() for name in (symbol, phrase)
    }
    for language, phrases in PHRASES.items()
}
_BY_NAME["th"] |= {_key(letter.name): letter.spoken for letter in LETTERS.values()}
_BY_NAME["vi"]["cho"] = "Chờ"


def phrase_named(language: Language, name: str) -> str | None:
    """`name` is a symbol, a letter's written name or a spoken form."""
    return _BY_NAME[language].get(_key(name))


def gaps(language: Language, phrases: dict[str, str]) -> list[str]:
    return [symbol for symbol, phrase in PHRASES[language].items() if phrase not in phrases]
