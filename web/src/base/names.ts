import { MAX_NAME_LENGTH } from "./protocol";

const UNSEEN =
  /[\p{Cc}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{13441}\u{13442}\u{1d159}]|\u{16fe4}/gu;
const MISPLACED_MARKS = /^\p{M}|\p{M}{5}/u;

/** Whether a room would take this name, for a form that must know before there is a room to ask. */
export function isName(typed: string): boolean {
  const name = typed.replace(UNSEEN, "").replace(/\s+/g, " ").trim().normalize();
  const length = [...name.replace(/[\p{M}ำ]/gu, "")].length;
  return length >= 1 && length <= MAX_NAME_LENGTH && !MISPLACED_MARKS.test(name);
}

/** What older Thai fonts keep at U+F700 and up, which a PDF copies as such. */
const SHIFTED_THAI =
  "ฐ\u0e34\u0e35\u0e36\u0e37\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e48\u0e49\u0e4a\u0e4b\u0e4c" +
  "ญ\u0e31\u0e4d\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e38\u0e39\u0e3a";

/**
 * Equal for two names that a reader would take for the same, however they were typed.
 * `appearance` in shared/text.py is the same rule, and both pass tests/support/same-names.json.
 */
export const nameKey = (name: string) =>
  name
    .replace(/\s/g, " ")
    .replace(UNSEEN, "")
    .replace(/[\uf700-\uf71a]/g, (char) => SHIFTED_THAI.charAt(char.charCodeAt(0) - 0xf700))
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u2010-\u2015]/g, "-")
    .replace(/ð/g, "đ")
    .replace(/ +/g, " ")
    .trim()
    .replace(/เเ/g, "แ")
    .replace(/ๅ/g, "า")
    .replace(/ (?=\p{M})/gu, "")
    // A Thai tone mark typed after the vowel that follows it.
    .replace(/([าะ])([\u0e48-\u0e4b]+)/g, "$2$1")
    // Vietnamese puts the tone mark on either vowel: Thúy, Thuý.
    .replace(/([\u0300\u0301\u0303\u0309\u0323]+)((?:[aeiouy]|\u0302|\u0306|\u031b)+)/g, "$2$1")
    // Marks on one letter look the same in any order, and typed twice.
    .replace(/\p{M}{2,}/gu, (marks) => [...new Set(marks)].sort().join(""))
    .normalize();
