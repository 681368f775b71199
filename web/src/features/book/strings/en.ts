export default {
  "book.problem.full":
    "That wasn't saved: this browser's storage is full. Export the class book, then free some space or delete an old class.",
  "book.problem.blocked":
    "This browser isn't letting the class book be saved. Allow this site to keep data, or leave private browsing.",
  "book.problem.newer": "A newer version of the game has opened the class book. Reload this page.",
  "book.title": "Class book",
  "book.class": "Class",
  "book.noClass": "No class",
};
