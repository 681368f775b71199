import type { View } from "../../base/protocol";
import type { SpokenLanguage } from "../../base/spoken-language";
import { clipUrl, packsFor } from "../../sound/packs";

/** `view` is null outside a room. */
export type VoiceProps = { language: SpokenLanguage; view: View | null };

const SAMPLES = { th: "กอ ไก่", vi: "hai mươi mốt", en: "One, two, three" };

/** Something that the room's pack can say, even if it has gaps. */
export function sampleOf(language: SpokenLanguage): string {
  const [pack] = packsFor(language);
  const usual = SAMPLES[language];
  return clipUrl(pack, usual) ? usual : (Object.keys(pack?.clips ?? {})[0] ?? usual);
}
