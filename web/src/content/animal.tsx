import { ANIMALS } from "./animals";
import { pictureUrl } from "./drawing";
import "./animal.css";

export type Look = { animal?: number; colour?: number };

/**
 * A player's animal in a ring of their colour, 1.6em wide. It is decoration, so put the name beside
 * it. A winner who has left, or who played on paper, has no look, and nothing is shown.
 */
export function Animal({ of }: { of?: Look }) {
  const image = of?.animal === undefined ? undefined : ANIMALS[of.animal];
  if (!image) return null;
  return (
    <span class="animal" data-colour={of?.colour}>
      <img src={pictureUrl(image)} alt="" draggable={false} />
    </span>
  );
}
