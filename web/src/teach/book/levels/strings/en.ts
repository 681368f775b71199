export default {
  "levels.title": "Easier boards",
  "levels.about":
    "Tap a name to give that child a smaller board, with pictures. Everyone hears the same call. Only you see this list.",
  "levels.kept": "The class book remembers it for games, homework and printing.",
  "levels.nobody": "Names appear here as pupils join.",
  "levels.nextGame": "Pictures come at once, and the smaller board with the next game.",
  "levels.link": "Link for the easier board",
  "levels.linkAbout": "Send this link only to {names}. The class's link doesn't say who they are.",
};
