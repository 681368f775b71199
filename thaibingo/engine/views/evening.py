"""What everybody may know of paper boards and of the evening's rounds."""

from thaibingo.engine.rules.evening import finished_round
from thaibingo.engine.state import GameState, PaperCheck, RoundWinner
from thaibingo.shared.views import CheckView, EveningView, RoundWinnerView


def evening_view(state: GameState) -> EveningView:
    latest, paper, tie = finished_round(state), state.paper, state.tie
    return {
        "round": state.rounds_played + 1,
        "rounds": [
            {"prize": each.prize, "winners": list(map(_winner, each.winners))}
            for each in ([*state.rounds, latest] if latest else state.rounds)
        ],
        "tie": {"playerId": tie.winner_id, "among": list(tie.among)} if tie else None,
        "paper": {"set": paper.code, "count": paper.count} if paper else None,
        "check": _check(state.paper_check) if state.paper_check else None,
    }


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
