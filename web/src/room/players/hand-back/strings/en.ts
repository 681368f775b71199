export default {
  "handBack.title": "Hand a seat back",
  "handBack.twin": "Is {player} really {seat}, on another phone?",
  "handBack.help":
    "A player on another phone joins under any name, and then gets their own name, board and answers back.",
  "handBack.seat": "Whose seat?",
  "handBack.player": "Under what name have they joined?",
  "handBack.choose": "Choose…",
  "handBack.do": "Hand it back",
};
