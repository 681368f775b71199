import { signal } from "@preact/signals";

function matches(query: string) {
  const media = matchMedia(query);
  const state = signal(media.matches);
  media.addEventListener("change", () => {
    state.value = media.matches;
  });
  return state;
}

/** Whether a game's side column has room for the chat, and for a win's own card. */
export const isRoomy = matches("(min-aspect-ratio: 5 / 4) and (min-height: 44rem)");

/** Whether a game has a side column that is tall enough to list the players. */
export const hasSideColumn = matches(
  "(min-aspect-ratio: 5 / 4) and (min-width: 35rem) and (min-height: 36rem)",
);
