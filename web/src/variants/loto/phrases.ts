import { LOTO_PHRASES } from "../../content/loto-phrases";

export const WAITING = "Chờ";
export const WON = "Kinh";

/** A voice reads digits in its own way, or in English, so numbers are given to it as words. */
export const numberWords = (symbol: string) => LOTO_PHRASES[symbol] ?? symbol;
