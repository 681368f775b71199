import type { Meant } from "../../content/meaning";
import { learner } from "../../stores/progress/store";
import { cueOf } from "../../stores/progress/words";
import { Name } from "../../ui/text";

/** The sentence that a word was added with, and the learner's own meaning unless it is `shown`. */
export function OwnNotes({ word, shown }: { word: string; shown?: Meant }) {
  const item = learner.value.items[word];
  const { meaning } = cueOf(word, item, { spoken: word, ...shown });
  return (
    <>
      {shown && meaning && meaning !== shown.meaning && (
        <p>
          <Name>{meaning}</Name>
        </p>
      )}
      {item?.sentence && (
        <p lang="th" translate={false}>
          {item.sentence.split(word).map((part, at) => [at > 0 && <b key={at}>{word}</b>, part])}
        </p>
      )}
    </>
  );
}
