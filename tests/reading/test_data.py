import pytest

from thaibingo.shared.reading import read, sound_of
from thaibingo.shared.reading._script import read_rows
from thaibingo.shared.text import clean_word
from thaibingo.shared.topics import TOPICS


def test_the_topics():
    assert " ".join(TOPICS) == "animals food colours family body school numbers verbs"


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topics_words_are_readable_and_can_be_told_apart(topic):
    words = TOPICS[topic]
    assert len(words) >= 24
    assert [w.word for w in words if not read(w.word, w.spoken)] == []
    assert all(clean_word(w.word) == w.word for w in words)
    clues = [(sound_of(w.word, w.spoken), w.en, w.vi, w.picture, w.image) for w in words]
    for column in zip(*clues, strict=True):
        assert all(column)
        assert len(set(column)) == len(words)


def test_letters_have_meanings_and_consonants_have_pictures_of_their_own():
    rows = read_rows("thai-letters.tsv")
    assert all(row["meaning_th"] and row["meaning_vi"] for row in rows)
    assert len({row["image"] for row in rows if row["kind"] == "consonant"} - {""}) == 44
