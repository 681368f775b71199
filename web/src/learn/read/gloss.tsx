/** What a piece of text means, in short. */
import type { Part, TextPiece } from "../../base/protocol";
import { Meaning, type Meant, meaningOf } from "../../content/meaning";
import { t } from "./strings";

/** A second sense stands under a word only if both are this short. */
const SHORT_GLOSS = 22;

export const meantBy = ({ meanings }: Part): Meant => ({
  meaning: meanings.en,
  meanings: { vi: meanings.vi },
});

const firstSenses = (meant: Meant | undefined, count: number) =>
  meaningOf(meant).split("; ").slice(0, count).join("; ");

/** "water + cold" */
export const sumOf = (parts: Part[] = []) =>
  parts.map((part) => firstSenses(meantBy(part), 1)).join(" + ");

export function Gloss({ piece: { cue, parts, value } }: { piece: TextPiece }) {
  if (value) return <b class="text-gloss">{value}</b>;
  if (parts)
    return (
      <span class="text-gloss">
        <i>{t("read.partsMark")}</i> {sumOf(parts)}
      </span>
    );
  const both = firstSenses(cue, 2);
  return (
    <span class="text-gloss">
      <Meaning of={{ meaning: both.length > SHORT_GLOSS ? firstSenses(cue, 1) : both }} />
    </span>
  );
}
