/** Which scene the big screen shows. A new call always cuts in; other scenes wait their turn. */
import type { View, WinnerView } from "../../base/protocol";

export type Scene = "lobby" | "call" | "reveal" | "check" | "tie" | "win" | "end";

export type Programme = {
  view: View;
  /** What there is to show until the next call, in order. */
  scenes: Scene[];
  scene: Scene;
  /** When `scene` began, or null if the presenter went back to it and it stays. */
  since: number | null;
  /** Those who have won since the latest call. */
  news: WinnerView[];
  /** A claim was checked at this reveal, and its scene comes next. */
  hasCheckNext?: boolean;
};

/** How long it takes to check a paper board's line, and to draw lots. */
export const CHECK_MS = 4500;
export const TIE_MS = 3500;

/** How long a scene is seen before the next one may replace it. */
export const DWELL_MS = {
  lobby: 0,
  call: 2500,
  reveal: 3500,
  check: CHECK_MS + 1200,
  tie: TIE_MS + 1200,
  win: 8000,
  end: 0,
};
/** More, to read what a board lacks. */
const LACKING_MS = 3000;

/** The host asks for these, and each is shown once. They are not among `scenes`. */
export const isInterlude = (scene: Scene) => scene === "check" || scene === "tie";

export const PODIUM_PLACES = 3;

export const winKey = ({ playerId, line }: WinnerView) => `${playerId} ${line}`;
const isFirst = ({ place }: WinnerView) => place === 1;
const among = (wins: WinnerView[]) => {
  const keys = new Set(wins.map(winKey));
  return (win: WinnerView) => keys.has(winKey(win));
};

/** With a real bag no call comes to end a win's scene, so it ends by itself. */
const hasBag = ({ settings, phase }: View) => settings.calling === "none" && phase !== "over";

function scenesOf(view: View, news: WinnerView[], reveals: boolean): Scene[] {
  if (view.phase === "lobby") return ["lobby"];
  // A slow hand's win waits for the ball.
  if (view.verse) return ["call"];
  const isRevealed = reveals && view.phase !== "selecting" && view.called.length > 0;
  const scenes: Scene[] = [isRevealed ? "reveal" : "call"];
  if (news.length) scenes.push("win");
  if (view.phase === "over") scenes.push("end");
  return scenes;
}

/** For a screen that has just opened: the last thing that there is to show. */
export function begin(view: View, reveals: boolean, now: number): Programme {
  const isCurrent = ({ calls }: WinnerView) => calls > 0 && calls >= view.called.length;
  const news = view.phase === "selecting" || view.verse ? [] : view.winners.filter(isCurrent);
  const scenes = scenesOf(view, news, reveals);
  return { view, scenes, scene: scenes.at(-1) as Scene, since: now, news };
}

/** What the step from `before` to `view` gives the big screen to show. */
export function changesIn(view: View, before: View) {
  const isSelecting = view.phase === "selecting";
  const hasEnded = before.phase === "selecting" && view.phase !== "over";
  return {
    isNewCall:
      view.called.length !== before.called.length ||
      view.repeated !== before.repeated ||
      (isSelecting || view.verse ? view.turn !== before.turn : hasEnded),
    isChecked: view.check !== null && view.check.id !== before.check?.id,
    isDrawn: view.tie !== null && `${view.tie.among}` !== `${before.tie?.among}`,
  };
}

export function follow(was: Programme, view: View, reveals: boolean, now: number): Programme {
  const before = was.view;
  if (view.games !== before.games || view.phase === "lobby") return begin(view, reveals, now);
  const isOver = view.phase === "over";
  const isSelecting = view.phase === "selecting";
  const { isNewCall, isChecked, isDrawn } = changesIn(view, before);
  const isKnown = among(before.winners);
  const added = view.winners.filter((win) => !isKnown(win));
  // A late claim has made a draw void, and all are first again.
  const tied = before.tie && !view.tie && !isNewCall ? view.winners.filter(isFirst) : [];
  const kept = (isNewCall && !before.verse) || (hasBag(view) && added.length) ? [] : was.news;
  const isNews = isDrawn
    ? ({ playerId }: WinnerView) => playerId === view.tie?.playerId
    : among([...kept, ...added, ...tied]);
  const news = isSelecting ? [] : view.winners.filter(isNews);
  const scenes = scenesOf(view, news, reveals);
  const cutTo = (scene: Scene) => ({ view, scenes, scene, since: now, news });
  if (isChecked && isNewCall && (reveals || before.verse))
    return { ...cutTo(reveals ? "reveal" : "call"), hasCheckNext: true };
  if (isChecked) return cutTo("check");
  if (isDrawn) return cutTo("tie");
  if (isNewCall) return cutTo(scenes[0] as Scene);
  const goesOn = (was.scene === "check" && view.check) || (was.scene === "tie" && view.tie);
  if (goesOn || (was.hasCheckNext && view.check)) return { ...was, view, scenes, news };
  if (isOver && before.phase !== "over") return cutTo("end");
  const hasWaited = was.since === null || was.scene !== scenes[0] || hasBag(view);
  if (added.length && scenes.includes("win") && hasWaited) return cutTo("win");
  if (!scenes.includes(was.scene)) return cutTo(scenes.at(-1) as Scene);
  return { ...was, view, scenes, news, hasCheckNext: false };
}

export function sceneAfter(
  { view, scenes, scene, hasCheckNext }: Programme,
  step: 1 | -1 = 1,
): Scene | undefined {
  if (hasCheckNext && step > 0) return "check";
  if (!isInterlude(scene)) return scenes[scenes.indexOf(scene) + step];
  if (step < 0) return undefined;
  const hasWinner = scene === "tie" || view.check?.won;
  return hasWinner && scenes.includes("win") ? "win" : scenes.at(-1);
}

/** When `forward` is due, if it ever is. */
export function dueAt(programme: Programme): number | null {
  const { scene, since, view } = programme;
  const movesOn = sceneAfter(programme) || (scene === "win" && hasBag(view));
  const more = scene === "check" && !view.check?.won ? LACKING_MS : 0;
  return movesOn && since !== null ? since + DWELL_MS[scene] + more : null;
}

export function forward(programme: Programme, now: number): Programme {
  const scene = sceneAfter(programme);
  if (scene) return { ...programme, scene, since: now, hasCheckNext: false };
  return { ...programme, scenes: ["call"], scene: "call", since: now, news: [] };
}

export function back(programme: Programme): Programme {
  return { ...programme, scene: sceneAfter(programme, -1) ?? programme.scene, since: null };
}
