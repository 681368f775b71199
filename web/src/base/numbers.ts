const THAI_ZERO = 0x0e50;

/** As people type it: in Thai or wide digits too. Null if it is anything but a whole number. */
export function wholeNumber(typed: string): number | null {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO));
  return /^\d{1,9}$/.test(digits) ? Number(digits) : null;
}
