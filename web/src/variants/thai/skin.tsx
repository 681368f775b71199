import { latestCall, type ViewProps } from "../../client/view";
import { wordsFor } from "../../content/about";
import { Glyph } from "../../content/glyph";
import { pictureOf } from "../../content/picture";
import { sendMark } from "../../room/board/moves";
import type { Skin, VoiceSkin } from "../../room/skin";
import { canListen } from "../../sound/recognition";
import { onDemand } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { boardShape, ThaiBoard } from "./board";
import { CallDisplay } from "./call-display";
import { ChangeLesson } from "./change-lesson";
import { RemoteClueButton } from "./clue-button";
import { Explanation } from "./explanation";
import { Microphone } from "./microphone";
import { CallCards, CallerSheet, PaperRules } from "./paper";
import { Picker } from "./picker";
import { mistakesOf, Tally } from "./review";
import { t } from "./strings";
import { hasReadings, isCalledAloud, isReveal, spellsReveal } from "./task";

function Called({ view }: ViewProps) {
  const title = t("game.called", { count: view.called.length });
  return (
    <section class="called">
      <h2>{title}</h2>
      <ol reversed tabIndex={0} aria-label={title}>
        {[...view.called].reverse().map((symbol, age) => (
          <li key={view.called.length - age}>
            <Glyph symbol={symbol} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Calling({ view, onCall }: ViewProps & { onCall(symbol: string): void }) {
  const dialog = (onClose: () => void) => ({
    view,
    onClose,
    onPick(symbol: string) {
      onClose();
      onCall(symbol);
    },
  });
  return (
    <>
      <Opener icon="grid" opens={(close) => <Picker {...dialog(close)} />}>
        {t("game.pick")}
      </Opener>
      {canListen() && (
        <Opener
          icon="mic"
          data-testid="microphone"
          opens={(close) => <Microphone {...dialog(close)} />}
        >
          {t("mic.label")}
        </Opener>
      )}
    </>
  );
}

const voice: VoiceSkin = {
  isSilent: (view) => !isCalledAloud(view),
  words(view) {
    const { cue } = view.you;
    if (view.phase === "selecting")
      return cue && isCalledAloud(view) ? { language: view.language, phrases: [cue] } : undefined;
    const symbol = latestCall(view);
    return symbol ? wordsFor(symbol, view) : undefined;
  },
  announcement(view, before) {
    if (isCalledAloud(view) && (view.you.id || view.you.screen)) {
      const { cue } = view.you;
      const isSaid = before?.turn === view.turn && before.you.cue;
      return cue && !isSaid ? [cue] : [];
    }
    // A call that was only shown, or kept from a watcher, is said at its reveal unless it is spelled.
    const symbol = isReveal(view, before) && !spellsReveal(view) && latestCall(view);
    return symbol ? wordsFor(symbol, view).phrases : [];
  },
};

export default {
  shout: () => t("win.bingo"),
  Board: ThaiBoard,
  boardShape,
  mark(view, board, cell, isMarked) {
    if (!isMarked) sendMark(view, board, cell, true);
  },
  Symbol: Glyph,
  Called,
  Calling,
  CallTools: RemoteClueButton,
  Extras: ChangeLesson,
  stage: {
    Call: CallDisplay,
    BelowCall: ({ view }) => (
      <>
        <Explanation view={view} />
        <Tally view={view} />
      </>
    ),
    className: (view) =>
      `thai-stage${hasReadings(view) ? " with-reading" : ""}${mistakesOf(view).size ? " comparing" : ""}`,
  },
  voice,
  paper: {
    CallerSheet,
    Rules: PaperRules,
    CallCards,
    // In the lobby a list's words are not yet in the view, and may well have some.
    mayIllustrate: ({ settings, deck, glossary }) =>
      settings.task === "listen" &&
      (deck === "letters" ||
        deck === "topic" ||
        (deck === "words" && (!glossary.length || glossary.some(([, cue]) => pictureOf(cue))))),
  },
  bigScreen: onDemand(() => import("./big-screen")),
} satisfies Skin;
