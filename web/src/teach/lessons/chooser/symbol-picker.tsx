import { LetterButtons } from "../../../content/letter-buttons";
import { LETTERS, type Letter } from "../../../content/letters";
import { Button } from "../../../ui/button";

export type Group = [label: string, symbols: string[]];

export const glyphsWhere = (isWanted: (letter: Letter) => boolean) =>
  LETTERS.filter(isWanted).map(({ glyph }) => glyph);

type Props = {
  /** Buttons that each take or drop several symbols. */
  groups: Group[];
  /** Grids of symbols to take one by one. */
  grids: string[][];
  chosen: string[];
  onChange(chosen: string[]): void;
};

export function SymbolPicker({ groups, grids, chosen, onChange }: Props) {
  const hasAll = (symbols: string[]) => symbols.every((symbol) => chosen.includes(symbol));
  const toggle = (symbols: string[]) =>
    onChange(
      hasAll(symbols)
        ? chosen.filter((symbol) => !symbols.includes(symbol))
        : [...new Set([...chosen, ...symbols])],
    );
  return (
    <>
      <div class="row symbol-groups">
        {groups.map(([label, symbols]) => (
          <Button key={label} aria-pressed={hasAll(symbols)} onClick={() => toggle(symbols)}>
            {label}
          </Button>
        ))}
      </div>
      {grids.map((symbols) => (
        <LetterButtons
          key={symbols[0]}
          symbols={symbols}
          chosen={chosen}
          onPick={(symbol) => toggle([symbol])}
        />
      ))}
    </>
  );
}
