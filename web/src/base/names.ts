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
