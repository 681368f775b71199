// Pictures that differ only by a value: `swatch-RRGGBB` and `number-N`, each 32 units square.

// Strokes in a box 8 by 14, since a font would differ between devices.
const DIGITS = [
  "M4 0C1 0 0 3 0 7s1 7 4 7 4-3 4-7-1-7-4-7Z",
  "M1.5 3 5 0v14",
  "M.3 3.3C.8-1.3 8-1 7.7 3.8 7.5 7 3 10 0 14h8",
  "M.5 2C2-1 7.5-.6 7.5 3.2c0 2-1.5 3.3-4 3.3C6 6.5 8 7.7 8 10.2 8 15 1.5 15 0 11.7",
  "M6.3 14V0L0 10h8.3",
  "M7.3 0h-6L.6 6.2C4 4 8 5.5 8 9.7 8 15 1.5 15 0 11.7",
  "M6.7.4C2-1 0 3.5 0 9c0 6.7 8 6.5 8 .7C8 4.5 1 4 0 9",
  "M0 0h8L2.8 14",
  "M4 6.4C-.7 6.4-.7 0 4 0s4.7 6.4 0 6.4C-1.3 6.4-1.3 14 4 14s5.3-7.6 0-7.6Z",
  "M1.3 13.6C6 15 8 10.5 8 5 8-1.7 0-1.5 0 4.3 0 9.5 7 10 8 5",
];
const DIGIT_PITCH = 12;
const MOST_DOTS = 10;

// The rim shows white on white, and black on black.
export const swatchPicture = (colour) =>
  `<circle cx="16" cy="16" r="13.5" fill="${colour}" stroke="#9b9b9b"/>`;

/** The numeral on a card, and up to ten dots to count. */
export function numberPicture(number) {
  const digits = [...String(number)];
  const dots = number <= MOST_DOTS ? number : 0;
  const scale = Math.min(dots ? 0.9 : 1.2, 26 / (digits.length * DIGIT_PITCH));
  const strokes = digits.map((digit, at) => {
    const x = (at - digits.length / 2) * DIGIT_PITCH + 2;
    return `<path transform="translate(${x} -7)" d="${DIGITS[digit]}"/>`;
  });
  return [
    '<rect x="1" y="1" width="30" height="30" rx="5" fill="#fff4d6" stroke="#ffb02e"/>',
    `<g transform="translate(16 ${dots ? 11.5 : 16}) scale(${scale.toFixed(2)})" fill="none"`,
    ' stroke="#321b41" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">',
    ...strokes,
    "</g>",
    ...Array.from({ length: dots }, (_, at) => dot(at, dots)),
  ].join("");
}

function dot(at, count) {
  const x = 16 + ((at % 5) - (Math.min(count, 5) - 1) / 2) * 5;
  const y = count > 5 ? 22.4 + Math.floor(at / 5) * 4.8 : 24.6;
  return `<circle cx="${x}" cy="${y.toFixed(1)}" r="1.9" fill="#e0264f"/>`;
}
