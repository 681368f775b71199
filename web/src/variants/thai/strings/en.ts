export default {
  "game.firstCall": "Call the first letter",
  "game.getReady": "Get ready to listen",
  "game.listen": "Listen, then tap the letter",
  "game.listenToCaller": "Listen to the caller, then tap the letter",
  "game.onlyYouSee": "Only you can see this",
  "game.pick": "Pick",
  "game.pickTitle": "Pick a letter to call",
  "game.askForClue": "Ask the host to give you the clue",
  "game.noClue": "This word has no clue",

  "win.bingo": "Bingo!",

  "mic.say": "Say a letter",
  "mic.listening": "Listening… Say the letter's name.",
  "mic.confirm": "Heard “{heard}”. Tap the letter to call it.",
  "mic.noMatch": "Heard “{heard}”, which is no letter left in this game.",
  "mic.denied": "The microphone is blocked. You can still pick or draw.",
  "mic.failed": "Nothing was recognised. Try again, or pick the letter.",

  "review.youChose": "You chose",
  "review.chose": "{name} chose",
  "review.itWas": "It was",
  "review.classChose": "What the class chose",
};
