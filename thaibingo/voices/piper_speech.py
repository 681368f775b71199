"""Runs a Piper model. As a program, it is the child process of `server.http.voices.renderer`.

It then reads a JSON line `[model, text, phonemes, max_seconds]`, and answers with a JSON line
`{"mp3": BASE64}` or `{"error": TEXT}`, until its input closes.
"""

import json
import os
import signal
import sys
from base64 import b64encode
from functools import lru_cache
from pathlib import Path

import numpy as np
from piper import PhonemeType, PiperVoice, SynthesisConfig

from thaibingo.voices.audio import make_clip
from thaibingo.voices.pack import VoiceError
from thaibingo.voices.piper_phonemes import for_piper

# A lone name is easier to catch when it is a little slower than running speech.
_UNHURRIED = SynthesisConfig(length_scale=1.2)


def load(model: Path) -> PiperVoice:
    try:
        return PiperVoice.load(model)
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise VoiceError(f"Piper can't load {model}: {error}".splitlines()[0]) from None


def say(voice: PiperVoice, phrase: str, max_seconds: float, phonemes: str = "") -> bytes:
    sounds = [
        voice.phoneme_ids_to_audio(voice.phonemes_to_ids(sentence), _UNHURRIED)
        for sentence in sentences_of(voice, phrase, phonemes)
        if sentence
    ]
    samples = np.concatenate([np.zeros(0), *sounds])
    return make_clip(samples, voice.config.sample_rate, phrase, max_seconds)


def sentences_of(voice: PiperVoice, phrase: str, phonemes: str) -> list[list[str]]:
    if voice.config.phoneme_type == PhonemeType.THAI and (ours := for_piper(phrase, phonemes)):
        return [list(ours)]
    try:
        return voice.phonemize(phrase)
    except ImportError as error:
        advice = 'for Thai, in Thai Bingo\'s folder, run: pip install ".[piper-th]"'
        raise VoiceError(f"this voice needs {error.name or error}; {advice}") from None


@lru_cache(maxsize=2)
def _loaded(model: Path, _changed_at: int) -> PiperVoice:
    return load(model)


def _serve() -> None:
    # Ctrl-C reaches the server too, which then stops this. The games come first for the CPU.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # What a library prints must not pass for an answer.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        model, text, phonemes, max_seconds = json.loads(line)
        try:
            voice = _loaded(Path(model), os.stat(model).st_mtime_ns)
            answer = {"mp3": b64encode(say(voice, text, max_seconds, phonemes)).decode()}
        except (OSError, VoiceError) as error:
            answer = {"error": str(error).replace(text, "the phrase")}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
