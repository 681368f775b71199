import type { RefusalView, Role } from "../../base/protocol";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { languageOf } from "../../ui/text";
import { PictureButton } from "./pictures/button";
import { t } from "./strings";
import { blockOf, columnsOf, offersPictures, type Row, withCell, withTick } from "./table";
import type { Edit } from "./use-list";
import { Reason } from "./wording";

export type RowProps = {
  at: number;
  row: Row;
  roles: Role[];
  drawings?: string[];
  problem?: RefusalView;
  hasNoWord: boolean;
  /** Only one row's controls are stops for Tab. */
  isCurrent: boolean;
  edit: Edit;
  hear(word: string): void;
};

export function EditableRow(props: RowProps) {
  const { at, row, roles, problem, hasNoWord, edit, hear } = props;
  const tabIndex = props.isCurrent ? 0 : -1;
  const number = at + 1;
  const state = problem ? "faulty" : row.isKept ? "kept" : row.isHeader ? "header" : "left-out";
  const hasNote = problem || row.doubt || hasNoWord;
  const pictureButton = (block: number, image?: string) => {
    const word = row.cells[columnsOf(roles, "word")[block] ?? -1];
    return row.isKept && <PictureButton {...{ image, word, number, tabIndex }} />;
  };
  return (
    <tbody class={row.doubt && !problem ? "doubted" : undefined} data-row={at} data-state={state}>
      <tr>
        <td>
          <label class="word-tick">
            <input
              type="checkbox"
              checked={row.isKept}
              tabIndex={tabIndex}
              aria-label={t("words.tick", { number, text: row.cells.filter(Boolean).join(", ") })}
              onChange={() => edit((table) => withTick(table, at, !row.isKept))}
            />
          </label>
        </td>
        {roles.map((role, column) => {
          const cell = row.cells[column] ?? "";
          // A drawing is shown in place of its name, until it is typed over or deleted.
          const isDrawn = role === "picture" && props.drawings?.includes(cell);
          const text = isDrawn ? "" : cell;
          return (
            <td key={column} data-role={role} data-block={blockOf(roles, column)}>
              <div>
                {role === "picture" &&
                  pictureButton(blockOf(roles, column), isDrawn ? cell : undefined)}
                {role === "word" && (
                  <Button
                    look="quiet"
                    icon="speaker"
                    tabIndex={tabIndex}
                    disabled={row.isHeader || hasNoWord || !text.trim()}
                    label={t("words.hear", { word: text })}
                    onClick={() => hear(text)}
                  />
                )}
                <span class="word-cell" lang={languageOf(text)} translate={false}>
                  {/* Unseen, this makes the field as tall as its text. */}
                  <span aria-hidden="true">{text} </span>
                  <textarea
                    rows={1}
                    value={text}
                    tabIndex={tabIndex}
                    aria-label={t("words.cell", { role: t(`words.role.${role}`), number })}
                    autocapitalize="off"
                    enterkeyhint="next"
                    spellcheck={false}
                    onKeyDown={({ key }) => {
                      if (isDrawn && (key === "Backspace" || key === "Delete"))
                        edit((table) => withCell(table, at, column, ""));
                    }}
                    onInput={({ currentTarget: { value } }) => {
                      const typed = value.replace(/[\n\t]/g, " ");
                      edit((table) => withCell(table, at, column, typed), `${at} ${column}`);
                    }}
                  />
                </span>
              </div>
            </td>
          );
        })}
        {offersPictures(roles) && <td>{pictureButton(0)}</td>}
      </tr>
      {hasNote && (
        <tr>
          <td colSpan={roles.length + (offersPictures(roles) ? 2 : 1)} class="word-note">
            <Note {...props} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

function Note({ at, row, problem, isCurrent, edit }: RowProps) {
  if (problem)
    return (
      <p class="pinned">
        <Reason of={problem} /> {t("words.mend")}
      </p>
    );
  if (!row.doubt) return <p class="pinned muted">{t("words.noWord")}</p>;
  const isTitle = row.doubt.code === "title_or_word";
  const answers = [
    [true, t(isTitle ? "words.isWord" : "words.keep")],
    [false, t(isTitle ? "words.isTitle" : "words.leaveOut")],
  ] as const;
  const isOdd = row.doubt.code === "unclear_columns";
  return (
    <div class="pinned word-question">
      <p>{isOdd ? t("words.oddRow") : <Reason of={row.doubt} />}</p>
      <div>
        {answers.map(([isKept, answer]) => (
          <Button
            key={answer}
            tabIndex={isCurrent ? 0 : -1}
            aria-pressed={isKept === row.isKept}
            onClick={() => edit((table) => withTick(table, at, isKept))}
          >
            {isKept === row.isKept && <Icon name="check" />}
            {answer}
          </Button>
        ))}
      </div>
    </div>
  );
}
