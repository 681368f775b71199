export default {
  "reading.tone.mid": "mid",
  "reading.tone.low": "low",
  "reading.tone.falling": "falling",
  "reading.tone.high": "high",
  "reading.tone.rising": "rising",
  "reading.toneNamed": "{tone} tone",

  "reading.rule.live": "live syllable",
  "reading.rule.dead": "dead syllable",
  "reading.rule.deadShort": "dead syllable, short vowel",
  "reading.rule.deadLong": "dead syllable, long vowel",
  "reading.mark.first": "mai ek",
  "reading.mark.second": "mai tho",
  "reading.mark.third": "mai tri",
  "reading.mark.fourth": "mai chattawa",
  "reading.via.leader": "{class} (led by {leader})",
  "reading.via.borrowed": "{class} (from the syllable before)",
  "reading.said": "said {said}",

  "reading.spell": "Spell it aloud",
  "reading.bySyllable": "Say it syllable by syllable",
  "reading.unsure": "The spelling doesn't settle this word's tones, so none is shown.",
};
