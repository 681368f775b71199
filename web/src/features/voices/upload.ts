/** Uploads a recording to the host's room, and removes it. */
import { siteUrl } from "../../base/router";
import { seat, send } from "../../client/session";
import { VoiceProblem } from "./problem";

function request(method: "PUT" | "DELETE", body?: Blob): Promise<Response> {
  const headers = { Authorization: `Bearer ${seat.value?.token}` };
  return fetch(siteUrl(`api/rooms/${seat.value?.code}/voice`), { method, headers, body });
}

export async function upload(file: Blob): Promise<void> {
  const response = await request("PUT", file).catch(() => null);
  if (!response) throw new VoiceProblem("network");
  // A proxy or a static site may answer in the server's place.
  const answer = await response.json().catch(() => null);
  if (answer?.error) throw new VoiceProblem(answer.error.code, answer.error.clip);
  if (!answer?.pack) throw new VoiceProblem(response.status === 413 ? "too_large" : "no_server");
  const ack = await send("room:voice", { pack: answer.pack });
  if (!ack?.ok) throw new VoiceProblem("not_host");
}

export async function withdraw(): Promise<void> {
  const ack = await send("room:voice", { pack: "" });
  // A failure is harmless: nothing points to the clips now, and they are deleted with the room.
  if (ack?.ok) await request("DELETE").catch(() => {});
}
