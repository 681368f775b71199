"""Keeps each viewer's copy of a room up to date, by sending what changed.

An answer or a mark rebuilds only its own player's view. The roster and the count of answers are
slow news: they wait a moment, so that a rush of them costs one broadcast.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from thaibingo.engine import StateSerializer
from thaibingo.engine import effects as fx
from thaibingo.engine.board_view import is_waiting
from thaibingo.engine.state import GameState
from thaibingo.engine.state_serializer import SCREEN
from thaibingo.room.patches import diff
from thaibingo.shared.types import PlayerId
from thaibingo.shared.views import Op, PrivateView, View

SLOW_NEWS_SECONDS = 0.1


@dataclass(slots=True)
class Update:
    """Each listed viewer gets a numbered patch: the public operations, then their own."""

    public: list[Op]
    private: list[tuple[str, int, list[Op]]]


@dataclass(slots=True)
class _Viewer:
    # A player's id, WATCHER or SCREEN.
    role: str
    seq: int
    private: PrivateView


class Publisher:
    def __init__(self, state: GameState) -> None:
        self._serializer = StateSerializer()
        self._table = self._serializer.table(state)
        self._viewers: dict[str, _Viewer] = {}
        self.screens: set[str] = set()
        self._waiting = {seat.id for seat in state.seats.values() if is_waiting(state, seat)}
        # A dict for its order: the page lists players as they came.
        self._stale_players: dict[PlayerId, None] = {}
        self._stale_count = False
        self.slow_news_due: float | None = None

    def full_view(self, state: GameState, viewer_id: str, role: str | None = None) -> View:
        """A whole view, which this viewer's later patches build on."""
        known = self._viewers.get(viewer_id)
        role = known.role if known else role or viewer_id
        view = self._serializer.view(state, role, known.seq if known else 0)
        self._viewers[viewer_id] = _Viewer(role, view["seq"], view["you"])
        if role == SCREEN:
            self.screens.add(viewer_id)
        return view

    def forget(self, viewer_id: str) -> None:
        self._viewers.pop(viewer_id, None)
        self.screens.discard(viewer_id)

    def publish(self, state: GameState, effects: list[fx.Effect], now: float) -> Update:
        stale_viewers, stale_table = self._note(state, effects)
        if self.slow_news_due is None and (self._stale_count or self._stale_players):
            self.slow_news_due = now + SLOW_NEWS_SECONDS
        public: list[Op] = []
        # The table names players, so the roster never lags behind it.
        if self.slow_news_due is not None and (stale_table or self.slow_news_due <= now):
            public += self._roster_ops(state)
            if self._stale_count:
                caller = state.seats[state.caller_id or state.host_id]
                stale_viewers |= {caller.holder_id, state.owner_id, *self.screens}
            self.slow_news_due, self._stale_count = None, False
        if stale_table:
            old, self._table = self._table, self._serializer.table(state)
            public += diff(old, self._table)

        private = []
        for viewer_id in self._viewers if public else stale_viewers & self._viewers.keys():
            viewer, ops = self._viewers[viewer_id], []
            if viewer_id in stale_viewers:
                was, viewer.private = viewer.private, self._serializer.private(state, viewer.role)
                ops = diff(was, viewer.private, "/you")
            if public or ops:
                viewer.seq += 1
                private.append((viewer_id, viewer.seq, ops))
        return Update(public, private)

    def _note(self, state: GameState, effects: Iterable[fx.Effect]) -> tuple[set[str], bool]:
        """Whose private views these effects may have changed, and whether the table."""
        viewers: set[str] = set()
        table = everyone = False
        for effect in effects:
            if isinstance(effect, fx.BoardEffect | fx.RosterEffect):
                self._stale_count |= state.pending is not None
                viewers.update(self._note_seat(state, effect))
            elif not isinstance(effect, fx.Bookkeeping):
                table = True
                everyone |= not isinstance(effect, fx.TableEffect)
        return (set(self._viewers) if everyone else viewers), table

    def _note_seat(self, state: GameState, effect: fx.BoardEffect | fx.RosterEffect) -> list[str]:
        player_id = effect.player_id
        seat = state.seats.get(player_id)
        if isinstance(effect, fx.RosterEffect):
            self._stale_players[player_id] = None
        if seat is None:
            self._waiting.discard(player_id)
            return [state.host_id]
        may_change_waiting = isinstance(effect, fx.Marked | fx.Dealt)
        if may_change_waiting and is_waiting(state, seat) != (player_id in self._waiting):
            self._waiting ^= {player_id}
            self._stale_players[player_id] = None
        return [seat.holder_id]

    def _roster_ops(self, state: GameState) -> list[Op]:
        """These set whole entries, so they do no harm to a view that is already ahead."""
        stale, self._stale_players = self._stale_players, {}
        return [
            (f"/players/{player_id}", self._serializer.player(state, state.seats[player_id]))
            if player_id in state.seats
            else (f"/players/{player_id}",)
            for player_id in stale
        ]
