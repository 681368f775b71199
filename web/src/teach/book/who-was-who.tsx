/** Each player's answers in a game or homework, for the teacher to correct. */

import { nameKey } from "../../base/names";
import { dayAndTime } from "../../stores/book/dates";
import { chooseRow, correctRow, deleteRow } from "../../stores/book/entries";
import type { Result, Row, SchoolClass } from "../../stores/book/records";
import { formsOf } from "../../stores/book/short-names";
import { rich, t } from "../../stores/book/strings";
import { tallyOfRow, whoIs } from "../../stores/book/sums";
import { Button } from "../../ui/button";
import { Name } from "../../ui/text";
import { DeleteButton } from "./editing";
import { inWords, percentText, TallyBar } from "./tally";
import "./who-was-who.css";

type Props = { group: SchoolClass; results: Result[]; repeats: Result[] };

export const repeatsOf = ({ assignmentId }: Result, row: Row, repeats: Result[]) =>
  repeats.filter(
    (other) =>
      other.assignmentId === assignmentId && other.rows.some((each) => whoIs(each) === whoIs(row)),
  );

/** Under a hand-in that counts come the same pupil's others. */
export function WhoWasWho({ group, results, repeats }: Props) {
  const lines = results.flatMap((result) =>
    result.rows.flatMap((row): Omit<AnswersProps, "group">[] => {
      const others = repeatsOf(result, row, repeats);
      return [
        { result, row, counts: others.length ? true : undefined },
        ...others.map((other) => ({ result: other, row: other.rows[0] as Row, counts: false })),
      ];
    }),
  );
  return (
    <ul class="who-was-who">
      {lines.map((line) => (
        <Answers key={`${line.result.id} ${line.row.key}`} group={group} {...line} />
      ))}
    </ul>
  );
}

/** `counts` is given only where a pupil has handed in more than once. */
type AnswersProps = { group: SchoolClass; result: Result; row: Row; counts?: boolean };

function Answers({ group, result: { id, at }, row, counts }: AnswersProps) {
  const pupil = group.pupils.find((each) => each.id === row.pupilId);
  const isOwnName = pupil && formsOf(pupil.name).map(nameKey).includes(nameKey(row.name));
  const tally = tallyOfRow(row);
  return (
    <li data-counts={counts}>
      <select
        aria-label={t("book.whoWas", { name: row.name })}
        value={row.pupilId ?? ""}
        onChange={(event) => correctRow(id, row.key, event.currentTarget.value || null)}
      >
        <option value="">{t("book.stranger")}</option>
        {group.pupils.map((each) => (
          <option key={each.id} value={each.id}>
            {each.name}
          </option>
        ))}
      </select>
      <TallyBar tally={tally} />
      <b>{percentText(tally)}</b>
      <DeleteButton
        title={t("book.deleteRow")}
        name={row.name}
        isSmall
        remove={() => deleteRow(id, row.key)}
      />
      <small class="muted">
        {counts !== undefined && (
          <>
            <b>{t(counts ? "book.counts" : "book.notCounted")}</b> · {dayAndTime(at)} ·{" "}
          </>
        )}
        {!isOwnName && <b>{rich("book.joinedAs", { name: <Name>{row.name}</Name> })} · </b>}
        {inWords(tally)}
      </small>
      {counts === false && (
        <Button onClick={() => chooseRow(id, row.key)}>{t("book.countThis")}</Button>
      )}
    </li>
  );
}
