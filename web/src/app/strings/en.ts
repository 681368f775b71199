export default {
  tagline: "Hear a letter. Find it. Five in a line wins.",

  "home.quickPlay": "Quick play",
  "home.quickPlayAbout": "Just you, right now",
  "home.sameScreen": "Same screen",
  "home.sameScreenAbout": "1–4 players on this device",
  "home.online": "Online",
  "home.onlineAbout": "Create a room, or join one",
  "home.resume": "Carry on as {name}",
  "home.notices": "Licences",
  "home.version": "Version {version}",
  "home.feedback": "Feedback",

  "setup.yourName": "Your name",
  "setup.player": "Player {number}",
  "setup.addPlayer": "Add a player",
  "setup.removePlayer": "Remove player {number}",
  "setup.room": "Room {code}",
  "setup.joinOrCreate": "Join or create",
  "setup.joinRoom": "Join a room",
  "setup.newRoom": "New room",
  "setup.join": "Join",
  "setup.create": "Create room",

  "connection.rejoining": "Finding your seat…",

  "room.ended.replaced": "This seat is now playing in another tab.",
  "room.ended.closed": "This room is closed.",
  "room.ended.expired": "This room was unused for too long, and is gone.",
  "room.ended.damaged": "This room's saved game was damaged. Please start a new one.",
  "room.ended.lost": "Your seat is gone: the room closed, or started again without you.",
  "room.playHere": "Play here instead",
  "room.joinAgain": "Join again",
  "room.ended.removed": "The host removed you from this room.",
  "room.ended.revoked": "This big-screen link no longer works. Ask the host for the new one.",
  "room.ended.locked": "This room is locked.",
  "room.ended.full": "This room is full.",
  "room.ended.failed": "The game couldn't start on this device. It is still saved.",

  "watch.offer": "Just watch",

  "nickname.offer": "Suggest a nickname",

  "loto.together": "Play together",
  "loto.togetherAbout": "Everyone on their own phone",
  "loto.card": "Just a card",
  "loto.cardAbout": "Somebody else has the bag",
  "loto.caller": "Just the caller",
  "loto.callerAbout": "For people who play on paper",

  "class.title": "Teach",
  "class.about": "You call, the sound comes from the big screen, and chat is off.",

  "lesson.title": "Lesson",
  "lesson.alone": "Play it alone",
  "lesson.broken": "This lesson's link is cut short, or is from a newer version.",
};
