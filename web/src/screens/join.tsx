import { Form, TextField } from "../components/fields";
import { Page } from "../components/page";
import { Code } from "../components/text";
import { remembered } from "../device/storage";
import { rich, t } from "../i18n";
import { enter } from "../net/session";
import { ResumeOffers } from "./resume";

export const ownName = remembered("name", "");

export const joinRoom = (code: string) => enter("room:join", { code, name: ownName.value });

export function NameField() {
  return (
    <TextField
      label={t("setup.yourName")}
      name="name"
      required
      autofocus
      value={ownName.value}
      onChange={(name) => {
        ownName.value = name;
      }}
    />
  );
}

export function JoinByLink({ code }: { code: string }) {
  return (
    <Page title={rich("setup.room", { code: <Code>{code}</Code> })}>
      <ResumeOffers code={code} />
      <Form action={t("setup.join")} submit={() => joinRoom(code)}>
        <NameField />
      </Form>
    </Page>
  );
}
