/** A result is kept on the pupil's device until the server has it. */
import { signal } from "@preact/signals";
import type { Report } from "../../../base/protocol";
import { ask, mayPass } from "../api";
import { answersIn, type HandIn, VERSION } from "../formats";
import { repeating } from "../repeat";
import { type Attempt, attempts, changeAttempt, isShort } from "./attempts";

/** The last try did not get through. */
export const isHeldUp = signal(false);

export function finish({ id, link, sheet, name }: Attempt, report: Report): void {
  const facts = { id, homework: sheet.id, name, at: Date.now() };
  const result: HandIn = { version: VERSION, ...facts, ...answersIn(report) };
  changeAttempt(id, { result, delivery: isShort(link) ? "waiting" : "byLink" });
  sendWaiting();
}

export const sendWaiting = repeating(async () => {
  for (const { id, link, result, delivery } of attempts.peek()) {
    if (delivery !== "waiting") continue;
    const answer = await ask("POST", `/${link}/results`, { body: result });
    isHeldUp.value = !answer.ok && mayPass(answer.refusal);
    if (!isHeldUp.value) changeAttempt(id, { delivery: answer.ok ? "sent" : "byLink" });
  }
});
