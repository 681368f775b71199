import type { Reading } from "../../base/protocol";
import { SpellButton } from "./spell";
import { t } from "./strings";
import { FinalSound, Joining, Reason, Roman, SaidAs } from "./syllable";
import "./reading.css";

/** How a word is read, syllable by syllable. `null` is the reader's "unsure": no tone is claimed. */
export function WordReading({ reading }: { reading: Reading | null }) {
  if (!reading) return <p class="muted">{t("reading.unsure")}</p>;
  const { syllables } = reading;
  return (
    <div class="word-reading" data-testid="reading">
      <ol key={syllables.map(({ text }) => text).join("")}>
        {syllables.map((syllable, at) => (
          <li key={at}>
            {syllable.said && (
              <span>
                <b lang="th" translate={false}>
                  {syllable.text}
                </b>{" "}
                <SaidAs syllable={syllable} />
              </span>
            )}
            <span class="joined">
              <Joining syllable={syllable} />
              <Roman>{syllable.roman}</Roman>
            </span>
            <FinalSound syllable={syllable} />
            <Reason syllable={syllable} />
          </li>
        ))}
      </ol>
      <SpellButton reading={reading} />
    </div>
  );
}
