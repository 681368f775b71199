/** The browser's speech recognition, reduced to one outcome for each attempt. */
import { makeWayForMicrophone } from "./audio-session";

type Recogniser = {
  lang: string;
  maxAlternatives: number;
  onresult: ((event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  abort(): void;
};
type Makers = Partial<
  Record<"SpeechRecognition" | "webkitSpeechRecognition", new () => Recogniser>
>;

const ALTERNATIVES = 5;
const LONGEST_TEXT = 200;

const maker = () =>
  (window as Makers).SpeechRecognition ?? (window as Makers).webkitSpeechRecognition;

/** On plain HTTP the API exists, but the microphone is always refused. */
export const canListen = () => isSecureContext && Boolean(maker());

/** Reports the texts that it may have heard, likeliest first. Returns a way to stop. */
export function listen(lang: string, report: (heard: string[] | "denied" | "failed") => void) {
  const recogniser = new (maker() as new () => Recogniser)();
  const closed = makeWayForMicrophone();
  let finished = false;
  function finish(outcome?: Parameters<typeof report>[0]) {
    if (finished) return;
    finished = true;
    recogniser.abort();
    closed();
    if (outcome) report(outcome);
  }
  recogniser.lang = lang;
  recogniser.maxAlternatives = ALTERNATIVES;
  recogniser.onresult = ({ results }) => {
    const alternatives = Array.from(results[0] ?? []).slice(0, ALTERNATIVES);
    finish(alternatives.map(({ transcript }) => transcript.slice(0, LONGEST_TEXT)));
  };
  recogniser.onerror = ({ error }) => finish(error.endsWith("not-allowed") ? "denied" : "failed");
  recogniser.onend = () => finish("failed");
  try {
    recogniser.start();
  } catch {
    finish("failed");
  }
  return () => finish();
}
