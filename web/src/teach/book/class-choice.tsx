import type { ComponentChildren } from "preact";
import { classes, revision } from "../../stores/book/store";
import { t } from "../../stores/book/strings";
import { Select } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { NamesDialog } from "./names-dialog";

type Props = {
  label: string;
  classId: string;
  /** A class must be chosen. */
  isNeeded?: boolean;
  onChange(classId: string): void;
  children?: ComponentChildren;
};

/** One of the teacher's classes, or a new one. */
export function ClassChoice({ label, classId, isNeeded, onChange, children }: Props) {
  if (!revision.value) return null;
  const options = classes.value.map(({ id, name }): [string, string] => [id, name]);
  const hasClasses = options.length > 0;
  return (
    <div class="class-choice">
      {hasClasses && (
        <Select
          label={label}
          value={options.some(([id]) => id === classId) ? classId : ""}
          options={isNeeded ? options : [...options, ["", t("book.noClass")]]}
          onChange={onChange}
        />
      )}
      <Opener
        look={isNeeded && !hasClasses ? "primary" : "plain"}
        icon="plus"
        label={hasClasses ? t("book.newClass") : undefined}
        opens={(close) => <NamesDialog onAdded={onChange} onClose={close} />}
      >
        {hasClasses ? undefined : t("book.addClass")}
      </Opener>
      {children}
    </div>
  );
}
