/** Set by build/path.js: the lessons' ids, in order. */
declare const __LESSONS__: string[];

declare module "virtual:path-words" {
  const words: import("../../base/protocol").ReadWord[];
  export default words;
}

/** Made by tools/path_drills.py. */
declare module "virtual:path-drills" {
  type Sound = [spoken: string, roman: string, phonemes: string];
  const drills: {
    /** Those that only drills use. */
    words: import("../../base/protocol").ReadWord[];
    /** For a letter or a rule of tone: syllables that need it, and that no lesson shows. */
    fresh: Record<string, string[]>;
    /** For a word: ways to misread it. */
    wrong: Record<string, Sound[]>;
    /** For a rule of spelling: words, and how someone without the rule would read them. */
    tricky: Record<string, Record<string, Sound[]>>;
    /** Words that differ only in tone or length, with the lesson that makes each readable. */
    pairs: Record<string, number>[];
    /** The sentences that divide into words in only one way. */
    splittable: string[];
  };
  export default drills;
}

/** As much of those two as the first lesson needs. */
declare module "virtual:path-first-lesson" {
  const first: {
    words: typeof import("virtual:path-words").default;
    drills: typeof import("virtual:path-drills").default;
  };
  export default first;
}
