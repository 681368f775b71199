import { useRef, useState } from "preact/hooks";
import type { Word } from "../../base/protocol";
import { type Draft, keepAsUsed, keepEdits, recall, type Subject } from "./drafts";

const MOST_UNDONE = 100;

type History = { past: Draft[]; draft: Draft; future: Draft[]; typingIn?: string };

/** The list being edited, with undo. Every change is stored at once. */
export function useDraft(subject: Subject) {
  const [{ used, edited }] = useState(() => recall(subject));
  const inUse = useRef({ subject, used });
  const [history, setHistory] = useState<History>({
    past: edited ? [used] : [],
    draft: edited ?? used,
    future: [],
  });
  // A file's answer arrives some renders after it was asked for.
  const latest = useRef(history);

  function go(next: History) {
    latest.current = next;
    setHistory(next);
    keepEdits(inUse.current.subject, inUse.current.used, next.draft);
  }

  /** Changes that are `typingIn` one place are undone together. */
  function change(edit: (draft: Draft) => Draft, typingIn?: string) {
    const { past, draft, typingIn: before } = latest.current;
    const goesOn = typingIn !== undefined && typingIn === before;
    const earlier = goesOn ? past : [...past, draft].slice(-MOST_UNDONE);
    go({ past: earlier, draft: edit(draft), future: [], typingIn });
  }

  const { past, draft, future } = history;
  const [previous, next] = [past.at(-1), future[0]];
  return {
    draft,
    isAsUsed: draft === used,
    change,
    /** Notes that the draft, or a tidier form of it, gave these words. None leave the list as it was. */
    noteUse(words: Word[], given = draft) {
      if (words.length) keepAsUsed(inUse.current.subject, words, given);
      else keepEdits(subject, used, given);
      inUse.current = words.length
        ? { subject: { ...subject, words }, used: given }
        : { subject, used };
    },
    undo:
      previous &&
      (() => go({ past: past.slice(0, -1), draft: previous, future: [draft, ...future] })),
    redo: next && (() => go({ past: [...past, draft], draft: next, future: future.slice(1) })),
  };
}
