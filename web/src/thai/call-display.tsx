import type { ComponentChildren } from "preact";
import { can } from "../game/view";
import { type Key, t } from "../i18n";
import type { Cue, View } from "../protocol";
import { needsClue } from "../sound/speech";
import { Glyph } from "./glyph";
import { letterOf } from "./letters";

/** `children` is the viewer's result, shown with the revealed letter. */
export function CallDisplay({ view, children }: { view: View; children: ComponentChildren }) {
  const { pending, cue } = view.you;
  const revealed = view.called.at(-1);
  if (pending) {
    return (
      <LetterCard symbol={pending}>
        <small>{t("game.onlyYouSee")}</small>
      </LetterCard>
    );
  }
  if (view.phase === "selecting") {
    const isUnheard = cue && needsClue({ tongue: "th", phrases: [cue.spoken] });
    if (cue && (isUnheard || view.you.needsClue)) return <Clue cue={cue} />;
    return <Prompt face="?" text={cue ? "game.listen" : "game.listenToCaller"} />;
  }
  if (revealed) return <LetterCard symbol={revealed}>{children}</LetterCard>;
  return <Prompt face="" text={can(view, "call") ? "game.firstCall" : "game.getReady"} />;
}

function Prompt({ face, text }: { face: string; text: Key }) {
  return (
    <>
      <span class="face hidden" aria-hidden="true">
        {face}
      </span>
      <p>
        <strong>{t(text)}</strong>
      </p>
    </>
  );
}

function Clue({ cue }: { cue: Cue }) {
  return (
    <>
      <span class={`face ${cue.picture ? "picture" : "hidden"}`} aria-hidden="true">
        {cue.picture ?? "?"}
      </span>
      <p class="clue">
        <strong lang="th-Latn" translate={false}>
          {cue.roman}
        </strong>
        <span lang="en">{cue.meaning}</span>
        <small>
          {cue.length
            ? t(cue.length === "long" ? "game.length.long" : "game.length.short")
            : t("game.listen")}
        </small>
      </p>
    </>
  );
}

function LetterCard({ symbol, children }: { symbol: string; children: ComponentChildren }) {
  const letter = letterOf(symbol);
  return (
    <>
      <span key={symbol} class="face shown">
        <Glyph symbol={symbol} />
      </span>
      <p>
        <strong lang="th" translate={false}>
          {letter?.name} <span aria-hidden="true">{letter?.picture}</span>
        </strong>
        <span class="gloss" lang="en" translate={false}>
          {letter?.rtgs} · {letter?.meaning}
        </span>
        {children}
      </p>
    </>
  );
}
