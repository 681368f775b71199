/** Names that were typed in a game or in homework, and are nobody's in the class. */
import { useState } from "preact/hooks";
import { isName } from "../../base/names";
import { addPupils, deleteStranger, recognise } from "../../stores/book/classes";
import type { Term } from "../../stores/book/entries";
import type { SchoolClass } from "../../stores/book/records";
import { likelyPupil, pupilNamed } from "../../stores/book/results";
import { t } from "../../stores/book/strings";
import { strangersIn } from "../../stores/book/sums";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Opener } from "../../ui/opener";
import { Name } from "../../ui/text";
import { DeleteButton } from "./editing";
import "./who-was-who.css";

const NEW = "new";

export function Strangers({ group, term }: { group: SchoolClass; term: Term }) {
  const names = strangersIn(term.results);
  if (!names.length) return null;
  return (
    <div class="note book-note">
      {t("book.strangers", { count: names.length })}
      <Opener opens={(close) => <WhoAreThey group={group} term={term} onClose={close} />}>
        {t("book.sayWho")}
      </Opener>
    </div>
  );
}

type Props = { group: SchoolClass; term: Term; onClose(): void };

function WhoAreThey({ group, term, onClose }: Props) {
  const names = strangersIn(term.results);
  const [choices, setChoices] = useState(new Map<string, string>());
  const mayBeNew = (name: string) => isName(name) && !pupilNamed(group.pupils, name);
  // A teacher who never typed a list gets one from her first game.
  const guessAt = (name: string) =>
    !group.pupils.length && mayBeNew(name)
      ? NEW
      : likelyPupil(group.pupils, name, term.results)?.id;
  const choiceFor = (name: string) => choices.get(name) ?? guessAt(name) ?? "";
  async function save() {
    const added = names.filter((name) => choiceFor(name) === NEW);
    const changes = names
      .filter((name) => choiceFor(name) && !added.includes(name))
      .map((name) => recognise(group.id, name, choiceFor(name)));
    if ((await Promise.all([...changes, addPupils(group.id, added)])).every(Boolean)) onClose();
  }
  return (
    <Dialog title={t("book.sayWho")} onClose={onClose}>
      <ul class="who-was-who">
        {names.map((name) => (
          <li key={name}>
            <Name>{name}</Name>
            <select
              aria-label={t("book.whoWas", { name })}
              value={choiceFor(name)}
              onChange={(event) =>
                setChoices(new Map(choices).set(name, event.currentTarget.value))
              }
            >
              <option value="">{t("book.stranger")}</option>
              {mayBeNew(name) && <option value={NEW}>{t("book.newPupil")}</option>}
              {group.pupils.map((pupil) => (
                <option key={pupil.id} value={pupil.id}>
                  {pupil.name}
                </option>
              ))}
            </select>
            <DeleteButton
              title={t("book.deleteRow")}
              name={name}
              isSmall
              remove={() => deleteStranger(group.id, name)}
            />
          </li>
        ))}
      </ul>
      <Button look="primary" onClick={save}>
        {t("book.save")}
      </Button>
    </Dialog>
  );
}
