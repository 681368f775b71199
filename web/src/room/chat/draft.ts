/** What the player has typed. It outlives its field, which a new screen replaces, and a reload. */
import { computed, effect, signal } from "@preact/signals";
import { randomId } from "../../base/ids";
import { load, save } from "../../base/storage";
import { seat, send, unsent } from "../../client/session";

const typed = signal(load("chatDraft", { code: "", text: "" }, "sessionStorage"));

export const draft = computed(() =>
  typed.value.code === seat.value?.code ? typed.value.text : "",
);

/** Messages that the room has yet to confirm, oldest first. */
export const unconfirmed = computed(() =>
  unsent.value.flatMap(({ event, payload, requestId }) =>
    event === "chat:send" ? { id: requestId, text: String(payload.text) } : [],
  ),
);

export function setDraft(text: string): void {
  typed.value = { code: seat.peek()?.code ?? "", text };
}

export async function sendDraft(): Promise<void> {
  const text = draft.peek();
  if (!text.trim()) return;
  setDraft("");
  const ack = await send("chat:send", { text }, randomId());
  if (ack && !ack.ok) setDraft(joined([text, draft.peek()]));
}

const joined = (texts: string[]) => texts.filter(Boolean).join(" ");

// A reload empties the outbox, so what was waiting in it goes back into the field.
effect(() => {
  const text = joined([...unconfirmed.value.map(({ text }) => text), typed.value.text]);
  save("chatDraft", { ...typed.value, text }, "sessionStorage");
});
