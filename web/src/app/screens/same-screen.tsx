import { useState } from "preact/hooks";
import { MAX_BOTS, MAX_SAME_SCREEN_SEATS } from "../../base/protocol";
import { remembered } from "../../base/storage";
import { type Bot, BotFields, newBot } from "../../room/settings/bots";
import { type Chosen, toSend } from "../../room/settings/chosen";
import { SettingsLine } from "../../room/settings/form";
import { t as settingsText } from "../../room/settings/strings";
import { startSameScreen } from "../../room/start-here";
import { profiles } from "../../stores/progress/profiles";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { t } from "../strings";
import "./same-screen.css";

const names = remembered<string[]>("sameScreenNames", []);

/** A board counts for the learner whose name it has, so this device's learners come first. */
function firstNames(): string[] {
  const learners = profiles.value.map(({ name }) => name).filter(Boolean);
  return learners.length > 1 ? learners.slice(0, MAX_SAME_SCREEN_SEATS) : ["", ""];
}

const replaced = <T,>(items: T[], index: number, item: T) =>
  items.map((old, at) => (at === index ? item : old));
const without = <T,>(items: T[], index: number) => items.filter((_, at) => at !== index);

export function SameScreen({
  settings,
  onChange,
}: {
  settings: Chosen;
  onChange(all: Chosen): void;
}) {
  const [bots, setBots] = useState<Bot[]>([]);
  const typed = names.value.length ? names.value : firstNames();
  const defaultName = (index: number) => t("setup.player", { number: index + 1 });
  const filled = typed.map((name, index) => name.trim() || defaultName(index));
  const set = (next: string[]) => {
    names.value = next;
  };
  return (
    <Form
      action={settingsText("lobby.start")}
      submit={() => startSameScreen(filled, toSend(settings), bots)}
    >
      <fieldset class="names">
        <legend>{settingsText("setup.players")}</legend>
        {typed.map((name, index) => (
          <div key={index} data-colour={index}>
            <TextField
              label={defaultName(index)}
              placeholder={defaultName(index)}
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
          {settingsText("bot.add")}
        </Button>
      </div>
      <SettingsLine settings={settings} onChange={onChange} />
    </Form>
  );
}
