/** Questions that take several taps: building a word, and marking where words end. */
import { useState } from "preact/hooks";
import { Roman } from "../../../content/reading/syllable";
import { ReplayButton } from "../../../sound/replay-button";
import { Button } from "../../../ui/button";
import { built, cutAfter } from "../spelling";
import { t } from "../strings";
import type { Question, Session } from "../study-state";
import { Gloss, hasGloss, itemOf } from "./item";

/** The places of the cells that have been tapped. */
export type Draft = { taps: number[]; set(taps: number[]): void };

export function useDraft(step: number): Draft {
  const [kept, keep] = useState({ step, taps: [] as number[] });
  return { taps: kept.step === step ? kept.taps : [], set: (taps) => keep({ step, taps }) };
}

const tapsNeeded = ({ task, right }: Question) =>
  task === "build" ? right.length : right.split(" ").length - 1;

const textOf = ({ task }: Question, cells: string[], taps: number[]) =>
  task === "build" ? built(taps.map((at) => cells[at] ?? "")) : cutAfter(cells, taps);

/** Returns the answer once it is whole. A second tap takes a mark off, and the last letter needs none. */
export function tapTile(question: Question, cells: string[], draft: Draft, at: number) {
  const isSplit = question.task === "split";
  if (isSplit && at === cells.length - 1) return undefined;
  const isTakenOff = isSplit && draft.taps.includes(at);
  const taps = isTakenOff ? draft.taps.filter((one) => one !== at) : [...draft.taps, at];
  draft.set(taps);
  return taps.length < tapsNeeded(question) ? undefined : textOf(question, cells, taps);
}

type Props = { session: Session; question: Question; draft: Draft };

export function TilesCall({ session, question, draft }: Props) {
  const text = textOf(question, session.boards[question.board] ?? [], draft.taps);
  const needed = tapsNeeded(question);
  if (question.task === "split")
    return (
      <div class="path-call">
        <p class="path-read path-sentence" lang="th" translate={false}>
          {text}
        </p>
        <small>{t("path.wordCount", { count: needed + 1 })}</small>
      </div>
    );
  const item = itemOf(question.symbol, session.extra);
  return (
    <>
      <div class="path-named">
        <p>
          <span class="path-built" lang="th" translate={false}>
            {text}
            <span class="muted" aria-hidden="true">
              {" _".repeat(needed - draft.taps.length)}
            </span>
          </span>
          <span>
            <Roman>{item.cue.roman ?? ""}</Roman>
            {hasGloss(item) && [" · ", <Gloss key="gloss" item={item} />]}
          </span>
        </p>
        <ReplayButton words={item.words} />
      </div>
      <Button
        look="quiet"
        icon="undo"
        label={t("path.takeBack")}
        disabled={!draft.taps.length}
        onClick={() => draft.set(draft.taps.slice(0, -1))}
      />
    </>
  );
}
