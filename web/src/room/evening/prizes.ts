/** Prizes as a host types or pastes them: one on each line. */

const NONE = "-";
const LIST_MARK = /^(\d{1,2}[.)]|[-–•*])\s+/;

export const prizeLines = (prizes: string[]) => prizes.map((prize) => prize || NONE).join("\n");

export const readPrizes = (text: string) =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (line === NONE ? "" : line.replace(LIST_MARK, "")));

/** As the rules count: a letter with its marks is one. */
export const lengthOf = (text: string) => [...text.replace(/[\p{M}ำ]/gu, "")].length;
