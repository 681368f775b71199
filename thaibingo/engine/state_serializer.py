"""StateSerializer: what each viewer may know.

Every field is copied in by name, so new state stays secret until it is added here. Views share
nothing mutable with the state. A viewer is a player's id, WATCHER or SCREEN.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from thaibingo.engine.action_resolver import ActionResolver
from thaibingo.engine.rules.guards import may_take_cards
from thaibingo.engine.rules.verses import singer
from thaibingo.engine.state import Call, GameState, Seat, Wait, Win
from thaibingo.engine.variants import deck_of, variant_of
from thaibingo.engine.views.big_screen import show_view
from thaibingo.engine.views.board import board_view, is_waiting, next_view
from thaibingo.engine.views.evening import evening_view
from thaibingo.engine.views.friends import friends_view
from thaibingo.engine.views.levels import shown_line
from thaibingo.shared.settings import to_view
from thaibingo.shared.types import PlayerId, Settings, Symbol
from thaibingo.shared.views import (
    BoardView,
    PlayerView,
    PrivateView,
    TableView,
    VerseView,
    View,
    WaitView,
    WinnerView,
)

WATCHER = "watcher"
SCREEN = "screen"

_REMOVALS_SHOWN = 20

Roster = dict[PlayerId, PlayerView]


class StateSerializer:
    def __init__(self) -> None:
        self._resolver = ActionResolver()
        self._shown_settings: tuple[Settings, dict[str, Any]] | None = None

    def view(
        self, state: GameState, viewer: str, seq: int = 0, roster: Roster | None = None
    ) -> View:
        return {
            **self.table(state),
            "players": dict(roster or self.roster(state)),
            "friends": friends_view(state),
            "you": self.private(state, viewer),
            "seq": seq,
        }

    def table(self, state: GameState) -> TableView:
        deck = deck_of(state)
        return {
            "code": state.code,
            "phase": state.phase,
            "turn": state.turn,
            "hostId": state.host_id,
            "callerId": state.caller_id,
            "locked": state.locked,
            "removed": list(state.removed)[-_REMOVALS_SHOWN:],
            "voice": state.voice,
            "settings": self._settings_view(state.settings),
            "deck": deck.name,
            "language": deck.language,
            "pool": list(state.pool),
            "glossary": deck.glossary(state.pool),
            "reading": deck.reading(state.latest) if state.latest and not state.pending else None,
            "copies": state.copies,
            "called": list(state.called),
            "repeated": state.latest if state.called[-1:] != [state.latest] else None,
            "repeatable": list(state.repeatable),
            "verse": _verse_view(state),
            "paused": state.paused,
            "waitingFor": _wait_view(state.wait),
            "clueShown": state.clue_shown,
            "replays": state.replays,
            "games": state.games,
            "winners": [
                _winner(state, state.wins[id_], place) for id_, place in state.places().items()
            ],
            **evening_view(state),
            "chat": [
                {"playerId": said.player_id, "text": said.text, "id": said.id, "name": said.name}
                for said in state.chat
            ],
        }

    def _settings_view(self, settings: Settings) -> dict[str, Any]:
        if self._shown_settings is None or self._shown_settings[0] is not settings:
            self._shown_settings = settings, to_view(settings)
        return self._shown_settings[1]

    def roster(self, state: GameState) -> Roster:
        return {
            id_: self.player(seat, is_one_away=is_waiting(state, seat))
            for id_, seat in state.seats.items()
        }

    def player(self, seat: Seat, *, is_one_away: bool) -> PlayerView:
        animal, colour = seat.look
        view: PlayerView = {
            "name": seat.name,
            "connected": seat.present,
            "bot": seat.bot is not None,
            "number": seat.number,
            "animal": animal,
            "colour": colour,
        }
        if seat.bot:
            view["personality"] = "random" if seat.bot.is_secret else seat.bot.personality
        if seat.muted:
            view["muted"] = True
        if is_one_away:
            view["waiting"] = True
        if seat.wins:
            view["wins"] = seat.wins
        if seat.wants_another:
            view["wantsAnother"] = True
        if seat.reaction:
            view["reaction"] = (seat.reaction, seat.reactions)
        return view

    def private(
        self,
        state: GameState,
        viewer: str,
        earlier: Sequence[BoardView] = (),
        drawn: Symbol | None = None,
    ) -> PrivateView:
        """The viewer's `earlier` boards, and `drawn`, only save work: see `next_view`."""
        you: PrivateView = {"id": None, "actions": [], "boards": []}
        if viewer in state.seats:
            self._add_seat(you, state, viewer)
            you["boards"] = _boards(state, viewer, earlier, drawn)
        elif viewer == SCREEN:
            you["screen"] = True
        if _speaks(state, viewer):
            you["speaks"] = True
        # Nobody is told the number behind a verse, not even its singer.
        if state.question:
            # Anybody with the code can watch, a player's second tab included.
            if viewer != WATCHER:
                _add_pending(you, state, viewer, state.question)
        elif state.records and state.latest and (viewer == SCREEN or _is_teacher(state, viewer)):
            answers = (r.chosen for r in state.records[-1].responses.values() if r.answered)
            you["tally"] = Counter(answers).most_common()
        if (viewer == SCREEN or _is_teacher(state, viewer)) and (show := show_view(state)):
            you["show"] = show
        return you

    def _add_seat(self, you: PrivateView, state: GameState, viewer: PlayerId) -> None:
        you["id"] = viewer
        you["actions"] = self._resolver.actions(state, viewer)
        if _may_add_cards(state, viewer):
            you["mayAddCards"] = True
        if viewer in state.clue_seats:
            you["needsClue"] = True
        if viewer == state.host_id and state.clue_seats:
            you["clueSeats"] = sorted(state.clue_seats)
        if state.easier and viewer == state.easier_chooser_id:
            you["easier"] = list(state.easier.values())
        if viewer == state.host_id != state.owner_id:
            you["standsInFor"] = state.owner_id
        if viewer == state.host_id and state.removed:
            you["keptOut"] = [(id_, removal.name) for id_, removal in state.removed.items()]
        if state.reads_whole_report(viewer) and any(id_ != viewer for id_ in state.recorded_names):
            you["hasClassReport"] = True
        # The key hears every call, so a player who only borrows the controls doesn't get it.
        if viewer == state.owner_id:
            you["screenKey"] = state.screen_key


def _boards(
    state: GameState, viewer: PlayerId, earlier: Sequence[BoardView], drawn: Symbol | None
) -> list[BoardView]:
    views, before = [], iter(earlier)
    for seat in state.held_by(viewer):
        for board in seat.boards:
            if was := next(before, None):
                views.append(next_view(was, state, seat, board, drawn))
            else:
                views.append(board_view(state, seat, board))
    return views


def _winner(state: GameState, win: Win, place: int) -> WinnerView:
    view: WinnerView = {
        "playerId": win.player_id,
        "place": place,
        "name": win.name,
        "line": shown_line(state, win),
        "calls": win.calls,
    }
    if win.paper:
        view["paper"] = win.paper
    return view


def _verse_view(state: GameState) -> VerseView | None:
    if state.verse is None:
        return None
    seat = singer(state)
    return {"lines": list(state.verse.lines), "singerId": seat.id if seat else None}


def _wait_view(wait: Wait | None) -> WaitView | None:
    return {"reason": wait.reason, "playerIds": list(wait.player_ids)} if wait else None


def _may_add_cards(state: GameState, viewer: PlayerId) -> bool:
    seat = state.seats[viewer]
    has_space = len(seat.boards) < state.settings.max_cards
    is_late = seat.missed_calls > 0 and state.in_play
    return is_late and has_space and not may_take_cards(state, viewer)


def _add_pending(you: PrivateView, state: GameState, viewer: str, call: Call) -> None:
    is_calling = state.is_calling(viewer)
    knows = viewer == call.picked_by or (is_calling and not you["boards"])
    if knows and not state.settings.same_screen:
        you["pending"] = call.symbol
    is_teacher = _is_teacher(state, viewer)
    leads = is_calling or (is_teacher and viewer == state.leader().id)
    task = variant_of(state).task(state.settings)
    if knows or leads or "speaks" in you or "needsClue" in you or task != "listen":
        cue = you["cue"] = deck_of(state).cue(call.symbol).copy()
        if task == "read":
            cue["written"] = call.symbol
        if task == "listen" and len(state.right_answers(call.symbol)) > 1:
            cue["needsMeaning"] = True
    if is_calling or is_teacher or viewer == SCREEN:
        you.update(count_of_answers(state, with_names=is_teacher or viewer == SCREEN))


def count_of_answers(state: GameState, *, with_names: bool) -> Any:
    """The part of a private view that other players' answers change."""
    count = {"answered": (len(state.answered), len(state.answered) + len(state.awaited))}
    return {**count, "answeredBy": sorted(state.answered)} if with_names else count


def _is_teacher(state: GameState, viewer: str) -> bool:
    return viewer == state.owner_id and not state.seats[viewer].boards


def _speaks(state: GameState, viewer: str) -> bool:
    """Whether this device says calls without being asked."""
    sound = state.settings.sound
    if sound == "everyone" or viewer == SCREEN:
        return True
    return sound == "caller" and viewer == state.leader().id
