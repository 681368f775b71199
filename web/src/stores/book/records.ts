/** What the class book keeps, in the browser and in its file. Times are milliseconds since 1970. */
import type { Cue, View } from "../../base/protocol";

export const BOOK_FORMAT = { format: "thaibingo-class-book", version: 2 };

export type Pupil = {
  id: string;
  name: string;
  /** Other names that the teacher, or her register, has said are this pupil's. */
  aliases?: string[];
  /** Gets the easier board. */
  easier?: boolean;
};

export type SchoolClass = { id: string; name: string; pupils: Pupil[]; changed: number };

export type Mistake = [called: string, chosen: string];

/** One player's part in a result. */
export type Row = {
  /** Tells the row from the others in its result. */
  key: string;
  /** As it was typed. */
  name: string;
  /** Null until the teacher says who it was. */
  pupilId: string | null;
  /** The teacher chose `pupilId` herself. */
  isCorrected?: boolean;
  /** When the teacher said that this hand-in counts, in place of the pupil's first. */
  chosen?: number;
  /** When she last corrected or chose it. */
  changed?: number;
  /**
   * For each of the result's symbols, between commas, a letter for each time that it was asked:
   * r for right, h for right with help, w for wrong and u for unanswered.
   */
  marks: string;
  mistakes: Mistake[];
};

export type Lesson = {
  lessonName: string;
  lessonId?: string;
  /** One pupil's review, which the others have not missed. */
  isForOne?: boolean;
};

/** One game, or one piece of homework handed in. */
export type Result = Lesson & {
  id: string;
  classId: string;
  kind: "game" | "homework";
  assignmentId?: string;
  at: number;
  /** When the server took a hand-in. Unlike `at`, it owes nothing to a child's clock. */
  received?: number;
  language: View["language"];
  /** What its symbols are, for a review of them. */
  deck: View["deck"];
  symbols: string[];
  rows: Row[];
  /** The keys of deleted rows, which must not come back if the result is added again. */
  dropped?: string[];
  /** When deleted rows were last brought back, which outdates `dropped` in older copies. */
  restored?: number;
};

/** The meanings and readings of a class's words, kept once rather than with each result. */
export type Glossary = { id: string; words: [string, Cue][] };

export type Assignment = Lesson & {
  id: string;
  classId: string;
  at: number;
  changed: number;
  /** The id of the pupil that each name in it has meant, by `nameCode`, so that it holds no name. */
  listed?: Record<string, string>;
  /** JSON that only the homework screens read. */
  details: unknown;
};

export type SavedLesson = {
  id: string;
  /** Of `data`, which is JSON that only Teach reads. */
  version: number;
  data: unknown;
  changed: number;
  /** When its earlier drafts were saved, to tell an old copy from one that was edited elsewhere. */
  earlier?: number[];
};

/** All that is kept of a deleted class, pupil, homework or lesson. Of two copies, the later holds. */
export type Deletion = { id: string; changed: number; isUndone?: boolean };

export type Book = {
  classes: SchoolClass[];
  results: Result[];
  glossaries: Glossary[];
  assignments: Assignment[];
  lessons: SavedLesson[];
  deleted: Deletion[];
};

/** `helped` is how many of the right answers were given with help. */
export type Tally = { right: number; wrong: number; unanswered: number; helped?: number };

/** A result as a game or homework hands it in. */
export type NewResult = Omit<Result, "symbols" | "rows" | "dropped" | "restored"> & {
  glossary?: [string, Cue][];
  /** The result before it, whose players have the same keys and so keep their corrections. */
  follows?: string;
  players: {
    key?: string;
    /** Rows that the game had for this player, and has since joined to this one. */
    laterKeys?: string[];
    name: string;
    /** Without it, the name is looked for in the class. */
    pupilId?: string;
    tallies: [symbol: string, tally: Tally][];
    mistakes: Mistake[];
  }[];
};
