"""Seeded whole evenings: six rounds, with sleeps, rejoins, removals, handovers and restarts.

The guests keep their own account of what they are owed, from nothing but their acks and patches.
"""

import json
from collections import Counter
from dataclasses import dataclass
from itertools import count
from random import Random

import pytest

from tests.support.client import apply_patch
from thaibingo.engine.state import GameState
from thaibingo.room.requests import HANG_UP, Request, wire_ack
from thaibingo.room.room import Room
from thaibingo.room.stored.codec import plain, restore, tagged

ROOMS = [
    {"variant": "loto", "autoMark": True},
    {"variant": "loto", "autoMark": True, "calling": "rotating"},
    {"size": 3, "calling": "host", "hostPlays": False},
    {"size": 3},
]


def as_json(value):
    return json.loads(json.dumps(value, default=plain))


@dataclass
class Guest:
    name: str
    id: str = ""
    view: dict | None = None
    gone: str | None = None
    cards: int = 1
    wins: int = 0
    # How many calls this round had seen when they came.
    came_at: int = 0


class Evening:
    def __init__(self, settings, seed):
        self.random, self.now, self.happened = Random(seed), 1.0, Counter()
        self.room, self.journal = Room(GameState("EVENING"), Random(seed)), []
        self.numbers, self.everyone, self.seated, self.removed = count(), {}, [], []
        self.enter(self.newcomer(), "room:create", settings=settings)
        for _ in range(5):
            self.join()

    @property
    def state(self):
        return self.room.state

    def newcomer(self):
        guest = Guest(f"Guest {next(self.numbers)}", came_at=len(self.state.called))
        self.everyone[guest.name] = guest
        return guest

    def ask(self, guest, event, token="", **payload):
        room = self.room
        room.tick(self.now)
        payload = {"turn": self.state.turn, "name": guest.name, "browser": guest.name, **payload}
        reply = room.serve(Request(guest.name, event, payload, token), self.now)
        self.journal.append(as_json(tagged(room.unsaved)))
        update = room.publish(self.now)
        for viewer, seq, ops in update.private:
            view = self.everyone[room.links.link_of[viewer]].view
            apply_patch(view, as_json({"seq": seq, "ops": update.public + ops}))
        ack = as_json(wire_ack(reply()))
        while room.dismissed:
            link, reason = room.dismissed.pop()
            self.everyone[link].view, self.everyone[link].gone = None, reason
        return ack

    def enter(self, guest, event, **payload):
        ack = self.ask(guest, event, f"token of {guest.name}", **payload)
        assert ack["ok"], ack
        assert guest.id in ("", ack["playerId"])
        if not guest.id:
            self.seated.append(guest)
        guest.id, guest.view = ack["playerId"], ack["view"]

    def holder(self, player_id):
        guest = next(guest for guest in self.seated if guest.id == player_id)
        if guest.view is None:
            self.enter(guest, "room:rejoin")
        return guest

    def as_host(self, event, **payload):
        ack = self.ask(self.holder(self.state.owner_id), event, **payload)
        assert ack["ok"], (event, ack)

    def any_guest(self):
        return self.random.choice([g for g in self.seated if g.id != self.state.owner_id])

    def join(self):
        if self.state.locked:
            self.as_host("room:lock", locked=False)
        self.enter(guest := self.newcomer(), "room:join")
        if "cards" in guest.view["you"]["actions"]:
            guest.cards = self.random.randint(1, 4)
            assert self.ask(guest, "cards:count", count=guest.cards)["ok"]

    def sleep(self):
        guest = self.random.choice(self.seated)
        self.ask(guest, HANG_UP)
        guest.view = None
        self.now += self.random.choice([1, 90])

    def wake(self):
        self.holder(self.any_guest().id)

    def remove(self):
        self.join()
        guest = self.any_guest()
        was_online = guest.view is not None
        self.as_host("seat:remove", playerId=guest.id)
        assert guest.gone == ("removed" if was_online else None)
        self.seated.remove(guest)
        self.removed.append(guest)

    def hand_over(self):
        self.as_host("room:handover", playerId=self.holder(self.any_guest().id).id)

    def lock(self):
        self.as_host("room:lock", locked=False)
        watcher = self.newcomer()
        watcher.view = self.ask(watcher, "room:watch")["view"]
        host = self.holder(self.state.owner_id)
        self.ask(host, "room:report")
        assert host.view["you"]["watchers"] == 1
        self.as_host("room:lock", locked=True)
        assert (watcher.gone, host.view["you"].get("watchers")) == ("locked", None)

    def restart(self):
        stored = restore(as_json(GameState("EVENING")), self.journal)
        assert stored == self.state
        self.room = Room(stored, Random(self.random.random()))
        for guest in self.seated:
            guest.view = None

    def stir(self, chance):
        if self.random.random() < chance:
            events = [self.sleep] * 3 + [self.wake, self.join, self.remove, self.hand_over]
            event = self.random.choice([*events, self.lock, self.restart])
            event()
            self.happened[event.__name__] += 1

    def turn(self):
        while not self.ask(self.holder(self.state.caller_id), "game:call")["ok"]:
            pass
        if not self.state.pending:
            return
        for guest in self.seated:
            for board in self.state.seats[guest.id].boards if guest.view else ():
                if cell := board.find(self.state.pending.symbol):
                    self.ask(guest, "game:select", row=cell[0], col=cell[1])
        assert self.ask(self.holder(self.state.caller_id), "game:reveal")["ok"]

    def round(self):
        for _ in range(2):
            self.stir(1)
        self.as_host("game:start")
        teacher = self.holder(self.state.owner_id)
        self.check_seats()
        while self.state.in_play and not self.state.wins:
            self.stir(0.15)
            self.turn()
        if self.state.in_play:
            self.as_host("game:end")
        self.check_wins()
        self.check_report(teacher)
        self.check_the_removed()
        self.sleep()
        self.as_host("game:rematch")

    def check_seats(self):
        host = self.holder(self.state.owner_id)
        roster = self.ask(host, "state:sync")["view"]["players"]
        assert {id_: each.get("wins", 0) for id_, each in roster.items()} == {
            guest.id: guest.wins for guest in self.seated
        }
        for guest in self.seated:
            guest.came_at = 0
            plays = guest is not host or self.state.settings.host_plays
            assert len(self.state.seats[guest.id].boards) == guest.cards * plays

    def check_wins(self):
        view = self.holder(self.state.owner_id).view
        for winner in view["winners"]:
            guest = self.everyone[winner["name"]]
            assert set(winner["line"]) <= set(view["called"])
            assert set(winner["line"]) & set(view["called"][guest.came_at :])
            guest.wins += winner["place"] == 1

    def check_report(self, teacher):
        for guest in filter(lambda guest: guest.view, self.seated):
            seen = {player["playerId"] for player in self.ask(guest, "room:report")["players"]}
            everyone = set(self.state.recorded_names)
            assert seen == (everyone if guest is teacher else everyone & {guest.id})

    def check_the_removed(self):
        for guest in self.removed:
            for event, token in [
                ("room:rejoin", f"token of {guest.name}"),
                ("room:join", "a new token"),
                ("room:watch", ""),
            ]:
                assert self.ask(guest, event, token)["error"]["code"] == "seat_removed"


@pytest.mark.parametrize("settings", ROOMS, ids=str)
def test_whole_evenings(settings):
    happened, wins = Counter(), 0
    for seed in range(3):
        evening = Evening(settings, seed)
        for _ in range(6):
            evening.round()
        happened += evening.happened
        wins += sum(guest.wins for guest in evening.everyone.values())
    assert happened.keys() == {"sleep", "wake", "join", "remove", "hand_over", "lock", "restart"}
    assert wins >= 12
