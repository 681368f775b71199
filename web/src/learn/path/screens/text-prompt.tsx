/** Questions on running text: a sentence, a menu, a sign or a story. */
import { Meaning } from "../../../content/meaning";
import { ReplayButton } from "../../../sound/replay-button";
import { say } from "../../../sound/speech";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { t } from "../strings";
import { isRight, type Question, type Session, type Task } from "../study-state";
import { isSpaced, lineOf, needsOf, sentenceOf, unspaced } from "../texts";
import { itemOf, Sounded } from "./item";
import { isTranslated, Sense } from "./sense";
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
  const item = itemOf(symbol);
  return (
    <p class="path-wanted">
      {need ? <Meaning of={need} /> : <Sense item={item} isText />}
      {!need && !isTranslated() && <ReplayButton words={item.words} />}
    </p>
  );
}

export function TextAnswer({ question }: Props) {
  const { symbol, task } = question;
  const text = task === "story" ? undefined : (sentenceOf(symbol) ?? lineOf(symbol));
  const { words, cue } = itemOf(symbol);
  const price = task === "price" && t("path.baht", { price: question.right });
  return (
    <>
      <h2>
        {isRight(question) && <Icon name="check" />}
        {t(isRight(question) ? "path.right" : "path.itWas")}
      </h2>
      <div class="path-call">
        <Sounded thai={symbol} />
        <small>
          {isTranslated() && [<Meaning key="meaning" of={text ?? cue} />, price && " · "]}
          {price}
        </small>
      </div>
      <Button look="quiet" icon="speaker" label={t("path.hear")} onClick={() => say(words)} />
    </>
  );
}
