import subprocess
import sys
import unicodedata

import pytest
import soundfile

from tests.voices.sounds import add_pack, beep, hertz_of, loudness_of, recording, seconds_of, wav
from thaibingo.voices.phrases import PHRASES, phrase_named


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "Cô Đào").mkdir()
    return made


def test_a_folder_in_any_format_and_naming_becomes_a_pack(voices, folder):
    assert "No voice packs" in voices().out
    soundfile.write(folder / "ก.wav", beep(300, level=0.03, silence=2, rate=96000), 96000)
    soundfile.write(folder / "◌า.flac", beep(400, level=0.9, rate=8000), 8000)
    soundfile.write(folder / "ข ไข่.mp3", beep(500, rate=44100), 44100)
    soundfile.write(folder / "๗.ogg", beep(600, rate=48000), 48000)
    (folder / "notes.txt").write_text("")

    said = voices("add", folder, "--credit", "Class 2", "--licence", "CC0").out
    assert "notes.txt" in said
    assert "the other 86" in said
    clips = voices.clips("co-dao")
    pitches = {"กอ ไก่": 300, "สะระ อา": 400, "ขอ ไข่": 500, "เจ็ด": 600}
    assert {phrase: hertz_of(clip) for phrase, clip in clips.items()} == pytest.approx(
        pitches, abs=5
    )
    assert max(map(seconds_of, clips.values())) < 0.75
    assert list(map(loudness_of, clips.values())) == pytest.approx([0.155] * 4, rel=0.1)
    assert voices("list").out.splitlines() == [
        "co-dao: Cô Đào (th, 4 of 90 clips, the default)",
        "  Credit: Class 2",
        "  Licence: CC0",
    ]


def test_thai_words_join_a_pack_and_do_not_make_it_the_default(voices, folder):
    for name in ("แมว", "น\u0e4d\u0e49าแข็ง", "ไม้_โท", "ขอบคุณ ครับ", "take 2"):
        (folder / f"{name}.wav").write_bytes(wav(beep()))
    (folder / "รายชื่อ.txt").write_text("")
    assert "take 2.wav, รายชื่อ.txt" in voices("add", folder).out
    assert set(voices.clips("co-dao")) == {"แมว", "น้ำแข็ง", "ไม้ โท", "ขอบคุณ ครับ"}
    add_pack(voices.data_dir, "letters", {"กอ ไก่": 300, "ขอ ไข่": 400})
    assert [line for line in voices("list").out.splitlines() if "clips" in line] == [
        "letters: letters (th, 2 of 90 clips, the default)",
        "co-dao: Cô Đào (th, 1 of 90 clips, 3 more)",
    ]


def test_vietnamese_is_told_from_the_names(voices, folder):
    for name in ("07", unicodedata.normalize("NFD", "hai mươi mốt"), "cho", "KINH"):
        (folder / f"{name}.wav").write_bytes(wav(beep()))
    voices("add", folder, "--id", "loto")
    assert voices.packs()["loto"].language == "vi"
    assert set(voices.clips("loto")) == {"bảy", "hai mươi mốt", "Chờ", "Kinh"}


def test_every_symbol_can_be_named():
    for language, phrases in PHRASES.items():
        assert {symbol: phrase_named(language, symbol) for symbol in phrases} == phrases


def test_an_export_is_added_replaced_only_when_asked_and_removed(voices, tmp_path):
    file = tmp_path / "voice.json"
    file.write_bytes(recording({"กอ ไก่": wav(beep(300))}))
    voices("add", file)
    assert voices.packs()["th"].name == "ครูน้ำ"

    file.write_bytes(recording({"ขอ ไข่": wav(beep(500))}))
    assert "--replace" in voices.failure("add", file)
    assert list(voices.clips("th")) == ["กอ ไก่"]
    voices("add", file, "--replace", "--licence", "CC BY 4.0")
    assert list(voices.clips("th")) == ["ขอ ไข่"]
    assert voices.packs()["th"].licence == "CC BY 4.0"

    voices("remove", "th")
    assert not list(voices.library.folder.iterdir())
    assert "no pack called th" in voices.failure("remove", "th")
    assert "can't be an id" in voices.failure("remove", "..")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"song.wav": wav(beep())}, "named after a symbol"),
        ({"ก.wav": wav(beep()), "ข.m4a": b"text"}, "ข.m4a is not audio"),
        ({"ก.wav": wav(beep(level=0))}, "ก.wav is silent"),
        ({"ก.wav": wav(beep(seconds=7))}, "the limit is 6 s"),
        ({"ก.wav": wav(beep()), "ก ไก่.wav": wav(beep())}, "both say กอ ไก่"),
    ],
    ids=["unnamed", "not audio", "silent", "long", "twice"],
)
def test_a_bad_folder_is_explained_and_adds_nothing(voices, folder, files, cause):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    assert cause in voices.failure("add", folder)
    assert not voices.packs()


def test_other_mistakes_are_explained(voices, folder, monkeypatch):
    assert "No such file" in voices.failure("add", folder / "missing")
    (broken := voices.library.folder / "later").mkdir(parents=True)
    (broken / "manifest.json").write_text('{"version": 2}')
    assert "later: unusable: this voice pack needs a newer" in voices().out
    monkeypatch.setenv("THAIBINGO_VOICE_MAX_CLIPS", "lots")
    assert "THAIBINGO_VOICE_MAX_CLIPS can't be 'lots'" in voices.failure("add", folder)


def test_the_server_starts_without_the_audio_libraries():
    check = "import sys, thaibingo.cli; assert not {'numpy', 'soundfile', 'piper'} & {*sys.modules}"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
