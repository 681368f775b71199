/** The chosen symbol: its card, and behind a button, its record and what there is to know about it. */
import { wordsFor } from "../../content/about";
import { Glyph, labelOf } from "../../content/glyph";
import { LetterCard } from "../../content/letter-card";
import { letterOf } from "../../content/letters";
import { useReadWord } from "../../content/reading/use-read-word";
import { WordReading } from "../../content/reading/word-reading";
import { ReplayButton } from "../../sound/replay-button";
import { confusedWith, dayOf, daysToWait, forget, statusOf } from "../../stores/progress/learner";
import { learner, updateLearner } from "../../stores/progress/store";
import { Confirm, Dialog } from "../../ui/dialog";
import { Opener } from "../../ui/opener";
import { WORDS } from "../path/words";
import { Headword } from "../read/headword";
import { OwnSentence } from "../read/own-sentence";
import { Classes, ToneMarks } from "./explainers";
import { StatusMark } from "./status";
import { t } from "./strings";

const MOST_CONFUSIONS = 4;

export function LetterDetail({ symbol }: { symbol: string }) {
  const letter = letterOf(symbol);
  return (
    <div class="chart-detail">
      <div class="call">
        <div class="call-display" aria-live="polite">
          <LetterCard symbol={symbol} />
        </div>
        <ReplayButton words={wordsFor(symbol)} />
      </div>
      <Opener
        class="button quiet chart-more"
        opens={(close) => (
          <Dialog title={labelOf(symbol)} onClose={close}>
            <History symbol={symbol} />
            {letter?.obsolete === "yes" && <p class="note">{t("learn.obsolete")}</p>}
            {letter?.kind === "consonant" && <Classes />}
            {letter?.kind === "vowel" && <p>{t("learn.vowels")}</p>}
            {letter?.kind === "tone" && <ToneMarks />}
          </Dialog>
        )}
      >
        <StatusLine symbol={symbol} />
        <u>{t(letter?.kind === "consonant" ? "learn.aboutClass" : "learn.more")}</u>
      </Opener>
    </div>
  );
}

export function WordDialog({ word, onClose }: { word: string; onClose(): void }) {
  const item = learner.value.items[word];
  const read = useReadWord(word, item?.spoken);
  const found = WORDS.get(word) ?? (read === "failed" ? undefined : read);
  function takeOut() {
    updateLearner((me) => forget(me, word));
    onClose();
  }
  return (
    <Dialog
      title={t(item?.kind === "syllable" ? "learn.syllables" : "learn.words")}
      onClose={onClose}
    >
      <Headword word={word} cue={found?.cue} />
      <OwnSentence word={word} />
      {found && <WordReading reading={found.reading} />}
      {!found && read === "failed" && <p class="problem">{t("error.unreachable")}</p>}
      <History symbol={word} />
      <Opener
        look="quiet"
        opens={(close) => (
          <Confirm
            title={word}
            question={t("learn.forgetAsk")}
            answers={[[t("learn.forget"), takeOut]]}
            onClose={close}
          />
        )}
      >
        {t("learn.forget")}
      </Opener>
    </Dialog>
  );
}

function StatusLine({ symbol }: { symbol: string }) {
  const status = statusOf(learner.value, symbol, Date.now());
  return (
    <span class="status-line">
      <StatusMark status={status} />
      {t(`learn.${status}`)}
    </span>
  );
}

function History({ symbol }: { symbol: string }) {
  const item = learner.value.items[symbol];
  if (!item) return null;
  const wait = daysToWait(item, dayOf(Date.now()));
  const confused = confusedWith(learner.value, symbol).slice(0, MOST_CONFUSIONS);
  return (
    <div class="history">
      <p>
        <StatusLine symbol={symbol} />
        {t("learn.counts", { right: item.right, missed: item.missed })}
      </p>
      {wait > 0 && <p>{t(wait === 1 ? "learn.tomorrow" : "learn.inDays", { count: wait })}</p>}
      {confused.length > 0 && (
        <p>
          {t("learn.confused")}
          {confused.map((other) => (
            <Glyph key={other} symbol={other} />
          ))}
        </p>
      )}
    </div>
  );
}
