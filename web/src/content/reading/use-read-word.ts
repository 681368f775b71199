import type { ReadWord } from "../../base/protocol";
import { readWords } from "../../client/lookups";
import { useAwaited } from "../../ui/use-awaited";

/** A word's cue and reading, outside a room. Undefined while it is looked up. */
export function useReadWord(word: string, spoken?: string): ReadWord | "failed" | undefined {
  const question = `${word}\n${spoken ?? ""}`;
  const found = useAwaited(async () => {
    const answer = await readWords([spoken ? { word, spoken } : { word }]);
    return [question, (answer.ok && answer.words[0]) || "failed"] as const;
  }, [question]);
  return found?.[0] === question ? found[1] : undefined;
}
