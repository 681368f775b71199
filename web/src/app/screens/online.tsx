import { useState } from "preact/hooks";
import { preferences } from "../../base/preferences";
import { DEFAULT_SETTINGS } from "../../base/protocol";
import { ownName } from "../../client/own-name";
import { enter } from "../../client/session";
import { type Chosen, toSend, withVariant } from "../../room/settings/chosen";
import { SettingsFields } from "../../room/settings/form";
import { NeedsServer } from "../../stores/offline/needs-server";
import { Choice, Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { t } from "../strings";
import { joinByCode, NameField } from "./join";
import { SavedGames } from "./saved-games";

export const Online = () => <JoinOrCreate title={t("home.online")} preset={DEFAULT_SETTINGS} />;

export function LotoOnline() {
  const preset = { ...withVariant(DEFAULT_SETTINGS, "loto"), interval: preferences.value.interval };
  return <JoinOrCreate title={t("variant.loto")} preset={preset} />;
}

/** Back from a room leads to these forms, which must not look like the only way in again. */
export const OwnRooms = () => <SavedGames only={({ sameScreen }) => !sameScreen} />;

function JoinOrCreate({ title, preset }: { title: string; preset: Chosen }) {
  const [creating, setCreating] = useState(true);
  const [code, setCode] = useState("");
  return (
    <Page title={title}>
      <OwnRooms />
      <NeedsServer>
        <Choice
          legend={t("setup.joinOrCreate")}
          hideLegend
          value={creating}
          options={[
            [true, t("setup.newRoom")],
            [false, t("setup.joinRoom")],
          ]}
          onChange={setCreating}
        />
        {creating ? (
          <CreateRoom preset={preset} />
        ) : (
          <Form action={t("setup.join")} submit={() => joinByCode(code)}>
            <NameField />
            <TextField
              label={t("setup.code")}
              name="code"
              class="code"
              autocapitalize="characters"
              required
              value={code}
              onChange={setCode}
            />
          </Form>
        )}
      </NeedsServer>
    </Page>
  );
}

function CreateRoom({ preset }: { preset: Chosen }) {
  const [settings, setSettings] = useState(preset);
  const create = () => enter("room:create", { name: ownName.value, settings: toSend(settings) });
  return (
    <Form action={t("setup.create")} submit={create}>
      <NameField />
      <SettingsFields settings={settings} onChange={setSettings} />
    </Form>
  );
}
