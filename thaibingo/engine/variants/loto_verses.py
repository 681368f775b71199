"""Which verse leads up to a number.

Of the number, the choice depends only on its rhyme, so even somebody who knows every verse by
heart learns no more. Each rhyme has two couplets for each of its numbers, and a room goes through
them in its own order, so none comes twice in two rounds.
"""

from thaibingo.engine.fixed_random import FixedRandom
from thaibingo.engine.state import GameState
from thaibingo.shared.types import Symbol
from thaibingo.shared.verses import COUPLETS, OPENINGS, rhyme_of


def verse_for(state: GameState, symbol: Symbol) -> tuple[str, ...]:
    opening = OPENINGS[len(state.called) % len(OPENINGS)]
    if own := [verse.lines for verse in state.own_verses if verse.symbol == symbol]:
        lines = own[(state.games - 1) % len(own)]
        return lines if lines[0].casefold().startswith("cờ ra") else (opening, *lines)
    return opening, *_couplet(state, symbol)


def _couplet(state: GameState, symbol: Symbol) -> tuple[str, str]:
    words = state.settings.number_words
    rhyme = rhyme_of(int(symbol), words)
    couplets = FixedRandom(f"{state.code} {rhyme}").sample(COUPLETS[rhyme], len(COUPLETS[rhyme]))
    used = sum(rhyme_of(int(called), words) == rhyme for called in state.called)
    return couplets[(state.games * (len(couplets) // 2) + used) % len(couplets)]
