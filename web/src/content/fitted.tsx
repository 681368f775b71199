/** Text that fills a box: it breaks only where it may, and shrinks instead of being clipped. */

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { preferences } from "../base/preferences";
import { measured } from "../ui/measured";
import { languageOf } from "../ui/text";
import { type Box, fitLines, LINE_HEIGHT, safePieces } from "./fit-lines";
import "./fitted.css";

const ruler = document.createElement("canvas").getContext("2d");
/** Rises when a font arrives, since what was measured in a stand-in must be measured again. */
export const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

function emsAcross(text: string, family: string): number {
  if (!ruler) return text.length;
  ruler.font = `500 100px ${family}`;
  return ruler.measureText(text).width / 100;
}

export type FittedProps = Partial<Box> & {
  text: string;
  /** The text, cut where a line may break. */
  pieces?: string[];
  lang?: string;
};

/** Fills its parent, which must have a size of its own, at the parent's font size or less. */
export function Fitted({ text, pieces, lang, aspect = 1, largest }: FittedProps) {
  const thai = preferences.value.loopless ? "Thai Loopless" : "Thai Looped";
  const family = lang === "th-Latn" ? "system-ui, sans-serif" : `"${thai}", Sarabun, sans-serif`;
  const { lines, across } = useMemo(() => {
    const widthOf = (part: string) => emsAcross(part, family);
    const lines = fitLines(pieces ?? safePieces(text), widthOf, { aspect, largest });
    return { lines, across: Math.max(0.1, ...lines.map((line) => widthOf(line.trimEnd()))) };
  }, [text, pieces?.length, family, aspect, largest, fontsLoaded.value]);
  const style = {
    "--aspect": aspect,
    "--largest": largest,
    "--across": across,
    "--down": lines.length * LINE_HEIGHT,
    fontFamily: family,
  };
  return (
    <span ref={measured} class="fitted" style={style}>
      <bdi class="name" translate={false} lang={languageOf(text, lang)}>
        <Unbroken pieces={lines} />
      </bdi>
    </span>
  );
}

/** Spaces stay between the pieces, so that the text reads and copies as it was written. */
function Unbroken({ pieces }: { pieces: string[] }) {
  return pieces.map((piece, at) => [
    <span key={at} class="unbroken">
      {piece.trimEnd()}
    </span>,
    at < pieces.length - 1 && (/\s$/.test(piece) ? " " : <wbr key={`after ${at}`} />),
  ]);
}
