/** The homework that was begun on this device. */
import { computed, signal } from "@preact/signals";
import { remembered } from "../../../base/storage";
import { seat } from "../../../client/session";
import type { HandIn, Sheet } from "../formats";

const MOST_REMEMBERED = 60;
/** Nothing says when a link has been sent, so these are kept for longer. */
const MOST_BY_LINK = 400;

export type Attempt = {
  /** Also its result's, so that a result counts once however often it is sent. */
  id: string;
  /** What follows `#hw=` in its link. */
  link: string;
  sheet: Pick<Sheet, "id" | "title" | "book">;
  name: string;
  /** Of the seat at which it is played. */
  token: string;
  /** It was played on the easier board, and so is its practice. */
  isEasier?: boolean;
  result?: HandIn;
  /** `byLink` is for a result that no server will take: the pupil must send it. */
  delivery?: "waiting" | "sent" | "byLink";
};

/** The latest first. */
export const attempts = remembered<Attempt[]>("homework", []);

/** The homework that this tab's game is for. */
export const homeworkNow = computed(() =>
  attempts.value.find(({ token }) => token === seat.value?.token),
);

/** The attempt of the child who has just left its game. A reload forgets it: anyone may be next. */
export const justPlayed = signal<string>();

/** A link without the lesson inside it holds only a code. */
export const isShort = (link: string) => !link.includes(".");

export function addAttempt(attempt: Attempt): void {
  attempts.value = [attempt, ...attempts.value].filter(
    ({ delivery }, index) =>
      index < MOST_REMEMBERED ||
      delivery === "waiting" ||
      (delivery === "byLink" && index < MOST_BY_LINK),
  );
}

export function changeAttempt(id: string, change: Partial<Attempt>): void {
  attempts.value = attempts.value.map((each) => (each.id === id ? { ...each, ...change } : each));
}
