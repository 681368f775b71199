const SWAPS = [
  ['<html lang="en">', '<html lang="vi" data-game="loto">'],
  [/Thai Bingo needs JavaScript[^<]*/g, "Lô tô cần JavaScript."],
  [
    /Hear a Thai letter[^"]*/g,
    "Chơi lô tô ngày Tết: mỗi người một vé, nghe hô số, đủ hàng là Kinh!",
  ],
  [/Thai Bingo/g, "Lô tô"],
  [/\/(?=icon[.-]|manifest\.)/g, "/loto/"],
];

/** The page as Lô tô's door. A chat app runs no script, so the name must be in the file. */
export const asLotoDoor = (page) =>
  SWAPS.reduce((text, [from, to]) => text.replace(from, to), page);
