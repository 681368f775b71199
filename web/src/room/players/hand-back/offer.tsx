/** Gives a player on a borrowed phone the seat that their own phone had. */
import { useState } from "preact/hooks";
import { nameKey } from "../../../base/names";
import { send } from "../../../client/session";
import { playersOf, type ViewProps } from "../../../client/view";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Select } from "../../../ui/fields";
import { Opener } from "../../../ui/opener";
import { Name } from "../../../ui/text";
import { rich, t } from "./strings";

type Player = ReturnType<typeof playersOf>[number];

const stemOf = ({ name }: Player) => nameKey(name).replace(/ \(\d+\)$/, "");

const handBack = (playerId: string, seatId: string) =>
  send("seat:handBack", { playerId, seatId }, `hand back ${seatId}`);

export default function Offer({ view, onlyIfLikely }: ViewProps & { onlyIfLikely?: boolean }) {
  const guests = playersOf(view).filter(({ id, bot }) => id !== view.you.id && !bot);
  const absent = guests.filter(({ connected }) => !connected);
  // The latest to join is the likeliest.
  const here = guests.filter(({ connected }) => connected).reverse();
  if (!absent.length || !here.length) return null;
  if (!onlyIfLikely)
    return (
      <Opener opens={(close) => <Choose absent={absent} here={here} onClose={close} />}>
        {t("handBack.title")}
      </Opener>
    );
  const seats = new Map(absent.map((seat) => [nameKey(seat.name), seat]));
  const player = here.find((each) => seats.has(stemOf(each)));
  const seat = player && seats.get(stemOf(player));
  if (!player || !seat) return null;
  return (
    <div class="note with-button">
      <p>
        {rich("handBack.twin", {
          player: <Name>{player.name}</Name>,
          seat: <Name>{seat.name}</Name>,
        })}
      </p>
      <Opener opens={(close) => <Choose absent={[seat]} here={[player]} onClose={close} />}>
        {t("handBack.title")}
      </Opener>
    </div>
  );
}

function Choose({ absent, here, onClose }: { absent: Player[]; here: Player[]; onClose(): void }) {
  const [chosen, setChosen] = useState<{ seatId?: string; playerId?: string }>({});
  const seat = absent.find(({ id }) => id === chosen.seatId) ?? (absent[1] ? undefined : absent[0]);
  const player =
    here.find(({ id }) => id === chosen.playerId) ??
    here.find((each) => seat && stemOf(each) === stemOf(seat));
  const options = (players: Player[]): [string, string][] => [
    ["", t("handBack.choose")],
    ...players.map(({ id, name }): [string, string] => [id, name]),
  ];
  return (
    <Dialog title={t("handBack.title")} onClose={onClose}>
      <p>{t("handBack.help")}</p>
      <Select
        label={t("handBack.seat")}
        value={seat?.id ?? ""}
        options={options(absent)}
        onChange={(seatId) => setChosen({ ...chosen, seatId })}
      />
      <Select
        label={t("handBack.player")}
        value={player?.id ?? ""}
        options={options(here)}
        onChange={(playerId) => setChosen({ ...chosen, playerId })}
      />
      <Button
        look="primary"
        disabled={!seat || !player}
        onClick={() => {
          if (seat && player) handBack(player.id, seat.id);
          onClose();
        }}
      >
        {t("handBack.do")}
      </Button>
    </Dialog>
  );
}
