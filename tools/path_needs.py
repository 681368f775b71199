"""What a learner must have met to read a word: its letters, and the rules of the path."""

import re

from thaibingo.shared.reading import Syllable, read, read_syllable

_CONSONANT = re.compile("[ก-ฮ]")
_NATIVE_FINALS = "กดบงนมยว"
_SILENCER = "\u0e4c"
_SHORTENER = "\u0e47"


def needs(word: str) -> set[str] | None:
    """Symbols of the letter table, rules' names, and "=" before a syllable known only by sight.

    None where the reader is unsure: no rule makes such a word readable.
    """
    syllables = read(word)
    if syllables is None:
        return None
    found = {"join", *(["repeat"] if "ๆ" in word else [])}
    for syllable in syllables:
        found |= _irregular(syllable) if syllable.source else _regular(syllable)
    written, said = "".join(syllable.text for syllable in syllables), word.strip("ๆ ")
    if "ๆ" not in word and sorted(written) != sorted(said):
        # A letter is said twice, as the ม of กรรมการ is, or the word is cut short.
        found.add(f"={word}")
    return found


def _irregular(syllable: Syllable) -> set[str]:
    if "ทร" in syllable.text:
        plain = read_syllable(syllable.text.replace("ทร", "ซ"))
        if plain and plain.ipa == syllable.ipa:
            return (_regular(plain) - {"ซ"}) | {"ท", "ร", "thoRo"}
    return {f"={syllable.text}", *_CONSONANT.findall(syllable.text)}


def _regular(syllable: Syllable) -> set[str]:
    parts = {*syllable.initial, syllable.leader, syllable.final, syllable.mark, syllable.vowel}
    return (parts - {""}) | _start(syllable) | _vowel(syllable) | _end(syllable) | _tone(syllable)


def _start(syllable: Syllable) -> set[str]:
    rules = {
        "clusters": len(syllable.initial) > 1,
        "leadingHo": syllable.leader == "ห",
        "leadingO": syllable.leader == "อ",
        "borrowed": bool(syllable.lender),
    }
    return {rule for rule, applies in rules.items() if applies}


def _vowel(syllable: Syllable) -> set[str]:
    text, vowel, final = syllable.text, syllable.vowel, syllable.final
    if len(text) == 1 and vowel == "-ะ":
        return {"hiddenA"}
    if "รร" in text or (vowel == "-อ" and "อ" not in text[1:]):
        return {"roVowels", "ร"}
    if _SHORTENER in text:
        return {"shortener"}
    if final and vowel == "-ะ":
        return {"hanAkat"}
    if final and vowel == "โ-ะ":
        return {"hiddenO"}
    if final and vowel == "-ัว":
        return {"shortUa"}
    if final and vowel == "เ-อ":
        return {"shortOe"}
    return set()


def _end(syllable: Syllable) -> set[str]:
    text, final = syllable.text, syllable.final
    found = {"finals"} if final else set()
    if final and final not in _NATIVE_FINALS:
        found.add("otherFinals")
    silent = text[text.rindex(final) + 1 :] if final else ""
    if syllable.vowel == "ไ-" and text.endswith("ย") and not syllable.initial.endswith("ย"):
        silent = "ย"
    if _SILENCER in text:
        found |= {"silent", *_CONSONANT.findall(text)}
    elif silent:
        found |= {"silent", *_CONSONANT.findall(silent)}
    return found


def _tone(syllable: Syllable) -> set[str]:
    group = syllable.consonant_class
    if syllable.mark in ("-๊", "-๋"):
        return {"classes", "moreMarks"}
    if syllable.mark:
        return {"classes", "lowMarks" if group == "low" else "marks"}
    if not syllable.live:
        return {"classes", "dead", *(["deadLow"] if group == "low" else [])}
    return {"classes"} if group == "high" else set()
