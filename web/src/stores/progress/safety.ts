/** Browsers delete a site's storage when space is short, and Safari after seven days without a visit. */
import { load, remembered, save } from "../../base/storage";
import { type Day, dayOf, type Learner } from "./learner";

const ITEMS_WORTH_KEEPING = 10;
const ASK_EVERY_DAYS = 7;
const REMIND_EVERY_DAYS = 14;

export const hasSomethingToLose = ({ items, lessons }: Learner) =>
  Object.keys(lessons).length > 0 || Object.keys(items).length >= ITEMS_WORTH_KEEPING;

/** Not on every visit, since Firefox puts the question to the user. Others decide by how the site is used. */
export function askToPersist(today: Day): void {
  if (Math.abs(today - load("persistAsked", 0)) < ASK_EVERY_DAYS || !save("persistAsked", today))
    return;
  navigator.storage?.persist?.().catch(() => {});
}

const remindOn = remembered<Day>("remindToExport", 0);

/** A date further off than any rest came from a wrong clock. */
export const isTimeToRemind = (today: Day) =>
  remindOn.value <= today || remindOn.value > today + REMIND_EVERY_DAYS + 1;

export function restReminder(): void {
  remindOn.value = dayOf(Date.now()) + REMIND_EVERY_DAYS;
}

/** A reminder that was passed over comes back tomorrow, and not after every lesson and review. */
export function passOverReminder(): void {
  const today = dayOf(Date.now());
  if (isTimeToRemind(today)) remindOn.value = today + 1;
}
