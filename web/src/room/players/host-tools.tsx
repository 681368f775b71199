import { useState } from "preact/hooks";
import { MAX_BOTS } from "../../base/protocol";
import { send } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Switch } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { ReportOffer } from "../report-offer";
import { BotFields, newBot } from "../settings/bots";
import { t } from "../strings";

type Closing = { onClose(): void };

export function AddBot({ view }: ViewProps) {
  const isFull = Object.values(view.players).filter(({ bot }) => bot).length >= MAX_BOTS;
  return (
    <Opener icon="bot" disabled={isFull} opens={(close) => <BotDialog onClose={close} />}>
      {t("bot.add")}
    </Opener>
  );
}

function BotDialog({ onClose }: Closing) {
  const [bot, setBot] = useState(newBot);
  async function add() {
    if ((await send("bot:add", { ...bot, name: bot.name.trim() || undefined }))?.ok) onClose();
  }
  return (
    <Dialog title={t("bot.add")} onClose={onClose}>
      <BotFields bot={bot} onChange={setBot} />
      <Button look="primary" onClick={add}>
        {t("bot.seat")}
      </Button>
    </Dialog>
  );
}

export function SeatTools({ view, playerId }: ViewProps & { playerId: string }) {
  const name = view.players[playerId]?.name ?? "";
  // A muted player who borrows the controls stays muted until they choose otherwise.
  if (playerId === view.you.id && !view.players[playerId]?.muted) return null;
  return (
    <Opener
      look="quiet"
      icon="more"
      label={t("players.manage", { name })}
      opens={(close) => <SeatDialog view={view} playerId={playerId} onClose={close} />}
    />
  );
}

function SeatDialog({ view, playerId, onClose }: ViewProps & Closing & { playerId: string }) {
  const player = view.players[playerId];
  if (!player) return null;
  const { name } = player;
  const isSelf = playerId === view.you.id;
  const isElsewhere = !isSelf && !player.bot && !view.settings.sameScreen;
  const asks = (event: "seat:remove" | "room:handover", what: "remove" | "handOver") => (
    <Opener
      opens={(close) => (
        <Confirm
          title={t(`players.${what}`)}
          question={t(
            isElsewhere && what === "remove" ? "players.keepOutAsk" : `players.${what}Ask`,
            { name },
          )}
          answers={[
            [t(`players.${what}`), () => send(event, { playerId }, `${event} ${playerId}`)],
          ]}
          onClose={close}
        >
          {what === "handOver" && <ReportOffer view={view} />}
        </Confirm>
      )}
    >
      {t(`players.${what}`)}
    </Opener>
  );
  return (
    <Dialog title={t("players.manage", { name })} onClose={onClose}>
      {isElsewhere && (
        <Switch
          label={t("players.clue")}
          checked={Boolean(view.you.clueSeats?.includes(playerId))}
          onChange={(given) => send("seat:clue", { playerId, given }, `clue ${playerId}`)}
        />
      )}
      <Switch
        label={t("players.mute")}
        checked={Boolean(player.muted)}
        onChange={(muted) => send("seat:mute", { playerId, muted }, `mute ${playerId}`)}
      />
      {isElsewhere && player.connected && asks("room:handover", "handOver")}
      {!isSelf && playerId !== view.you.standsInFor && asks("seat:remove", "remove")}
    </Dialog>
  );
}
