/** The pages: a caller's sheet, the boards, and cards to hold up. */
import { type BoardView, FIRST_EASIER_SHEET } from "../../../base/protocol";
import { DeckProvider } from "../../../content/deck";
import { LinkQr } from "../../../ui/link-qr";
import { Code, Name } from "../../../ui/text";
import type { PaperGame, Skin } from "../../skin";
import { rich, t } from "./strings";

/** A set's boards have numbers. A player's own cards have none, and no room can check them. */
type Printed = { cells: BoardView["cells"]; number?: number };

export type Job = {
  title: string;
  game: PaperGame;
  boards: Printed[];
  /** The set's code, and the site whose host can check its boards. */
  set?: { code: string; site: string };
  hasCallerSheet?: boolean;
};

export type Layout = {
  perPage: number;
  /** An easier board has its pictures whenever it may. */
  mayIllustrate: boolean;
  withPictures: boolean;
  withCallCards: boolean;
};

export function Sheets({ job, layout, skin }: { job: Job; layout: Layout; skin: Skin }) {
  const { title, game, boards, set, hasCallerSheet } = job;
  const { perPage, mayIllustrate, withPictures, withCallCards } = layout;
  const { Board } = skin;
  const { CallerSheet, CallCards, Rules } = skin.paper;
  const pages = Array.from({ length: Math.ceil(boards.length / perPage) }, (_, page) =>
    boards.slice(page * perPage, (page + 1) * perPage),
  );
  const ofSet = set && <p>{rich("print.set", { set: <Code>{set.code}</Code> })}</p>;
  return (
    <DeckProvider deck={game}>
      {hasCallerSheet && (
        <section class="sheet">
          <header class="sheet-head">
            <h2>
              <Name>{title}</Name> · {t("print.callerSheet")}
            </h2>
            {ofSet}
          </header>
          <CallerSheet view={game} />
        </section>
      )}
      {pages.map((page, at) => (
        <section key={at} class="sheet of-boards" data-per-page={perPage}>
          {page.map(({ cells, number }, index) => (
            <div key={index} class="paper-board">
              <div class={`seat of-${game.settings.variant}`}>
                <Board
                  board={{ playerId: "", cells, marked: [] }}
                  label={title}
                  withPictures={(number ?? 0) >= FIRST_EASIER_SHEET ? mayIllustrate : withPictures}
                  onTap={() => {}}
                />
              </div>
              <header>
                <h2>
                  <Name>{title}</Name>
                </h2>
                {number && <p class="paper-number">{t("cards.number", { number })}</p>}
                {ofSet}
              </header>
              {set && <LinkQr link={`${set.site}#paper=${set.code}.${number}`} label="QR" />}
              <footer>
                <p class="write-on">{t("report.name")}</p>
                {Rules && <Rules view={game} />}
              </footer>
            </div>
          ))}
        </section>
      ))}
      {hasCallerSheet && withCallCards && CallCards && <CallCards view={game} />}
    </DeckProvider>
  );
}
