from pathlib import Path

import pytest

from thaibingo.shared.reading import meanings_of, read, read_word, sound_of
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


def test_a_topics_words_need_no_dictionary():
    for word in (word for words in TOPICS.values() for word in words):
        alone = read_word(word.word, word.spoken, dictionary=False)
        assert alone.ipa == read_word(word.word, word.spoken).ipa, word.word


def test_the_topics_and_the_path_give_only_senses_that_the_table_of_meanings_has():
    table = Path(__file__).parents[2] / "web/src/learn/path/data/words.tsv"
    rows = [line.split("\t")[:3] for line in table.read_text("utf-8").splitlines()[1:]]
    rows += [[word.word, word.en, word.vi] for words in TOPICS.values() for word in words]
    for word, en, vi in rows:
        meanings = meanings_of(word)
        assert set(en.split("; ")) <= set(meanings["en"].split("; ")), word
        assert set(vi.split("; ")) <= set(meanings["vi"].split("; ")), word
