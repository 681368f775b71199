/** How text is compared when it comes from a file's name or a search. */

export const THAI = /\p{sc=Thai}/u;

/** Without case or punctuation. A Mac's file names come decomposed, and some keyboards split ำ. */
export const keyOf = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\u0e4d([\u0e48-\u0e4b])/g, "$1\u0e4d")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** Also without Vietnamese accents. Thai marks stay, since they are part of the spelling. */
export const bareKeyOf = (text: string) =>
  keyOf(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/đ/g, "d");
