import io
import json
import sys

import pytest

from thaibingo.cli import main


@pytest.fixture
def run(monkeypatch):
    def run(*words, stdin=b""):
        # A console that has no Thai.
        stdout = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="ascii"))
        monkeypatch.setattr(sys, "stdout", stdout)
        main(["read", *words])
        return json.loads(stdout.buffer.getvalue())

    return run


def test_prints_each_words_syllables_or_null(run):
    known, unknown, broken = run("ขนม", "cat", "\udcff")
    assert known["word"] == "ขนม"
    assert [(s["text"], s["tone"]) for s in known["syllables"]] == [("ข", "low"), ("นม", "rising")]
    assert unknown == {"word": "cat", "syllables": None}
    assert broken["syllables"] is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp874"])
def test_reads_standard_input_as_people_save_it(run, encoding):
    assert run("-", stdin="แมว\r\n\r\n หมา \r\nแมว".encode(encoding)) == run("แมว", "หมา", "แมว")


def test_no_words_are_an_empty_list(run):
    assert run("-") == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7", "not plain text"), (b"a" * 10_000_001, "over 10 MB")],
    ids=["pdf", "huge"],
)
def test_refuses_what_is_no_list(run, data, cause):
    with pytest.raises(SystemExit, match=cause):
        run("-", stdin=data)


def test_reads_a_text_to_a_line(run):
    menu, english = run("--text", "-", stdin="ห้องน้ำ ๒๕ บาท, OK?\r\n\r\nno Thai".encode())
    assert english == {"text": "no Thai", "words": []}
    assert menu["text"] == "ห้องน้ำ ๒๕ บาท, OK?"
    toilet, number, _ = menu["words"]
    assert "toilet" in toilet["meanings"]["en"]
    assert [syllable["roman"] for syllable in number["syllables"]] == ["yîi", "sìp", "hâa"]
    assert (number["word"], number["meanings"]) == ("๒๕", {"en": "25", "vi": "25"})


def test_a_compounds_meanings_are_marked_as_its_parts(run):
    ((word,),) = (line["words"] for line in run("--text", "ดอกเห็ด"))
    assert [part["word"] for part in word["parts"]] == ["ดอก", "เห็ด"]
    assert word["meanings"]["en"] == "flower + mushroom"
