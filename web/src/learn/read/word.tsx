/** One word of "Read anything": how it is read, its sound, and a way into the reviews. */
import { useEffect, useState } from "preact/hooks";
import type { Cue, ReadWord } from "../../base/protocol";
import { readWords } from "../../client/lookups";
import { wordsFor } from "../../content/about";
import { LetterCard } from "../../content/letter-card";
import { letterOf } from "../../content/letters";
import { meaningOf } from "../../content/meaning";
import { WordReading } from "../../content/reading/word-reading";
import { ReplayButton } from "../../sound/replay-button";
import { type Kind, meet } from "../../stores/progress/learner";
import { learner, updateLearner } from "../../stores/progress/store";
import { Button } from "../../ui/button";
import { ignoreComposingEnter, TextField } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { WORDS } from "../path/lessons";
import { Headword } from "./headword";
import { t } from "./strings";

/** As in a word list. */
const LONGEST_MEANING = 80;

export function Word({ typed }: { typed: string }) {
  const letter = [typed, `-${typed}`, `${typed}-`].find(letterOf);
  // The path's own words have a meaning, and need no reader.
  const taught = WORDS.get(typed);
  if (!letter) return taught ? <Found {...taught} /> : <LookedUp typed={typed} />;
  return (
    <>
      <div class="call">
        <div class="call-display">
          <LetterCard symbol={letter} />
        </div>
        <ReplayButton words={wordsFor(letter)} />
      </div>
      <AddToReviews symbol={letter} kind="letter" />
    </>
  );
}

function LookedUp({ typed }: { typed: string }) {
  const [found, setFound] = useState<ReadWord | "read.badWord" | "read.unreachable">();
  async function lookUp() {
    setFound(undefined);
    const answer = await readWords([{ word: typed }]);
    const isRefused = answer.ok || answer.error.code === "bad_word";
    setFound((answer.ok && answer.words[0]) || (isRefused ? "read.badWord" : "read.unreachable"));
  }
  useEffect(() => void lookUp(), []);

  if (!found)
    return (
      <p class="muted" role="status">
        {t("read.reading")}
      </p>
    );
  if (typeof found === "string")
    return (
      <>
        <p class="problem" role="alert">
          {t(found)}
        </p>
        {found === "read.unreachable" && <Button onClick={lookUp}>{t("tryAgain")}</Button>}
      </>
    );
  return <Found {...found} />;
}

function Found({ word, cue, reading }: ReadWord) {
  return (
    <>
      <Headword word={word} cue={cue} />
      <WordReading reading={reading} />
      <AddToReviews symbol={word} kind="word" cue={cue} />
    </>
  );
}

function AddToReviews({ symbol, kind, cue }: { symbol: string; kind: Kind; cue?: Cue }) {
  const [meaning, setMeaning] = useState("");
  if (learner.value.items[symbol])
    return (
      <p class="read-added" role="status">
        <Icon name="check" />
        {t("read.added")}
      </p>
    );
  // Without a sound that every device can make, only its meaning can ask for a word.
  const needsMeaning = cue && !cue.phonemes;
  const isTooLong = [...meaning.trim()].length > LONGEST_MEANING;
  function add(event: Event) {
    event.preventDefault();
    if (isTooLong) return;
    updateLearner((me, now) => meet(me, [{ symbol, kind, meaning: meaning.trim() }], now));
  }
  return (
    <form class="stack" onKeyDown={ignoreComposingEnter} onSubmit={add}>
      {cue && !meaningOf(cue) && (
        <TextField
          label={t(needsMeaning ? "read.meaningNeeded" : "read.meaning")}
          required={needsMeaning}
          value={meaning}
          onChange={(text) => setMeaning(text.trimStart())}
        />
      )}
      {isTooLong && (
        <p class="problem" role="alert">
          {t("read.longMeaning", { count: LONGEST_MEANING })}
        </p>
      )}
      <Button type="submit" look="primary" icon="plus">
        {t("read.add")}
      </Button>
    </form>
  );
}
