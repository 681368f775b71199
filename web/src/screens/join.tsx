import { Button } from "../components/button";
import { Form, TextField } from "../components/fields";
import { Page } from "../components/page";
import { Code } from "../components/text";
import { go } from "../device/router";
import { remembered } from "../device/storage";
import { rich, t } from "../i18n";
import { enter } from "../net/session";
import { nickname } from "../settings/nicknames";
import { ResumeOffers } from "./resume";

export const ownName = remembered("name", "");

export const joinRoom = (code: string) => enter("room:join", { code, name: ownName.value });

export function NameField() {
  const setName = (name: string) => {
    ownName.value = name;
  };
  return (
    <div class="name-field">
      <TextField
        label={t("setup.yourName")}
        name="name"
        required
        autofocus
        value={ownName.value}
        onChange={setName}
      />
      <Button icon="dice" label={t("nickname.offer")} onClick={() => setName(nickname())} />
    </div>
  );
}

export function JoinByLink({ code }: { code: string }) {
  return (
    <Page title={rich("setup.room", { code: <Code>{code}</Code> })}>
      <ResumeOffers code={code} />
      <Form action={t("setup.join")} submit={() => joinRoom(code)}>
        <NameField />
      </Form>
      <Button look="quiet" icon="eye" onClick={() => go(`r/${code}#watch`, "replace")}>
        {t("watch.offer")}
      </Button>
    </Page>
  );
}
