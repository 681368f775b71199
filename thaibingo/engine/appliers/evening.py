"""Wins, rounds, lots and paper boards."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine.appliers.registry import applies
from thaibingo.engine.state import GameState
from thaibingo.shared.constants import ROUND_WINNERS_KEPT, ROUNDS_KEPT, ROUNDS_KEPT_WHOLE


@applies
def _win(state: GameState, effect: fx.Won) -> None:
    state.wins[effect.win.player_id] = effect.win


@applies
def _take_back_win(state: GameState, effect: fx.WinTakenBack) -> None:
    del state.wins[effect.player_id]
    if state.tie and state.tie.winner_id == effect.player_id:
        state.tie = None


@applies
def _break_tie(state: GameState, effect: fx.TieBroken) -> None:
    state.tie, state.paper_check = effect.draw, None


@applies
def _score(state: GameState, effect: fx.Scored) -> None:
    state.seats[effect.player_id].wins += 1


@applies
def _keep_round(state: GameState, effect: fx.RoundKept) -> None:
    state.rounds = [*state.rounds, effect.round][-ROUNDS_KEPT:]
    state.rounds_played += 1
    if (at := len(state.rounds) - ROUNDS_KEPT_WHOLE - 1) >= 0:
        firsts = [winner for winner in state.rounds[at].winners if winner.place == 1]
        state.rounds[at] = replace(state.rounds[at], winners=tuple(firsts[:ROUND_WINNERS_KEPT]))


@applies
def _clear_rounds(state: GameState, effect: fx.RoundsCleared) -> None:
    state.rounds, state.rounds_played = [], 0
    for seat in state.seats.values():
        seat.wins = 0


@applies
def _change_paper(state: GameState, effect: fx.PaperChanged) -> None:
    state.paper = effect.paper


@applies
def _check_paper(state: GameState, effect: fx.PaperChecked) -> None:
    state.paper_check = effect.check
    state.paper_checks += 1


@applies
def _hold_claim(state: GameState, effect: fx.ClaimHeld) -> None:
    others = [claim for claim in state.claims if claim.number != effect.claim.number]
    state.claims = [*others, effect.claim]


@applies
def _drop_claim(state: GameState, effect: fx.ClaimDropped) -> None:
    state.claims = [claim for claim in state.claims if claim.number != effect.number]
