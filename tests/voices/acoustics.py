"""What a phonetician would measure in a clip."""

import numpy as np

from tests.voices.sounds import decoded, levels_of

SHAPES = {
    "mid": lambda start, middle, end: abs(start) < 1 and abs(middle) < 1 and -2.5 < end < 0,
    "low": lambda start, middle, end: start > middle > end and middle < -2.5 and end < -4.5,
    "falling": lambda start, middle, end: min(start, middle) > 2.5 and end < middle - 4,
    "high": lambda start, middle, end: min(start, middle) > 0 and end > start + 2.5,
    "rising": lambda start, middle, end: middle < min(start, -2.5) and end > middle + 3.5,
    "ngang": lambda start, middle, end: start > 1 and np.ptp([start, middle, end]) < 1,
    "huyền": lambda start, middle, end: -1 > start > middle > end > -4.7,
    "sắc": lambda start, middle, end: abs(start) < 1 and end > start + 4,
    "hỏi": lambda start, middle, end: middle < -5 and middle + 1.5 < min(start, end),
    "nặng": lambda start, middle, end: start > middle > end and end < start - 2.5,
}


def last_sound(clip):
    """The start and end, in hundredths of a second, of the sound after the last silence."""
    levels = levels_of(clip)
    loud = np.flatnonzero(levels > 0.06 * levels.max())
    starts = loud[np.diff(loud, prepend=-99) > 4]
    return starts[-1], loud[-1] + 1


def contour(clip):
    """The last sound's pitch at its start, middle and end, in semitones from 205 Hz."""
    samples, rate = decoded(clip)
    start, end = last_sound(clip)
    lags = np.arange(rate // 340, rate // 125)
    track = []
    for at in range(start * rate // 100, (end - 3) * rate // 100, rate // 100):
        frame = samples[at : at + rate * 3 // 100]
        match = np.correlate(frame, frame, "full")[len(frame) - 1 :]
        if match[lags].max() > 0.45 * match[0]:
            track.append(12 * np.log2(rate / lags[match[lags].argmax()] / 205))
    fifths = [np.median(part) for part in np.array_split(track, 5)]
    return fifths[0], fifths[2], fifths[4]


def is_periodic(frame, rate):
    match = np.correlate(frame, frame, "full")[len(frame) - 1 :]
    return match[rate // 340 : rate // 125].max() > 0.55 * match[0]


def voice_onset_time(clip):
    """Seconds from the first sound until the vocal folds vibrate."""
    samples, rate = decoded(clip)
    start = np.flatnonzero(np.abs(samples) > 0.01)[0]
    # Noise that rings in a formant is periodic too, so only the lowest harmonic is followed.
    window = np.hanning(rate // 250)
    low = np.convolve(samples, window / window.sum(), "same")
    for at in range(start, len(samples), rate // 500):
        frame = low[at : at + rate // 40]
        if np.abs(frame[: rate // 150]).max() > 0.02 and is_periodic(frame, rate):
            return (at - start) / rate
    raise AssertionError("no voice")


def formants_at(clip, seconds):
    """The first three, by linear prediction over a fortieth of a second."""
    samples, rate = decoded(clip)
    centre, half = int(seconds * rate), rate // 80
    frame = np.diff(samples[centre - half : centre + half + 1]) * np.hamming(2 * half)
    match, order = np.correlate(frame, frame, "full")[len(frame) - 1 :], 14
    lags = np.abs(np.subtract.outer(np.arange(order), np.arange(order)))
    poles = np.roots([1, *-np.linalg.solve(match[lags], match[1 : order + 1])])
    return sorted(np.angle(p) * rate / 2 / np.pi for p in poles if p.imag > 0 and abs(p) > 0.88)[:3]
