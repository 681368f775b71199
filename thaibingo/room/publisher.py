"""Keeps each viewer's copy of a room up to date, by sending what changed.

An answer or a mark rebuilds only its own player's view. The roster and the caller's count are
slow news: they wait a moment, so that a rush of them costs one broadcast.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from thaibingo.engine import StateSerializer
from thaibingo.engine import effects as fx
from thaibingo.engine.state import GameState
from thaibingo.room.patches import diff
from thaibingo.shared.types import PlayerId
from thaibingo.shared.views import Op, PrivateView, View

SLOW_NEWS_SECONDS = 0.1


@dataclass(slots=True)
class Update:
    """Each listed viewer gets a numbered patch: the public operations, then their own."""

    public: list[Op]
    private: list[tuple[PlayerId, int, list[Op]]]
    left: list[PlayerId] = field(default_factory=list)


@dataclass(slots=True)
class _Viewer:
    seq: int
    private: PrivateView


class Publisher:
    def __init__(self, state: GameState) -> None:
        self._serializer = StateSerializer()
        self._table = self._serializer.table(state)
        self._viewers: dict[PlayerId, _Viewer] = {}
        # A dict for its order: the page lists players as they came.
        self._stale_players: dict[PlayerId, None] = {}
        self._stale_count = False
        self.slow_news_due: float | None = None

    def full_view(self, state: GameState, viewer_id: PlayerId) -> View:
        """A whole view, which this viewer's later patches build on."""
        known = self._viewers.get(viewer_id)
        view = self._serializer.view(state, viewer_id, known.seq if known else 0)
        self._viewers[viewer_id] = _Viewer(view["seq"], view["you"])
        return view

    def forget(self, viewer_id: PlayerId) -> None:
        self._viewers.pop(viewer_id, None)

    def publish(self, state: GameState, effects: list[fx.Effect], now: float) -> Update:
        left = [effect.player_id for effect in effects if isinstance(effect, fx.Left)]
        for player_id in left:
            self.forget(player_id)
        stale_viewers, stale_table = self._note(state, effects)
        if self.slow_news_due is None and (self._stale_count or self._stale_players):
            self.slow_news_due = now + SLOW_NEWS_SECONDS
        public: list[Op] = []
        # The table names players, so the roster never lags behind it.
        if self.slow_news_due is not None and (stale_table or self.slow_news_due <= now):
            self.slow_news_due = None
            public += self._roster_ops(state)
            if self._stale_count and state.caller_id:
                stale_viewers.add(state.seats[state.caller_id].holder_id)
            self._stale_count = False
        if stale_table:
            old, self._table = self._table, self._serializer.table(state)
            public += diff(old, self._table)

        private = []
        for viewer_id in self._viewers if public else stale_viewers & self._viewers.keys():
            viewer, ops = self._viewers[viewer_id], []
            if viewer_id in stale_viewers:
                was, viewer.private = viewer.private, self._serializer.private(state, viewer_id)
                ops = diff(was, viewer.private, "/you")
            if public or ops:
                viewer.seq += 1
                private.append((viewer_id, viewer.seq, ops))
        return Update(public, private, left)

    def _note(self, state: GameState, effects: Iterable[fx.Effect]) -> tuple[set[PlayerId], bool]:
        """Whose private views these effects may have changed, and whether the table."""
        viewers: set[PlayerId] = set()
        table = everyone = False
        for effect in effects:
            match effect:
                case fx.Bookkeeping():
                    pass
                case fx.BoardEffect(player_id):
                    if player_id in state.seats:
                        viewers.add(state.seats[player_id].holder_id)
                    self._stale_count |= state.pending is not None
                case fx.RosterEffect(player_id):
                    self._stale_players[player_id] = None
                    self._stale_count |= state.pending is not None
                    if isinstance(effect, fx.Left):
                        viewers.add(state.host_id)
                case fx.Won():
                    table = True
                case _:
                    table = everyone = True
        return (set(self._viewers) if everyone else viewers), table

    def _roster_ops(self, state: GameState) -> list[Op]:
        """These set whole entries, so they do no harm to a view that is already ahead."""
        stale, self._stale_players = self._stale_players, {}
        return [
            (f"/players/{player_id}", self._serializer.player(state.seats[player_id]))
            if player_id in state.seats
            else (f"/players/{player_id}",)
            for player_id in stale
        ]
