import { useState } from "preact/hooks";
import { t } from "../../stores/book/strings";
import { Confirm, Dialog } from "../../ui/dialog";
import { Form, TextField } from "../../ui/fields";
import { Opener } from "../../ui/opener";

type RenameProps = {
  name: string;
  problemWith?(name: string): string | undefined;
  rename(name: string): Promise<unknown>;
};

export function RenameButton(props: RenameProps) {
  return (
    <Opener opens={(close) => <Rename {...props} onClose={close} />}>{t("book.rename")}</Opener>
  );
}

function Rename({ name, problemWith, rename, onClose }: RenameProps & { onClose(): void }) {
  const [typed, setTyped] = useState(name);
  const tidied = typed.replace(/\s+/g, " ").trim().normalize();
  async function save() {
    if (await rename(tidied || name)) onClose();
    return null;
  }
  return (
    <Dialog title={t("book.rename")} onClose={onClose}>
      <Form action={t("book.save")} submit={save}>
        <TextField
          label={t("book.name")}
          required
          autofocus
          value={typed}
          problem={tidied ? problemWith?.(tidied) : undefined}
          onChange={setTyped}
        />
      </Form>
    </Dialog>
  );
}

type DeleteProps = { title: string; name: string; isSmall?: boolean; remove(): void };

export function DeleteButton({ title, name, isSmall, remove }: DeleteProps) {
  return (
    <Opener
      look={isSmall ? "quiet" : "danger"}
      icon="bin"
      label={isSmall ? `${title}: ${name}` : undefined}
      opens={(close) => (
        <Confirm
          title={title}
          question={t("book.deleteQuestion", { name })}
          answers={[[t("book.deleteForGood"), remove]]}
          onClose={close}
        />
      )}
    >
      {isSmall ? undefined : title}
    </Opener>
  );
}
