import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../base/protocol";
import { addClass, addPupils } from "../../stores/book/classes";
import type { SchoolClass } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import { Dialog } from "../../ui/dialog";
import { Form, Obstacle, TextField } from "../../ui/fields";
import { Name } from "../../ui/text";
import { MOST_PUPILS, readNames } from "./pasted-names";
import { BookProblem } from "./problem";
import "./names.css";

type Props = {
  /** Without it, a new class is made. */
  group?: SchoolClass;
  onAdded?(classId: string): void;
  onClose(): void;
};

// A tap beside the dialog closes it, and must not cost forty typed names.
const drafts = new Map<string | undefined, { title: string; text: string }>();

export function NamesDialog({ group, onAdded, onClose }: Props) {
  const [draft, setDraft] = useState(drafts.get(group?.id) ?? { title: "", text: "" });
  const edit = (edited: Partial<typeof draft>) => {
    drafts.set(group?.id, { ...draft, ...edited });
    setDraft({ ...draft, ...edited });
  };
  const inClass = group?.pupils.map(({ name }) => name) ?? [];
  const { names, twins, cut, known, refused } = readNames(draft.text, inClass);
  async function save() {
    const title = draft.title.trim() || t("book.myClass");
    const id = group
      ? (await addPupils(group.id, names)) && group.id
      : await addClass(title, names);
    if (!id) return null;
    drafts.delete(group?.id);
    onAdded?.(id);
    onClose();
    return null;
  }
  return (
    <Dialog title={t(group ? "book.addPupils" : "book.newClass")} onClose={onClose}>
      <Form action={t("book.save")} submit={save}>
        {!group && (
          <TextField
            label={t("book.className")}
            placeholder={t("book.myClass")}
            autofocus
            value={draft.title}
            onChange={(title) => edit({ title })}
          />
        )}
        <label class="field">
          <span>{t("book.names")}</span>
          <textarea
            rows={6}
            dir="auto"
            spellcheck={false}
            translate={false}
            placeholder={t("book.namesHint")}
            value={draft.text}
            onInput={(event) => edit({ text: event.currentTarget.value })}
          />
        </label>
        <p class="muted" role="status">
          {t("book.pupilCount", { count: names.length })}
        </p>
        <ul class="read-names">
          {names.slice(0, MOST_PUPILS).map((name) => (
            <li key={name}>
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
        {twins.length > 0 && <p class="note">{t("book.twins", { names: twins.join(", ") })}</p>}
        {cut.length > 0 && <p class="note">{t("book.cut", { names: cut.join(", ") })}</p>}
        {known.length > 0 && <p class="note">{t("book.known", { names: known.join(", ") })}</p>}
        {refused.length > 0 && (
          <Obstacle>
            {t("book.refused", { most: MAX_NAME_LENGTH, names: refused.slice(0, 5).join(", ") })}
          </Obstacle>
        )}
        {inClass.length + names.length > MOST_PUPILS && (
          <Obstacle>{t("book.tooMany", { most: MOST_PUPILS })}</Obstacle>
        )}
        <BookProblem />
      </Form>
    </Dialog>
  );
}
