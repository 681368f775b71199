export default {
  "read.title": "Read anything",
  "read.field": "Type or paste a Thai word",
  "read.try": "Or try one of these",
  "read.notThai":
    "There are no Thai letters in that. Paste a word in Thai script, or switch to a Thai keyboard.",
  "read.choose": "Tap a word",
  "read.guessed": "Thai has no spaces between words. These are your browser's guess.",
  "read.cut": "Only the first {count} words are shown.",
  "read.badWord":
    "That can't be read as one word: it is too long, or its marks clash. Check the spelling.",
  "read.unreachable":
    "The reader can't be reached. Connect, then choose Keep offline on the home page to have it always.",
  "read.reading": "Reading…",
  "read.silent": "This device has no voice that can say it.",
  "read.meaning": "What it means (optional)",
  "read.meaningNeeded": "What it means, so that a review can ask for it",
  "read.longMeaning": "A meaning takes up to {count} characters.",
  "read.add": "Add to my reviews",
  "read.added": "In your reviews",
  "read.progress": "My progress",
};
