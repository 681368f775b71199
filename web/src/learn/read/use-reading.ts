import { useEffect, useRef, useState } from "preact/hooks";
import type { ReadText } from "../../base/protocol";
import { type Answer, readText, readTextSoonest } from "../../client/lookups";
import { keeping } from "../../stores/offline/state";

/** A word, a compound, a number and an abbreviation: each has a table that opens on first use. */
const OPENS_TABLES = "สวัสดี ความสะอาด ๒๕ บาท ม.ค.";
/** The reader remembers words, and these are much of any text. In small lots, so a paste needn't wait. */
const COMMON_WORDS = [
  "ที่ การ เป็น ใน จะ มี ไม่ ของ ได้ และ ให้ ว่า ไป มา ก็",
  "ความ คน กับ แล้ว อยู่ หรือ จาก กัน นี้ แต่ อย่าง ต้อง ด้วย ขึ้น เขา",
  "นั้น ผู้ ซึ่ง ตาม มาก โดย ใช้ ทาง เรื่อง เรา ยัง ผม ทำ เพื่อ ถึง",
  "เพราะ ฉัน คุณ เมื่อ จึง ทุก วัน ปี ครับ ค่ะ เลย อะไร ดี บ้าน กิน",
];

async function warmUp(isIdle: () => boolean): Promise<void> {
  const isKept = keeping.value === "ready";
  if (isKept || isIdle()) await read(OPENS_TABLES);
  for (const words of isKept ? COMMON_WORDS : []) if (isIdle()) await read(words);
}

/** A device that keeps the game reads too, so that a bad network costs no wait. */
function read(text: string): Promise<Answer<ReadText>> {
  return keeping.value === "ready" ? readTextSoonest(text) : readText(text);
}

/** `answer` is the last one until the next arrives, so that the screen doesn't blink. */
export function useReading(text: string) {
  const [found, setFound] = useState<{ text: string; answer: Answer<ReadText> }>();
  const [tries, setTries] = useState(0);
  const isIdle = useRef(true);
  isIdle.current = !text;
  useEffect(() => void warmUp(() => isIdle.current), [keeping.value === "ready"]);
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
