import type { SpokenLanguage } from "../../base/spoken-language";
import { RECORDING_SCRIPT } from "../../content/recording-script";

/** One thing to record. `phrase` is its key in a pack, and `name` is what the teacher reads. */
export type Line = { symbol: string; name: string; phrase: string };

/** Empty for a language that has no voice packs, and so no recorder and no robot. */
export const scriptOf = (wanted: SpokenLanguage): Line[] =>
  RECORDING_SCRIPT.flatMap(([language, symbol, name, phrase]) =>
    language === wanted ? { symbol, name, phrase } : [],
  );
