/** A session's board. A cell is stamped once it has been found, and may be called again. */

import { labelOf } from "../../../content/glyph";
import { meaningOf } from "../../../content/meaning";
import { Picture } from "../../../content/picture";
import { type Tone, toneName } from "../../../content/reading/explain";
import { Roman } from "../../../content/reading/syllable";
import { ToneCurve } from "../../../content/reading/tone-curve";
import { type CellLook, Grid } from "../../../room/board/grid";
import { measured } from "../../../ui/measured";
import { t } from "../strings";
import { isQuestion, isRight, type Question, type Session } from "../study-state";
import { Gloss, hasGloss, itemOf, Written } from "./item";

type Props = { session: Session; question: Question; onTap(cell: string): void };

export function Board({ session, question, onTap }: Props) {
  const { task, chosen, right } = question;
  const symbols = session.boards[question.board] ?? [];
  const columns = [2, 4, 8].includes(symbols.length) ? 2 : 3;
  const rows = Math.ceil(symbols.length / columns);
  const cells = Array.from({ length: rows }, (_, row) =>
    symbols.slice(row * columns, (row + 1) * columns),
  );
  const found = session.steps
    .filter(isQuestion)
    .filter((one) => one.board === question.board && isRight(one));
  const isMissed = chosen !== undefined && chosen !== right;

  function face(symbol: string): Pick<CellLook, "label" | "content"> {
    if (task === "tone") {
      const label = toneName(symbol as Tone);
      const content = (
        <span class="path-sight">
          <ToneCurve tone={symbol as Tone} isNamed />
          <small>{label}</small>
        </span>
      );
      return { label, content };
    }
    const item = itemOf(symbol, session.extra);
    if (task === "listen") return { label: labelOf(symbol), content: <Written item={item} /> };
    const content = (
      <span class="path-sight">
        <Picture image={item.cue.image} />
        <small>
          <b>
            <Roman>{item.cue.roman ?? ""}</Roman>
          </b>{" "}
          <Gloss item={item} />
        </small>
      </span>
    );
    return {
      label: `${item.cue.roman} ${hasGloss(item) ? meaningOf(item.cue) : ""}`.trim(),
      content,
    };
  }

  function look(symbol: string | null): CellLook {
    const { label, content } = face(symbol ?? "");
    const stamps = found.filter((one) => one.right === symbol).length;
    const states = {
      stamped: stamps > 0,
      twice: stamps > 1,
      fresh: symbol === right && chosen === right,
      answer: isMissed && symbol === right,
      slip: isMissed && symbol === chosen,
    };
    const said = states.answer ? "path.itWas" : states.slip ? "path.youChose" : "path.stamped";
    const isNoted = states.answer || states.slip || states.stamped;
    return {
      class: Object.keys(states)
        .filter((state) => states[state as keyof typeof states])
        .join(" "),
      label: isNoted ? `${label}, ${t(said)}` : label,
      content,
    };
  }

  return (
    <div ref={measured} class="path-boards" style={{ "--columns": columns, "--rows": rows }}>
      <Grid
        key={question.board}
        class={`path-board ${task}`}
        label={t("path.board")}
        lang={task === "listen" ? "th" : document.documentElement.lang}
        cells={cells}
        look={look}
        onTap={([row, col]) => onTap(cells[row]?.[col] ?? "")}
      />
    </div>
  );
}
