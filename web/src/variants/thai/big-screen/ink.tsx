import { useMemo } from "preact/hooks";
import { preferences } from "../../../base/preferences";
import { useCue } from "../../../content/deck";
import { useDeckLanguage } from "../../../content/deck-language";
import { fitLines, LINE_HEIGHT } from "../../../content/fit-lines";
import { fontsLoaded } from "../../../content/fitted";
import { drawn } from "../../../content/glyph";
import { languageOf } from "../../../ui/text";

const EM = 100;
/** A little more than ก, so that it isn't drawn much heavier than ป or ฐ. */
const LEAST_HEIGHT = 0.66 * EM;
const BOX = { aspect: 2.8 };

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/**
 * A letter or a word, as large as its box allows. It is fitted by its ink: a Thai line is mostly
 * room for marks, which would leave ก at a third of the height.
 */
export function Ink({ symbol }: { symbol: string }) {
  const text = drawn(symbol);
  const { pieces = [text] } = useCue(symbol);
  const thai = preferences.value.loopless ? "Thai Loopless" : "Thai Looped";
  const font = `500 ${EM}px "${thai}", Sarabun, sans-serif`;
  const { lines, viewBox } = useMemo(() => layOut(pieces, font), [text, font, fontsLoaded.value]);
  return (
    <svg class="show-ink" viewBox={viewBox} role="img" aria-label={text} translate={false}>
      <text lang={languageOf(text, useDeckLanguage())} style={{ font }}>
        {lines.map(({ line, x, y }) => (
          <tspan key={y} x={x} y={y}>
            {line}
          </tspan>
        ))}
      </text>
    </svg>
  );
}

function layOut(pieces: string[], font: string) {
  ruler.font = font;
  const texts = fitLines(pieces, (part) => ruler.measureText(part).width / EM, BOX);
  const lines = texts.map((text, at) => {
    const [line, y] = [text.trim(), at * LINE_HEIGHT * EM];
    const ink = ruler.measureText(line);
    const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
    const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
    return { line, x: ink.actualBoundingBoxLeft - width / 2, y, width, top, bottom };
  });
  const width = Math.max(1, ...lines.map((line) => line.width));
  const [top, bottom] = [lines[0]?.top ?? 0, lines.at(-1)?.bottom ?? 0];
  const height = Math.max(LEAST_HEIGHT, bottom - top);
  return { lines, viewBox: `${-width / 2} ${(top + bottom - height) / 2} ${width} ${height}` };
}
