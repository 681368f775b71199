export default {
  "progress.title": "Progress",
  "progress.add": "Add a learner",
  "progress.learners": "Learners",
  "progress.learnersAbout":
    "Each has their own lessons and reviews on this device. In a game, a board with a learner's name counts for that learner.",
  "progress.learner": "Learner {number}",
  "progress.soFar": "Who has been learning so far",
  "progress.newcomer": "Someone new",
  "progress.nameTaken": "Two learners can't have the same name.",
  "progress.nowLearning": "{name} is learning now.",
  "progress.remove": "Remove {name}",
  "progress.removeAsk": "All the progress of {name} on this device will be deleted for good.",

  "progress.export": "Export progress",
  "progress.import": "Import progress",
  "progress.imported": "Progress imported.",
  "progress.importedFor": "Progress imported for {names}.",
  "progress.exportNamed": "Export only {name}'s",
  "progress.exportMine": "Export only mine",
  "progress.whose": "Whose progress is this?",
  "progress.whoseAbout":
    "The file gives no name. Lessons passed: {lessons}. Letters and words: {items}.",
  "progress.joinNamed": "Add it to {name}'s",
  "progress.joinMine": "Add it to mine",
  "progress.keepApart": "Keep it as a new learner",
  "progress.undo": "Undo the import",
  "progress.undone": "The import was undone.",
  "progress.damaged": "That file is damaged at “{part}”.",
  "progress.tooMany": "That file has more learners than this device has room for.",
  "progress.unchanged": "Nothing was changed.",

  "progress.keepSafe": "Keep your progress safe",
  "progress.atRisk":
    "Your progress is only in this browser, which may clear it if you stay away. Export a copy, or add the game to your Home Screen.",
  "progress.homeScreenIos":
    "Export first, then tap Share and Add to Home Screen. The game starts empty there: import the file in its Settings.",
  "progress.unsaved":
    "This browser isn't saving your progress. Export it before you close the page.",
  "progress.later": "Later",
};
