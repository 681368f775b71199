"""Sounds a score: glottal pulses and breath through a cascade of resonators, plus friction."""

import numpy as np
from scipy.signal import butter, lfilter, sosfilt  # type: ignore[import-untyped]

from thaibingo.voices.audio import Samples
from tools.voice_synth.score import Noise, Score

RATE = 16000
_MIDDLE_PITCH = 205
# The share of each cycle for which the vocal folds are apart.
_OPEN = 0.62
# The pulse has a sharp corner, which would alias if it were drawn at RATE.
_OVERSAMPLING = 4


def sound(score: Score) -> Samples:
    random = np.random.default_rng(1)
    clock = np.arange(int((score.now + 0.06) * RATE)) / RATE
    times, *columns = np.array(score.keyframes).T
    f1, f2, f3 = (np.interp(clock, times, column) for column in columns[:3])
    voice, breath, nasality = (np.interp(clock, times, c, left=0, right=0) for c in columns[3:])

    pulses, is_open = _glottis(_pitch(score, clock, random))
    turbulence = random.standard_normal(len(clock)) * (0.03 * voice * is_open + 0.2 * breath)
    samples: Samples = pulses * voice + turbulence

    steady = np.ones(len(clock))
    for centre, bandwidth in [
        (6200 * steady, 900 * steady),
        (5000 * steady, 400 * steady),
        (4200 * steady, 260 + 400 * nasality),
        (f3, 170 + 450 * nasality),
        (f2, 100 + 450 * nasality),
        (f1, 85 + 20 * nasality + 500 * breath),
    ]:
        samples = _resonate(samples, _smooth(centre, 80), bandwidth)

    vowel_level = np.sqrt(np.mean(samples[voice > 0.8] ** 2))
    for noise in score.noises:
        friction, start = _friction(noise, random), int(noise.start * RATE)
        samples[start : start + len(friction)] += friction * vowel_level
    return samples * (0.8 / float(np.abs(samples).max()))


def _pitch(score: Score, clock: Samples, random: np.random.Generator) -> Samples:
    times, semitones = np.array(score.pitch).T
    # A perfectly steady pitch sounds like a buzzer.
    jitter = 1 + 0.09 * _smooth(random.standard_normal(len(clock)), 200)
    return _MIDDLE_PITCH * 2 ** (_smooth(np.interp(clock, times, semitones), 500) / 12) * jitter


def _glottis(pitch: Samples) -> tuple[Samples, Samples]:
    """The pulses, and 1 where the folds are apart."""
    fine_rate = RATE * _OVERSAMPLING
    opening = np.cumsum(np.repeat(pitch, _OVERSAMPLING)) / fine_rate % 1 / _OPEN
    flow_change = np.where(opening < 1, 2 * opening - 3 * opening**2, 0)
    pulses = sosfilt(butter(8, 7200, fs=fine_rate, output="sos"), flow_change)[::_OVERSAMPLING]
    brightened = lfilter([1.6, -0.8], [1], pulses)
    return brightened, (opening[::_OVERSAMPLING] < 1).astype(float)


def _resonate(samples: Samples, centre: Samples, bandwidth: Samples) -> Samples:
    """A two-pole filter that is retuned at every sample, which SciPy's filters can't be."""
    radius = np.exp(-np.pi * bandwidth / RATE)
    first, second = 2 * radius * np.cos(2 * np.pi * centre / RATE), -(radius**2)
    scaled = (1 - first - second) * samples
    output = [0.0, 0.0]
    for sample, a, b in zip(scaled.tolist(), first.tolist(), second.tolist(), strict=True):
        output.append(sample + a * output[-1] + b * output[-2])
    return np.array(output[2:])


def _friction(noise: Noise, random: np.random.Generator) -> Samples:
    length = int(noise.seconds * RATE)
    band_pass = butter(2, noise.band, "band", fs=RATE, output="sos")
    hiss = sosfilt(band_pass, random.standard_normal(length))
    progress = np.linspace(0, 1, length)
    envelope = 1 - progress if noise.is_burst else np.sin(np.pi * progress) ** 0.6
    return np.asarray(hiss / hiss.std() * envelope * noise.gain)


def _smooth(values: Samples, reach: int) -> Samples:
    window = np.hanning(2 * reach + 1)
    return np.convolve(np.pad(values, reach, "edge"), window / window.sum(), "valid")
