"""Each loaded room has one owner, which stores a change before anybody hears of it."""
