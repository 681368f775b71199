import { useState } from "preact/hooks";
import { isStatic } from "../../base/edition";
import { t } from "../../base/i18n";
import { MAX_BOTS, MAX_SAME_SCREEN_SEATS, type SettingsChoice } from "../../base/protocol";
import { route } from "../../base/router";
import { remembered } from "../../base/storage";
import { enter, send } from "../../client/session";
import { isKept, keep } from "../../features/offline/keeping";
import { type Bot, BotFields, newBot } from "../../room/settings/bots";
import { toSend, USUAL } from "../../room/settings/chosen";
import { SettingsFields } from "../../room/settings/form";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";

const names = remembered("sameScreenNames", ["", ""]);

async function start([name = "", ...companions]: string[], chosen: SettingsChoice, bots: Bot[]) {
  const settings = { ...chosen, sameScreen: true };
  const from = route.value;
  if (isStatic && !(await isKept())) await keep();
  if (route.value !== from) return null;
  const onDevice = isStatic || (await isKept());
  const failure = await enter("room:create", { name, companions, settings }, onDevice);
  if (failure) return failure;
  bots.forEach((bot, index) => {
    send("bot:add", { ...bot, name: bot.name.trim() || undefined }, `bot ${index}`);
  });
  send("game:start", {});
  return null;
}

export const startAlone = (settings: SettingsChoice) => start([t("setup.me")], settings, []);

const replaced = <T,>(items: T[], index: number, item: T) =>
  items.map((old, at) => (at === index ? item : old));
const without = <T,>(items: T[], index: number) => items.filter((_, at) => at !== index);

export function SameScreen() {
  const [settings, setSettings] = useState({ ...USUAL, sameScreen: true });
  const [bots, setBots] = useState<Bot[]>([]);
  const typed = names.value;
  const standIn = (index: number) => t("setup.player", { number: index + 1 });
  const filled = typed.map((name, index) => name.trim() || standIn(index));
  const set = (next: string[]) => {
    names.value = next;
  };
  return (
    <Page title={t("home.sameScreen")}>
      <Form action={t("lobby.start")} submit={() => start(filled, toSend(settings), bots)}>
        <fieldset class="names">
          <legend>{t("setup.players")}</legend>
          {typed.map((name, index) => (
            <div key={index} data-seat={index + 1}>
              <TextField
                label={standIn(index)}
                placeholder={standIn(index)}
                value={name}
                onChange={(text) => set(replaced(typed, index, text))}
              />
              {typed.length > 1 && (
                <Button
                  look="quiet"
                  icon="close"
                  label={t("setup.removePlayer", { number: index + 1 })}
                  onClick={() => set(without(typed, index))}
                />
              )}
            </div>
          ))}
        </fieldset>
        {bots.map((bot, index) => (
          <div key={index} class="card stack">
            <BotFields bot={bot} onChange={(next) => setBots(replaced(bots, index, next))} />
            <Button look="quiet" icon="close" onClick={() => setBots(without(bots, index))}>
              {t("players.remove")}
            </Button>
          </div>
        ))}
        <div class="row">
          <Button
            look="quiet"
            icon="plus"
            disabled={typed.length >= MAX_SAME_SCREEN_SEATS}
            onClick={() => set([...typed, ""])}
          >
            {t("setup.addPlayer")}
          </Button>
          <Button
            look="quiet"
            icon="bot"
            disabled={bots.length >= MAX_BOTS}
            onClick={() => setBots([...bots, newBot()])}
          >
            {t("bot.add")}
          </Button>
        </div>
        <SettingsFields settings={settings} onChange={setSettings} />
      </Form>
    </Page>
  );
}
