/** How many boards to print: one for each pupil of her class, at that pupil's level. */
import { useState } from "preact/hooks";
import { wholeNumber } from "../../../base/numbers";
import {
  MAX_EASIER_SHEETS,
  MAX_PAPER_SET,
  type PaperView,
  type View,
} from "../../../base/protocol";
import type { SchoolClass } from "../../../stores/book/records";
import { TextField } from "../../../ui/fields";
import { t } from "./strings";

export type Counts = Omit<PaperView, "set">;

export const totalOf = ({ count, easier = 0 }: Counts) => count + easier;

export function countsFor(group?: SchoolClass): Counts | undefined {
  const easier = group?.pupils.filter((pupil) => pupil.easier).length;
  return group?.pupils.length ? { count: group.pupils.length - (easier ?? 0), easier } : undefined;
}

/** `counts` is null while what is typed makes none. */
export function useCounts(
  label: string,
  first: Counts,
  goal: View["settings"]["goal"],
  hasLevels: boolean,
) {
  // A smaller sheet would nearly always be full first.
  const offersEasier = hasLevels && goal !== "full";
  const [typedTotal, setTotal] = useState<string>();
  const [typedEasier, setEasier] = useState<string>();
  const texts = [typedTotal ?? `${totalOf(first)}`, typedEasier ?? `${first.easier ?? 0}`] as const;
  const [total, easier] = [
    wholeNumber(texts[0]),
    offersEasier && texts[1].trim() ? wholeNumber(texts[1]) : 0,
  ];
  const most = Math.min(total || Infinity, MAX_EASIER_SHEETS);
  const isSound = easier !== null && easier <= most;
  const counts: Counts | null =
    total && total <= MAX_PAPER_SET && isSound
      ? { count: total - easier, ...(easier && { easier }) }
      : null;
  const fields = (
    <>
      <TextField label={label} inputMode="numeric" value={texts[0]} onChange={setTotal} />
      {offersEasier && (
        <TextField
          label={t("print.easier")}
          inputMode="numeric"
          value={texts[1]}
          problem={isSound ? undefined : t("print.easierAtMost", { count: most })}
          onChange={setEasier}
        />
      )}
    </>
  );
  return { counts, fields };
}
