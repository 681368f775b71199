"""Rooms on any node. A link on another node is named NODE:LINK, and gets messages."""

import asyncio
from collections.abc import Iterable
from functools import partial

from thaibingo.room.requests import HANG_UP, Ack, Link, Payload, Request
from thaibingo.server.cluster.local_players import MOVED, LocalPlayers
from thaibingo.server.cluster.messenger import Messenger
from thaibingo.server.cluster.node import Node
from thaibingo.server.config import Config
from thaibingo.server.rooms.manager import Elsewhere, RoomManager
from thaibingo.server.sockets.connections import Connections
from thaibingo.server.storage.store import Store
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.protocol import CLIENT_EVENTS
from thaibingo.shared.views import GoneReason

# After a takeover, how long the other nodes have to reseat their players before they count as gone.
_RESEATING_SECONDS = 0.75


class Cluster:
    """Is `Rooms` to the handlers, and `Outlet` to the rooms that this node owns."""

    def __init__(self, config: Config, node: Node, store: Store, clients: Connections) -> None:
        self._node = node
        self._messenger = Messenger(node)
        self.owned = RoomManager(config, store, self, _RESEATING_SECONDS)
        self._players = LocalPlayers(node, self._messenger, self.owned, clients)
        self._messenger.readers = {
            "ask": self._on_ask,
            HANG_UP: lambda sender, code, link: self.owned.hang_up(code, f"{sender}:{link}"),
            "patch": self._on_patch,
            "dismiss": self._players.dismiss,
            "cut": self._players.cut,
        }
        node.on_message, node.on_members = self._messenger.receive, self._on_members
        node.on_lapse = self._on_lapse

    async def serve(self, code: str, request: Request) -> Ack:
        if request.event == HANG_UP:
            self._players.hang_up(request.link)
            return {}
        return await self._players.serve(code, request)

    def hang_up(self, _code: str, link: Link) -> None:
        self._players.hang_up(link)

    async def sweep(self) -> None:
        # Again, for a join that was still in its room's queue when its node departed.
        self._hang_up_links_of_lost_nodes()
        await self.owned.sweep()

    async def shut_down(self) -> None:
        self._players.shut_down()
        await self._node.stop()

    def patch(self, public: bytes, private: Iterable[tuple[Link, int, bytes]]) -> None:
        here, others = [], dict[str, list[tuple[Link, int, str]]]()
        for name, seq, ops in private:
            node, _, link = name.rpartition(":")
            if node:
                others.setdefault(node, []).append((link, seq, ops.decode()))
            else:
                here.append((link, seq, ops))
        for node, theirs in others.items():
            self._messenger.send(node, "patch", public.decode(), theirs)
        self._players.patch(self._node.id, public, here)

    def dismiss(self, link: Link, reason: GoneReason | None) -> None:
        self._send_to_node_of(link, "dismiss", reason)

    def cut(self, link: Link) -> None:
        self._send_to_node_of(link, "cut")

    def _send_to_node_of(self, name: Link, kind: str, *parts: object) -> None:
        node, _, link = name.rpartition(":")
        if node:
            # After the acks, whose futures are done but have not been sent yet.
            asyncio.get_running_loop().call_soon(self._messenger.send, node, kind, link, *parts)
        else:
            self._messenger.readers[kind](self._node.id, link, *parts)

    def _on_ask(
        self,
        sender: str,
        number: int,
        code: str,
        link: Link,
        event: str,
        payload: Payload,
        token: str,
    ) -> None:
        if event not in CLIENT_EVENTS:
            # From a newer node, during an upgrade.
            self._messenger.answer(sender, number, Refusal(ErrorCode.UNKNOWN_EVENT))
            return
        answer = self.owned.serve(code, Request(f"{sender}:{link}", event, payload, token))
        answer.add_done_callback(partial(self._answer, sender, number))

    def _answer(self, node: str, number: int, answer: "asyncio.Future[Ack]") -> None:
        ack = answer.result()
        self._messenger.answer(node, number, MOVED if isinstance(ack, Elsewhere) else ack)

    def _on_patch(self, sender: str, public: str, private: list[tuple[Link, int, str]]) -> None:
        encoded = [(link, seq, ops.encode()) for link, seq, ops in private]
        self._players.patch(sender, public.encode(), encoded)

    def _on_members(self, departed: set[str]) -> None:
        if departed:
            self._players.cut_from(departed.__contains__)
            self._messenger.give_up_on(departed.__contains__)
            self._hang_up_links_of_lost_nodes()

    def _on_lapse(self) -> None:
        self._players.cut_from(lambda _: True)
        self._messenger.give_up_on(lambda _: True)
        self.owned.retire_all()

    def _hang_up_links_of_lost_nodes(self) -> None:
        for code, link in self.owned.links():
            node = link.rpartition(":")[0]
            if node and node not in self._node.members:
                self.owned.hang_up(code, link)
