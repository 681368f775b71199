/** Aborts a request after this long. iOS 15 has no `AbortSignal.timeout`. */
export function deadline(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
