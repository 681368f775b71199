import { signal } from "@preact/signals";
import { Button } from "../components/button";
import { Form, TextField } from "../components/fields";
import { Page } from "../components/page";
import { Code } from "../components/text";
import { go } from "../device/router";
import { load, save } from "../device/storage";
import { rich, t } from "../i18n";
import { enter } from "../net/session";
import { NeedsServer } from "../offline/needs-server";
import { nickname } from "../settings/nicknames";
import { ResumeOffers } from "./resume";

// Not shared between tabs as it is typed: each tab may be another player.
export const ownName = signal(load("name", ""));

export const joinRoom = (code: string) => enter("room:join", { code, name: ownName.value });

export function NameField() {
  const setName = (name: string) => {
    ownName.value = name;
    save("name", name);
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
      <NeedsServer>
        <Form action={t("setup.join")} submit={() => joinRoom(code)}>
          <NameField />
        </Form>
      </NeedsServer>
      <Button look="quiet" icon="eye" onClick={() => go(`r/${code}#watch`, "replace")}>
        {t("watch.offer")}
      </Button>
    </Page>
  );
}
