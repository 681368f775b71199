import { useEffect, useState } from "preact/hooks";
import { isStatic } from "../base/edition";
import { checkRoom } from "./session";
import { pause } from "./transport";

const ASK_AGAIN_MS = 2000;
const REASONS = ["room_not_found", "seat_removed", "room_locked"] as const;

/**
 * Why this browser can't enter a room, once that is known: it clears when the host relents.
 * And the names on a teacher's list that nobody has taken yet, once the room has answered.
 */
export function useDoor(code: string) {
  const [closed, setClosed] = useState<(typeof REASONS)[number]>();
  const [pupils, setPupils] = useState<string[]>();
  useEffect(() => {
    let isShown = true;
    async function ask() {
      const ack = await checkRoom(code);
      if (!isShown) return;
      const found = ack.ok ? undefined : REASONS.find((each) => each === ack.error.code);
      setClosed(found);
      const free = ack.ok ? ack.pupils : undefined;
      setPupils((before) => (ack.ok ? (free ?? []) : (before ?? [])));
      // Asking about a room that isn't there counts as a wrong guess, so it is done once.
      if (!(found || free) || found === "room_not_found") return;
      await pause(ASK_AGAIN_MS);
      if (isShown) ask();
    }
    if (!isStatic) ask();
    return () => {
      isShown = false;
    };
  }, [code]);
  return { closed, pupils };
}
