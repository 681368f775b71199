/** Each game and piece of homework, and who was who in it. */

import { useState } from "preact/hooks";
import { dayAndTime } from "../../stores/book/dates";
import { deleteResults, type Term } from "../../stores/book/entries";
import type { SchoolClass } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import { type Sitting, sittingsOf, totalOf, whoIs } from "../../stores/book/sums";
import { Dialog } from "../../ui/dialog";
import { DeleteButton } from "./editing";
import { Line } from "./figures";
import { Overall } from "./tally";
import { WhoWasWho } from "./who-was-who";

type Props = { group: SchoolClass; term: Term; isOnePupil?: boolean };

const whenOf = ({ at, kind }: Sitting) => `${t(`book.${kind}`)} · ${dayAndTime(at)}`;

const playerCount = ({ results }: Sitting) =>
  new Set(results.flatMap(({ rows }) => rows.map(whoIs))).size;

export function Sittings({ group, term, isOnePupil }: Props) {
  const [openId, setOpenId] = useState<string>();
  const sittings = sittingsOf(term.results).reverse();
  const open = sittings.find(({ id }) => id === openId);
  const repeats = term.repeats.filter(({ assignmentId }) => assignmentId === openId);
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
          <WhoWasWho group={group} results={open.results} repeats={repeats} />
          {!isOnePupil && (
            <DeleteButton
              title={t("book.deleteSitting")}
              name={open.lessonName}
              remove={() => deleteResults([...open.results, ...repeats].map(({ id }) => id))}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
