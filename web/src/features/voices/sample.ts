import type { View } from "../../base/protocol";
import type { SpokenLanguage } from "../../base/spoken-language";
import { ownRecording, packsFor } from "../../sound/packs";
import { type Phrase, textOf } from "../../sound/speech";

/** `view` is null outside a room. */
export type VoiceProps = { language: SpokenLanguage; view: View | null };

const SAMPLES = { th: "กอ ไก่", vi: "hai mươi mốt", en: "One, two, three" };

/** One of the room's own words if it has any, and one that its recording has if that has gaps. */
export function sampleOf({ language, view }: VoiceProps): Phrase {
  const takes = ownRecording(language)?.takes.value.keys();
  const recorded = [...(takes ?? Object.keys(packsFor(language)[0]?.clips ?? {}))];
  const words = view?.glossary.map(([, cue]) => cue) ?? [];
  const samples: Phrase[] = words.length ? words : [SAMPLES[language], ...recorded];
  return samples.find((each) => recorded.includes(textOf(each))) ?? (samples[0] as Phrase);
}
