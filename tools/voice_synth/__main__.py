"""Writes the robot voice's packs, in place of those that are there."""

import argparse
from pathlib import Path

from thaibingo.voices.audio import encode_mp3
from thaibingo.voices.pack import About, Language, Pack
from tools.voice_synth.lexicon import LEXICON
from tools.voice_synth.robot import RATE, WEB, say

BUNDLED = WEB / "public" / "voices"


def robot_pack(language: Language) -> Pack:
    about = About(name="Robot", language=language, credit="Thai Bingo's synthesiser", licence="MIT")
    sounds = zip(LEXICON[language], say(list(LEXICON[language].values())), strict=True)
    return Pack.of(about, {text: encode_mp3(sound, RATE, kilobits=32) for text, sound in sounds})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice_synth", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=BUNDLED)
    root = parser.parse_args().folder
    for language in LEXICON:
        pack, folder = robot_pack(language), root / language
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob(f"{'[0-9a-f]' * 16}.mp3"):
            stale.unlink()
        for name, data in pack.files.items():
            (folder / name).write_bytes(data)
        size = sum(map(len, pack.files.values()))
        print(f"{folder}: {len(pack.manifest.clips)} clips, {size // 1000} kB")


if __name__ == "__main__":
    main()
