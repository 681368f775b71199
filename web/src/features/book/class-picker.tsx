import { go } from "../../base/router";
import { Button } from "../../ui/button";
import { ClassChoice } from "./class-choice";
import { chooseClass, chosenClassId } from "./classes";
import { ExportReminder } from "./reminder";
import { t } from "./strings";

/** For Teach: the class that the next game or homework is for, and the way to its book. */
export default function ClassPicker() {
  return (
    <>
      <ClassChoice label={t("book.class")} classId={chosenClassId.value} onChange={chooseClass}>
        <Button icon="book" onClick={() => go("#book")}>
          {t("book.title")}
        </Button>
      </ClassChoice>
      <ExportReminder />
    </>
  );
}
