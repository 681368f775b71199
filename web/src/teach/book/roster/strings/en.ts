export default {
  "roster.columns": "Which columns hold the name?",
  "roster.apart": "Each is a different pupil",
  "roster.file": "Choose a file",
  "roster.sheet": "Which sheet has this class?",
  "roster.reading": "Reading…",
  "roster.leftOut": "Crossed-out lines are left out. Tick any that is a pupil.",
  "roster.nobody": "No name was found here. Write one name on each line.",
  "roster.offline":
    "This list can't be read until the network is back. Names alone, one on each line, work now.",
  "roster.tooLarge": "This is far more than one class. Copy only the names, and paste them here.",
  "roster.unreadable":
    "This kind of file can't be read here. Open it, copy the names and paste them.",
};
