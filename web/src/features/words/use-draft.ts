import { useEffect, useRef, useState } from "preact/hooks";
import { asText, type Reading, readList, type Word } from "./word-list";

const TYPING_PAUSE_MS = 500;

/** Outlives the dialog, so that a stray tap on the backdrop loses no typing. */
let unsaved: { began: string; text: string } | null = null;

/** The text being edited, and what the server last read from it or from a file. */
export function useDraft(words: Word[]) {
  const [began] = useState(() => asText(words));
  const [text, setText] = useState(unsaved?.began === began ? unsaved.text : began);
  const [reading, setReading] = useState<Reading>({ words });
  const [busy, setBusy] = useState(false);
  const [file, setFile] = useState<File | null>(null);
  const latest = useRef(0);

  function edit(edited: string) {
    unsaved = { began, text: edited };
    setText(edited);
  }

  async function read(source: File | string, delay = 0) {
    const request = ++latest.current;
    const isFile = typeof source !== "string";
    setFile(isFile ? source : null);
    setBusy(true);
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (request !== latest.current) return;
    const isBlank = !isFile && !source.trim();
    const result = isBlank ? { words: [] } : await readList(isFile ? source : new Blob([source]));
    if (request !== latest.current) return;
    if (isFile && "words" in result) edit(asText(result.words));
    setReading(result);
    setBusy(false);
  }

  useEffect(() => {
    if (text !== began) read(text);
    return () => {
      latest.current++;
    };
  }, []);

  return {
    text,
    reading,
    busy,
    file,
    type(typed: string) {
      edit(typed);
      read(typed, TYPING_PAUSE_MS);
    },
    open: (chosen: File) => read(chosen),
    retry: () => read(file ?? text),
    forget() {
      unsaved = null;
    },
  };
}
