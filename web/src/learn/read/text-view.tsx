/** A text that has been read, whole, with help under each word and an explanation a tap away. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TextPiece } from "../../base/protocol";
import { remembered } from "../../base/storage";
import { Button } from "../../ui/button";
import { Explanation } from "./explanation";
import { Line } from "./line";
import { isLoopless, LooplessButton } from "./loopless";
import { isWord, sentenceAround } from "./passages";
import { t } from "./strings";
import "./text-view.css";

const HELPS = ["roman", "meanings"] as const;
type Help = (typeof HELPS)[number];

const lastHidden = remembered<Help[]>("readHidden", []);

type Props = {
  /** As the lookup `text` gives them. Other lines start afresh, so keep the array between renders. */
  lines: TextPiece[][];
  /** For practice: romanisation and meanings start hidden, whatever was chosen last. */
  hidesHelp?: boolean;
};

/** Which word is explained, and all that were tapped, as "line piece". */
type Taps = { lines: TextPiece[][]; open?: string; seen: string[] };

export function TextView({ lines, hidesHelp }: Props) {
  const [hidden, setHidden] = useState<Help[]>(hidesHelp ? [...HELPS] : lastHidden.peek());
  const untouched = useMemo(() => firstTaps(lines), [lines]);
  const [latest, setTaps] = useState(untouched);
  const taps = latest.lines === lines ? latest : untouched;
  const view = useRef<HTMLDivElement>(null);
  const openWord = () => view.current?.querySelector<HTMLElement>("[aria-expanded=true]");
  useEffect(() => {
    if (taps !== untouched) openWord()?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [taps.open]);

  function toggle(help: Help) {
    const next = hidden.includes(help) ? hidden.filter((one) => one !== help) : [...hidden, help];
    setHidden(next);
    setTaps({ ...taps, seen: [] });
    if (!hidesHelp) lastHidden.value = next;
  }
  function tap(place: string) {
    setTaps({ lines, open: place === taps.open ? undefined : place, seen: [...taps.seen, place] });
  }
  function close() {
    openWord()?.focus({ preventScroll: true });
    setTaps({ ...taps, open: undefined });
  }

  const [row = -1, column = -1] = taps.open?.split(" ").map(Number) ?? [];
  const line = lines[row] ?? [];
  const piece = line[column];
  const isAlone = piece && lines.flat().length === 1;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape comes up from the buttons inside.
    <div
      ref={view}
      class="text-view"
      data-loopless={isLoopless.value}
      onKeyDown={({ key }) => key === "Escape" && !isAlone && close()}
    >
      <div class="text-tools">
        {!isAlone &&
          HELPS.map((help) => (
            <Button key={help} aria-pressed={!hidden.includes(help)} onClick={() => toggle(help)}>
              {t(`read.show.${help}`)}
            </Button>
          ))}
        <LooplessButton />
      </div>
      {!isAlone && (
        <div data-testid="read-text">
          {lines.map((pieces, number) => (
            <Line
              key={number}
              pieces={pieces}
              open={number === row ? column : undefined}
              shows={(help, at) => !hidden.includes(help) || taps.seen.includes(`${number} ${at}`)}
              onTap={(at) => tap(`${number} ${at}`)}
            />
          ))}
        </div>
      )}
      <div class={piece && !isAlone ? "text-sheet" : undefined} aria-live="polite">
        {piece && (
          <Explanation
            key={`${taps.open} ${piece.text}`}
            piece={piece}
            sentence={sentenceAround(line, column)}
            onClose={isAlone ? undefined : close}
          />
        )}
      </div>
    </div>
  );
}

/** A lone word opens explained. */
function firstTaps(lines: TextPiece[][]): Taps {
  const places = lines.flatMap((line, row) =>
    line.flatMap((piece, column) => (isWord(piece) ? `${row} ${column}` : [])),
  );
  return { lines, open: places.length === 1 ? places[0] : undefined, seen: [] };
}
