"""Reads a teacher's word list: bytes → rows → columns → words.

What can be read in two ways is refused with the line and the fix, and never guessed.
"""
