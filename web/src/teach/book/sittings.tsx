/** Each game and piece of homework, and who was who in it. */
import { useState } from "preact/hooks";
import { dayAndTime } from "../../stores/book/dates";
import { correctRow, deleteResults, deleteRow, type Term } from "../../stores/book/entries";
import type { Row, SchoolClass } from "../../stores/book/records";
import { rich, t } from "../../stores/book/strings";
import { type Sitting, sittingsOf, tallyOfRow, totalOf } from "../../stores/book/sums";
import { Dialog } from "../../ui/dialog";
import { Name } from "../../ui/text";
import { DeleteButton } from "./editing";
import { Line } from "./figures";
import { inWords, Overall, percentText, TallyBar } from "./tally";

type Props = { group: SchoolClass; term: Term; isOnePupil?: boolean };

const whenOf = ({ at, kind }: Sitting) => `${t(`book.${kind}`)} · ${dayAndTime(at)}`;

const playerCount = ({ results }: Sitting) =>
  new Set(results.flatMap(({ rows }) => rows.map((row) => row.pupilId ?? row.name))).size;

export function Sittings({ group, term, isOnePupil }: Props) {
  const [openId, setOpenId] = useState<string>();
  const sittings = sittingsOf(term.results).reverse();
  const open = sittings.find(({ id }) => id === openId);
  const close = () => setOpenId(undefined);
  const detailOf = (sitting: Sitting) =>
    isOnePupil
      ? whenOf(sitting)
      : `${whenOf(sitting)} · ${t("book.pupilCount", { count: playerCount(sitting) })}`;
  return (
    <>
      <ul class="book-list">
        {sittings.map((sitting) => (
          <li key={sitting.id}>
            <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(sitting.id)}>
              <Line
                title={sitting.lessonName}
                detail={detailOf(sitting)}
                tally={totalOf(sitting.results)}
              />
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Dialog title={open.lessonName} wide onClose={close}>
          <p class="muted">{whenOf(open)}</p>
          <Overall tally={totalOf(open.results)} />
          <WhoWasWho group={group} sitting={open} />
          {!isOnePupil && (
            <DeleteButton
              title={t("book.deleteSitting")}
              name={open.lessonName}
              remove={() => deleteResults(open.results.map(({ id }) => id))}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

function WhoWasWho({ group, sitting }: { group: SchoolClass; sitting: Sitting }) {
  const isOwnName = ({ name, pupilId }: Row) =>
    group.pupils.some((pupil) => pupil.id === pupilId && pupil.name === name);
  return (
    <ul class="book-list who-was-who">
      {sitting.results.flatMap(({ id, rows }) =>
        rows.map((row) => (
          <li key={`${id} ${row.key}`}>
            <select
              aria-label={t("book.whoWas", { name: row.name })}
              value={row.pupilId ?? ""}
              onChange={(event) => correctRow(id, row.key, event.currentTarget.value || null)}
            >
              <option value="">{t("book.stranger")}</option>
              {group.pupils.map((pupil) => (
                <option key={pupil.id} value={pupil.id}>
                  {pupil.name}
                </option>
              ))}
            </select>
            <TallyBar tally={tallyOfRow(row)} />
            <b>{percentText(tallyOfRow(row))}</b>
            <DeleteButton
              title={t("book.deleteRow")}
              name={row.name}
              isSmall
              remove={() => deleteRow(id, row.key)}
            />
            <small class="muted">
              {!isOwnName(row) && (
                <b>{rich("book.joinedAs", { name: <Name>{row.name}</Name> })} · </b>
              )}
              {inWords(tallyOfRow(row))}
            </small>
          </li>
        )),
      )}
    </ul>
  );
}
