import { signal } from "@preact/signals";
import { go } from "../../base/router";
import { load, save } from "../../base/storage";
import { releaseTabSeat } from "../../client/seats";
import { enter } from "../../client/session";
import { useClosedDoor } from "../../client/use-closed-door";
import { useSavedGames, vacantSeatIn } from "../../client/use-saved-games";
import { NeedsServer } from "../../features/offline/needs-server";
import { nickname } from "../../room/settings/nicknames";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Code } from "../../ui/text";
import { rich, t } from "../strings";
import { SeatOffer } from "./saved-games";

// Not shared between tabs as it is typed: each tab may be another player.
export const ownName = signal(load("name", ""));

const joinRoom = (code: string) => enter("room:join", { code, name: ownName.value });

/** If this browser already has a seat there, the room's own page offers it first. */
export async function joinByCode(typed: string) {
  const held = await vacantSeatIn(typed);
  if (!held) return joinRoom(typed);
  // It may be somebody else's turn with this tab, so the seat is offered and not just taken.
  releaseTabSeat();
  go(`r/${held.code}`);
  return null;
}

export function NameField({ autofocus = true }: { autofocus?: boolean }) {
  const setName = (name: string) => {
    ownName.value = name;
    save("name", name);
  };
  return (
    <div class="name-field">
      <TextField
        label={t("setup.yourName")}
        name="name"
        required
        autofocus={autofocus}
        value={ownName.value}
        onChange={setName}
      />
      <Button icon="dice" label={t("nickname.offer")} onClick={() => setName(nickname())} />
    </div>
  );
}

export function JoinByLink({ code }: { code: string }) {
  const held = useSavedGames(code).filter(({ isVacant }) => isVacant);
  const closed = useClosedDoor(code);
  return (
    <Page title={rich("setup.room", { code: <Code>{code}</Code> })}>
      {held.map((game, index) => (
        <SeatOffer key={game.seat.token} game={game} isFirst={index === 0} />
      ))}
      {!closed && <Newcomer code={code} holdsSeat={held.length > 0} />}
      {closed && !held.length && (
        <>
          <p role="alert">{t(closed === "room_not_found" ? "room.missing" : `error.${closed}`)}</p>
          <Button look="primary" onClick={() => go("")}>
            {t("home")}
          </Button>
        </>
      )}
    </Page>
  );
}

function Newcomer({ code, holdsSeat }: { code: string; holdsSeat: boolean }) {
  return (
    <>
      <NeedsServer>
        <Form
          action={t(holdsSeat ? "setup.joinAsNew" : "setup.join")}
          look={holdsSeat ? "plain" : "primary"}
          submit={() => joinRoom(code)}
        >
          <NameField />
        </Form>
      </NeedsServer>
      <Button look="quiet" icon="eye" onClick={() => go(`r/${code}#watch`, "replace")}>
        {t("watch.offer")}
      </Button>
    </>
  );
}
