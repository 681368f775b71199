export default {
  "letter.short": "short vowel",
  "letter.long": "long vowel",
  "letter.mid": "mid class",
  "letter.high": "high class",
  "letter.low": "low class",
};
