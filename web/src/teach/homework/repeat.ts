import { onWaking } from "../../base/waking";

const EVERY_MS = 20_000;

/**
 * Returns a function that runs `work` now, or after the run that is under way. From its first call
 * on, `work` also runs now and then while the page is in sight, and when the network comes back.
 */
export function repeating(work: () => Promise<void>): () => Promise<void> {
  let last: Promise<void> | undefined;
  let next: Promise<void> | undefined;
  function begin(): Promise<void> {
    next = undefined;
    return work();
  }
  function run(): Promise<void> {
    if (!last) {
      onWaking(run);
      setInterval(() => document.hidden || run(), EVERY_MS);
    }
    next ??= (last ?? Promise.resolve()).then(begin, begin);
    last = next;
    return next;
  }
  return run;
}
