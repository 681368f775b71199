import { signal } from "@preact/signals";
import { go } from "../../base/router";
import { load, save } from "../../base/storage";
import { enter } from "../../client/session";
import { NeedsServer } from "../../features/offline/needs-server";
import { nickname } from "../../room/settings/nicknames";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Code } from "../../ui/text";
import { rich, t } from "../strings";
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
