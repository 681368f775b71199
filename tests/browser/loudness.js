// Listens to all that Web Audio sends to the speakers, and gives the fake voice an end.
window.blocks = [];
// When each phrase began and ended, by the sound's own clock.
const phrases = [];
let meter;

const { speak } = speechSynthesis;
speechSynthesis.speak = (utterance) => {
  speak.call(speechSynthesis, utterance);
  if (!utterance.text) return;
  const from = meter?.context.currentTime;
  setTimeout(() => {
    phrases.push([from, meter?.context.currentTime]);
    utterance.onend();
  }, 300 * utterance.text.split(" ").length);
};

const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode) {
    if (!meter) {
      meter = this.context.createScriptProcessor(1024, 1, 1);
      meter.onaudioprocess = ({ inputBuffer, playbackTime }) => {
        const samples = inputBuffer.getChannelData(0);
        const power = samples.reduce((sum, height) => sum + height ** 2, 0) / samples.length;
        window.blocks.push({ power, at: playbackTime, seconds: inputBuffer.duration });
      };
      connect.call(meter, target);
    }
    connect.call(this, meter);
  }
  return connect.call(this, target, ...rest);
};

/** Resolves to the level of the next so many seconds, in dB of full scale. */
window.levelOfNext = async (seconds) => {
  const from = window.blocks.length;
  while ((window.blocks.length - from) * (window.blocks[0]?.seconds ?? 0) < seconds)
    await new Promise((done) => setTimeout(done, 50));
  return window.levelOf(window.blocks.slice(from));
};

/** A block's time may be a little off, so a phrase's edges are left out. */
window.levelUnderVoice = () =>
  window.levelOf(
    window.blocks.filter(({ at }) =>
      phrases.some(([from, to]) => at > from + 0.4 && at < to - 0.3),
    ),
  );

window.levelOf = (blocks) =>
  10 * Math.log10(1e-12 + blocks.reduce((sum, { power }) => sum + power, 0) / blocks.length);
