import { language } from "../base/i18n";
import type { Cue } from "../base/protocol";
import { Name } from "../ui/text";

/** A cue, a glossary entry or a letter. */
export type Meant = Pick<Cue, "meaning" | "meanings">;

/** The meaning in the page's language if there is one, or else as it was written, or else "". */
export const meaningOf = (meant?: Meant) =>
  meant?.meanings?.[language.value] || meant?.meaning || "";

/** `meaningOf`, marked with its language for screen readers. */
export function Meaning({ of }: { of?: Meant }) {
  const text = meaningOf(of);
  const lang = of?.meanings && (of.meanings[language.value] ? language.value : "en");
  return text ? <Name lang={lang}>{text}</Name> : null;
}
