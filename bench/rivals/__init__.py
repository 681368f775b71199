"""The servers to compare with. They have the least rules that play the game, and no storage."""
