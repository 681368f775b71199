// Listens to all that Web Audio sends to the speakers, and gives the fake voice an end.
window.blocks = [];
let isSaying = false;

const { speak } = speechSynthesis;
speechSynthesis.speak = (utterance) => {
  speak.call(speechSynthesis, utterance);
  if (!utterance.text) return;
  isSaying = true;
  setTimeout(() => {
    isSaying = false;
    utterance.onend();
  }, 300 * utterance.text.split(" ").length);
};

const { connect } = AudioNode.prototype;
let meter;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode) {
    if (!meter) {
      meter = this.context.createScriptProcessor(1024, 1, 1);
      meter.onaudioprocess = ({ inputBuffer }) => {
        const samples = inputBuffer.getChannelData(0);
        const power = samples.reduce((sum, height) => sum + height ** 2, 0) / samples.length;
        window.blocks.push({ power, isSaying, seconds: inputBuffer.duration });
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

window.levelOf = (blocks) =>
  10 * Math.log10(1e-12 + blocks.reduce((sum, { power }) => sum + power, 0) / blocks.length);
