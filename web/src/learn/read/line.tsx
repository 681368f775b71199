/** One line of a text: its words with what stands under them, and a button that says it. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { TextPiece } from "../../base/protocol";
import { Roman } from "../../content/reading/syllable";
import { needsClue, say, stopSaying, type Words } from "../../sound/speech";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toasts";
import { Gloss } from "./gloss";
import { isWord, sentencesOf } from "./passages";
import { t } from "./strings";

type Props = {
  pieces: TextPiece[];
  /** The piece that is being explained. */
  open?: number;
  shows(help: "roman" | "meanings", at: number): boolean;
  onTap(at: number): void;
};

export function Line({ pieces, open, shows, onTap }: Props) {
  const { said, toggle } = useRecital(pieces);
  return (
    <div class="text-line">
      {pieces.map((piece, at) =>
        isWord(piece) ? (
          <span key={at} class={said?.includes(piece) ? "text-word said" : "text-word"}>
            <button
              type="button"
              lang="th"
              translate={false}
              aria-expanded={at === open}
              onClick={() => onTap(at)}
            >
              {piece.text}
            </button>
            {shows("roman", at) && <Roman>{piece.cue?.roman ?? "?"}</Roman>}
            {shows("meanings", at) && <Gloss piece={piece} />}
          </span>
        ) : (
          <span key={at} class="text-other">
            {piece.text}
          </span>
        ),
      )}
      {pieces.some(isWord) && (
        <Button
          class="button icon-only text-hear"
          icon={said ? "pause" : "speaker"}
          label={t(said ? "read.stop" : "read.hear")}
          onClick={toggle}
        />
      )}
    </div>
  );
}

/** `said` is the words that are being said. A sentence at a time, so that a long line starts at once. */
function useRecital(pieces: TextPiece[]) {
  const [said, setSaid] = useState<TextPiece[]>();
  const isSaying = useRef(false);
  useEffect(() => () => void (isSaying.current && stopSaying()), [pieces]);

  async function recite() {
    isSaying.current = true;
    for (const sentence of sentencesOf(pieces).map((one) => one.filter(isWord))) {
      if (!sentence.length) continue;
      const words: Words = {
        language: "th",
        phrases: sentence.map(({ cue, text }) => cue ?? text),
      };
      // The robot goes word by word anyway. A device's voice sounds better unbroken.
      const follow = (at: number) => setSaid(sentence.slice(at, at + 1));
      setSaid(sentence);
      const outcome = await say(words, "normal", needsClue(words) ? follow : undefined);
      if (outcome === "failed") toast(t("read.partlySilent"));
      else if (outcome !== "said") break;
    }
    isSaying.current = false;
    setSaid(undefined);
  }
  return { said, toggle: said ? stopSaying : recite };
}
