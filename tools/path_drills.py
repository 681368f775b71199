"""What the path asks, made as the page is built: new syllables, and wrong ways to read a word."""

import json
from collections.abc import Iterator
from itertools import islice, product
from random import Random
from typing import Any

from thaibingo.room.on_device import look_up
from thaibingo.shared.letters import LETTERS, look_alikes, other_length
from thaibingo.shared.reading import (
    LATEST_EDITION,
    Syllable,
    compose,
    read,
    read_line,
    read_syllable,
)
from tools.path_needs import needs
from tools.path_tables import DATA, RULES, examples_of, is_readable, rows_of, taught_by_lesson

NEW_SYLLABLES = 8
FOR_A_TONE_RULE = 12
TRIES = 1500
WORDS_IN_A_LOOKUP = 50
CONSONANTS = [g for g, one in LETTERS.items() if one.kind == "consonant" and not one.obsolete]
VOWELS = [g for g, one in LETTERS.items() if one.kind == "vowel" and "-" in g]
MARKS = [g for g, one in LETTERS.items() if one.kind == "tone"]
FINALS = "กดบงนมยว"
LED = ["หม", "หน", "หล", "หว", "หย", "หง", "หร"]

# A way to say a word: its spelling for a voice, its romanisation and its phonemes.
Sound = tuple[str, str, str]


def sound_of(syllables: list[Syllable]) -> Sound:
    views = [one.view() for one in syllables]
    return (
        " ".join(view.get("said", view["text"]) for view in views),
        "-".join(view["roman"] for view in views),
        " ".join(view["ipa"] for view in views),
    )


def respelling(text: str) -> Sound:
    """From syllables joined by hyphens, each read by the plain rules."""
    syllables = [read_syllable(part) for part in text.split("-")]
    if not all(syllables):
        raise ValueError(f"{text} is not made of plain syllables")
    return sound_of([one for one in syllables if one])


def respellings(texts: str) -> list[Sound]:
    return [respelling(text) for text in texts.split(",")]


def misreadings(word: str, taught: frozenset[str]) -> list[Sound]:
    """With another first consonant, another last vowel, and both: no choice stands out."""
    syllables = list(read(word) or ())
    first, last = syllables[0], syllables[-1]
    random = Random(word)

    def likeliest(symbols: list[str], alike: list[str]) -> list[str]:
        mixed = random.sample(symbols, len(symbols))
        return sorted(mixed, key=lambda one: (one not in taught, one not in alike))

    def changed(initial: str, vowel: str) -> list[Syllable] | None:
        result = list(syllables)
        for at in {0, len(result) - 1}:
            old = result[at]
            start = initial if at == 0 else ""
            middle = vowel if at == len(result) - 1 else ""
            if start or middle:
                start = start or old.leader.replace("อ", "ห") + old.initial
                new = compose(start, middle or old.vowel, old.final, old.mark)
                if not new or LATEST_EDITION.leaves_out(new):
                    return None
                result[at] = new
        return result

    peers = [one for one in CONSONANTS if LETTERS[one].group == first.consonant_class]
    initials = likeliest(peers, look_alikes(first.initial[:1]))
    vowels = likeliest(VOWELS, other_length(last.vowel) + look_alikes(last.vowel))
    for vowel, initial in product(vowels, initials):
        wrong = [changed(initial, ""), changed("", vowel), changed(initial, vowel)]
        sounds = [sound_of(one) for one in wrong if one]
        if len({roman for _, roman, _ in [sound_of(syllables), *sounds]}) == len(wrong) + 1:
            return sounds
    return []


def looks_like_thai(made: Syllable) -> bool:
    """Leaves out what could be spelled and hardly ever is, or doesn't show its vowel's length."""
    if made.vowel == "ใ-" or (made.final and made.vowel == "เ-าะ"):
        return False
    return not made.mark or (made.live and not (made.final and made.vowel[0] in "เแ"))


def new_syllables(thing: str, taught: frozenset[str], met: set[str]) -> Iterator[str]:
    """Syllables that need this letter or rule, and nothing untaught."""
    random = Random(thing)
    initials = [one for one in CONSONANTS if one in taught]
    vowels = [one for one in VOWELS if one in taught]
    finals = ["", "", *(one for one in FINALS if "finals" in taught)]
    marks = ["", "", *(one for one in MARKS if one in taught)]
    starts = [thing] if thing in initials else LED if thing == "leadingHo" else initials
    for _ in range(TRIES if thing in [*initials, *vowels, *MARKS, *RULES] else 0):
        vowel = thing if thing in vowels else random.choice(vowels)
        made = compose(random.choice(starts), vowel, random.choice(finals), random.choice(marks))
        if not made or made.text in met or LATEST_EDITION.leaves_out(made):
            continue
        needed = needs(made.text) or set()
        is_so_read = [one.ipa for one in read(made.text) or ()] == [made.ipa]
        if looks_like_thai(made) and is_so_read and thing in needed and needed <= taught:
            met.add(made.text)
            yield made.text


def looked_up(words: list[str]) -> list[Any]:
    found = []
    for at in range(0, len(words), WORDS_IN_A_LOOKUP):
        asked = [{"word": word} for word in words[at : at + WORDS_IN_A_LOOKUP]]
        found += json.loads(look_up("read", json.dumps({"words": asked})))["words"]
    return found


def has_one_split(spaced: str) -> bool:
    """Whether the reader finds the same words once the spaces are gone."""
    return [piece.text for piece in read_line(spaced.replace(" ", ""))] == spaced.split()


def build() -> str:
    """As JSON: `words` for every screen that shows the path's words, and `drills` for lessons."""
    lessons = list(taught_by_lesson())
    examples = [w for rule in RULES.values() if rule["about"] != "type" for w in examples_of(rule)]
    texts = [row["thai"] for name in ("scenes", "stories") for row in rows_of(DATA / f"{name}.tsv")]
    own = [word for lesson, _ in lessons for word in lesson["words"].split()]
    words = dict.fromkeys([*own, *examples, *" ".join(texts).replace("/", "").split()])
    families = [row["words"].split() for row in rows_of(DATA / "pairs.tsv")]
    paired = [word for family in families for word in family]
    met = {*words, *paired}
    wrong = {
        row["word"]: respellings(row["misread"])
        for row in rows_of(DATA / "words.tsv")
        if row["misread"]
    }
    fresh: dict[str, list[str]] = {}
    readable_from: dict[str, int] = {}
    for index, (lesson, taught) in enumerate(lessons):
        things = lesson["teaches"].split()
        letters = [thing for thing in things if thing in LETTERS]
        for thing in things:
            if thing in letters:
                count = max(2, NEW_SYLLABLES // len(letters))
                fresh[thing] = list(islice(new_syllables(thing, taught, met), count))
            elif thing in RULES and RULES[thing]["about"] == "tone":
                fresh[thing] = list(islice(new_syllables(thing, taught, met), FOR_A_TONE_RULE))
        for word in [*lesson["words"].split(), *(w for one in things for w in fresh.get(one, ()))]:
            wrong.setdefault(word, misreadings(word, taught))
        for word in paired:
            if word not in readable_from and is_readable(word, taught):
                readable_from[word] = index
    tricky: dict[str, dict[str, list[Sound]]] = {}
    for name, rule in RULES.items():
        drills = (drill.split("=") for drill in rule["drills"].split())
        tricky[name] = {word: respellings(ways) for word, ways in drills}
    asked = [*paired, *(word for some in (*fresh.values(), *tricky.values()) for word in some)]
    sentences = [row["thai"] for row in rows_of(DATA / "sentences.tsv")]
    made = {
        "words": looked_up([word for word in dict.fromkeys(asked) if word not in words]),
        "fresh": fresh,
        "wrong": wrong,
        "tricky": tricky,
        "pairs": [{word: readable_from[word] for word in family} for family in families],
        "splittable": list(filter(has_one_split, sentences)),
    }
    return json.dumps({"words": looked_up(list(words)), "drills": made}, ensure_ascii=False)
