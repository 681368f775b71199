import { useEffect, useState } from "preact/hooks";
import { remembered } from "../base/storage";

/** A notice that only flashed by has not been read. */
const READ_MS = 2000;

const told = remembered<string[]>("toldOfNoVoice", []);

/** Whether to show a notice that this device gets once: it stays where it first appeared. */
export function useOnce(subject: string, applies: boolean): [isShown: boolean, close: () => void] {
  const [isNew, setNew] = useState(() => !told.peek().includes(subject));
  const isShown = applies && isNew;
  function remember() {
    if (!told.peek().includes(subject)) told.value = [...told.peek(), subject];
  }
  useEffect(() => {
    if (!isShown) return;
    const timer = setTimeout(remember, READ_MS);
    return () => clearTimeout(timer);
  }, [isShown]);
  function close() {
    remember();
    setNew(false);
  }
  return [isShown, close];
}
