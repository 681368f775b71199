import { changeSettings, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Switch } from "../../ui/fields";
import { t } from "../strings";

export function RoomSwitches({ view }: ViewProps) {
  if (!can(view, "manage") || view.settings.sameScreen) return null;
  return (
    <div>
      <Switch
        label={t("room.lock")}
        checked={view.locked}
        onChange={(locked) => send("room:lock", { locked })}
      />
      <Switch
        label={t("settings.chat")}
        checked={view.settings.chat}
        onChange={(chat) => changeSettings({ chat })}
      />
    </div>
  );
}
