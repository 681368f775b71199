/** One word of a text: how it is read and why, what it means, and a way into the reviews. */
import type { TextPiece } from "../../base/protocol";
import { Meaning, meaningOf } from "../../content/meaning";
import { WordReading } from "../../content/reading/word-reading";
import { Button } from "../../ui/button";
import { AddToReviews } from "./add-to-reviews";
import { meantBy, sumOf } from "./gloss";
import { Headword } from "./headword";
import { rich, t } from "./strings";

type Props = { piece: TextPiece; sentence: string; onClose?(): void };

const thai = (text: string) => (
  <b lang="th" translate={false}>
    {text}
  </b>
);

export function Explanation({ piece, sentence, onClose }: Props) {
  const { text, kind, cue = { spoken: text }, reading = null, parts, value, full } = piece;
  const spoken = cue.spoken === text ? undefined : cue.spoken;
  return (
    <section class="text-explanation" aria-label={text}>
      <Headword word={text} cue={value ? { ...cue, meaning: value } : cue}>
        {onClose && <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />}
      </Headword>
      {full && <p>{rich("read.shortFor", { full: thai(full) })}</p>}
      {kind === "number" && <p>{thai(cue.spoken)}</p>}
      {parts && (
        <div class="text-parts">
          <small class="muted">{t("read.parts")}</small>
          {parts.map((part, at) => (
            <p key={at}>
              {thai(part.word)} <Meaning of={meantBy(part)} />
            </p>
          ))}
        </div>
      )}
      <WordReading reading={reading} />
      {reading && <small class="muted">{t(`read.source.${reading.source}`)}</small>}
      {kind === "word" && (
        <AddToReviews
          subject={{ symbol: text, kind, spoken, cue, sentence }}
          suggested={meaningOf(cue) || sumOf(parts)}
        />
      )}
    </section>
  );
}
