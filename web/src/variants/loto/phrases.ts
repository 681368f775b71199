import type { View } from "../../base/protocol";
import { LOTO_PHRASES } from "../../content/loto-phrases";
import { REGIONAL_NUMBERS } from "../../content/regional-numbers";
import { bestVoicing, type Phrase } from "../../sound/speech";

export const WAITING = "Chờ";
export const WON = "Kinh";

/** The robot has clips of the plain numbers, and makes the regions' own from these. */
const PHONEMES: Record<string, string> = {
  mốt: "mot3",
  hai: "haːj1",
  ba: "baː1",
  bốn: "bon3",
  tư: "tɯː1",
  năm: "nam1",
  lăm: "lam1",
  sáu: "saw3",
  bảy: "baj4",
  tám: "taːm3",
  chín: "tɕin3",
  mươi: "mɯəj1",
  hăm: "ham1",
};

const plainWords = (symbol: string) => LOTO_PHRASES[symbol] ?? symbol;

/** A voice reads digits in its own way, or in English, so numbers are given to it as words. */
export const numberWords = (symbol: string, { settings }: View) =>
  REGIONAL_NUMBERS[settings.numberWords]?.[symbol] ?? plainWords(symbol);

const isRecorded = (words: string) => bestVoicing("vi", words)?.source === "pack";

/** A recording that has only the plain words says those, and so the voice stays the same. */
export function numberPhrase(symbol: string, view: View): Phrase {
  const [spoken, plain] = [numberWords(symbol, view), plainWords(symbol)];
  if (spoken === plain || (isRecorded(plain) && !isRecorded(spoken))) return plain;
  const phonemes = spoken.split(" ").map((word) => PHONEMES[word]);
  return { spoken, phonemes: phonemes.join(" ") };
}
