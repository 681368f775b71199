import { useEffect, useState } from "preact/hooks";
import type { ReadWord } from "../../base/protocol";
import { readWords } from "../../client/lookups";

/** A word's cue and reading, outside a room. Undefined while it is looked up. */
export function useReadWord(word: string, spoken?: string): ReadWord | "failed" | undefined {
  const question = `${word}\n${spoken ?? ""}`;
  const [found, setFound] = useState<[string, ReadWord | "failed"]>();
  useEffect(() => {
    let isWanted = true;
    readWords([spoken ? { word, spoken } : { word }]).then((answer) => {
      if (isWanted) setFound([question, (answer.ok && answer.words[0]) || "failed"]);
    });
    return () => {
      isWanted = false;
    };
  }, [question]);
  return found?.[0] === question ? found[1] : undefined;
}
