import type { ComponentChildren } from "preact";
import { preferences } from "../../base/preferences";
import type { Cue, View } from "../../base/protocol";
import { can, latestCall } from "../../client/view";
import { LetterCard } from "../../content/letter-card";
import { bestVoicing, needsClue } from "../../sound/speech";
import { Name } from "../../ui/text";
import { type Key, t } from "./strings";

/** `children` is the viewer's result, shown with the revealed letter. */
export function CallDisplay({ view, children }: { view: View; children?: ComponentChildren }) {
  const { pending, cue } = view.you;
  const revealed = latestCall(view);
  if (pending) {
    return (
      <LetterCard symbol={pending} glossary={view.glossary}>
        <small>{t("game.onlyYouSee")}</small>
      </LetterCard>
    );
  }
  if (view.phase === "selecting") {
    const isUnheard = cue && needsClue({ language: view.language, phrases: [cue] });
    const isRobot = cue && bestVoicing(view.language, cue)?.source === "robot";
    const wantsClue = view.you.needsClue || preferences.value.clue;
    if (cue && (isUnheard || wantsClue))
      return <Clue cue={cue} isRobot={Boolean(isRobot && view.you.speaks)} />;
    if (wantsClue) return <Prompt face="?" text="game.askForClue" />;
    return <Prompt face="?" text={view.you.speaks ? "game.listen" : "game.listenToCaller"} />;
  }
  if (revealed)
    return (
      <LetterCard symbol={revealed} glossary={view.glossary}>
        {children}
      </LetterCard>
    );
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

function Clue({ cue, isRobot }: { cue: Cue; isRobot: boolean }) {
  return (
    <>
      <span class={`face ${cue.picture ? "picture" : "hidden"}`} aria-hidden="true">
        {cue.picture ?? "?"}
      </span>
      <p class="clue">
        <strong lang="th-Latn" translate={false}>
          {cue.roman}
        </strong>
        {cue.roman ? (
          <span lang="en">{cue.meaning}</span>
        ) : (
          <strong>{cue.meaning ? <Name>{cue.meaning}</Name> : t("game.noClue")}</strong>
        )}
        <span class="footnotes">
          {cue.length && <small>{t(cue.length === "long" ? "letter.long" : "letter.short")}</small>}
          {isRobot && <small>{t("voice.now.robot")}</small>}
        </span>
      </p>
    </>
  );
}
