import type { Rewording } from "../../base/i18n";

const BOARD_TO_CARD = {
  en: [
    [/\bBoard/g, "Card"],
    [/\bboard/g, "card"],
  ],
  th: [[/กระดาน/g, "บัตร"]],
  vi: [
    [/Bảng/g, "Vé"],
    [/bảng(?! xếp hạng)/g, "vé"],
  ],
} as const;

/** The screens that both games share say "board". Lô tô's own strings mean it when they do. */
export const inLotoTerms: Rewording = (text, key, language) => {
  let said = text;
  if (!key.startsWith("loto."))
    for (const [board, card] of BOARD_TO_CARD[language]) said = said.replace(board, card);
  return said;
};
