"""Everybody who is connected to a room, seated or watching, and who must now be sent away."""

from thaibingo.engine.effects import Effect, KeyChanged, Left, LockChanged
from thaibingo.engine.state import GameState
from thaibingo.engine.state_serializer import SCREEN, WATCHER
from thaibingo.room.links import Links
from thaibingo.room.publisher import Publisher, Update
from thaibingo.room.requests import Link
from thaibingo.shared.types import PlayerId
from thaibingo.shared.views import GoneReason, View


class Audience:
    def __init__(self, state: GameState) -> None:
        self._publisher = Publisher(state)
        # Those who watch without the key, each with their browser's hash.
        self._watchers: dict[str, str] = {}
        self.links = Links()
        # Seats whose presence may differ from their link. A loaded room has no links yet.
        self.unsure = set(state.seats)
        # A big screen that is switched off doesn't say that it has stopped showing.
        self.has_lost_screen = False
        # Links that no longer have a seat here, and why, until the owner has told them.
        self.dismissed: list[tuple[Link, GoneReason | None]] = []

    @property
    def news_due(self) -> float | None:
        if self.unsure or self.has_lost_screen or len(self._watchers) != self._publisher.watchers:
            return 0
        return self._publisher.slow_news_due

    def is_screen(self, viewer: str) -> bool:
        return viewer in self._publisher.screens

    def seat(self, state: GameState, link: Link, player_id: PlayerId, page: str | None) -> View:
        if displaced := self.links.bind(link, player_id, page):
            self.dismissed.append((displaced, "replaced"))
        return self.view_of(state, player_id)

    def add_watcher(self, state: GameState, link: Link, browser: str, *, has_key: bool) -> View:
        self.remove(link)
        viewer = f"watching {link}"
        self.links.bind(link, viewer, None)
        if not has_key:
            self._watchers[viewer] = browser
        return self._publisher.full_view(state, viewer, SCREEN if has_key else WATCHER)

    def view_of(self, state: GameState, viewer: str) -> View:
        return self._publisher.full_view(state, viewer)

    def remove(self, link: Link) -> None:
        if viewer := self.links.unbind(link):
            self.has_lost_screen |= self.is_screen(viewer)
            self._publisher.forget(viewer)
            self._watchers.pop(viewer, None)
            self.unsure.add(viewer)

    def dismiss(self, link: Link, reason: GoneReason | None) -> None:
        self.remove(link)
        self.dismissed.append((link, reason))

    def publish(self, state: GameState, effects: list[Effect], now: float) -> Update:
        for effect in effects:
            if isinstance(effect, (Left, KeyChanged, LockChanged)):
                for viewer, reason in self._shut_out_by(state, effect):
                    self.dismiss(self.links.link_of[viewer], reason)
        return self._publisher.publish(state, effects, now, len(self._watchers))

    def _shut_out_by(
        self, state: GameState, effect: Left | KeyChanged | LockChanged
    ) -> list[tuple[str, GoneReason | None]]:
        if isinstance(effect, KeyChanged):
            return [(screen, "revoked") for screen in self._publisher.screens]
        if isinstance(effect, LockChanged):
            return [(watcher, "locked") for watcher in self._watchers if effect.locked]
        viewers = [effect.player_id] if effect.player_id in self.links.link_of else []
        if not effect.removed:
            return [(viewer, None) for viewer in viewers]
        viewers += [id_ for id_, browser in self._watchers.items() if state.keeps_out(browser)]
        return [(viewer, "removed") for viewer in viewers]
