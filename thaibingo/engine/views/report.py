"""How the latest game was answered. Whoever taught it sees everyone; others see themselves."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from thaibingo.engine.state import GameState, Response
from thaibingo.engine.variants import deck_of
from thaibingo.shared.text import appearance
from thaibingo.shared.types import PlayerId, Symbol
from thaibingo.shared.views import Report, Score

_MOST_CONFUSIONS = 10


def report(state: GameState, viewer: PlayerId) -> Report:
    sees_all = state.reads_whole_report(viewer)
    names = {id_: name for id_, name in state.recorded_names.items() if sees_all or id_ == viewer}
    seats_of = _seats_of_each_pupil(names)
    row_of = {id_: first for first, ids in seats_of.items() for id_ in ids}
    by_symbol: dict[Symbol, list[Response]] = {}
    by_player: dict[PlayerId, dict[Symbol, list[Response]]] = {
        id_: defaultdict(list) for id_ in seats_of
    }
    confusions: Counter[tuple[Symbol, Symbol]] = Counter()
    for record in state.records:
        # One who had two seats at once is asked once, and an answer outranks silence.
        once: dict[PlayerId, Response] = {}
        for id_, row in row_of.items():
            if (response := record.responses.get(id_)) and not (row in once and once[row].answered):
                once[row] = response
        for player_id, response in once.items():
            by_symbol.setdefault(record.symbol, []).append(response)
            by_player[player_id][record.symbol].append(response)
            if response.chosen and not response.right:
                confusions[record.symbol, response.chosen] += 1
    scores = {symbol: _score(responses) for symbol, responses in by_symbol.items()}
    # Somebody who was offline was not asked.
    wrong = {symbol: score["asked"] - score["right"] for symbol, score in scores.items()}
    seen: Report = {
        "symbols": [{"symbol": symbol, **score} for symbol, score in scores.items()],
        "players": [
            {
                "playerId": player_id,
                "name": names[player_id],
                "laterIds": seats_of[player_id][1:],
                **_score(response for responses in own.values() for response in responses),
                "scores": [_score(own[symbol]) for symbol in scores],
                "mistakes": [
                    (symbol, response.chosen)
                    for symbol, responses in own.items()
                    for response in responses
                    if response.chosen and not response.right
                ],
            }
            for player_id, own in by_player.items()
        ],
        "confusions": [
            {"symbol": symbol, "chosen": chosen, "count": count}
            for (symbol, chosen), count in confusions.most_common(_MOST_CONFUSIONS)
        ],
        "missed": sorted(filter(wrong.get, wrong), key=lambda symbol: -wrong[symbol]),
    }
    # The lesson may have changed since the game.
    deck, named = deck_of(state), dict.fromkeys([*scores, *(chosen for _, chosen in confusions)])
    if glossary := deck.glossary(list(filter(deck.has, named))):
        seen["glossary"] = glossary
    return seen


def _seats_of_each_pupil(names: dict[PlayerId, str]) -> dict[PlayerId, list[PlayerId]]:
    """By the first. No two seats have one name at once, so a name seen twice has come back."""
    by_name = defaultdict(list)
    for id_, name in names.items():
        by_name[appearance(name)].append(id_)
    return {ids[0]: ids for ids in by_name.values()}


def _score(responses: Iterable[Response]) -> Score:
    score: Score = {"right": 0, "answered": 0, "asked": 0}
    for response in responses:
        score["right"] += response.right
        score["answered"] += response.answered
        score["asked"] += 1
        if response.helped and response.right:
            score["helped"] = score.get("helped", 0) + 1
    return score
