import type { ComponentChildren } from "preact";
import { type Key, t } from "../base/i18n";
import type { View } from "../base/protocol";
import type { Words } from "../sound/speech";
import { Name } from "../ui/text";
import { letterOf } from "./letters";

type Glossary = View["glossary"];

const entryFor = (symbol: string, glossary: Glossary) =>
  glossary.find(([word]) => word === symbol)?.[1];

export function wordsFor(symbol: string, glossary: Glossary = []): Words {
  return {
    tongue: "th",
    phrases: [(entryFor(symbol, glossary) ?? letterOf(symbol))?.spoken ?? symbol],
  };
}

export type AboutProps = { symbol: string; glossary?: Glossary; children?: ComponentChildren };

/** A symbol's name, picture, romanisation, meaning, and class or length. */
export function About({ symbol, glossary = [], children }: AboutProps) {
  const entry = entryFor(symbol, glossary);
  const letter = entry ? undefined : letterOf(symbol);
  if (!letter) {
    return (
      <>
        <strong>
          <Name>{symbol}</Name>
        </strong>
        <Name>{entry?.meaning ?? ""}</Name>
        {children}
      </>
    );
  }
  return (
    <>
      <strong lang="th" translate={false}>
        {letter.name}
        {letter.picture && <span aria-hidden="true"> {letter.picture}</span>}
      </strong>
      <span lang="en" translate={false}>
        {letter.rtgs} · {letter.meaning}
      </span>
      <span class="footnotes">
        {letter.class && <small>{t(`letter.${letter.class}` as Key)}</small>}
        {children}
      </span>
    </>
  );
}
