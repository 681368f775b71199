"""Keeps each viewer's copy of a room up to date, by sending what changed.

An answer or a mark rebuilds only its own player's view. The roster, the count of answers and what
friends see of each other wait a moment, so that a rush of them costs one broadcast.
"""

from dataclasses import dataclass, field

from thaibingo.engine import StateSerializer
from thaibingo.engine import effects as fx
from thaibingo.engine.state import GameState, Seat
from thaibingo.engine.state_serializer import SCREEN, count_of_answers
from thaibingo.engine.views.board import is_waiting, with_answer
from thaibingo.engine.views.friends import friends_view
from thaibingo.room.patches import diff
from thaibingo.shared.types import PlayerId, Symbol
from thaibingo.shared.views import BoardView, Op, PrivateView, View

SLOW_NEWS_SECONDS = 0.1

_CHANGES_EVERY_PLAYER = (
    fx.GameStarted,
    fx.CallTakenBack,
    fx.GameCleared,
    fx.SettingsChanged,
    fx.RoundsCleared,
)
_COMES_WITH_A_DRAW = (
    fx.Marked,
    fx.Bookkeeping,
    fx.LineChanged,
    fx.TableEffect,
    fx.CallerChanged,
    fx.PhaseChanged,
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


@dataclass(slots=True)
class _News:
    """What some effects may have changed."""

    is_on_the_table: bool = False
    # Whether every private view, or else only those of `viewers`.
    is_for_all: bool = False
    viewers: set[str] = field(default_factory=set)
    # Viewers for whom only their answers changed.
    answerers: set[str] = field(default_factory=set)
    # Entries of the roster.
    players: dict[PlayerId, Seat] = field(default_factory=dict)


class Publisher:
    def __init__(self, state: GameState) -> None:
        self._serializer = StateSerializer()
        self._table = self._serializer.table(state)
        # Kept up to date, or a room of 500 would build it 500 times as they come back.
        self._roster = self._serializer.roster(state)
        self._friends = friends_view(state)
        self._viewers: dict[str, _Viewer] = {}
        self.screens: set[str] = set()
        # In the order that the page lists players. False if only "waiting" has changed.
        self._stale_players: dict[PlayerId, bool] = {}
        self._stale_count = False
        # Somebody has been shown more of the friends than the others have.
        self._is_a_view_ahead = False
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
        self._is_a_view_ahead |= view["friends"] != self._friends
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
        news = self._note(state, effects)
        if watchers != self.watchers:
            self.watchers = watchers
            news.viewers.add(state.host_id)
        own = self._own_ops(state, news, _only_draw(effects))
        for seat in news.players.values():
            self._note_player(state, seat, is_shown=seat.holder_id in own)

        # The table names players, so the roster never lags behind it. Nor need the last answer.
        is_urgent = news.is_on_the_table or (bool(news.answerers) and not state.awaited)
        public, counters = self._roster_if_due(state, now, is_urgent=is_urgent)
        if news.is_on_the_table:
            old, self._table = self._table, self._serializer.table(state)
            public += diff(old, self._table)
        for viewer_id in counters & self._viewers.keys():
            if "answered" in (viewer := self._viewers[viewer_id]).private:
                own.setdefault(viewer_id, []).extend(_show_count(state, viewer))

        private = []
        for viewer_id in self._viewers if public else own:
            viewer, ops = self._viewers[viewer_id], own.get(viewer_id, [])
            if public or ops:
                viewer.seq += 1
                private.append((viewer_id, viewer.seq, ops))
        return Update(public, private)

    def _own_ops(self, state: GameState, news: _News, drawn: Symbol | None) -> dict[str, list[Op]]:
        own = {}
        for viewer_id in self._viewers if news.is_for_all else news.viewers & self._viewers.keys():
            own[viewer_id] = self._show_everything(state, self._viewers[viewer_id], drawn)
        for viewer_id in news.answerers:
            if viewer_id in self._viewers and viewer_id not in own:
                own[viewer_id] = _show_answers(state, self._viewers[viewer_id])
        return own

    def _roster_if_due(
        self, state: GameState, now: float, *, is_urgent: bool
    ) -> tuple[list[Op], set[str]]:
        """The roster's and the friends' changes, and who to show the count of answers."""
        if self.slow_news_due is None and (self._stale_count or self._stale_players):
            self.slow_news_due = now + SLOW_NEWS_SECONDS
        if self.slow_news_due is None or (self.slow_news_due > now and not is_urgent):
            return self._friends_ops(state) if is_urgent else [], set()
        counters = set()
        if self._stale_count:
            caller = state.seats[state.caller_id or state.host_id]
            counters = {caller.holder_id, state.owner_id, *self.screens}
        self.slow_news_due, self._stale_count = None, False
        return self._roster_ops() + self._friends_ops(state), counters

    def _show_everything(self, state: GameState, viewer: _Viewer, drawn: Symbol | None) -> list[Op]:
        was = viewer.private
        viewer.private = self._serializer.private(state, viewer.role, was["boards"], drawn)
        self._add_watchers(state, viewer.private)
        return diff(was, viewer.private, "/you")

    def _add_watchers(self, state: GameState, you: PrivateView) -> None:
        if self.watchers and you["id"] == state.host_id:
            you["watchers"] = self.watchers

    def _note(self, state: GameState, effects: list[fx.Effect]) -> _News:
        news, changes_every_player = _News(), False
        for effect in effects:
            if isinstance(effect, fx.Bookkeeping):
                continue
            if not isinstance(effect, (fx.BoardEffect, fx.RosterEffect)):
                news.is_on_the_table = True
                news.is_for_all |= not isinstance(effect, fx.TableEffect)
                changes_every_player |= isinstance(effect, _CHANGES_EVERY_PLAYER)
                continue
            self._stale_count |= state.pending is not None
            seat = state.seats.get(effect.player_id)
            if seat is None:
                news.is_on_the_table |= effect.player_id in state.removed
                news.viewers.add(state.host_id)
                self._roster.pop(effect.player_id, None)
                self._stale_players[effect.player_id] = True
            elif isinstance(effect, fx.Answered):
                news.answerers.add(seat.holder_id)
            else:
                news.viewers.add(seat.holder_id)
                news.players[seat.id] = seat
        if news.is_on_the_table:
            # They are shown the winning boards.
            news.viewers.update(self.screens, [state.owner_id])
        if changes_every_player:
            news.players = state.seats
        return news

    def _note_player(self, state: GameState, seat: Seat, *, is_shown: bool) -> None:
        """`is_shown` if its boards have just been viewed, and so need no second look."""
        if is_shown:
            boards = self._viewers[seat.holder_id].private["boards"]
            is_one_away = any("waiting" in b and b["playerId"] == seat.id for b in boards)
        else:
            is_one_away = is_waiting(state, seat)
        player = self._serializer.player(seat, is_one_away=is_one_away)
        if player != (was := self._roster.get(seat.id)):
            self._roster[seat.id] = player
            has_more = was is None or {**was, "waiting": None} != {**player, "waiting": None}
            self._stale_players[seat.id] = has_more or self._stale_players.get(seat.id, False)

    def _friends_ops(self, state: GameState) -> list[Op]:
        was, self._friends = self._friends, friends_view(state)
        is_news, self._is_a_view_ahead = self._is_a_view_ahead or self._friends != was, False
        return [("/friends", self._friends)] if is_news else []

    def _roster_ops(self) -> list[Op]:
        """These set or delete, so they do no harm to a view that is already ahead."""
        stale, self._stale_players = self._stale_players, {}
        ops: list[Op] = []
        for id_, is_whole in stale.items():
            path, player = f"/players/{id_}", self._roster.get(id_)
            if player is None:
                ops.append((path,))
            elif is_whole:
                ops.append((path, player))
            else:
                ops.append(
                    (f"{path}/waiting", True) if "waiting" in player else (f"{path}/waiting",)
                )
        return ops


def _only_draw(effects: list[fx.Effect]) -> Symbol | None:
    """The number that was drawn, if no more than that has changed any board."""
    others = [effect for effect in effects if not isinstance(effect, _COMES_WITH_A_DRAW)]
    return others[0].symbol if len(others) == 1 and isinstance(others[0], fx.CallDrawn) else None


def _show_count(state: GameState, viewer: _Viewer) -> list[Op]:
    was = viewer.private
    viewer.private = was.copy()
    viewer.private.update(count_of_answers(state, with_names="answeredBy" in was))
    return diff(was, viewer.private, "/you")


def _show_answers(state: GameState, viewer: _Viewer) -> list[Op]:
    """Answers are most of all intents, and change nothing else but the count."""
    was, now = viewer.private["boards"], list[BoardView]()
    ops: list[Op] = []
    for seat in state.held_by(viewer.role):
        for board in seat.boards:
            index = len(now)
            now.append(with_answer(was[index], board))
            ops += diff(was[index], now[index], f"/you/boards/{index}")
    viewer.private = {**viewer.private, "boards": now}
    return ops
