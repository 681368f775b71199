/** Uploads a recording to the host's room, and removes it. */
import type { View } from "../../base/protocol";
import { siteUrl } from "../../base/router";
import { load, save } from "../../base/storage";
import { seat, send, view } from "../../client/session";
import { type Recording, recordingFor } from "../../sound/recording";
import { toast } from "../../ui/toasts";
import { packOf, takesFor } from "./pack-file";
import { VoiceProblem } from "./problem";
import { deckOf } from "./room-deck";
import { type Line, linesFor } from "./script";
import { t } from "./strings";

type Given = { pack: string; phrases: string[] };

// Kept over a reload, so that this tab knows its own upload from an earlier host's.
const lastGiven = () => load<Given>("givenVoice", { pack: "", phrases: [] }, "sessionStorage");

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
  return now ? linesFor(now.language, await deckOf(now)) : [];
}

/** Uploads the takes that the room calls and lacks, unless someone has chosen another voice. */
export function keepRoomSupplied({ code, language }: View): void {
  const recording = recordingFor(language);
  inTurn(async () => {
    if (!hasListenersElsewhere()) return;
    const [lines] = await Promise.all([linesInRoom(), recording.loaded]);
    const [now, given] = [view.value, lastGiven()];
    if (now?.code !== code || now.language !== language) return;
    if (now.voice && now.voice !== given.pack) return;
    const isLacking = (phrase: string) => !(now.voice && given.phrases.includes(phrase));
    if (![...takesFor(recording, lines).keys()].some(isLacking)) return;
    await upload(recording, lines);
    if (!now.voice) toast(t("voice.inUse"));
  }).catch((error) => toast(t("voice.notGiven", { reason: error.message })));
}

function request(method: "PUT" | "DELETE", body?: Blob): Promise<Response> {
  const headers = { Authorization: `Bearer ${seat.value?.token}` };
  return fetch(siteUrl(`api/rooms/${seat.value?.code}/voice`), { method, headers, body });
}

async function upload(recording: Recording, lines: Line[]): Promise<void> {
  const [takes, code] = [takesFor(recording, lines), seat.value?.code];
  const body = new Blob([JSON.stringify(packOf(recording, takes))]);
  const response = await request("PUT", body).catch(() => null);
  if (!response) throw new VoiceProblem("network");
  // A proxy may answer in the server's place.
  const answer = await response.json().catch(() => null);
  if (answer?.error) throw new VoiceProblem(answer.error.code, answer.error.clip);
  if (!answer?.pack) throw new VoiceProblem(response.status === 413 ? "too_large" : "no_server");
  if (seat.value?.code !== code) return;
  save("givenVoice", { pack: answer.pack, phrases: [...takes.keys()] }, "sessionStorage");
  const ack = await send("room:voice", { pack: answer.pack });
  if (!ack?.ok) throw new VoiceProblem("not_host");
}

export const withdraw = () =>
  inTurn(async () => {
    const ack = await send("room:voice", { pack: "" });
    // A failure is harmless: nothing points to the clips now, and they are deleted with the room.
    if (ack?.ok) await request("DELETE").catch(() => {});
  });
