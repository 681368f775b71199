export default {
  "sound.tap": "Tap for sound",
  "sound.check": "Test the sound",
  "sound.noVoice.th": "This device has no Thai voice, so you get a clue instead.",
  "sound.noVoice.vi": "This device has no Vietnamese voice, so watch the numbers.",
};
