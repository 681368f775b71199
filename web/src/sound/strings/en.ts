export default {
  "game.replay": "Replay",

  "sound.tap": "Tap for sound",
  "sound.cantHear": "Can't hear it?",
  "sound.cantHear.volume": "Turn the volume up, and check for headphones or a Bluetooth speaker.",
  "sound.cantHear.silent": "On an iPhone or iPad, turn silent mode off.",
  "sound.cantHear.again": "Play it again",
  "sound.cantHear.robot": "Use the robot voice, which plays in silent mode too",
  "sound.cantHear.clue": "Show a clue with each call",
  "sound.cantHear.elsewhere":
    "In this game the calls come from the caller or the big screen, not from this device.",
  "sound.slow": "Say it slowly",
  "sound.noVoice.th": "This device has no Thai voice, so you get a robot voice and a clue.",
  "sound.noVoice.vi": "This device has no Vietnamese voice, so you get a clue.",
  "sound.noVoice.en": "This device has no English voice, so you get a clue.",
};
