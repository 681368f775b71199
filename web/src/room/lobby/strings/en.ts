export default {
  "lobby.options": "Set up the room",
  "lobby.youAreIn": "You're in, {name}!",
  "lobby.alone": "Nobody else is here yet. Send the link, or let them scan the code.",
  "screen.which": "Which screen?",
  "screen.this": "This one",
  "screen.another": "Another one",
};
