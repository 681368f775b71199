import { useMemo } from "preact/hooks";
import { go } from "../../base/router";
import type { Term } from "../../stores/book/entries";
import type { SchoolClass } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import { attendanceIn, byPupil, totalOf } from "../../stores/book/sums";
import { Opener } from "../../ui/opener";
import { Line } from "./figures";
import LevelsButton from "./levels/dialog";
import { NamesDialog } from "./names-dialog";

export function Pupils({ group, term }: { group: SchoolClass; term: Term }) {
  const own = useMemo(() => byPupil(term.results), [term]);
  const attendanceOf = attendanceIn(term.results);
  return (
    <>
      <ul class="book-list in-columns">
        {group.pupils.map(({ id, name }) => {
          const results = own.get(id) ?? [];
          const attendance = attendanceOf(results);
          const detail = attendance.held ? t("book.tookPart", attendance) : "";
          return (
            <li key={id}>
              <button type="button" onClick={() => go(`#book=${id}`)}>
                <Line title={name} detail={detail} tally={totalOf(results)} />
              </button>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Opener icon="plus" opens={(close) => <NamesDialog group={group} onClose={close} />}>
          {t("book.addPupils")}
        </Opener>
        {group.pupils.length > 0 && <LevelsButton group={group} />}
      </div>
    </>
  );
}
