import type { View } from "../../base/protocol";
import type { SpokenLanguage } from "../../base/spoken-language";
import { clipUrl, ownRecording, packsFor, robotPack } from "../../sound/packs";
import type { Phrase } from "../../sound/speech";

/** `view` is null outside a room. */
export type VoiceProps = { language: SpokenLanguage; view: View | null };

const CALLS = { th: "กอ ไก่", vi: "hai mươi mốt", en: "One, two, three" };
// These stand for a deck's words, so the robot can say only the Thai one.
const WORDS = {
  th: { spoken: "สวัสดี", phonemes: "saL watL diːM" },
  vi: "xin chào",
  en: "One, two, three",
};

/** Something like the room's calls, which its recording can say even if that has gaps. */
export function sampleOf({ language, view }: VoiceProps): Phrase {
  const takes = ownRecording(language)?.takes.value.keys();
  const recorded = [...(takes ?? Object.keys(packsFor(language)[0]?.clips ?? {}))];
  if (!view || view.deck === "letters" || view.deck === "numbers")
    return recorded.includes(CALLS[language]) ? CALLS[language] : (recorded[0] ?? CALLS[language]);
  const isScripted = (phrase: string) => clipUrl(robotPack(language), phrase);
  return recorded.find((phrase) => !isScripted(phrase)) ?? WORDS[language];
}
