/** What this browser has uploaded to each of its rooms, so that it can renew it or take it away. */
import type { SpokenLanguage } from "../../base/spoken-language";
import { load, save } from "../../base/storage";
import { browserSeats } from "../../client/seats";
import type { Take, Takes } from "../../sound/recording";

/** `takes` has a checksum for each phrase. */
export type Given = { pack: string; language: SpokenLanguage; takes: Record<string, number> };

/** By room code. */
export const givenVoices = () => load<Record<string, Given>>("givenVoices", {});

const checksum = (take: Take) => take.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);

export function noteGiven(code: string, pack: string, language: SpokenLanguage, takes: Takes) {
  const codes = new Set(browserSeats().map((seat) => seat.code));
  const kept = Object.entries(givenVoices()).filter(([other]) => codes.has(other));
  const sums = Object.fromEntries([...takes].map(([phrase, take]) => [phrase, checksum(take)]));
  save("givenVoices", { ...Object.fromEntries(kept), [code]: { pack, language, takes: sums } });
}

/** Whether any of these takes is new to the room, or has been made again. */
export const isNewTo = (given: Given | undefined, takes: Takes) =>
  [...takes].some(([phrase, take]) => given?.takes[phrase] !== checksum(take));
