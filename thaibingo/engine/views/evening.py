"""What everybody may know of paper boards and of the evening's rounds."""

from collections import Counter

from thaibingo.engine.rules.evening import finished_round
from thaibingo.engine.state import GameState, PaperCheck, PaperSet, Round, RoundWinner
from thaibingo.shared.views import (
    CheckView,
    EveningView,
    PaperView,
    PaperWinsView,
    RoundsAck,
    RoundView,
    RoundWinnerView,
)

# So that a view stays small however long the evening. `all_rounds` has the rest.
_MOST_ROUNDS, _MOST_WINNERS, _MOST_ON_PAPER = 8, 5, 12


def evening_view(state: GameState) -> EveningView:
    paper, tie = state.paper, state.standing_tie
    latest = finished_round(state)
    rounds = [*state.rounds[-_MOST_ROUNDS:], *filter(None, [latest])][-_MOST_ROUNDS:]
    return {
        "round": state.rounds_played + 1,
        "rounds": list(map(_brief, rounds)),
        "paperWins": _paper_wins(state),
        "tie": {"playerId": tie.winner_id, "among": list(tie.among)} if tie else None,
        "paper": _paper(paper) if paper else None,
        "check": _check(state.paper_check) if state.paper_check else None,
        "claims": [{"number": claim.number, "name": claim.name} for claim in state.claims],
        "onScreen": state.on_screen,
    }


def all_rounds(state: GameState) -> RoundsAck:
    rounds = [*state.rounds, *filter(None, [finished_round(state)])]
    first = state.rounds_played - len(state.rounds) + 1
    return {
        "rounds": [
            {"number": number, "prize": each.prize, "winners": list(map(_winner, each.winners))}
            for number, each in enumerate(rounds, first)
        ]
    }


def _paper(paper: PaperSet) -> PaperView:
    view: PaperView = {"set": paper.code, "count": paper.count}
    if paper.easier:
        view["easier"] = paper.easier
    return view


def _brief(whole: Round) -> RoundView:
    winners = whole.winners
    view: RoundView = {"prize": whole.prize, "winners": list(map(_winner, winners[:_MOST_WINNERS]))}
    if len(winners) > _MOST_WINNERS and winners[_MOST_WINNERS].place == 1:
        view["firsts"] = sum(winner.place == 1 for winner in winners)
    return view


def _paper_wins(state: GameState) -> list[PaperWinsView]:
    """A name may hold several boards, and a board may pass to another name."""
    firsts: list[dict[str, int]] = [
        {w.name: w.paper for w in each.winners if w.paper and w.place == 1} for each in state.rounds
    ]
    now = (state.wins[id_] for id_, place in state.places().items() if place == 1)
    firsts.append({win.name: win.paper for win in now if win.paper})
    boards = {name: number for names in firsts for name, number in names.items()}
    if not boards:
        return []
    wins = Counter(name for names in firsts for name in names)
    return [
        {"name": name, "paper": boards[name], "wins": count}
        for name, count in wins.most_common(_MOST_ON_PAPER)
    ]


def _winner(winner: RoundWinner) -> RoundWinnerView:
    view: RoundWinnerView = {"name": winner.name, "place": winner.place}
    if winner.paper:
        view["paper"] = winner.paper
    return view


def _check(check: PaperCheck) -> CheckView:
    return {
        "id": check.id,
        "number": check.number,
        "name": check.name,
        "cells": check.cells,
        "called": check.called,
        "line": check.line,
        "won": check.won,
    }
