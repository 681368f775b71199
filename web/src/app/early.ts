/** A tiny script that runs while main.tsx is still on its way, and asks for what comes after it. */
import { fetchAhead } from "../base/ahead";
import { preferredLanguage } from "../base/languages";

const language = preferredLanguage();
const [strings] = fetchAhead(language, "index");

// Any sooner, these would slow main.tsx down. Any later, the link would stand idle while it starts.
strings?.addEventListener("load", () => {
  const game = document.documentElement.dataset.game === "loto" ? "loto" : "thai";
  if (/\/r\/[^/]+\/?$/.test(location.pathname)) fetchAhead(language, "room", game);
  else
    for (const font of ["1em Sarabun", "bold 1em Sarabun"])
      document.fonts.load(font).catch(() => {});
});
