/** Names that were typed in a game or in homework, and are nobody's in the class. */
import { useState } from "preact/hooks";
import { isName } from "../../base/names";
import { addPupils, deleteStranger, recognise } from "../../stores/book/classes";
import { shortDay } from "../../stores/book/dates";
import type { Term } from "../../stores/book/entries";
import type { SchoolClass } from "../../stores/book/records";
import {
  likelyPupil,
  pupilNamed,
  type Stranger,
  strangersToAskAbout,
} from "../../stores/book/results";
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

const keyOf = ({ name, only }: Stranger) => `${name} ${only?.id}`;

function WhoAreThey({ group, term, onClose }: Props) {
  const strangers = strangersToAskAbout(term.results);
  const [choices, setChoices] = useState(new Map<string, string>());
  const mayBeNew = (name: string) => isName(name) && !pupilNamed(group.pupils, name);
  // A teacher who never typed a list gets one from her first game.
  const guessAt = ({ name, only }: Stranger) =>
    !group.pupils.length && mayBeNew(name)
      ? NEW
      : likelyPupil(group.pupils, name, only ? [only] : term.results)?.id;
  const choiceFor = (stranger: Stranger) => choices.get(keyOf(stranger)) ?? guessAt(stranger) ?? "";
  async function save() {
    const added = strangers.filter((stranger) => choiceFor(stranger) === NEW);
    const changes = strangers
      .filter((stranger) => choiceFor(stranger) && !added.includes(stranger))
      .map((stranger) => recognise(group.id, stranger, choiceFor(stranger)));
    const adding = addPupils(group.id, [...new Set(added.map(({ name }) => name))]);
    if ((await Promise.all([...changes, adding])).every(Boolean)) onClose();
  }
  return (
    <Dialog title={t("book.sayWho")} onClose={onClose}>
      <ul class="who-was-who">
        {strangers.map((stranger) => (
          <li key={keyOf(stranger)}>
            <Name>{stranger.name}</Name>
            <select
              aria-label={t("book.whoWas", { name: stranger.name })}
              value={choiceFor(stranger)}
              onChange={(event) =>
                setChoices(new Map(choices).set(keyOf(stranger), event.currentTarget.value))
              }
            >
              <option value="">{t("book.stranger")}</option>
              {mayBeNew(stranger.name) && <option value={NEW}>{t("book.newPupil")}</option>}
              {group.pupils.map((pupil) => (
                <option key={pupil.id} value={pupil.id}>
                  {pupil.name}
                </option>
              ))}
            </select>
            <DeleteButton
              title={t("book.deleteRow")}
              name={stranger.name}
              isSmall
              remove={() => deleteStranger(group.id, stranger)}
            />
            {stranger.only && (
              <small class="muted">
                {shortDay(stranger.only.at)} · <Name>{stranger.only.lessonName}</Name>
              </small>
            )}
          </li>
        ))}
      </ul>
      <Button look="primary" onClick={save}>
        {t("book.save")}
      </Button>
    </Dialog>
  );
}
