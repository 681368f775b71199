"""StateSerializer: what each viewer may know.

Every field is copied in by name, so new state stays secret until it is added here. Views share
nothing mutable with the state.
"""

from thaibingo.engine.action_resolver import ActionResolver
from thaibingo.engine.lines import full_lines
from thaibingo.engine.state import Board, Call, GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.types import Cell, PlayerId, Settings, Symbol
from thaibingo.shared.views import (
    BoardView,
    PlayerView,
    PrivateView,
    Result,
    SettingsView,
    TableView,
    View,
)


class StateSerializer:
    def __init__(self) -> None:
        self._resolver = ActionResolver()

    def view(self, state: GameState, viewer: PlayerId, seq: int = 0) -> View:
        return {
            **self.table(state),
            "players": {seat.id: self.player(seat) for seat in state.seats.values()},
            "you": self.private(state, viewer),
            "seq": seq,
        }

    def table(self, state: GameState) -> TableView:
        return {
            "code": state.code,
            "phase": state.phase,
            "turn": state.turn,
            "hostId": state.host_id,
            "callerId": state.caller_id,
            "locked": state.locked,
            "voice": state.voice,
            "settings": _settings(state.settings),
            "pool": list(state.pool),
            "called": list(state.called),
            "winners": [
                {"playerId": w.player_id, "place": w.place, "name": w.name, "line": list(w.line)}
                for w in state.wins.values()
            ],
            "chat": [],
        }

    def player(self, seat: Seat) -> PlayerView:
        return {"name": seat.name, "connected": seat.present, "bot": False, "number": seat.number}

    def private(self, state: GameState, viewer: PlayerId) -> PrivateView:
        you: PrivateView = {
            "id": viewer,
            "actions": self._resolver.actions(state, viewer),
            "boards": [
                _board(state, seat, board)
                for seat in state.held_by(viewer)
                for board in seat.boards
            ],
        }
        if viewer in state.clue_seats:
            you["needsClue"] = True
        if viewer == state.host_id and state.clue_seats:
            you["clueSeats"] = sorted(state.clue_seats)
        if call := state.pending:
            if _sees(state, viewer, call):
                you["pending"] = call.symbol
            if _hears(state, viewer, call):
                you["cue"] = variant_of(state).cue(call.symbol)
            if state.is_calling(viewer):
                answered = len(state.answered)
                you["answered"] = (answered, answered + len(state.awaited))
        return you


def _settings(settings: Settings) -> SettingsView:
    return {
        "variant": settings.variant,
        "mode": settings.mode,
        "obsolete": settings.obsolete,
        "hints": settings.hints,
        "calling": settings.calling,
        "hostPlays": settings.host_plays,
        "sound": settings.sound,
        "sameScreen": settings.same_screen,
    }


def _sees(state: GameState, viewer: PlayerId, call: Call) -> bool:
    if state.settings.same_screen:
        return False
    return call.picked_by == viewer or (state.is_calling(viewer) and not state.seats[viewer].boards)


def _hears(state: GameState, viewer: PlayerId, call: Call) -> bool:
    return (
        state.settings.sound == "everyone"
        or state.is_calling(viewer)
        or viewer == call.picked_by
        or viewer in state.clue_seats
    )


def _board(state: GameState, seat: Seat, board: Board) -> BoardView:
    view: BoardView = {"playerId": seat.id, "cells": board.cells, "marked": list(board.marked)}
    if lines := full_lines(variant_of(state).lines(board.cells), board.marked):
        view["lines"] = lines
    chosen = board.answer.cell if board.answer else None
    if state.pending:
        if chosen:
            view["selected"] = chosen
        elif board.answer:
            view["passed"] = True
        return view
    if board.was_asked:
        view["result"] = _result(board, state.called[-1])
        if chosen and view["result"] == "wrong":
            view["mistake"] = chosen
    if state.settings.hints and (hints := _hints(state, board)):
        view["hints"] = hints
    return view


def _result(board: Board, symbol: Symbol) -> Result:
    right = board.find(symbol)
    if board.answer is None:
        return "missed" if right else "unanswered"
    if board.answer.cell == right:
        return "right"
    return "wrong" if board.answer.cell else "missed"


def _hints(state: GameState, board: Board) -> list[Cell]:
    called = set(state.called)
    return [
        (row, col)
        for row, symbols in enumerate(board.cells)
        for col, symbol in enumerate(symbols)
        if symbol in called and (row, col) not in board.marked
    ]
