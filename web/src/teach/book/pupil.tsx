import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isName, nameKey } from "../../base/names";
import { go } from "../../base/router";
import { deletePupil, renamePupil } from "../../stores/book/classes";
import type { Term } from "../../stores/book/entries";
import type { Pupil, SchoolClass } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import { byPupil } from "../../stores/book/sums";
import { Name } from "../../ui/text";
import { DeleteButton, RenameButton } from "./editing";
import { PrintButton } from "./parents";
import { Progress } from "./progress";
import { Sittings } from "./sittings";

type Props = { group: SchoolClass; pupil: Pupil; term: Term; children: ComponentChildren };

export function PupilPage({ group, pupil, term, children }: Props) {
  const own = useMemo(
    () => ({ ...term, results: byPupil(term.results).get(pupil.id) ?? [] }),
    [term, pupil.id],
  );
  function problemWith(name: string) {
    if (!isName(name)) return t("error.bad_name");
    const isTaken = group.pupils.some(
      (p) => p.id !== pupil.id && nameKey(p.name) === nameKey(name),
    );
    return isTaken ? t("book.known", { names: name }) : undefined;
  }
  return (
    <>
      <h2 class="pupil-title">
        <Name>{pupil.name}</Name>{" "}
        <small class="muted">
          <Name>{group.name}</Name>
        </small>
      </h2>
      {children}
      {own.results.length ? (
        <>
          <Progress group={group} pupil={pupil} term={own} />
          <PrintButton group={group} pupils={[pupil]} term={term}>
            {t("book.printOne")}
          </PrintButton>
          <h2>{t("book.tab.lessons")}</h2>
          <Sittings group={group} term={own} isOnePupil />
        </>
      ) : (
        <p>{t("book.nothingYet")}</p>
      )}
      <div class="row">
        <RenameButton
          name={pupil.name}
          problemWith={problemWith}
          rename={(name) => renamePupil(group.id, pupil.id, name)}
        />
        <DeleteButton
          title={t("book.deletePupil")}
          name={pupil.name}
          remove={async () => (await deletePupil(group.id, pupil)) && go("#book", "replace")}
        />
      </div>
    </>
  );
}
