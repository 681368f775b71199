"""Our Thai phonemes, in the notation that Piper's Thai voices were trained on.

Piper would ask TLTK, which misreads some letters' names: it says อัว as เอา.
"""

import re

from thaibingo.shared.reading import phonemes

_SYLLABLE = r"[ptkbdsfmnŋjwhʔlr]ɕ?ʰ?[lrw]?[ieɛɯɤauoɔ]a?ː?[ptkʔmnŋjwsfl]?[MLFHR]"
PHONEMES = re.compile(f"{_SYLLABLE}(?: {_SYLLABLE})*")
_TONES = str.maketrans("MLFHR", "12345")


def for_piper(text: str, given: str = "") -> str | None:
    """`given` is the cue's phonemes, if it has any. None where the reader is unsure."""
    if not (ipa := given or phonemes(text)):
        return None
    syllables = [_respelled(syllable) for syllable in ipa.split()]
    # A space stands between words, and nothing between the syllables of one.
    sizes = [len((phonemes(word) or "").split()) for word in text.split()]
    if sum(sizes) != len(syllables):
        return "".join(syllables)
    return " ".join("".join(syllables.pop(0) for _ in range(size)) for size in sizes if size)


def _respelled(syllable: str) -> str:
    """TLTK marks a diphthong as long, and writes no glottal stop after a short vowel."""
    lengthened = re.sub("([iɯu])a(?!ʔ)ː?", r"\1ːa", syllable.replace("tɕ", "c"))
    return re.sub("(?<=.)ʔ", "", lengthened).translate(_TONES)
