/** The server's homework routes. */
import { deadline } from "../../base/deadline";
import { siteUrl } from "../../base/router";

const WAIT_MS = 10_000;
const REFUSALS = [
  "not_found",
  "homework_full",
  "address_full",
  "server_full",
  "too_large",
  "rate_limited",
  "bad_payload",
  "wrong_secret",
  "shared_link",
] as const;

/** Whatever else goes wrong, such as a proxy's error page, is `unreachable`. */
export type Refusal = (typeof REFUSALS)[number] | "unreachable";
export type Answer<Found> = ({ ok: true } & Found) | { ok: false; refusal: Refusal };

export const mayPass = (refusal: Refusal) =>
  refusal === "unreachable" || refusal === "rate_limited";

export async function ask<Found = object>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  { secret, body }: { secret?: string; body?: object } = {},
): Promise<Answer<Found>> {
  const answer = await fetch(siteUrl(`api/homework${path}`), {
    method,
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: body && JSON.stringify(body),
    signal: deadline(WAIT_MS),
  })
    .then((response) => response.json())
    .catch(() => null);
  if (answer?.ok) return answer;
  const refusal = REFUSALS.find((code) => code === answer?.error?.code);
  return { ok: false, refusal: refusal ?? "unreachable" };
}
