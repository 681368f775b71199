/** A game with others: in a room, each on their own device, or round this screen. */
import { useState } from "preact/hooks";
import { MAX_TITLE_LENGTH } from "../../base/protocol";
import { go, route } from "../../base/router";
import { ownName } from "../../client/own-name";
import { enter } from "../../client/session";
import { lengthOf } from "../../room/evening/prizes";
import { t as eveningText } from "../../room/evening/strings";
import { type Chosen, FRIENDS_SETTINGS, toSend } from "../../room/settings/chosen";
import { SettingsLine } from "../../room/settings/form";
import { NeedsServer } from "../../stores/offline/needs-server";
import { Choice, Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { partySettings } from "../../variants/loto/defaults";
import { t } from "../strings";
import { NameField } from "./join";
import { SameScreen } from "./same-screen";
import { OwnRooms } from "./saved-games";

const ROUND_ONE_SCREEN = {
  sameScreen: true,
  hostPlays: true,
  sound: "everyone",
  title: "",
} as const;

export default function NewGame() {
  const { screen } = route.value;
  const isParty = screen.startsWith("loto");
  const isHere = screen.endsWith("together");
  const [settings, setSettings] = useState<Chosen>(isParty ? partySettings() : FRIENDS_SETTINGS);
  const turnTo = (here: boolean) =>
    go(`#${isParty ? "loto-" : ""}${here ? "together" : "online"}`, "replace");
  return (
    <Page title={t(isParty ? "variant.loto" : "setup.title")}>
      {!isHere && <OwnRooms />}
      <Choice
        legend={t("setup.where")}
        hideLegend
        value={isHere}
        options={[
          [false, t("setup.online")],
          [true, t("setup.sameScreen")],
        ]}
        onChange={turnTo}
      />
      {isHere ? (
        <SameScreen settings={{ ...settings, ...ROUND_ONE_SCREEN }} onChange={setSettings} />
      ) : (
        <NeedsServer>
          <CreateRoom settings={{ ...settings, sameScreen: false }} onChange={setSettings} />
        </NeedsServer>
      )}
    </Page>
  );
}

function CreateRoom({ settings, onChange }: { settings: Chosen; onChange(all: Chosen): void }) {
  const create = () => enter("room:create", { name: ownName.value, settings: toSend(settings) });
  const isTooLong = lengthOf(settings.title) > MAX_TITLE_LENGTH;
  return (
    <Form action={t("setup.create")} submit={create}>
      <NameField />
      {settings.variant === "loto" && (
        <TextField
          label={eveningText("evening.title")}
          placeholder={t("loto.titleExample")}
          value={settings.title}
          problem={
            isTooLong ? eveningText("evening.longTitle", { most: MAX_TITLE_LENGTH }) : undefined
          }
          onChange={(title) => onChange({ ...settings, title })}
        />
      )}
      <SettingsLine settings={settings} onChange={onChange} />
    </Form>
  );
}
