import { go } from "../../base/router";
import { chooseClass, chosenClass, chosenClassId } from "../../stores/book/classes";
import { t } from "../../stores/book/strings";
import { Button } from "../../ui/button";
import { ClassChoice } from "./class-choice";
import LevelsButton from "./levels/dialog";
import { ExportReminder } from "./reminder";

/** For Teach: the class that the next game or homework is for, and the way to its book. */
export default function ClassPicker() {
  return (
    <>
      <ClassChoice label={t("book.class")} classId={chosenClassId.value} onChange={chooseClass}>
        <Button icon="book" onClick={() => go("#book")}>
          {t("book.title")}
        </Button>
        {Boolean(chosenClass.value?.pupils.length) && <LevelsButton group={chosenClass.value} />}
      </ClassChoice>
      <ExportReminder />
    </>
  );
}
