import { toneName } from "./explain";
import type { Tone } from "./tones";
import "./reading.css";

// Pitch against time, between the top and the bottom of the voice, as in Bangkok speech.
const CURVES: Record<Tone, string> = {
  mid: "M5 14Q18 13.5 31 15.5",
  low: "M5 17Q16 22.5 31 23",
  falling: "M5 9C13 2 22 3 31 22",
  high: "M5 13Q21 13 31 5",
  rising: "M5 18C14 26 23 24 31 6",
};

/** Give `isNamed` where the tone's name is written beside it, so that it isn't read out twice. */
export function ToneCurve({ tone, isNamed }: { tone: Tone; isNamed?: boolean }) {
  return (
    <svg
      class="tone-curve"
      data-tone={tone}
      viewBox="0 0 36 28"
      role="img"
      aria-label={toneName(tone)}
      aria-hidden={isNamed}
    >
      <path class="stave" d="M2 5h32M2 14h32M2 23h32" />
      <path class="pitch" d={CURVES[tone]} pathLength={1} />
    </svg>
  );
}
