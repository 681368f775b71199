import { useState } from "preact/hooks";
import { about, isStatic } from "../../base/edition";
import { go } from "../../base/router";
import { releaseTabSeat } from "../../client/seats";
import { checkRoom } from "../../client/session";
import { vacantSeatIn } from "../../client/use-saved-games";
import { Button } from "../../ui/button";
import { ignoreComposingEnter, useRequest } from "../../ui/fields";
import { t } from "../strings";

/** Leads to the room's invitation. A seat that this browser holds opens even a locked room. */
async function openInvitation(typed: string) {
  const held = await vacantSeatIn(typed);
  const room = held ? ({ ok: true, code: held.code } as const) : await checkRoom(typed);
  if (!room.ok) return room.error;
  // It may be somebody else's turn with this tab, so a seat is offered and not just taken.
  releaseTabSeat();
  go(`r/${room.code}`);
  return null;
}

/** A static site has no rooms, but may name a server that has. */
export function JoinByCode() {
  const [code, setCode] = useState("");
  const { run, busy, problem } = useRequest();
  const server = about.value?.onlineUrl?.replace(/\/?([?#].*)?$/, "");
  if (isStatic && !server) return null;
  function submit(event: Event) {
    event.preventDefault();
    if (isStatic) location.assign(`${server}/r/${encodeURIComponent(code.trim())}`);
    else run(() => openInvitation(code));
  }
  return (
    <form class="join-by-code" onSubmit={submit} onKeyDown={ignoreComposingEnter}>
      <input
        type="text"
        name="code"
        data-testid="join"
        aria-label={t("setup.code")}
        placeholder={t("setup.code")}
        autocapitalize="characters"
        autocomplete="off"
        enterKeyHint="go"
        spellcheck={false}
        required
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <Button type="submit" aria-busy={busy}>
        {t("setup.join")}
      </Button>
      {problem}
    </form>
  );
}
