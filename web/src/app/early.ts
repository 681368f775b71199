/**
 * This and what it imports are a small script of their own, which runs while the rest of the first
 * load is still on its way. It asks for what comes next, so that the link never stands idle.
 */
import { fetchAhead } from "../base/ahead";
import { preferredLanguage } from "../base/languages";
import { connectEarly } from "../client/new-socket";

const language = preferredLanguage();
fetchAhead(language, "index");

if (/\/r\/[^/]+\/?$/.test(location.pathname)) {
  fetchAhead(language, "room", document.documentElement.dataset.game === "loto" ? "loto" : "thai");
  connectEarly();
} else {
  // Left until Home is drawn, these would hold up whatever is tapped first.
  for (const font of ["1em Sarabun", "bold 1em Sarabun", "1em 'Thai Looped'"])
    document.fonts.load(font, "aก").catch(() => {});
}
