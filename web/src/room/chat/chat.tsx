import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { ignoreComposingEnter } from "../../ui/fields";
import { Name } from "../../ui/text";
import { PlayerName } from "../players/player-name";
import { useSkin } from "../skin";
import { rich, t } from "../strings";
import { draft, sendDraft, setDraft, unconfirmed } from "./draft";
import { type Entry, log } from "./log";
import { ReactionButtons } from "./reactions";

const NEAR_THE_END_PX = 40;
const SAME_MOMENT_MS = 1000;

const read = signal(load("chatRead", { code: "", id: 0 }, "sessionStorage"));

export function unreadCount({ code, chat, you }: View): number {
  const readId = read.value.code === code ? read.value.id : 0;
  return chat.filter(({ id, playerId }) => id > readId && playerId !== you.id).length;
}

/** The chat and the game's log, in one list. */
export function Chat({ view }: ViewProps) {
  const list = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const entries = log.value;
  const waiting = unconfirmed.value;
  useLayoutEffect(() => {
    // A dialog has no size until it is shown.
    queueMicrotask(() => follows.current && list.current?.scrollTo(0, list.current.scrollHeight));
    const inSight = new IntersectionObserver(([seen]) => {
      if (!seen?.isIntersecting) return;
      read.value = { code: view.code, id: view.chat.at(-1)?.id ?? 0 };
      save("chatRead", read.value, "sessionStorage");
    });
    if (list.current) inSight.observe(list.current);
    return () => inSight.disconnect();
  }, [entries, waiting.length]);
  return (
    <div class="chat">
      <div
        ref={list}
        class="log"
        role="log"
        aria-label={t("chat.log")}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} view={view} />
        ))}
        {waiting.map(({ id, text }) => (
          <p key={id} class="said unconfirmed">
            <PlayerName view={view} id={view.you.id ?? ""} /> <Name>{text}</Name>{" "}
            <small>{t("chat.sending")}</small>
          </p>
        ))}
      </div>
      {view.you.id && !view.settings.sameScreen && <Composer view={view} />}
    </div>
  );
}

function Line({ entry, view }: ViewProps & { entry: Entry }) {
  const { Symbol: Called } = useSkin();
  if (entry.kind === "said") {
    return (
      <p class="said">
        <Name>{entry.said.name}</Name> <Name>{entry.said.text}</Name>
      </p>
    );
  }
  const name = "name" in entry && <Name>{entry.name}</Name>;
  const symbol = "symbol" in entry && <Called symbol={entry.symbol} view={view} />;
  return <p class="muted">{rich(`log.${entry.kind}`, { name, symbol })}</p>;
}

/** Start replaces the field. Keys typed after that must reach the new one, not the game's shortcuts. */
let lostFocusAt = Number.NEGATIVE_INFINITY;

function useFocusAcrossScreens() {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    if (performance.now() - lostFocusAt < SAME_MOMENT_MS) input?.focus();
    return () => {
      if (input?.value && input === document.activeElement) lostFocusAt = performance.now();
    };
  }, []);
  return field;
}

function Composer({ view }: ViewProps) {
  const field = useFocusAcrossScreens();
  function submit(event: Event) {
    event.preventDefault();
    sendDraft();
  }
  return (
    <>
      {can(view, "react") && <ReactionButtons />}
      {can(view, "chat") ? (
        <form class="copy-field" onSubmit={submit} onKeyDown={ignoreComposingEnter}>
          <input
            ref={field}
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            aria-label={t("chat.message")}
            placeholder={t("chat.message")}
            value={draft.value}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <Button type="submit">{t("chat.send")}</Button>
        </form>
      ) : (
        <p class="note">{t(view.settings.chat ? "error.muted" : "error.chat_off")}</p>
      )}
    </>
  );
}
