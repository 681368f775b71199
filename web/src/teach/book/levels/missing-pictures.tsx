import type { Chosen } from "../../../room/settings/chosen";
import { chosenClass } from "../../../stores/book/classes";
import { t } from "./strings";

/** A child on the easier board may read nothing yet, and finds a heard word by its picture. */
export default function MissingPictures({ settings: { words = [], task } }: { settings: Chosen }) {
  const count = words.filter(({ picture }) => !picture).length;
  const isNeeded = task === "listen" && chosenClass.value?.pupils.some(({ easier }) => easier);
  return isNeeded && count ? <p class="note">{t("levels.noPictures", { count })}</p> : null;
}
