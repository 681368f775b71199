"""Variants: the board, the deal and the lines."""

from thaibingo.engine.decks import Deck
from thaibingo.engine.state import GameState
from thaibingo.engine.variants.loto import Loto
from thaibingo.engine.variants.thai import ThaiBingo
from thaibingo.engine.variants.variant import Variant
from thaibingo.shared.types import VariantName

VARIANTS: dict[VariantName, Variant] = {"thai": ThaiBingo(), "loto": Loto()}


def variant_of(state: GameState) -> Variant:
    return VARIANTS[state.settings.variant]


def deck_of(state: GameState) -> Deck:
    return variant_of(state).deck(state.settings)
