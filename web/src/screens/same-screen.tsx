import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { Form, TextField } from "../components/fields";
import { Page } from "../components/page";
import { remembered } from "../device/storage";
import { t } from "../i18n";
import { enter, send } from "../net/session";
import type { SettingsChoice } from "../protocol";
import { SettingsFields, USUAL_SETTINGS } from "./settings-fields";

const MOST_PLAYERS = 4;

const names = remembered("sameScreenNames", ["", ""]);

export async function startSameScreen(
  [name = "", ...companions]: string[],
  chosen: SettingsChoice,
) {
  const settings = { ...chosen, sameScreen: true };
  const failure = await enter("room:create", { name, companions, settings });
  if (!failure) send("game:start", {});
  return failure;
}

export function SameScreen() {
  const [settings, setSettings] = useState({ ...USUAL_SETTINGS, sameScreen: true });
  const typed = names.value;
  const standIn = (index: number) => t("setup.player", { number: index + 1 });
  const filled = typed.map((name, index) => name.trim() || standIn(index));
  const set = (next: string[]) => {
    names.value = next;
  };
  return (
    <Page title={t("home.sameScreen")}>
      <Form action={t("lobby.start")} submit={() => startSameScreen(filled, settings)}>
        <fieldset class="names">
          <legend>{t("setup.players")}</legend>
          {typed.map((name, index) => (
            <div key={index} data-seat={index + 1}>
              <TextField
                label={standIn(index)}
                placeholder={standIn(index)}
                value={name}
                onChange={(text) => set(typed.map((old, at) => (at === index ? text : old)))}
              />
              {typed.length > 1 && (
                <Button
                  look="quiet"
                  icon="close"
                  label={t("setup.removePlayer", { number: index + 1 })}
                  onClick={() => set(typed.filter((_, at) => at !== index))}
                />
              )}
            </div>
          ))}
          {typed.length < MOST_PLAYERS && (
            <Button look="quiet" icon="plus" onClick={() => set([...typed, ""])}>
              {t("setup.addPlayer")}
            </Button>
          )}
        </fieldset>
        <SettingsFields settings={settings} onChange={setSettings} />
      </Form>
    </Page>
  );
}
