/** A romanisation or a meaning that fills a box. */
import { language } from "../base/i18n";
import type { Box } from "./fit-lines";
import { Fitted } from "./fitted";
import { type Meant, meaningOf } from "./meaning";

export function FittedRoman({ text, ...box }: Partial<Box> & { text: string }) {
  return <Fitted text={text} lang="th-Latn" {...box} />;
}

export function FittedMeaning({ of, ...box }: Partial<Box> & { of: Meant }) {
  const lang = of.meanings && (of.meanings[language.value] ? language.value : "en");
  return <Fitted text={meaningOf(of)} lang={lang} {...box} />;
}
