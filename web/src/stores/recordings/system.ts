/** Only advice depends on this, so a guess from the user agent is enough. */
export function thisSystem() {
  const agent = navigator.userAgent;
  if (/\bLine\/|Zalo|FBAN|FBAV|Instagram|MicroMessenger|; wv\)/.test(agent)) return "inApp";
  if (/Android/.test(agent)) return "android";
  // An iPad calls itself a Mac.
  const isIPad = /Macintosh/.test(agent) && navigator.maxTouchPoints > 1;
  if (isIPad || /iPhone|iPad/.test(agent)) return "ios";
  if (/Macintosh/.test(agent)) return "mac";
  if (/Windows/.test(agent)) return "windows";
  return /CrOS/.test(agent) ? "chromeos" : "other";
}
