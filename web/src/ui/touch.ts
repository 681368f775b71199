/**
 * Every touch counts once, on every control of the page, so components need only `onClick`.
 * Browsers fire no click while two fingers are down or after a long press: this fires it for them.
 * They fire two for a double tap: this drops the second.
 */

export const DOUBLE_TAP_MS = 300;
/** Nobody aims this quickly at something that has just appeared under their finger. */
const FALL_THROUGH_MS = 500;
const FINGER_WIDTH_PX = 32;
/** A finger that travels farther is swiping. */
const SLOP_PX = 15;
const LONG_PRESS_MS = 400;
const CONTROLS = "button, a, label, summary, input[type=text], textarea, dialog";
/** Here a double tap selects a word. */
const TEXT = "input, textarea, dialog";

type Press = { control: HTMLElement; x: number; y: number; at: number };
type Finger = Press & { isCrowded: boolean; zoom: number | undefined };

const fingers = new Map<number, Finger>();
/** The latest presses that counted, each with the time of its release. */
let counted: Press[] = [];

function pressOf({ target, clientX: x, clientY: y }: Touch | MouseEvent, at: number): Press | null {
  const control = (target as Element).closest?.<HTMLElement>(CONTROLS);
  return control ? { control, x, y, at } : null;
}

const distance = (press: Press, x: number, y: number) => Math.hypot(press.x - x, press.y - y);

function count(press: Press, at: number): void {
  counted = [...counted.filter((old) => at - old.at < FALL_THROUGH_MS), { ...press, at }];
}

/** Whether it repeats a recent press, or lands on what that press uncovered. */
const isEcho = ({ control, x, y, at }: Press) =>
  counted.some((first) =>
    first.control === control
      ? at - first.at < DOUBLE_TAP_MS && !control.matches(TEXT)
      : at - first.at < FALL_THROUGH_MS &&
        at >= first.at &&
        distance(first, x, y) < FINGER_WIDTH_PX &&
        !first.control.contains(document.elementFromPoint(first.x, first.y)),
  );

function touchStart({ touches, changedTouches, timeStamp }: TouchEvent): void {
  // A touch whose element has left the page is never heard to end.
  const down = Array.from(touches, ({ identifier }) => identifier);
  for (const id of fingers.keys()) if (!down.includes(id)) fingers.delete(id);
  for (const touch of changedTouches) {
    const press = pressOf(touch, timeStamp);
    if (press)
      fingers.set(touch.identifier, { ...press, isCrowded: false, zoom: visualViewport?.scale });
    else fingers.delete(touch.identifier);
  }
  for (const finger of fingers.values()) finger.isCrowded ||= touches.length > 1;
}

function touchMove({ type, changedTouches }: TouchEvent): void {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const finger = fingers.get(identifier);
    if (finger && (type === "touchcancel" || distance(finger, clientX, clientY) > SLOP_PX))
      fingers.delete(identifier);
  }
}

function touchEnd(event: TouchEvent): void {
  touchMove(event);
  for (const { identifier } of event.changedTouches) {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    if (!finger || finger.zoom !== visualViewport?.scale) continue;
    const { control } = finger;
    const counts = !isEcho(finger);
    if (counts) count(finger, event.timeStamp);
    const isHeld = event.timeStamp - finger.at > LONG_PRESS_MS && control.matches("button");
    // A cell never waits for the browser, which ignores the first tap after a swipe.
    const needsClick =
      (finger.isCrowded || isHeld || control.matches("[role=gridcell]")) && !control.matches(TEXT);
    if ((needsClick || !counts) && event.cancelable) event.preventDefault();
    if (needsClick && counts) control.click();
  }
}

/** A mouse says itself which press is a double click's second. */
function guardMouse(): void {
  let isMouse = false;
  let dropsClick = false;
  listen("pointerdown", ({ pointerType }) => {
    isMouse = pointerType === "mouse";
  });
  listen("mousedown", (event) => {
    const press = isMouse && event.detail > 1 && pressOf(event, event.timeStamp);
    dropsClick = Boolean(press && isEcho(press));
  });
  listen("click", (event) => {
    const press = isMouse && event.detail > 0 && pressOf(event, event.timeStamp);
    if (!press) return;
    if (!dropsClick) return count(press, event.timeStamp);
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

function listen<T extends keyof WindowEventMap>(type: T, on: (event: WindowEventMap[T]) => void) {
  addEventListener(type, on, { capture: true });
}

export function countEachTouchOnce(): void {
  listen("touchstart", touchStart);
  listen("touchmove", touchMove);
  listen("touchcancel", touchMove);
  listen("touchend", touchEnd);
  guardMouse();
}
