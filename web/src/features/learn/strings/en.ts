export default {
  "learn.signs": "Tones, digits",
  "learn.practise": "Practise",
  "learn.mastered": "{count} of {total} mastered. Three right answers in a row master a letter.",
  "learn.level": "{count} of {total} right in a row",
  "learn.export": "Export progress",
  "learn.import": "Import progress",
  "learn.imported": "Progress imported.",
  "learn.badProgress": "That file's letters or counts are damaged. Nothing was changed.",
};
