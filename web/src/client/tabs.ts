/**
 * Which seats the other tabs of this browser are playing. The server can't say: it takes a tab that
 * was killed or frozen for connected until its pings run out.
 */
import { signal } from "@preact/signals";
import { pause } from "./transport";

type Message = { asks: true } | { plays: string };

const ANSWERS_MS = 1500;

/** Their tokens. */
export const playedElsewhere = signal<ReadonlySet<string>>(new Set());

let channel: BroadcastChannel | undefined;
const heardAt = new Map<string, number>();

export function answerOtherTabs(ownToken: () => string | undefined): void {
  try {
    channel = new BroadcastChannel("thaibingo.seats");
  } catch {
    // Some browsers refuse a channel when storage is blocked. Tabs then share no seats either.
    return;
  }
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    const own = ownToken();
    if ("plays" in data) {
      heardAt.set(data.plays, Date.now());
      playedElsewhere.value = new Set(heardAt.keys());
    } else if (own) channel?.postMessage({ plays: own });
  };
}

/** Resolves once every tab that is alive has had time to answer. */
export async function askOtherTabs(): Promise<void> {
  const askedAt = Date.now();
  channel?.postMessage({ asks: true });
  await pause(ANSWERS_MS);
  for (const [token, at] of heardAt) if (at < askedAt) heardAt.delete(token);
  playedElsewhere.value = new Set(heardAt.keys());
}
