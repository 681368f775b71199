/** The browsers inside chat apps, which can seldom save a file or print. */
import { signal } from "@preact/signals";

/** LINE opens a link with this query in the phone's own browser. */
export const OUT_OF_LINE = "?openExternalBrowser=1";

const APPS = {
  LINE: /\bLine\//,
  Zalo: /\bZalo/,
  Instagram: /\bInstagram\b/,
  Messenger: /Messenger(ForiOS|Lite)|FB_IAB\/(Orca|MESSENGER)/,
  Facebook: /\bFB(AN|AV|_IAB)\//,
  WeChat: /MicroMessenger/,
  TikTok: /musical_ly|BytedanceWebview/,
};

/** The app's name, "" for some other app's web view, or null for a real browser. */
export function appAround(userAgent: string): string | null {
  const known = Object.entries(APPS).find(([, mark]) => mark.test(userAgent));
  return known?.[0] ?? (/; wv\)/.test(userAgent) ? "" : null);
}

/** While this is not null, the page says how to get out of that app. */
export const stuckIn = signal<string | null>(null);

/** No browser reports a download or a print that it ignored, so this goes with every try. */
export function offerWayOut(): void {
  stuckIn.value = appAround(navigator.userAgent);
}
