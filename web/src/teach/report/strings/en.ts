export default {
  "report.empty": "No answers yet.",
  "report.heatMap": "Accuracy by pupil and by call",
  "report.byTone": "Right, by tone",
  "report.roman": "Romanisation",
  "report.meaning": "Meaning",
  "report.answered": "Answered",
  "report.helpedKey":
    "* Right with help: a clue gave the answer, or the board was an easier one. It adds nothing to the pupil's progress.",
  "report.confusions": "Most confused",
  "report.confusion": "{symbol} taken for {chosen} ×{count}",
  "report.playMissed": "Play again with the ones we missed",
  "report.export": "Export CSV",
  "report.key": "An empty cell wasn't asked: the pupil was offline, or hadn't joined.",
  "report.csvKey":
    "Key: a number under a call is the % right of those asked; – is unanswered; empty is not asked.",
};
