export default {
  "lesson.lookAlikes": "look-alikes",
  "lesson.tones": "tone marks",
  "lesson.digits": "Thai digits",
  "lesson.linkAbout":
    "The link holds these settings. Keep it for next week, or send it to pupils to practise alone.",

  "report.empty": "No answers yet.",
  "report.heatMap": "Accuracy by pupil and by call",
  "report.byTone": "Right, by tone",
  "report.roman": "Romanisation",
  "report.meaning": "Meaning",
  "report.right": "Right",
  "report.answered": "Answered",
  "report.asked": "Asked",
  "report.percent": "% right",
  "report.everyone": "Everyone",
  "report.confusions": "Most confused",
  "report.confusion": "{symbol} taken for {chosen} ×{count}",
  "report.playMissed": "Play again with the ones we missed",
  "report.export": "Export CSV",
};
