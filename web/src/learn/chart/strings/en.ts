export default {
  "learn.heading": "My progress",
  "learn.signs": "Tones, digits",
  "learn.words": "Words",
  "learn.syllables": "Syllables",
  "learn.run": "Days in a row: {count}",
  "learn.read": "Read anything",
  "learn.practise": "Practise",
  "learn.meet": "Learn new ones",
  "learn.noWords":
    "The syllables and words of your lessons and games gather here. You can add any word of your own.",

  "learn.new": "New",
  "learn.learning": "Learning",
  "learn.due": "Due",
  "learn.known": "Known",
  "learn.knownOf": "{count} of {total} known",
  "learn.howKnown":
    "Known means three right answers in a row, over enough days to last a week. Only a first answer counts.",
  "learn.more": "More",
  "learn.aboutClass": "What is a class?",
  "learn.counts": "{right} right, {missed} missed",
  "learn.tomorrow": "Next review tomorrow",
  "learn.inDays": "Next review in {count} days",
  "learn.confused": "You took it for",
  "learn.obsolete": "No word is written with it today.",
  "learn.forget": "Take it out of my reviews",
  "learn.forgetAsk": "Its answers so far will be forgotten too.",

  "learn.classes":
    "Every consonant is of the mid, high or low class. The class is not how it sounds: it decides the tone of the syllable that it begins.",
  "learn.marks":
    "A tone mark goes above the consonant. The tone that it gives depends on that consonant's class. Tap to hear.",
  "learn.noMark": "No mark",
  "learn.vowels":
    "◌ stands for the consonant, which is said first wherever the vowel is written. Most vowels come in pairs, short and long, and length changes the word.",
};
