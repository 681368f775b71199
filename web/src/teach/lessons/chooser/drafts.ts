/** What was chosen for each source, so that trying another loses nothing. */
import { remembered } from "../../../base/storage";
import { TONE_SETS } from "../../../content/tone-sets";
import type { Chosen } from "../../../room/settings/chosen";
import { isWellFormed } from "../../../room/settings/lesson";
import { sizeWith } from "./board-size";
import { type Draft, draftOf, NO_SOURCE, type Source, sourceOf } from "./source";
import { tasksFor } from "./tasks";

export type Drafts = Partial<Record<Source, Draft>>;

/** Each makes a game as it stands. Own letters and own words have no such start. */
const STARTS: Drafts = {
  mode: {},
  syllables: {
    syllables: {
      initials: [..."กจดตบปอ"],
      vowels: ["-า", "-ี", "-ู", "เ-"],
      finals: [""],
      marks: [""],
    },
  },
  tones: { tones: TONE_SETS.mid },
  topic: { topic: "animals" },
};

// Only this user's own edits outlast the page, so that somebody's link can't replace her list.
const edited = remembered<Drafts>("lessonDrafts", {});
const onThisPage: Drafts = {};
let setAside = onThisPage;
let wantedTask: Chosen["task"] | null = null;

/** A saved lesson has drafts of its own, and meets no other's. Returns the way back to the page's. */
export function keepDraftsIn(own: Drafts): () => void {
  setAside = own;
  wantedTask = null;
  return () => {
    if (setAside === own) setAside = onThisPage;
  };
}

/** How this source was last left, or else its ready start. */
export function recall(source: Source): Draft | undefined {
  const stored = setAside === onThisPage && edited.peek()[source];
  return setAside[source] ?? (isWellFormed(stored) ? stored : STARTS[source]);
}

/** The settings with this draft as their only source, and a task that suits it. */
export function withDraft(settings: Chosen, draft: Draft): Chosen {
  setAside[sourceOf(settings)] = draftOf(settings);
  if (tasksFor(settings).length > 1) wantedTask = settings.task;
  const next = { ...settings, ...NO_SOURCE, ...draft };
  const size = sizeWith(settings, next.wordCount);
  return { ...next, size, task: tasksFor(next).find((task) => task === wantedTask) ?? "listen" };
}

/** `withDraft`, for a draft that the user has just made. This device remembers it. */
export function withEdit(settings: Chosen, source: Source, draft: Draft): Chosen {
  const next = withDraft(settings, draft);
  setAside[source] = draft;
  if (setAside === onThisPage) edited.value = { ...edited.peek(), [source]: draft };
  return next;
}
