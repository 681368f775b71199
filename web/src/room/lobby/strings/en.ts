export default {
  "lobby.options": "Set up the room",
  "lobby.youAreIn": "You're in, {name}!",
  "lobby.alone": "Nobody else is here yet. Send the link, or let them scan the code.",
  "screen.which": "Which screen will everyone watch?",
  "screen.this": "This one",
  "screen.another": "Another one",
};
