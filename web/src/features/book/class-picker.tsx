import { Select } from "../../ui/fields";
import { chosenClass, chosenClassId } from "./classes";
import { classes } from "./store";
import { t } from "./strings";

export default function ClassPicker() {
  return (
    <Select
      label={t("book.class")}
      value={chosenClass.value?.id ?? ""}
      options={[
        ...classes.value.map(({ id, name }): [string, string] => [id, name]),
        ["", t("book.noClass")],
      ]}
      onChange={(id) => {
        chosenClassId.value = id;
      }}
    />
  );
}
