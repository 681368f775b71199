import { useMemo } from "preact/hooks";
import { language } from "../../base/i18n";
import type { Cue, View } from "../../base/protocol";
import { type Cell, hasCell, isCell } from "../../client/view";
import { shownCall } from "../../content/clue";
import { cueOf, useGlossary, useTask } from "../../content/deck";
import { useDeckLanguage } from "../../content/deck-language";
import { FittedMeaning } from "../../content/gloss";
import { drawn, Glyph, labelOf } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { meaningOf } from "../../content/meaning";
import { emojiOf, Picture, pictureOf } from "../../content/picture";
import type { Shape } from "../../room/board/arrange";
import { type CellLook, describe, Grid } from "../../room/board/grid";
import type { BoardProps } from "../../room/skin";
import { Icon } from "../../ui/icon";
import { t } from "./strings";
import "./board.css";

/** Words are wide, and shared boards are small, so both take width that would be left empty. */
export function boardShape({ glossary, settings, you }: View): Shape {
  if (glossary.length || settings.task === "read") return [1, 1.3];
  return [1, you.boards.length > 1 ? 1.2 : 1];
}

export function ThaiBoard({ board, label, latest, withPictures, onTap }: BoardProps) {
  const deckLanguage = useDeckLanguage();
  const glossary = useGlossary();
  const task = useTask();
  // Where the call is a picture, a picture on the board would leave nothing to read.
  const isIllustrated = withPictures || (board.easier && task === "listen");

  function nameOf(symbol: string): string {
    const cue = cueOf(symbol, glossary);
    if (task === "read") return meaningOf(cue) || emojiOf(cue);
    // A letter's name holds the very thing that the picture shows.
    return task === "picture" ? drawn(symbol) : labelOf(symbol);
  }

  function contentOf(symbol: string) {
    const cue = cueOf(symbol, glossary);
    if (task === "read") return <Sight cue={cue} symbol={symbol} />;
    return isIllustrated ? <Illustrated cue={cue} symbol={symbol} /> : <Glyph symbol={symbol} />;
  }

  // Kept, so that a tap changes two cells' classes and lays out no word again.
  const contents = useMemo(
    () => board.cells.map((row) => row.map((symbol) => symbol !== null && contentOf(symbol))),
    [board.cells, glossary, task, isIllustrated],
  );

  function look(symbol: string | null, cell: Cell): CellLook {
    if (symbol === null)
      return { class: "free", label: t("cell.free"), content: <Icon name="star" /> };
    const states = {
      marked: hasCell(board.marked, cell),
      hinted: hasCell(board.hints, cell),
      mistake: isCell(board.mistake, cell),
      winning: hasCell(board.lines?.flat(), cell),
      lacking: hasCell(board.lacking, cell),
    };
    const described = describe(nameOf(symbol), states);
    return {
      ...described,
      class: states.hinted && symbol !== latest ? `${described.class} earlier` : described.class,
      selected: isCell(board.selected, cell),
      content: contents[cell[0]]?.[cell[1]],
    };
  }
  return (
    <Grid
      class={
        task === "read" ? "board of-words of-sights" : glossary.size ? "board of-words" : "board"
      }
      lang={task === "read" ? language.value : deckLanguage}
      label={label}
      cells={board.cells}
      look={look}
      onTap={onTap}
    />
  );
}

/** A component, so that it follows a teacher's picture that arrives late. */
function Illustrated({ cue, symbol }: { cue: Cue; symbol: string }) {
  if (!pictureOf(cue)) return <Glyph symbol={symbol} />;
  return (
    <span class="sight illustrated">
      <Picture image={pictureOf(cue)} />
      <span class="caption glyph-box">
        <Glyph symbol={symbol} aspect={2} />
      </span>
    </span>
  );
}

/** A word's picture has its meaning under it, since no drawing tells an aunt from a mother. */
function Sight({ cue, symbol }: { cue: Cue; symbol: string }) {
  const { picture, meant } = shownCall(cue, { cues: [[symbol, cue]] });
  return (
    <span class="sight">
      <Picture image={picture} />
      {meant && !(cue.image && letterOf(symbol)) && (
        <span class="caption">
          <FittedMeaning
            of={meant}
            {...(picture ? { aspect: 3, largest: 0.65 } : { largest: 0.3 })}
          />
        </span>
      )}
    </span>
  );
}
