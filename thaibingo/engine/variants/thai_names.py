"""Which letters a speech recogniser's text may mean."""

from thaibingo.engine.decks.letter_names import letters_called

__all__ = ["letters_called"]
