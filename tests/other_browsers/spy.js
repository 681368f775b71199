// Runs before the page's own scripts. The machine's voices are hidden, so calls are real clips.
if (window.speechSynthesis) speechSynthesis.getVoices = () => [];

// Kept in storage, so that a reload loses none.
const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
addEventListener("error", ({ message }) => note(message));
addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));

// The size of each clip that was decoded and played to its end.
window.played = [];
const sizes = new Map();
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  sizes.set(address, blob.size);
  return address;
};
const noteEnd = ({ target }) => played.push(sizes.get(target.currentSrc));
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
  this.addEventListener("ended", noteEnd);
  return play.call(this);
};

const locks = [];
window.isAwake = () => locks.some(({ released }) => !released);
if (navigator.wakeLock) {
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = async function (type) {
    locks.push(await request.call(this, type));
    return locks.at(-1);
  };
}

/** The visible elements that match, and whose name or text matches `pattern`. */
window.all = (selector, pattern = "") =>
  [...document.querySelectorAll(selector)].filter(
    (each) =>
      each.getClientRects().length &&
      new RegExp(pattern).test(each.getAttribute("aria-label") ?? each.textContent.trim()),
  );

/** Where to tap an element, once it is enabled, uncovered and at rest. */
let last;
window.aim = (element) => {
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const isAtRest = last?.element === element && String(last.point) === String(point);
  last = { element, point };
  if (element.contains(document.elementFromPoint(...point))) return isAtRest ? point : null;
  element.scrollIntoView({ block: "center" });
  return null;
};
