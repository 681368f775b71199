"""From any recording to a trimmed, level MP3, which every browser plays."""

import wave
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray

from thaibingo.voices.pack import VoiceError

Samples: TypeAlias = NDArray[np.float64]

RATE = 22050
_FRAME = RATE // 100
# Kept around the loud part: an f or an h begins too softly to be told from the room.
_MARGIN = 12 * _FRAME
_SILENCE = 0.002
_LOUDNESS = 0.16
_CEILING = 0.9
_LONGEST_FILE_SECONDS = 60


def read_wav(data: bytes, label: str, max_seconds: float) -> tuple[Samples, int]:
    """For strangers' uploads: plain 16-bit PCM only, so that no native decoder ever sees them."""
    try:
        with wave.open(BytesIO(data)) as file:
            channels, width, rate, frames = file.getparams()[:4]
            pcm = file.readframes(frames)
        if width != 2 or channels > 2 or not 8000 <= rate <= 96000:
            raise ValueError
        samples = np.frombuffer(pcm, "<i2").reshape(-1, channels)
    except (wave.Error, EOFError, ValueError, RuntimeError):
        raise VoiceError(f"{label} is not 16-bit WAV audio", "not_audio", label) from None
    _check_length(len(samples) / rate, max_seconds, label)
    return samples.mean(axis=1) / 32768, rate


def read_file(path: Path) -> tuple[Samples, int]:
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            _check_length(file.frames / file.samplerate, _LONGEST_FILE_SECONDS, path.name)
            return file.read(always_2d=True).mean(axis=1), file.samplerate
    except soundfile.SoundFileError:
        message = f"{path.name} is not audio in WAV, FLAC, MP3, Ogg or AIFF format"
        raise VoiceError(message, "not_audio", path.name) from None


def make_clip(samples: Samples, rate: int, label: str, max_seconds: float) -> bytes:
    if len(samples) < rate / 20 or not np.isfinite(samples).all():
        raise VoiceError(f"{label} holds no sound", "not_audio", label)
    samples = _resampled(samples - samples.mean(), rate)
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = np.sqrt((frames**2).mean(axis=1))
    if levels.max() < _SILENCE:
        raise VoiceError(f"{label} is silent", "not_audio", label)
    hiss = np.percentile(levels, 10)
    loud = np.flatnonzero(levels > np.clip(3 * hiss, 0.04 * levels.max(), 0.2 * levels.max()))
    speech = samples[max(0, loud[0] * _FRAME - _MARGIN) : (loud[-1] + 1) * _FRAME + _MARGIN]
    _check_length(len(speech) / RATE, max_seconds, label)
    gain = min(_LOUDNESS / np.sqrt((levels[loud] ** 2).mean()), _CEILING / np.abs(speech).max())
    steps = np.arange(len(speech))
    fades = np.minimum(1, np.minimum(steps, steps[::-1]) / _FRAME)
    return encode_mp3(speech * gain * fades, RATE, kilobits=48)


def encode_mp3(samples: Samples, rate: int, kilobits: int) -> bytes:
    """`rate` is 16 to 24 kHz, where libsndfile's levels 0 to 1 stand for 160 to 8 kbit/s."""
    mp3 = BytesIO()
    level = (160 - kilobits) / (160 - 8)
    soundfile.write(
        mp3, samples, rate, format="MP3", bitrate_mode="CONSTANT", compression_level=level
    )
    return mp3.getvalue()


def _resampled(samples: Samples, rate: int) -> Samples:
    if rate == RATE:
        return samples
    length = round(len(samples) * RATE / rate)
    return np.fft.irfft(np.fft.rfft(samples), length) * (length / len(samples))


def _check_length(seconds: float, max_seconds: float, label: str) -> None:
    if seconds > max_seconds:
        # Rounded up, so that it never reads as equal to the limit.
        shown = ceil(round(seconds * 100, 6)) / 100
        message = f"{label} lasts {shown:g} s, and the limit is {max_seconds:g} s"
        raise VoiceError(message, "too_long", label)
