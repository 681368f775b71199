// Headless Chromium has no voices and no recogniser. These record what the page asks of them,
// and like some real ones, never report that speech has ended.
window.spoken = [];
window.speechQueue = [];
window.recognisers = [];

// With `window.needsTap`, a thing makes no sound until it has been used inside a tap, as on iOS.
const unlocked = new WeakSet();
function mayPlay(thing) {
  if (["click", "keydown"].includes(window.event?.type)) unlocked.add(thing);
  return !window.needsTap || unlocked.has(thing);
}

const fakeSynthesis = Object.assign(new EventTarget(), {
  paused: false,
  getVoices: () => window.fakeVoices.map((lang) => ({ lang, name: `Voice ${lang}` })),
  speak({ text, lang, voice, rate, onerror }) {
    const error = mayPlay(this) ? window.speechError : "not-allowed";
    if (error) return onerror?.({ error });
    if (!text) return;
    window.spoken.push({ text, lang, voice: voice?.lang, rate });
    window.speechQueue.push(text);
  },
  cancel() {
    window.speechQueue = [];
  },
  resume() {
    this.paused = false;
  },
});

Object.defineProperty(window, "speechSynthesis", {
  value: window.fakeVoices ? fakeSynthesis : undefined,
});

window.SpeechSynthesisUtterance = window.fakeVoices
  ? class {
      constructor(text) {
        this.text = text;
      }
    }
  : undefined;

window.SpeechRecognition = class {
  start() {
    window.recognisers.push(this);
  }
  abort() {}
};

// Clips are really decoded and played. `window.played` gets each one that reaches its end.
window.played = [];
const blobs = new Map();
const { createObjectURL } = URL;
const { load: realLoad, play: realPlay } = HTMLMediaElement.prototype;

URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  blobs.set(address, blob);
  return address;
};

function noteEnd({ target: { currentSrc, playbackRate, preservesPitch, duration } }) {
  const blob = blobs.get(currentSrc);
  window.played.push({ blob, rate: playbackRate, preservesPitch, seconds: duration });
}

Object.assign(HTMLMediaElement.prototype, {
  load() {
    mayPlay(this);
    realLoad.call(this);
  },
  play() {
    window.audioElement = this;
    this.addEventListener("ended", noteEnd, { capture: true });
    if (mayPlay(this)) return realPlay.call(this);
    return Promise.reject(new DOMException("It needs a tap.", "NotAllowedError"));
  },
});
