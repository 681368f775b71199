/** Uploads a recording to the host's room, and removes it. */
import type { View } from "../../base/protocol";
import { siteUrl } from "../../base/router";
import type { SpokenLanguage } from "../../base/spoken-language";
import { browserSeats, type Seat } from "../../client/seats";
import { seat, send, view } from "../../client/session";
import { can } from "../../client/view";
import { isRecordingOn, type Recording, recordingFor } from "../../sound/recording";
import { toast } from "../../ui/toasts";
import { givenVoices, isNewTo, noteGiven } from "./given";
import { packOf, takesFor } from "./pack-file";
import { VoiceProblem } from "./problem";
import { deckOf } from "./room-deck";
import { type Line, linesFor } from "./script";
import { t } from "./strings";

let queue = Promise.resolve();

/** The server takes one upload at a time for a room. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** Otherwise the takes play from this device, and no server is needed. */
export function hasListenersElsewhere(): boolean {
  if (!view.value || seat.value?.onDevice) return false;
  return !view.value.settings.sameScreen || Boolean(view.value.you.watchers);
}

/** The room's pack is replaced, so what it calls now goes along with `lines`. */
export const giveToRoom = (recording: Recording, lines: Line[]) =>
  inTurn(async () => upload(recording, [...lines, ...(await linesInRoom())]));

async function linesInRoom(): Promise<Line[]> {
  const now = view.value;
  if (!now) return [];
  const lines = linesFor(now.language, await deckOf(now));
  if (now.deck !== "numbers") return lines;
  const { partyLines } = await import("../verses/script");
  return [...lines, ...partyLines(now.settings.numberWords)];
}

/** Has the room say what the recording does now, or none of it. Another's choice of voice stands. */
export function keepRoomSupplied({ code, language }: View): void {
  const recording = recordingFor(language);
  inTurn(async () => {
    if (!hasListenersElsewhere() && !view.value?.voice) return;
    const [lines] = await Promise.all([linesInRoom(), recording.loaded]);
    const now = view.value;
    if (now?.code !== code || now.language !== language || !can(now, "manage")) return;
    const given = now.voice ? givenVoices()[code] : undefined;
    if (now.voice && now.voice !== given?.pack) return;
    if (given && !isRecordingOn(given.language)) return takeAway();
    if (!isRecordingOn(language) || !isNewTo(given, takesFor(recording, lines))) return;
    await upload(recording, lines);
    if (!now.voice) toast(t("voice.inUse"));
  }).catch((error) => toast(t("voice.notGiven", { reason: error.message })));
}

function request(at: Seat | null, method: "PUT" | "DELETE", body?: Blob): Promise<Response> {
  const headers = { Authorization: `Bearer ${at?.token}` };
  return fetch(siteUrl(`api/rooms/${at?.code}/voice`), { method, headers, body });
}

async function upload(recording: Recording, lines: Line[]): Promise<void> {
  const [takes, code] = [takesFor(recording, lines), seat.value?.code];
  const body = new Blob([JSON.stringify(packOf(recording, takes))]);
  const response = await request(seat.value, "PUT", body).catch(() => null);
  if (!response) throw new VoiceProblem("network");
  // A proxy may answer in the server's place.
  const answer = await response.json().catch(() => null);
  if (answer?.error) throw new VoiceProblem(answer.error.code, answer.error.clip);
  if (!answer?.pack) throw new VoiceProblem(response.status === 413 ? "too_large" : "no_server");
  if (seat.value?.code !== code) return;
  noteGiven(code ?? "", answer.pack, recording.language, takes);
  const ack = await send("room:voice", { pack: answer.pack });
  if (!ack?.ok) throw new VoiceProblem("not_host");
}

export const withdraw = () => inTurn(takeAway);

async function takeAway(): Promise<void> {
  const ack = await send("room:voice", { pack: "" });
  // A failure is harmless: nothing points to the clips now, and they are deleted with the room.
  if (ack?.ok) await request(seat.value, "DELETE").catch(() => {});
}

/** For a recording that has been deleted. A room that can't be reached loses it at the next visit. */
export function withdrawEverywhere(language: SpokenLanguage): void {
  if (view.value) keepRoomSupplied(view.value);
  const given = givenVoices();
  for (const other of browserSeats())
    if (given[other.code]?.language === language && other.code !== seat.value?.code)
      // In turn, since the server refuses more than a few at once.
      inTurn(async () => void (await request(other, "DELETE"))).catch(() => {});
}
