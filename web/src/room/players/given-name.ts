import { languageOf } from "../../ui/text";

/** The commonest, as they are typed with no marks, or with those that other languages share. */
const FAMILY_NAMES =
  /^(nguyen|tran|le|pham|ho[aà]ng|huynh|phan|v[uũoõ]|dang|b[uù]i|do|ho|ngo|duong|l[yý]) /i;

/** A Vietnamese name ends in the one that a person goes by. Null for any other name. */
export function aroundGivenName(name: string): [before: string, given: string] | null {
  if (languageOf(name) !== "vi" && !FAMILY_NAMES.test(name)) return null;
  // A number or a class after it, as in "Hoa 2", stays with it.
  const at = [...name.matchAll(/ (?=\p{L}\D*?(?: |$))/gu)].at(-1)?.index;
  return at ? [name.slice(0, at), name.slice(at)] : null;
}
