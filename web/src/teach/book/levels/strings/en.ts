export default {
  "levels.title": "Easier boards",
  "levels.about":
    "Tap a name to give that child a smaller board, with pictures. Everyone hears the same call. Only you see this list.",
  "levels.kept": "The class book remembers it for games, homework and printing.",
  "levels.nobody": "Names appear here as pupils join.",
  "levels.nextGame": "Pictures come at once, and the smaller board with the next game.",
  "levels.noPictures":
    "Words with no picture for the easier boards: {count}. Edit the words, and tap “Fill in gaps” or add your own.",
  "levels.needsLink": "Easier boards need a second link",
  "levels.link": "Link for the easier board",
  "levels.linkAbout": "Send this link only to {names}. The class's link doesn't say who they are.",
};
