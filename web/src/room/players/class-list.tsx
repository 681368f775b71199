/** The class as its teacher sees it: whole names, with those whom she waits for first. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import { playersOf, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { Reaction } from "../chat/reactions";
import { t } from "../strings";
import { HandBack } from "./hand-back";
import { Medal } from "./medal";
import { PupilBoard } from "./pupil-board";

type Pupil = ReturnType<typeof playersOf>[number];

/** So many pupils, or fewer, are shown larger, with their animals. */
const FEW = 16;
const STANDINGS = ["awaited", "present", "answered", "absent"] as const;

function standingOf({ id, connected }: Pupil, { you }: View): (typeof STANDINGS)[number] {
  if (you.answeredBy?.includes(id)) return "answered";
  return !connected ? "absent" : you.answeredBy ? "awaited" : "present";
}

export function ClassList({ view }: ViewProps) {
  const [shownId, setShownId] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  // A name that moves loses the keyboard's focus, and so does one that gave way to its board.
  const focusedId = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body || !focusedId.current) return;
    const own = list.current?.querySelector<HTMLElement>(`[data-id="${focusedId.current}"]`);
    own?.focus({ preventScroll: true });
  });

  const pupils = playersOf(view)
    .filter(({ id }) => id !== view.you.id)
    .sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));
  const at = pupils.findIndex(({ id }) => id === shownId);
  const shown = pupils[at];
  if (shown) {
    const turn = (step: number) => setShownId(pupils.at((at + step) % pupils.length)?.id);
    const close = () => {
      focusedId.current = shown.id;
      setShownId(undefined);
    };
    const onTurn = pupils.length > 1 ? turn : undefined;
    return <PupilBoard view={view} playerId={shown.id} onTurn={onTurn} onClose={close} />;
  }

  const groups = STANDINGS.map((name) => pupils.filter((p) => standingOf(p, view) === name));
  const awaited = groups[0]?.length;
  const title = t("pupils.title", { count: pupils.length });
  const isFew = pupils.length <= FEW;
  const hasBoards = view.phase !== "lobby";
  const note = awaited
    ? t("pupils.awaited", { count: awaited })
    : view.you.answeredBy?.length
      ? t("pupils.allIn")
      : pupils.length > 0 && hasBoards && t("pupils.tap");
  return (
    <>
      <div class="class-head">
        <h2>{title}</h2>
        {!hasBoards && <OwnName view={view} />}
        {note && <p class="muted">{note}</p>}
      </div>
      {!pupils.length && <p class="muted">{t("pupils.none")}</p>}
      <ul
        ref={list}
        class={isFew ? "players class-list few" : "players class-list"}
        tabIndex={hasBoards ? undefined : 0}
        aria-label={title}
      >
        {groups.flat().map((pupil) => (
          <li key={pupil.id} class={standingOf(pupil, view)}>
            {hasBoards ? (
              <button
                type="button"
                data-id={pupil.id}
                onFocus={() => {
                  focusedId.current = pupil.id;
                }}
                onClick={() => setShownId(pupil.id)}
              >
                {isFew && <Animal of={pupil} />}
                <Entry view={view} pupil={pupil} />
              </button>
            ) : (
              <div>
                {isFew && <Animal of={pupil} />}
                <Entry view={view} pupil={pupil} />
              </div>
            )}
          </li>
        ))}
      </ul>
      <HandBack view={view} onlyIfLikely />
    </>
  );
}

/** As the pupils will see it. In a game its place goes to the class. */
function OwnName({ view }: ViewProps) {
  return (
    <ul class="players">
      <li>
        <Name>{view.players[view.you.id ?? ""]?.name ?? ""}</Name>
        <span class="tag">{t("players.you")}</span>
      </li>
    </ul>
  );
}

function Entry({ view, pupil }: ViewProps & { pupil: Pupil }) {
  const place = view.winners.find(({ playerId }) => playerId === pupil.id)?.place;
  const sign = (icon: "check" | "bot" | "star" | "unplugged", label: string) => (
    <span class={`sign-${icon}`} role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
  const isClose = pupil.waiting && !place && view.phase !== "over";
  return (
    <>
      <Name>{pupil.name}</Name>
      {pupil.bot && sign("bot", t("players.bot"))}
      {isClose && sign("star", t(`players.waiting.${view.settings.variant}`))}
      {place && <Medal place={place} />}
      {!pupil.connected && sign("unplugged", t("players.offline"))}
      {view.you.answeredBy?.includes(pupil.id) && sign("check", t("players.answered"))}
      <Reaction reaction={pupil.reaction} />
    </>
  );
}
