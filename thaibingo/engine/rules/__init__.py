"""The resolver's handlers. Each reads a state and returns an outcome."""
