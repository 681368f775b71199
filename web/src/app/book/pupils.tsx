import { useMemo } from "preact/hooks";
import { go } from "../../base/router";
import type { Term } from "../../features/book/entries";
import { NamesDialog } from "../../features/book/names-dialog";
import type { SchoolClass } from "../../features/book/records";
import { t } from "../../features/book/strings";
import { byPupil, sittingsOf, totalOf } from "../../features/book/sums";
import { Opener } from "../../ui/opener";
import { Line } from "./figures";

export function Pupils({ group, term }: { group: SchoolClass; term: Term }) {
  const own = useMemo(() => byPupil(term.results), [term]);
  const held = sittingsOf(term.results).length;
  return (
    <>
      <ul class="book-list in-columns">
        {group.pupils.map(({ id, name }) => {
          const results = own.get(id) ?? [];
          const detail = t("book.tookPart", { count: sittingsOf(results).length, held });
          return (
            <li key={id}>
              <button type="button" onClick={() => go(`#book=${id}`)}>
                <Line title={name} detail={held ? detail : ""} tally={totalOf(results)} />
              </button>
            </li>
          );
        })}
      </ul>
      <Opener icon="plus" opens={(close) => <NamesDialog group={group} onClose={close} />}>
        {t("book.addPupils")}
      </Opener>
    </>
  );
}
