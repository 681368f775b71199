export default {
  "clue.whichTone": "Which tone?",
  "clue.beginsWith": "It begins with",
  "clue.helped": "Counts as helped",
  "letter.short": "short vowel",
  "letter.long": "long vowel",
  "letter.mid": "mid class",
  "letter.high": "high class",
  "letter.low": "low class",
};
