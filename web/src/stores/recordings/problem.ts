import { type Key, t } from "./strings";

type CodeOf<K> = K extends `voice.error.${infer Code}` ? Code : never;
export type ProblemCode = CodeOf<Key>;

/** A failure that the teacher is told of. `clip` names the take that is at fault, if one is. */
export class VoiceProblem extends Error {
  constructor(code: ProblemCode, clip = "") {
    super(t(`voice.error.${code}`, { clip }));
  }
}
