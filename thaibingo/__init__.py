"""Bingo for learning Thai letters by ear."""

__version__ = "0.1.0"
