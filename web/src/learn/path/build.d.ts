/** Set by build/path.js: the lessons' ids, in order. */
declare const __LESSONS__: string[];

declare module "virtual:path-words" {
  const words: import("../../base/protocol").ReadWord[];
  export default words;
}
