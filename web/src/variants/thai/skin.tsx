import { withStrings } from "../../base/i18n";
import type { View } from "../../base/protocol";
import { can, latestCall, type ViewProps } from "../../client/view";
import { wordsFor } from "../../content/about";
import { Glyph } from "../../content/glyph";
import { pictureOf } from "../../content/picture";
import { sendMark } from "../../room/board/moves";
import type { Skin } from "../../room/skin";
import { canListen } from "../../sound/recognition";
import { noteOf } from "../../stores/book/rooms";
import { lazy, onDemand } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { boardShape, ThaiBoard } from "./board";
import { CallDisplay } from "./call-display";
import { ChangeLesson } from "./change-lesson";
import { Explanation } from "./explanation";
import { Microphone } from "./microphone";
import { CallCards, CallerSheet, PaperRules } from "./paper";
import { Picker } from "./picker";
import { mistakesOf, Tally } from "./review";
import { t } from "./strings";
import { hasReadings, isCalledAloud, isReveal, nounOf, spellsReveal } from "./task";

const Report = lazy(() => import("../../teach/report/report"));
const BookKeeper = lazy(() => import("../../teach/book/book-keeper"));
const RoomClass = lazy(() => import("../../teach/book/room-class"));

const isTeaching = (view: View) =>
  can(view, "manage") && (!view.settings.hostPlays || Boolean(noteOf(view)?.classId));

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
          label={t(`mic.say.${nounOf(view)}`)}
          opens={(close) => <Microphone {...dialog(close)} />}
        />
      )}
    </>
  );
}

function Extras({ view }: ViewProps) {
  if (!view.you.id) return null;
  return (
    <>
      <ChangeLesson view={view} />
      {view.games > 0 && (
        <Opener opens={(close) => <Report view={view} onClose={close} />}>
          {t("report.title")}
        </Opener>
      )}
    </>
  );
}

export default {
  shout: () => t("win.bingo"),
  isTaught: true,
  Board: ThaiBoard,
  boardShape,
  Symbol: Glyph,
  CallDisplay,
  Called,
  show: onDemand(() => import("./big-screen")),
  Calling,
  CallerSheet,
  PaperRules,
  CallCards,
  // In the lobby a list's words are not yet in the view, and may well have some.
  mayIllustrate: ({ settings, deck, glossary }) =>
    settings.task === "listen" &&
    (deck === "letters" ||
      deck === "topic" ||
      (deck === "words" && (!glossary.length || glossary.some(([, cue]) => pictureOf(cue))))),
  isSilent: (view) => !isCalledAloud(view),
  stageClass: (view) =>
    `thai-stage${hasReadings(view) ? " with-reading" : ""}${mistakesOf(view).size ? " comparing" : ""}`,
  Extras,
  saveReport: async (view) =>
    (await withStrings(import("../../teach/report/save-report"))).default(view),
  Background: ({ view }) => (noteOf(view) ? <BookKeeper view={view} /> : null),
  AbovePlayers: ({ view }) => (isTeaching(view) ? <RoomClass view={view} /> : null),
  InLobby: ({ view }) => (
    <div class="row">
      <Extras view={view} />
    </div>
  ),
  BelowCall: ({ view }) => (
    <>
      <Explanation view={view} />
      <Tally view={view} />
    </>
  ),
  mark(view, board, cell, isMarked) {
    if (!isMarked) sendMark(view, board, cell, true);
  },
  words(view) {
    const { cue } = view.you;
    if (view.phase === "selecting")
      return cue && isCalledAloud(view) ? { language: view.language, phrases: [cue] } : undefined;
    const symbol = latestCall(view);
    return symbol ? wordsFor(symbol, view) : undefined;
  },
  announcement(view, before) {
    if (isCalledAloud(view)) {
      const { cue } = view.you;
      const isSaid = before?.turn === view.turn && before.you.cue;
      return cue && !isSaid ? [cue] : [];
    }
    // A call that was only shown is said once it is revealed, unless it is being spelled.
    const symbol = isReveal(view, before) && !spellsReveal(view) && latestCall(view);
    return symbol ? wordsFor(symbol, view).phrases : [];
  },
} satisfies Skin;
