import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { randomId } from "../../base/ids";
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { ignoreComposingEnter } from "../../ui/fields";
import { Name } from "../../ui/text";
import { useSkin } from "../skin";
import { rich, t } from "../strings";
import { type Entry, log } from "./log";
import { ReactionButtons } from "./reactions";

const NEAR_THE_END_PX = 40;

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
  }, [entries]);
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

function Composer({ view }: ViewProps) {
  const [text, setText] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    const ack = await send("chat:send", { text }, randomId());
    if (ack && !ack.ok) setText((typed) => typed || text);
  }
  return (
    <>
      {can(view, "react") && <ReactionButtons />}
      {can(view, "chat") ? (
        <form class="copy-field" onSubmit={submit} onKeyDown={ignoreComposingEnter}>
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            aria-label={t("chat.message")}
            placeholder={t("chat.message")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button type="submit">{t("chat.send")}</Button>
        </form>
      ) : (
        <p class="note">{t(view.settings.chat ? "error.muted" : "error.chat_off")}</p>
      )}
    </>
  );
}
