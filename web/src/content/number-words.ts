const UNITS = ["", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"];

export const WAITING = "Chờ";
export const WON = "Kinh";

/** A voice reads digits in its own way, or in English, so numbers are given to it as words. */
export function numberWords(symbol: string): string {
  const [tens, unit] = [Math.floor(Number(symbol) / 10), Number(symbol) % 10];
  if (!tens) return UNITS[unit] ?? "";
  const head = tens === 1 ? "mười" : `${UNITS[tens]} mươi`;
  const tail = unit === 5 ? "lăm" : unit === 1 && tens > 1 ? "mốt" : UNITS[unit];
  return `${head} ${tail}`.trim();
}
