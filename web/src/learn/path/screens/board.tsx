/** A question's board: squares, a menu, or signs. A cell is stamped once it has been found. */

import { type CellLook, Grid } from "../../../room/board/grid";
import { measured } from "../../../ui/measured";
import { t } from "../strings";
import { isQuestion, isRight, type Question, type Session, type Task } from "../study-state";
import { lineOf, storyOf, unspaced } from "../texts";
import { FACES, LineText } from "./faces";
import { itemOf } from "./item";
import { type Draft, tapTile } from "./tiles";
import { beingSaid } from "./written-call";

/** These are laid out by their text, and the others as squares that fill the space. */
const TEXT_COLUMNS: Partial<Record<Task, number>> = {
  sentence: 1,
  find: 1,
  need: 1,
  story: 2,
  price: 4,
};
const IN_THAI: Task[] = ["listen", "build", "split", "find", "need", "story"];

function columnsOf(task: Task, count: number): number {
  if (task === "split") return count > 12 ? 6 : count > 8 ? 4 : 3;
  if (task === "build" && count > 6) return 4;
  return TEXT_COLUMNS[task] ?? ([2, 4, 8].includes(count) ? 2 : 3);
}

type Props = { session: Session; question: Question; draft: Draft; onTap(answer: string): void };

export function Board({ session, question, draft, onTap }: Props) {
  const { task, chosen, right, symbol, face, shown, about } = question;
  const symbols = session.boards[question.board] ?? [];
  const columns = columnsOf(task, symbols.length);
  const rows = Math.ceil(symbols.length / columns);
  const cells = Array.from({ length: rows }, (_, row) =>
    symbols.slice(row * columns, (row + 1) * columns),
  );
  // A retry has the same board, which must not show the answer. Only a heard one is played on.
  const found = (task === "listen" ? session.steps.filter(isQuestion) : [question]).filter(
    (one) => one.board === question.board && isRight(one),
  );
  const isTiles = task === "build" || task === "split";
  const isMissed = !isTiles && chosen !== undefined && chosen !== right;

  function look(cell: string | null, [row, col]: [number, number]): CellLook {
    const { label, content } = FACES[task](itemOf(cell ?? "", session.extra));
    const states = {
      stamped: !isTiles && found.some((one) => one.right === cell),
      fresh: !isTiles && cell === right && chosen === right,
      answer: isMissed && cell === right,
      slip: isMissed && cell === chosen,
      cut: task === "split" && draft.taps.includes(row * columns + col),
      said: chosen === undefined && cell === beingSaid.value,
    };
    const said = states.answer ? "path.itWas" : states.slip ? "path.youChose" : "path.stamped";
    const isNoted = states.answer || states.slip || states.stamped;
    return {
      class: Object.keys(states)
        .filter((state) => states[state as keyof typeof states])
        .join(" "),
      label: isNoted ? `${label}, ${t(said)}` : label,
      selected: task === "split" ? states.cut : undefined,
      content,
    };
  }

  function tap(at: number) {
    if (isTiles && chosen !== undefined) return;
    const answer = isTiles ? tapTile(question, symbols, draft, at) : symbols[at];
    if (answer !== undefined) onTap(answer);
  }

  const isText = task in TEXT_COLUMNS;
  const paper = task === "find" || task === "need" ? lineOf(symbol)?.look : "";
  const story = storyOf(about);
  return (
    <div
      key={isText}
      ref={isText ? undefined : measured}
      class={isText ? "path-texts" : "path-boards"}
      data-face={isText ? face : undefined}
      style={{ "--columns": columns, "--rows": rows }}
    >
      {shown && (
        <div class="path-menu">
          {shown.map((thai) => (
            <LineText key={thai} thai={thai} />
          ))}
        </div>
      )}
      {story && (
        <p class="card path-passage" lang="th" translate={false}>
          {story.sentences.map((sentence) => [
            <span key={sentence}>{unspaced(sentence)}</span>,
            " ",
          ])}
        </p>
      )}
      <Grid
        key={question.board}
        class={`path-board ${task} ${paper ? `path-${paper}` : ""}`}
        label={t("path.board")}
        lang={IN_THAI.includes(task) ? "th" : document.documentElement.lang}
        cells={cells}
        look={look}
        onTap={([row, col]) => tap(row * columns + col)}
      />
    </div>
  );
}
