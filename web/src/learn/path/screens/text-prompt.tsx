/** Questions on running text: a sentence, a menu, a sign or a story. */
import { language } from "../../../base/i18n";
import { Meaning } from "../../../content/meaning";
import { ReplayButton } from "../../../sound/replay-button";
import { say } from "../../../sound/speech";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { t } from "../strings";
import { isRight, type Question, type Session, type Task } from "../study-state";
import { isSpaced, lineOf, needsOf, sentenceOf, unspaced } from "../texts";
import { itemOf, Sounded } from "./item";
import { HearChoices } from "./written-call";

type Props = { session: Session; question: Question };

const ON_TEXT: Task[] = ["split", "sentence", "find", "price", "need", "story"];

export const isAboutText = ({ task }: Question) => ON_TEXT.includes(task);

export function TextCall({ session, question }: Props) {
  const { task, symbol, about } = question;
  const sentence = task === "sentence" && sentenceOf(symbol);
  if (sentence)
    return (
      <>
        <p class="path-read path-sentence" lang="th" translate={false}>
          {isSpaced(sentence) ? symbol : unspaced(symbol)}
        </p>
        <HearChoices session={session} question={question} />
      </>
    );
  const need = needsOf(about).find(({ choices }) => choices[0] === symbol);
  // On the Thai page, a line's meaning would be the line itself.
  const isHeard = !need && language.value === "th";
  return (
    <p class="path-wanted">
      <Meaning of={need ?? lineOf(symbol)} />
      {isHeard && <ReplayButton words={itemOf(symbol).words} />}
    </p>
  );
}

export function TextAnswer({ question }: Props) {
  const { symbol, task } = question;
  const text = task === "story" ? undefined : (sentenceOf(symbol) ?? lineOf(symbol));
  const { words, cue } = itemOf(symbol);
  return (
    <>
      <h2>
        {isRight(question) && <Icon name="check" />}
        {t(isRight(question) ? "path.right" : "path.itWas")}
      </h2>
      <div class="path-call">
        <Sounded thai={symbol} />
        <small>
          <Meaning of={text ?? cue} />
          {task === "price" && ` · ${t("path.baht", { price: question.right })}`}
        </small>
      </div>
      <Button look="quiet" icon="speaker" label={t("path.hear")} onClick={() => say(words)} />
    </>
  );
}
