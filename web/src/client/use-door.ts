import { useEffect, useState } from "preact/hooks";
import { isStatic } from "../base/edition";
import type { CheckAck } from "../base/protocol";
import { shownGame } from "../base/router";
import { checkRoom } from "./session";
import { pause } from "./transport";

const ASK_AGAIN_MS = 2000;
const REASONS = ["room_not_found", "seat_removed", "room_locked"] as const;

let early: { code: string; answer: ReturnType<typeof checkRoom> } | undefined;

/** Asks before the screen is there, so that connecting doesn't wait for its strings. */
export function knock(code: string): void {
  if (!isStatic) early = { code, answer: checkRoom(code) };
}

function answerFrom(code: string) {
  const answer = early?.code === code ? early.answer : checkRoom(code);
  early = undefined;
  return answer;
}

/**
 * Why this browser can't enter a room, once that is known: it clears when the host relents.
 * Once the room has answered: what it is for, and the names on a teacher's list that are free.
 */
export function useDoor(code: string) {
  const [closed, setClosed] = useState<(typeof REASONS)[number]>();
  const [room, setRoom] = useState<CheckAck>();
  const [pupils, setPupils] = useState<string[]>();
  useEffect(() => {
    let isShown = true;
    async function ask() {
      const ack = await answerFrom(code);
      if (!isShown) return;
      if (ack.ok) {
        setRoom(ack);
        shownGame.value = ack.variant;
      }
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
  return { closed, pupils, room };
}
