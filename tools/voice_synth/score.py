"""An utterance as keyframes, between which everything glides. Times are in seconds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tools.voice_synth.phonetics import Formants


class Keyframe(NamedTuple):
    time: float
    f1: float
    f2: float
    f3: float
    voice: float
    breath: float
    nasality: float


class Noise(NamedTuple):
    start: float
    seconds: float
    band: tuple[float, float]
    # Relative to a vowel.
    gain: float
    # A burst starts at full strength; friction swells.
    is_burst: bool


@dataclass
class Score:
    now: float = 0.05
    keyframes: list[Keyframe] = field(default_factory=list)
    noises: list[Noise] = field(default_factory=list)
    # Pairs of a time and semitones.
    pitch: list[tuple[float, float]] = field(default_factory=list)

    def glide(
        self, seconds: float, to: Formants, voice: float = 0, breath: float = 0, nasality: float = 0
    ) -> None:
        self.now += seconds
        self.keyframes.append(Keyframe(self.now, *to, voice, breath, nasality))

    def hiss(self, seconds: float, band: tuple[float, float], gain: float) -> None:
        self.noises.append(Noise(self.now, seconds, band, gain, is_burst=False))

    def burst(self, seconds: float, band: tuple[float, float], gain: float) -> None:
        self.noises.append(Noise(self.now, seconds, band, gain, is_burst=True))

    def intone(self, since: float, contour: tuple[float, ...]) -> None:
        step = (self.now - 0.01 - since) / (len(contour) - 1)
        self.pitch += [(since + step * n, semitones) for n, semitones in enumerate(contour)]
