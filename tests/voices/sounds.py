"""Sounds to feed in, and ways to measure what comes out."""

import json
from base64 import b64encode
from io import BytesIO

import numpy as np
import soundfile

from thaibingo.voices.audio import make_clip
from thaibingo.voices.library import Library
from thaibingo.voices.pack import About, Pack
from tools.voice_synth.__main__ import BUNDLED

RATE = 22050


def beep(hertz=440, seconds=0.3, level=0.3, silence=0.0, rate=RATE):
    tone = level * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)
    return np.pad(tone, int(silence * rate))


def wav(samples, rate=RATE, subtype="PCM_16"):
    file = BytesIO()
    soundfile.write(file, samples, rate, subtype, format="WAV")
    return file.getvalue()


def recording(clips, **changes):
    """An export of the page's recorder."""
    encoded = {phrase: b64encode(data).decode() for phrase, data in clips.items()}
    about = {"name": "ครูน้ำ", "language": "th", "credit": "Class 2", "licence": "CC0"}
    pack = {"format": "thaibingo-voice", "version": 1, **about, "clips": encoded, **changes}
    return json.dumps(pack).encode()


def add_pack(data_dir, pack_id, pitches, language="th", **about):
    """A server's pack in which each phrase is a beep of its own pitch."""
    clips = {phrase: make_clip(beep(hertz), RATE, phrase, 6) for phrase, hertz in pitches.items()}
    pack = Pack.of(About(**{"name": pack_id, "language": language, **about}), clips)
    Library(data_dir).add(pack_id, pack)
    return pack


def robot_clips(language):
    manifest = json.loads((BUNDLED / language / "manifest.json").read_bytes())
    return {p: (BUNDLED / language / name).read_bytes() for p, name in manifest["clips"].items()}


def decoded(data):
    return soundfile.read(BytesIO(data))


def seconds_of(data):
    samples, rate = decoded(data)
    return len(samples) / rate


def hertz_of(data):
    samples, rate = decoded(data)
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def levels_of(data):
    """For each hundredth of a second."""
    samples, rate = decoded(data)
    size = rate // 100
    return np.sqrt((samples[: len(samples) // size * size].reshape(-1, size) ** 2).mean(axis=1))


def loudness_of(data):
    levels = levels_of(data)
    return np.sqrt((levels[levels > 0.1 * levels.max()] ** 2).mean())
