import { expect, test } from "vitest";
import { inLotoTerms } from "../src/variants/loto/terms";

const files = import.meta.glob<Record<string, string>>(
  "../src/{base,room,variants/loto}/**/strings/{en,th,vi}.ts",
  { eager: true, import: "default" },
);

test.each([
  [
    "en",
    /(?<!Master )\bboards?\b/i,
    ["Check a paper card", "{name}'s card", "Cards on a page", "Master board"],
  ],
  ["th", /กระดาน(?!รวม)/, ["บัตรของ {name}", "กระดานรวม"]],
  ["vi", /bảng(?! dò số| xếp hạng)/i, ["Vé của {name}", "Bảng dò số"]],
] as const)("in %s, a Lô tô player has a card and never a board", (language, board, examples) => {
  const texts = Object.entries(files)
    .filter(([path]) => path.endsWith(`/${language}.ts`))
    .flatMap(([, table]) => Object.entries(table))
    .map(([key, text]) => inLotoTerms(text, key, language));
  expect(texts.filter((text) => board.test(text))).toEqual([]);
  expect(texts).toEqual(expect.arrayContaining([...examples]));
});
