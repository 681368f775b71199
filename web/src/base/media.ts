import { signal } from "@preact/signals";

function matches(query: string) {
  const media = matchMedia(query);
  const state = signal(media.matches);
  media.addEventListener("change", () => {
    state.value = media.matches;
  });
  return state;
}

/** Whether a game's side column has room for the chat. */
export const isRoomy = matches("(min-aspect-ratio: 5 / 4) and (min-height: 44rem)");

/** Whether a game stands in one column, where anything new above the board would move it. */
export const isUpright = matches("not ((min-aspect-ratio: 5 / 4) and (min-width: 35rem))");
