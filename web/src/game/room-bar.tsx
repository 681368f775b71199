import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { Confirm, Dialog } from "../components/dialog";
import { Switch } from "../components/fields";
import { Invite } from "../components/invite";
import { LanguageChoice } from "../components/page";
import { Code } from "../components/text";
import { t } from "../i18n";
import { isOnline, leave, send } from "../net/session";
import type { View } from "../protocol";
import { Players } from "./players";
import { can, hasCompany } from "./view";

type Panel = "menu" | "players" | "leave" | "end";

export function RoomBar({ view }: { view: View }) {
  const [panel, setPanel] = useState<Panel | null>(null);
  const onClose = () => setPanel(null);
  const online = isOnline.value;
  const count = Object.keys(view.players).length;
  const losesNothing =
    !hasCompany(view) &&
    ((view.phase !== "selecting" && !view.called.length) || view.phase === "over");
  return (
    <header class="bar">
      <Button
        look="quiet"
        icon="back"
        label={t("room.leave")}
        onClick={() => (losesNothing ? leave("room:leave") : setPanel("leave"))}
      />
      <h1>{view.settings.sameScreen ? t("title") : <Code>{view.code}</Code>}</h1>
      <span class={`badge ${online ? "online" : "offline"}`} role="status">
        <span>{t(online ? "connection.online" : "connection.offline")}</span>
      </span>
      {!view.settings.sameScreen && (
        <Button
          look="quiet"
          icon="people"
          label={t("players.title", { count })}
          onClick={() => setPanel("players")}
        >
          {String(count)}
        </Button>
      )}
      <Button look="quiet" icon="menu" label={t("menu")} onClick={() => setPanel("menu")} />

      {panel === "players" && (
        <Dialog title={t("setup.players")} onClose={onClose}>
          <Players view={view} manage />
          <Invite code={view.code} />
        </Dialog>
      )}
      {panel === "menu" && <Menu view={view} open={setPanel} />}
      {panel === "leave" && <LeaveQuestion view={view} onClose={onClose} />}
      {panel === "end" && (
        <Confirm
          title={t("room.end")}
          question={t("room.endAsk")}
          answers={[[t("room.end"), () => send("game:end", {})]]}
          onClose={onClose}
        />
      )}
    </header>
  );
}

function Menu({ view, open }: { view: View; open(panel: Panel | null): void }) {
  return (
    <Dialog title={t("menu")} onClose={() => open(null)}>
      <LanguageChoice />
      {can(view, "manage") && !view.settings.sameScreen && (
        <Switch
          label={t("room.lock")}
          checked={view.locked}
          onChange={(locked) => send("room:lock", { locked })}
        />
      )}
      {can(view, "end") && <Button onClick={() => open("end")}>{t("room.end")}</Button>}
      <Button onClick={() => open("leave")}>{t("room.leave")}</Button>
    </Dialog>
  );
}

function LeaveQuestion({ view, onClose }: { view: View; onClose(): void }) {
  const handsOver = can(view, "manage") && hasCompany(view);
  return (
    <Confirm
      title={t("room.leave")}
      question={t(handsOver ? "room.leaveHostAsk" : "room.leaveAsk")}
      answers={
        handsOver
          ? [
              [t("room.handOver"), () => leave("room:leave")],
              [t("room.close"), () => leave("room:close")],
            ]
          : [[t("room.leave"), () => leave("room:leave")]]
      }
      onClose={onClose}
    />
  );
}
