import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, MAX_PLAYERS, type Roster } from "../../base/protocol";
import { addClass, addPupils } from "../../stores/book/classes";
import type { SchoolClass } from "../../stores/book/records";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form, Obstacle, Select, TextField } from "../../ui/fields";
import { FileButton } from "../../ui/file-button";
import type { Refusal } from "../words/ask";
import { BookProblem } from "./problem";
import { Columns, Rows } from "./roster/choices";
import { fullNames, keptNames, newcomers } from "./roster/names";
import { t } from "./roster/strings";
import { type ClassList, keyOf, useRoster } from "./roster/use-roster";
import "./names.css";

type Props = {
  /** Without it, a new class is made. */
  group?: SchoolClass;
  onAdded?(classId: string): void;
  onClose(): void;
};

// A tap beside the dialog closes it, and must not cost forty typed names.
const drafts = new Map<string | undefined, ClassList & { title: string }>();

const hasQuestion = ({ isUnsure, sheets, rows }: Roster) =>
  isUnsure || sheets.length > 1 || rows.some(({ isKept }) => !isKept);

export function NamesDialog({ group, onAdded, onClose }: Props) {
  const [draft, setDraft] = useState(drafts.get(group?.id) ?? { title: "", source: "" });
  const edit = (edited: Partial<typeof draft>) => {
    drafts.set(group?.id, { ...draft, ...edited });
    setDraft({ ...draft, ...edited });
  };
  const { source, ticks } = draft;
  const { roster, refusal, isReading, retry, settled } = useRoster(draft);
  const inClass = group?.pupils.map(({ name }) => name) ?? [];

  function outcomeOf(read: Roster) {
    const typed = keptNames(read);
    const found = newcomers(typed.slice(0, MAX_PLAYERS + 1), inClass);
    const { names, refused } = found;
    const isEmpty = !typed.length && (typeof source !== "string" || source.trim());
    const obstacle =
      Math.max(typed.length, inClass.length + names.length) > MAX_PLAYERS
        ? t("book.tooMany", { most: MAX_PLAYERS })
        : refused.length
          ? t("book.refused", { most: MAX_NAME_LENGTH, names: refused.slice(0, 5).join(", ") })
          : isEmpty && t("roster.nobody");
    return { ...found, obstacle };
  }
  const { names, twins, cut, known, obstacle } = outcomeOf(roster);

  async function save() {
    // A tap straight after a paste waits for it to be read, and gives way to a question about it.
    const read = await settled();
    if (!read || (isReading && hasQuestion(read))) return null;
    const { names, places, obstacle } = outcomeOf(read);
    if (obstacle) return null;
    const full = fullNames(read);
    const aliases = places.map((place) => full[place] ?? "");
    const title = draft.title.trim() || t("book.myClass");
    const id = group
      ? (await addPupils(group.id, names, aliases)) && group.id
      : await addClass(title, names, aliases);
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
            placeholder={typeof source === "string" ? t("book.namesHint") : source.name}
            value={typeof source === "string" ? source : ""}
            onInput={(event) => edit({ source: event.currentTarget.value, sheet: "" })}
          />
        </label>
        <div class="roster-status">
          <p class="muted" role="status">
            {isReading ? t("roster.reading") : t("book.pupilCount", { count: names.length })}
          </p>
          {(typeof source !== "string" || !source) && (
            <FileButton
              look="quiet"
              icon="plus"
              accept=".csv,.tsv,.txt,.xlsx"
              onFile={(file) => edit({ source: file, sheet: "" })}
            >
              {t("roster.file")}
            </FileButton>
          )}
        </div>
        {roster.sheets.length > 1 && (
          <Select
            label={t("roster.sheet")}
            value={draft.sheet || roster.sheet}
            options={roster.sheets.map((sheet) => [sheet, sheet])}
            onChange={(sheet) => edit({ sheet })}
          />
        )}
        <Columns roster={roster} onChange={(layout) => edit({ layout })} />
        <Rows
          roster={roster}
          onTick={(row, isKept) => edit({ ticks: { ...ticks, [keyOf(row)]: isKept } })}
        />
        {twins.length > 0 && <p class="note">{t("book.twins", { names: twins.join(", ") })}</p>}
        {cut.length > 0 && <p class="note">{t("book.cut", { names: cut.join(", ") })}</p>}
        {known.length > 0 && <p class="note">{t("book.known", { names: known.join(", ") })}</p>}
        {!isReading && refusal && <Unread refusal={refusal} retry={retry} />}
        {!isReading && !refusal && obstacle && <Obstacle>{obstacle}</Obstacle>}
        <BookProblem />
      </Form>
    </Dialog>
  );
}

function Unread({ refusal: { code }, retry }: { refusal: Refusal; retry(): void }) {
  if (code.includes("too_")) return <Obstacle>{t("roster.tooLarge")}</Obstacle>;
  if (code !== "offline" && code !== "busy") return <Obstacle>{t("roster.unreadable")}</Obstacle>;
  return (
    <>
      <Obstacle>{t("roster.offline")}</Obstacle>
      <Button onClick={retry}>{t("tryAgain")}</Button>
    </>
  );
}
