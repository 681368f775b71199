import { useState } from "preact/hooks";
import { Choice, Form, TextField } from "../components/fields";
import { Page } from "../components/page";
import { t } from "../i18n";
import { enter } from "../net/session";
import { joinRoom, NameField, ownName } from "./join";
import { SettingsFields, USUAL_SETTINGS } from "./settings-fields";

export function Online() {
  const [creating, setCreating] = useState(true);
  const [code, setCode] = useState("");
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const create = () => enter("room:create", { name: ownName.value, settings });
  return (
    <Page title={t("home.online")}>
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
      <Form
        action={t(creating ? "setup.create" : "setup.join")}
        submit={creating ? create : () => joinRoom(code)}
      >
        <NameField />
        {creating ? (
          <SettingsFields settings={settings} onChange={setSettings} />
        ) : (
          <TextField
            label={t("setup.code")}
            name="code"
            class="code"
            autocapitalize="characters"
            required
            value={code}
            onChange={setCode}
          />
        )}
      </Form>
    </Page>
  );
}
