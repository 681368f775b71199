"""Which connection plays which seat: at most one of each to the other."""

from thaibingo.room.requests import Link
from thaibingo.shared.types import PlayerId


class Links:
    def __init__(self) -> None:
        self.viewer_of: dict[Link, PlayerId] = {}
        self.link_of: dict[PlayerId, Link] = {}
        self.page_of: dict[PlayerId, str | None] = {}

    def bind(self, link: Link, viewer: PlayerId, page: str | None) -> Link | None:
        """Returns the link that this one displaces, if any."""
        displaced = self.link_of.get(viewer)
        if displaced is not None:
            self.unbind(displaced)
        self.viewer_of[link] = viewer
        self.link_of[viewer] = link
        self.page_of[viewer] = page
        return None if displaced == link else displaced

    def unbind(self, link: Link) -> PlayerId | None:
        viewer = self.viewer_of.pop(link, None)
        if viewer is not None:
            del self.link_of[viewer], self.page_of[viewer]
        return viewer
