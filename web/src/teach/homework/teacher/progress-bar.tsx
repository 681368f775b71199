/** How far a class has got with a homework. */
import { shortDay } from "../../../stores/book/dates";
import type { Term } from "../../../stores/book/entries";
import { t } from "../strings";
import { isPublic } from "./addresses";
import { classOf, type Homework } from "./assignments";
import { type Standing, standingOf } from "./standing";

export function whenOf({ at, details: { due, site } }: Homework): string {
  const day = due ? t("homework.dueOn", { date: shortDay(due) }) : shortDay(at);
  return isPublic(site) ? day : `${day} · ${t("homework.classOnly")}`;
}

export const standingIn = (homework: Homework, term: Term | undefined) =>
  term && standingOf(homework.id, classOf(homework)?.pupils ?? [], term.results);

export function countOf({ done, waiting, strangers }: Standing): string {
  const total = done.length + waiting.length;
  return total
    ? t("homework.count", { done: done.length, total })
    : t("homework.countOnly", { done: strangers.length });
}

export function Bar({ standing: { done, waiting } }: { standing: Standing }) {
  const total = done.length + waiting.length;
  return total ? (
    <progress class="homework-bar" aria-hidden="true" max={total} value={done.length} />
  ) : null;
}
