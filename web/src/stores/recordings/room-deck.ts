/** What a room calls. A view lists that only once a game has begun, so in the lobby the host asks. */
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import { previewDeck } from "../../client/lookups";
import { isUnsent, send } from "../../client/session";
import { can } from "../../client/view";
import { cueOf } from "../../content/deck";
import type { Deck } from "./script";

let questions = 0;

const listed = ({ deck, language, pool, glossary }: View): Deck => ({
  deck,
  language,
  symbols: deck === "letters" ? pool.map((s) => [s, cueOf(s, new Map())]) : glossary,
});

export async function deckOf(view: View): Promise<Deck> {
  // The next game may draw other letters of the lesson.
  const isListed = view.deck === "numbers" || (view.pool.length && view.deck !== "letters");
  if (isListed || !can(view, "manage")) return listed(view);
  const { wordCount, ...settings } = view.settings;
  const list = wordCount ? await send("room:words", {}, `words ${++questions}`, true) : null;
  if (wordCount && !list?.ok) return listed(view);
  const preview = await previewDeck({ ...settings, words: list?.ok ? list.words : [] });
  return preview.ok ? preview : listed(view);
}

export function useRoomDeck(view: View | null): Deck | undefined {
  const [deck, setDeck] = useState(view ? listed(view) : undefined);
  // A new list of the same length changes nothing in the view.
  const isChanging = isUnsent("room:settings");
  const signs = view && [view.settings, view.pool, can(view, "manage"), isChanging];
  useEffect(() => {
    let isWanted = true;
    if (view && !isChanging) deckOf(view).then((found) => isWanted && setDeck(found));
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(signs)]);
  return view && deck?.language === view.language ? deck : undefined;
}
