/** Keeps a room's list of easier boards in step with the book. */
import { useEffect } from "preact/hooks";
import { isName } from "../../../base/names";
import { MAX_PLAYERS, type View } from "../../../base/protocol";
import { send } from "../../../client/session";
import { easierIn } from "../../../stores/book/levels";
import type { Pupil } from "../../../stores/book/records";
import { revision } from "../../../stores/book/store";

export const sendEasier = (names: string[]) =>
  send("room:easier", { names: names.filter(isName).slice(0, MAX_PLAYERS) });

export function useLevels({ code, you, players, hostId }: View, pupils: Pupil[]): void {
  const held = you.easier ?? [];
  const here = Object.values(players).map(({ name }) => name);
  const hasAny = held.length > 0 || pupils.some(({ easier }) => easier);
  const wanted = hasAny ? easierIn(pupils, here, held) : [];
  const maySend = revision.value > 0 && you.id === hostId && !you.standsInFor;
  useEffect(() => {
    if (maySend && wanted.join("\n") !== held.join("\n")) sendEasier(wanted);
  }, [maySend, code, wanted.join("\n")]);
}
