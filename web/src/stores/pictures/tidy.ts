import { forgetPictures, storedBefore } from "../../content/own-pictures";
import { read } from "../book/store";
import { picturesIn } from "./names";

/** Longer than a homework stays open. A draft or a saved game may also still want one. */
const KEPT_MS = 200 * 86_400_000;

/** Frees the old pictures that nothing in the class book names. */
export async function tidyPictures(): Promise<void> {
  const old = await storedBefore(Date.now() - KEPT_MS).catch(() => []);
  if (!old.length) return;
  const book = await read(({ all }) =>
    Promise.all([all("lessons"), all("assignments"), all("glossaries")]),
  );
  const named = new Set(picturesIn(book));
  if (book) await forgetPictures(old.filter((name) => !named.has(name))).catch(() => {});
}
