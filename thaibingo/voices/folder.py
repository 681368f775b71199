"""A pack from a folder of audio files, each named after what it says."""

import re
from pathlib import Path

from thaibingo.shared.text import clean_gloss
from thaibingo.voices.audio import make_clip, read_file
from thaibingo.voices.limits import VoiceLimits
from thaibingo.voices.pack import About, Language, Pack, VoiceError, parse
from thaibingo.voices.phrases import PHRASES, phrase_named

_THAI_WORDS = re.compile("[ก-๙ ]+")
_AUDIO = {".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".aif", ".aiff", ".m4a"}


def pack_from_folder(folder: Path, limits: VoiceLimits, **given: object) -> tuple[Pack, list[str]]:
    """Also returns the names of the files that were left out."""
    paths = sorted(p for p in folder.iterdir() if p.is_file() and not p.name.startswith("."))
    likeliest = max(PHRASES, key=lambda language: len(_named(language, paths)))
    about = parse(About, {"name": folder.resolve().name, "language": likeliest, **given})
    named = _named(about.language, paths)
    if not named:
        raise VoiceError(f"no file in {folder} is named after a symbol, like ก.wav or 42.mp3")
    sources: dict[str, Path] = {}
    for path, phrase in named.items():
        if sources.setdefault(phrase, path) != path:
            raise VoiceError(f"{sources[phrase].name} and {path.name} both say {phrase}")
    clips = {
        phrase: make_clip(*read_file(path), path.name, limits.max_clip_seconds)
        for phrase, path in sources.items()
    }
    return Pack.of(about, clips), [path.name for path in paths if path not in named]


def _named(language: Language, paths: list[Path]) -> dict[Path, str]:
    return {path: phrase for path in paths if (phrase := _phrase_in(language, path))}


def _phrase_in(language: Language, path: Path) -> str | None:
    """A Thai name that is no symbol's is a word. Any name might pass for a Vietnamese one."""
    word = clean_gloss(path.stem.replace("_", " ")) or ""
    is_word = language == "th" and path.suffix.lower() in _AUDIO and _THAI_WORDS.fullmatch(word)
    return phrase_named(language, path.stem) or (word if is_word else None)
