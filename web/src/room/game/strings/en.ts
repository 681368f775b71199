export default {
  "friends.title": "The other players",
  "friends.calling": "calling",
  "friends.thinking": "thinking",
  "friends.answered": "answered",
  "friends.right": "right",

  "ending.won": "We have a winner",
  "ending.standings": "Standings",
  "ending.practise": "To practise",
  "ending.noMistakes": "No mistakes!",
  "ending.forSecond": "Play on for second place",
  "ending.seeBoard": "See the board",
  "ending.ask": "Ask to play again",
  "ending.asked": "Asked. {name} starts the game",
  "ending.wantAnother": "Up for another game:",
};
