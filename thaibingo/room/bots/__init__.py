"""Bots: personalities are data, the brain is pure, and the controller adds time."""
