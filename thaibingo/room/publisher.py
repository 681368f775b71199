"""Keeps each viewer's copy of a room up to date, by sending what changed.

An answer or a mark rebuilds only its own player's view. The roster and the count of answers wait
a moment, so that a rush of them costs one broadcast.
"""

from dataclasses import dataclass

from thaibingo.engine import StateSerializer
from thaibingo.engine import effects as fx
from thaibingo.engine.board_view import with_answer
from thaibingo.engine.state import GameState, Seat
from thaibingo.engine.state_serializer import SCREEN, count_of_answers
from thaibingo.room.patches import diff
from thaibingo.shared.types import PlayerId
from thaibingo.shared.views import Op, PrivateView, View

SLOW_NEWS_SECONDS = 0.1

_CHANGES_EVERY_PLAYER = (
    fx.GameStarted,
    fx.CallTakenBack,
    fx.GameCleared,
    fx.SettingsChanged,
    fx.RoundsCleared,
)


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
        # Kept up to date, or a room of 500 would build it 500 times as they come back.
        self._roster = self._serializer.roster(state)
        self._viewers: dict[str, _Viewer] = {}
        self.screens: set[str] = set()
        # A dict for its order: the page lists players as they came.
        self._stale_players: dict[PlayerId, None] = {}
        self._stale_count = False
        self.slow_news_due: float | None = None
        # How many watch, as the host was last told. No state holds it.
        self.watchers = 0

    def full_view(self, state: GameState, viewer_id: str, role: str | None = None) -> View:
        """A whole view, which this viewer's later patches build on."""
        known = self._viewers.get(viewer_id)
        role = known.role if known else role or viewer_id
        # A viewer who asks again doubts their copy, and gets nothing from a cache.
        seq, roster = (known.seq, None) if known else (0, self._roster)
        view = self._serializer.view(state, role, seq, roster)
        self._add_watchers(state, view["you"])
        self._viewers[viewer_id] = _Viewer(role, view["seq"], view["you"])
        if role == SCREEN:
            self.screens.add(viewer_id)
        return view

    def forget(self, viewer_id: str) -> None:
        self._viewers.pop(viewer_id, None)
        self.screens.discard(viewer_id)

    def publish(
        self, state: GameState, effects: list[fx.Effect], now: float, watchers: int = 0
    ) -> Update:
        stale_viewers, answerers, stale_table = self._note(state, effects)
        if watchers != self.watchers:
            self.watchers = watchers
            stale_viewers.add(state.host_id)
        # The table names players, so the roster never lags behind it.
        public, counters = self._roster_if_due(state, now, is_urgent=stale_table)
        if stale_table:
            old, self._table = self._table, self._serializer.table(state)
            public += diff(old, self._table)

        private = []
        stale = stale_viewers | answerers | counters
        for viewer_id in self._viewers if public else stale & self._viewers.keys():
            viewer, ops = self._viewers[viewer_id], []
            if viewer_id in stale_viewers:
                ops = self._show_everything(state, viewer)
            elif viewer_id in answerers:
                ops = _show_answers(state, viewer)
            if viewer_id in counters and "answered" in viewer.private:
                ops += _show_count(state, viewer)
            if public or ops:
                viewer.seq += 1
                private.append((viewer_id, viewer.seq, ops))
        return Update(public, private)

    def _roster_if_due(
        self, state: GameState, now: float, *, is_urgent: bool
    ) -> tuple[list[Op], set[str]]:
        """The roster's changes, and who to show the count of answers."""
        if self.slow_news_due is None and (self._stale_count or self._stale_players):
            self.slow_news_due = now + SLOW_NEWS_SECONDS
        if self.slow_news_due is None or (self.slow_news_due > now and not is_urgent):
            return [], set()
        counters = set()
        if self._stale_count:
            caller = state.seats[state.caller_id or state.host_id]
            counters = {caller.holder_id, state.owner_id, *self.screens}
        self.slow_news_due, self._stale_count = None, False
        return self._roster_ops(), counters

    def _show_everything(self, state: GameState, viewer: _Viewer) -> list[Op]:
        was = viewer.private
        viewer.private = self._serializer.private(state, viewer.role, was)
        self._add_watchers(state, viewer.private)
        return diff(was, viewer.private, "/you")

    def _add_watchers(self, state: GameState, you: PrivateView) -> None:
        if self.watchers and you["id"] == state.host_id:
            you["watchers"] = self.watchers

    def _note(self, state: GameState, effects: list[fx.Effect]) -> tuple[set[str], set[str], bool]:
        """Whose private views may have changed, who only answered, and whether the table did."""
        viewers: set[str] = set()
        answerers: set[str] = set()
        changed: dict[PlayerId, Seat] = {}
        table = everyone = False
        for effect in effects:
            if isinstance(effect, fx.Bookkeeping):
                continue
            if not isinstance(effect, (fx.BoardEffect, fx.RosterEffect)):
                table = True
                everyone |= not isinstance(effect, fx.TableEffect)
                if isinstance(effect, (fx.Won, fx.WinTakenBack, fx.TieBroken)):
                    viewers |= {state.owner_id, *self.screens}
                continue
            self._stale_count |= state.pending is not None
            seat = state.seats.get(effect.player_id)
            if seat is None:
                table |= effect.player_id in state.removed
                viewers.add(state.host_id)
                self._roster.pop(effect.player_id, None)
                self._stale_players[effect.player_id] = None
            elif isinstance(effect, fx.Answered):
                answerers.add(seat.holder_id)
            else:
                viewers.add(seat.holder_id)
                changed[seat.id] = seat
        if table and any(isinstance(effect, _CHANGES_EVERY_PLAYER) for effect in effects):
            changed = state.seats
        for seat in changed.values():
            self._note_player(state, seat)
        return (set(self._viewers) if everyone else viewers), answerers, table

    def _note_player(self, state: GameState, seat: Seat) -> None:
        if (player := self._serializer.player(state, seat)) != self._roster.get(seat.id):
            self._roster[seat.id] = player
            self._stale_players[seat.id] = None

    def _roster_ops(self) -> list[Op]:
        """These set whole entries, so they do no harm to a view that is already ahead."""
        stale, self._stale_players = self._stale_players, {}
        return [
            (f"/players/{id_}", self._roster[id_]) if id_ in self._roster else (f"/players/{id_}",)
            for id_ in stale
        ]


def _show_count(state: GameState, viewer: _Viewer) -> list[Op]:
    was = viewer.private
    viewer.private = was.copy()
    viewer.private.update(count_of_answers(state, with_names="answeredBy" in was))
    return diff(was, viewer.private, "/you")


def _show_answers(state: GameState, viewer: _Viewer) -> list[Op]:
    """Answers are most of all intents, and change nothing else but the count."""
    boards = [board for seat in state.held_by(viewer.role) for board in seat.boards]
    was = viewer.private["boards"]
    now = list(map(with_answer, was, boards))
    viewer.private = {**viewer.private, "boards": now}
    return [op for i, view in enumerate(now) for op in diff(was[i], view, f"/you/boards/{i}")]
