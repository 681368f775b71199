export default {
  "game.replay": "Replay",

  "sound.tap": "Tap for sound",
  "sound.slow": "Say it slowly",
  "sound.noVoice.th": "This device has no Thai voice, so you get a robot voice and a clue.",
  "sound.noVoice.vi": "This device has no Vietnamese voice, so you get a robot voice.",
  "sound.noVoice.viWords": "This device has no Vietnamese voice, so you get a clue.",
  "sound.noVoice.en": "This device has no English voice, so you get a clue.",
};
