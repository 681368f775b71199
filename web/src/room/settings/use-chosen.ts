import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import type { View, WordChoice } from "../../base/protocol";
import { send } from "../../client/session";
import type { Chosen } from "./chosen";

/** The room's settings, for its host. They are null until its words have come: a view only counts them. */
export function useChosen({ settings }: View) {
  const [words, setWords] = useState<WordChoice[]>();
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => {
    if (!settings.wordCount) return;
    send("room:words", {}, `words ${randomId()}`, true).then((ack) => {
      if (ack?.ok) setWords(ack.words);
      else if (ack) setFailure(ack.error);
    });
  }, []);
  const chosen: Chosen | null = words
    ? { ...settings, words }
    : settings.wordCount
      ? null
      : settings;
  return { chosen, failure };
}
