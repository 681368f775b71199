import { learner } from "../../stores/progress/store";

/** The sentence that a word was added to the reviews from, if there was one. */
export function OwnSentence({ word }: { word: string }) {
  const sentence = learner.value.items[word]?.sentence;
  if (!sentence) return null;
  return (
    <p lang="th" translate={false}>
      {sentence.split(word).map((part, at) => [at > 0 && <b key={at}>{word}</b>, part])}
    </p>
  );
}
