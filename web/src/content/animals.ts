/**
 * The picture for each `animal` of a player. Rooms store the numbers, so the order is for ever.
 * One is given to each newcomer, so none is an insult in Thai, as the buffalo and the pig are.
 */
export const ANIMALS = [
  "tiger-face",
  "rabbit-face",
  "elephant",
  "frog",
  "cat-face",
  "panda",
  "owl",
  "dolphin",
  "lion",
  "penguin",
  "dragon-face",
  "butterfly",
  "fox",
  "koala",
  "chicken",
  "octopus",
  "bear",
  "horse-face",
  "tropical-fish",
  "honeybee",
  "hamster",
  "unicorn",
  "crab",
  "giraffe",
] as const;

/** Likewise for each `colour`. Their values are in ui/styles/tokens.css. */
export const COLOURS = [
  "red",
  "green",
  "blue",
  "purple",
  "orange",
  "pink",
  "teal",
  "olive",
] as const;
