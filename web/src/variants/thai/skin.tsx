import { can, latestCall, type ViewProps } from "../../client/view";
import { About, wordsFor } from "../../content/about";
import { Glyph } from "../../content/glyph";
import { sendMark } from "../../room/moves";
import type { Skin } from "../../room/skin";
import { canListen } from "../../sound/recognition";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { ThaiBoard } from "./board";
import { CallDisplay } from "./call-display";
import { Microphone } from "./microphone";
import { Picker } from "./picker";
import { Mistakes, Tally } from "./review";
import { t } from "./strings";
import "./print.css";

const Report = lazy(() => import("./teach/report"));
const PrintDialog = lazy(() => import("../../room/print/print"));

function Called({ view }: ViewProps) {
  const title = t("game.called", { count: view.called.length });
  return (
    <section class="called">
      <h2>{title}</h2>
      <ol reversed tabIndex={0} aria-label={title}>
        {[...view.called].reverse().map((symbol) => (
          <li key={symbol}>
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
          label={t("mic.say")}
          opens={(close) => <Microphone {...dialog(close)} />}
        />
      )}
    </>
  );
}

function CallerSheet({ view }: ViewProps) {
  return (
    <ul class="caller-sheet">
      {view.pool.map((symbol) => (
        <li key={symbol}>
          <Glyph symbol={symbol} />
          <p>
            <About symbol={symbol} glossary={view.glossary} />
          </p>
        </li>
      ))}
    </ul>
  );
}

function Extras({ view }: ViewProps) {
  if (!view.you.id) return null;
  return (
    <>
      {view.games > 0 && (
        <Opener opens={(close) => <Report view={view} onClose={close} />}>
          {t("report.title")}
        </Opener>
      )}
      {can(view, "manage") && view.phase !== "over" && (
        <Opener opens={(close) => <PrintDialog view={view} onClose={close} />}>
          {t("print.title")}
        </Opener>
      )}
    </>
  );
}

export default {
  shout: () => t("win.bingo"),
  Board: ThaiBoard,
  Symbol: Glyph,
  CallDisplay,
  Called,
  Calling,
  CallerSheet,
  Extras,
  InLobby: ({ view }) => (
    <div class="row">
      <Extras view={view} />
    </div>
  ),
  BelowCall: ({ view }) => (
    <>
      <Mistakes view={view} />
      <Tally view={view} />
    </>
  ),
  mark(view, board, cell, isMarked) {
    if (!isMarked) sendMark(view, board, cell, true);
  },
  words(view) {
    const { cue } = view.you;
    if (view.phase === "selecting") return cue && { language: view.language, phrases: [cue] };
    const symbol = latestCall(view);
    return symbol ? wordsFor(symbol, view) : undefined;
  },
  announcement({ you: { cue }, turn }, before) {
    const isSaid = before?.turn === turn && before.you.cue;
    return cue && !isSaid ? [cue] : [];
  },
} satisfies Skin;
