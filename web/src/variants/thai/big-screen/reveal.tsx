/** The answer, why it is read so, and how the class did. */
import { signal } from "@preact/signals";
import { latestCall, type ViewProps } from "../../../client/view";
import { useCue, useGlossary } from "../../../content/deck";
import { Glyph } from "../../../content/glyph";
import { letterOf } from "../../../content/letters";
import { Meaning } from "../../../content/meaning";
import { Picture, pictureOf } from "../../../content/picture";
import { ReadingStrip } from "../../../content/reading/reading-strip";
import { Roman } from "../../../content/reading/syllable";
import { Fit } from "../../../room/big-screen/fit";
import { t as ts } from "../../../room/big-screen/strings";
import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/text";
import { type Key, t } from "../strings";
import { hasReadings } from "../task";
import { Ink } from "./ink";
import { t as own } from "./strings";

const MOST_BARS = 4;
const LETTERS_BESIDE_A_PICTURE = 5;

/** Small children need only the letter or word and its picture. A tap holds for later reveals. */
const wantsReading = signal(false);

export function Reveal({ view }: ViewProps) {
  const symbol = latestCall(view) ?? "";
  const cue = useCue(symbol);
  const letter = useGlossary().has(symbol) ? undefined : letterOf(symbol);
  const isWide = !letter && symbol.replace(/\p{M}/gu, "").length > LETTERS_BESIDE_A_PICTURE;
  const mayBePlain = view.deck === "letters" || view.deck === "topic";
  const isPlain = mayBePlain && !wantsReading.value;
  return (
    <div key={symbol} class="show-reveal">
      <div class={isWide ? "show-answer wide" : "show-answer"} aria-live="polite">
        <Ink symbol={symbol} />
        {(pictureOf(cue) || cue.meaning || cue.roman) && (
          <Fit class="show-meaning">
            <Picture image={pictureOf(cue)} />
            {!isPlain && !letter && cue.roman && <Roman>{cue.roman}</Roman>}
            <Meaning of={cue} />
          </Fit>
        )}
        {mayBePlain && (
          <button
            type="button"
            class="show-how"
            aria-expanded={!isPlain}
            onClick={() => {
              wantsReading.value = isPlain;
            }}
          >
            <span>{own("reveal.howToRead")}</span>
          </button>
        )}
      </div>
      <div class="show-lesson">
        {isPlain ? null : letter ? (
          <Fit class="show-card show-letter">
            <strong>
              <Name lang="th">{letter.name}</Name>
            </strong>
            <p>
              <Roman>{letter.roman}</Roman>
              {letter.class && <small>{t(`letter.${letter.class}` as Key)}</small>}
            </p>
          </Fit>
        ) : (
          hasReadings(view) &&
          view.reading && (
            <Fit class="show-card show-reading">
              <ReadingStrip reading={view.reading} isOnlyShown />
            </Fit>
          )
        )}
        <ClassResult view={view} />
      </div>
    </div>
  );
}

function ClassResult({ view }: ViewProps) {
  const choices = view.you.show?.choices ?? [];
  const sum = (some: typeof choices) => some.reduce((sum, [, , count]) => sum + count, 0);
  const right = choices
    .filter(([, isRight]) => isRight)
    .sort(([a], [b]) => Number(!a) - Number(!b));
  const wrong = choices.filter(([, isRight]) => !isRight);
  const [count, total] = [sum(right), sum(choices)];
  if (!total) return null;
  const verdict = count === 0 ? "tricky" : count === total && total > 1 ? "allRight" : "gotIt";
  return (
    <Fit class="show-card show-result">
      <h2>{ts(`show.${verdict}`, { count, total })}</h2>
      <ul aria-label={t("review.classChose")}>
        {[...right, ...wrong].slice(0, MOST_BARS).map(([symbol, isRight, chosenBy]) => (
          <li
            key={`${symbol} ${isRight}`}
            class={isRight ? "right" : undefined}
            style={{ "--share": `${(100 * chosenBy) / total}%` }}
          >
            {isRight && (
              <span role="img" aria-label={t("game.result.right")}>
                <Icon name="check" />
              </span>
            )}
            {symbol ? (
              <Glyph symbol={symbol} aspect={20} />
            ) : (
              <small>{t(isRight ? "game.pass" : "game.result.missed")}</small>
            )}
            <strong>{chosenBy}</strong>
          </li>
        ))}
      </ul>
    </Fit>
  );
}
