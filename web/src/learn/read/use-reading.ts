import { useEffect, useState } from "preact/hooks";
import type { ReadText } from "../../base/protocol";
import { type Answer, readText, readTextSoonest } from "../../client/lookups";
import { keeping } from "../../stores/offline/state";

/** A word, a compound, a number and an abbreviation: each has a table that opens on first use. */
const WARM_UP = "สวัสดี น้ำมะม่วงปั่น ๒๕ บาท ม.ค.";

/** A device that keeps the game reads too, so that a bad network costs no wait. */
function read(text: string): Promise<Answer<ReadText>> {
  return keeping.value === "ready" ? readTextSoonest(text) : readText(text);
}

/** `answer` is the last one until the next arrives, so that the screen doesn't blink. */
export function useReading(text: string) {
  const [found, setFound] = useState<{ text: string; answer: Answer<ReadText> }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!text || keeping.value === "ready") read(WARM_UP);
  }, [keeping.value === "ready"]);
  useEffect(() => {
    let isWanted = true;
    if (text) read(text).then((answer) => isWanted && setFound({ text, answer }));
    else setFound(undefined);
    return () => {
      isWanted = false;
    };
  }, [text, tries]);
  function retry() {
    setFound(undefined);
    setTries(tries + 1);
  }
  return { answer: found?.answer, isStale: found?.text !== text, retry };
}
