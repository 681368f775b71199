// Headless Chromium has no voices and no recogniser. These record what the page asks of them,
// and like some real ones, never report that speech has ended.
window.spoken = [];
window.speechQueue = [];
window.recognisers = [];

const fakeSynthesis = Object.assign(new EventTarget(), {
  paused: false,
  getVoices: () => window.fakeVoices.map((lang) => ({ lang, name: `Voice ${lang}` })),
  speak({ text, lang, voice, rate }) {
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
