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
