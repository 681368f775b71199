/** How boards go on the page, for whoever prints them. */
import { useState } from "preact/hooks";
import { wholeNumber } from "../../../base/numbers";
import { MAX_PAPER_SET, type SheetsAck } from "../../../base/protocol";
import { remembered } from "../../../base/storage";
import { Choice, Switch } from "../../../ui/fields";
import { type PaperGame, useSkin } from "../../skin";
import { usePrinter } from "./printer";
import { type Job, Sheets } from "./sheets";
import { t } from "./strings";

const paper = remembered("paper", /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");
const perPage = remembered("boardsPerPage", 2);

export function countFrom(typed: string): number | null {
  const count = wholeNumber(typed);
  return count && count <= MAX_PAPER_SET ? count : null;
}

/** A set's boards, or `only` some of them. The caller's sheet comes with the first of all. */
export function jobFor(
  game: PaperGame,
  title: string,
  site: string,
  dealt: SheetsAck,
  only = dealt.boards,
) {
  const { pool, glossary, copies } = dealt;
  return {
    title,
    game: { ...game, pool, glossary, copies, called: [], winners: [] },
    boards: only,
    set: { code: dealt.set, site },
    hasCallerSheet: only.length === dealt.boards.length,
  } satisfies Job;
}

/** `fields` choose the layout that `print` uses. */
export function usePageLayout(game: PaperGame) {
  const skin = useSkin();
  const printer = usePrinter();
  const isSilent = Boolean(skin.voice.isSilent?.(game));
  const mayIllustrate = Boolean(skin.paper.mayIllustrate?.(game));
  const [wantsCallCards, setWantsCallCards] = useState(true);
  // A letter's picture says its name, so a class would match pictures and not read.
  const [wantsPictures, setWantsPictures] = useState(game.deck !== "letters");
  const layout = {
    perPage: perPage.value,
    mayIllustrate,
    withPictures: mayIllustrate && wantsPictures,
    withCallCards: isSilent && wantsCallCards,
  };
  const fields = (
    <>
      <div class="row">
        <Choice
          legend={t("print.perPage")}
          value={perPage.value}
          options={[1, 2, 4].map((count) => [count, count])}
          onChange={(count) => {
            perPage.value = count;
          }}
        />
        <Choice
          legend={t("print.paper")}
          value={paper.value}
          options={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
          onChange={(size) => {
            paper.value = size;
          }}
        />
      </div>
      {mayIllustrate && (
        <Switch label={t("print.pictures")} checked={wantsPictures} onChange={setWantsPictures} />
      )}
      {isSilent && (
        <Switch
          label={t("print.callCards")}
          checked={wantsCallCards}
          onChange={setWantsCallCards}
        />
      )}
    </>
  );
  const print = (job: Job) => printer(<Sheets {...{ job, layout, skin }} />, paper.value);
  return { fields, print };
}
