import { withStrings } from "../../base/i18n";
import type { CheckAck } from "../../base/protocol";
import { go, goHome } from "../../base/router";
import { ownName, rememberName } from "../../client/own-name";
import { savedGames } from "../../client/saved-games";
import { enter, resume } from "../../client/session";
import { playedElsewhere } from "../../client/tabs";
import { useDoor } from "../../client/use-door";
import { useSavedGames } from "../../client/use-saved-games";
import { NeedsServer } from "../../stores/offline/needs-server";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Code, Name } from "../../ui/text";
import { toast } from "../../ui/toasts";
import { rich, t } from "../strings";
import { ClassNames } from "./class-names";
import { Invitation } from "./invitation";
import { SeatOffer } from "./saved-games";

const joinRoom = (code: string) => enter("room:join", { code, name: ownName.value });

const joinAsPupil = (code: string, name: string) => enter("room:join", { code, name });

function suggestName(): void {
  withStrings(import("../../room/settings/nicknames")).then(
    ({ nickname }) => rememberName(nickname()),
    () => toast(t("error.unreachable")),
  );
}

export function NameField({ autofocus = true }: { autofocus?: boolean }) {
  return (
    <div class="name-field">
      <TextField
        label={t("setup.yourName")}
        name="name"
        required
        autofocus={autofocus}
        value={ownName.value}
        onChange={rememberName}
      />
      <Button icon="dice" label={t("nickname.offer")} onClick={suggestName} />
    </div>
  );
}

export function JoinByLink({ code }: { code: string }) {
  const held = useSavedGames(code).filter(({ isVacant }) => isVacant);
  const inOtherTab =
    !held.length &&
    savedGames().find(({ seat }) => seat.code === code && playedElsewhere.value.has(seat.token));
  const holdsSeat = Boolean(held.length || inOtherTab);
  const { closed, pupils, room } = useDoor(code);
  return (
    <Page title={rich("setup.room", { code: <Code>{code}</Code> })}>
      {!closed && <Invitation room={room} />}
      {held.map((game, index) => (
        <SeatOffer key={game.seat.token} game={game} isFirst={index === 0} />
      ))}
      {inOtherTab && (
        <>
          <p class="note">
            <span>{rich("setup.inOtherTab", { name: <Name>{inOtherTab.name ?? ""}</Name> })}</span>
          </p>
          <Button look="primary" onClick={() => resume(inOtherTab.seat)}>
            {t("room.playHere")}
          </Button>
        </>
      )}
      {!closed && (
        <Newcomer code={code} pupils={pupils} looks={room?.looks} holdsSeat={holdsSeat} />
      )}
      {closed && !holdsSeat && (
        <>
          <p role="alert">{t(closed === "room_not_found" ? "room.missing" : `error.${closed}`)}</p>
          <Button look="primary" onClick={() => goHome()}>
            {t("home")}
          </Button>
        </>
      )}
    </Page>
  );
}

type NewcomerProps = {
  code: string;
  pupils?: string[];
  looks: CheckAck["looks"];
  holdsSeat: boolean;
};

function Newcomer({ code, pupils, looks, holdsSeat }: NewcomerProps) {
  return (
    <>
      <NeedsServer>
        <ClassNames free={pupils ?? []} looks={looks} join={(name) => joinAsPupil(code, name)} />
        <Form
          action={t(holdsSeat ? "setup.joinAsNew" : "setup.join")}
          look={holdsSeat || pupils?.length ? "plain" : "primary"}
          submit={() => joinRoom(code)}
        >
          {/* A phone's keyboard would cover the class's names. */}
          <NameField autofocus={pupils?.length === 0} />
        </Form>
      </NeedsServer>
      <Button look="quiet" icon="eye" onClick={() => go(`r/${code}#watch`, "replace")}>
        {t("watch.offer")}
      </Button>
    </>
  );
}
