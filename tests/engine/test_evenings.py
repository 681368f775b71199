"""Seeded whole evenings: six rounds, with sleeps, rejoins, removals, handovers and restarts.

The guests keep their own account of what they are owed, from nothing but their acks and patches.
Claims come late, calls are taken back and lots are drawn, and every place must be the oracle's.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from tests.engine.oracle import Oracle
from tests.support.client import apply_patch
from thaibingo.engine.state import GameState
from thaibingo.room.requests import HANG_UP, Request, wire_ack
from thaibingo.room.room import Room
from thaibingo.room.stored.codec import plain, restore, tagged

ROOMS = [
    {"variant": "loto", "autoMark": True},
    {"variant": "loto", "autoMark": True, "calling": "rotating"},
    {"variant": "loto", "prizes": ["Gà", "Mứt"]},
    {"variant": "loto", "verses": "spoken", "prizes": ["Gà", "Mứt"]},
    {"variant": "loto", "verses": "sung", "autoMark": True, "calling": "rotating"},
    {"size": 3, "calling": "host", "hostPlays": False},
    {"size": 3},
]
# For each seed. Among few the phones win, and among many there are ties.
PAPER_BOARDS = [2, 2, 2, 60, 60, 60, 2]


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
    # The oracle's calls that they have marked, on each of their boards.
    crossed: dict = field(default_factory=dict)


class Evening:
    def __init__(self, settings, seed):
        self.random, self.now, self.happened = Random(seed), 1.0, Counter()
        self.room, self.journal = Room(GameState("EVENING"), Random(seed)), []
        self.numbers, self.everyone, self.seated, self.removed = count(), {}, [], []
        self.enter(self.newcomer(), "room:create", settings=settings)
        for _ in range(5):
            self.join()
        boards = self.as_host("paper:add", count=PAPER_BOARDS[seed])["boards"]
        self.paper = {board["number"]: board["cells"] for board in boards}
        self.oracle, self.results = Oracle(), []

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
        return ack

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
        # Their cards go with them, and only the line that they won with stays.
        shown = [set(w["line"]) for w in self.view()["winners"] if w["playerId"] == guest.id]
        self.oracle.forget(
            lambda proof: proof.who == guest.id and {c.symbol for c in proof.needs} not in shown
        )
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

    def view(self):
        return self.holder(self.state.owner_id).view

    def boards(self):
        for guest in self.seated:
            for index, board in enumerate(self.state.seats[guest.id].boards):
                yield guest, index, board

    def cross(self, guest, index, board, calls):
        crossed = guest.crossed.setdefault(index, set())
        crossed.update(calls)
        self.oracle.claim(guest.id, board.cells, crossed, guest.came_at)

    def turn(self):
        while not self.ask(self.holder(self.state.caller_id), "game:call")["ok"]:
            pass
        if self.state.question:
            self.answer_and_reveal(self.state.pending.symbol)
            return
        held = self.sit_through_the_verse() if self.state.verse else []
        self.oracle.call(self.state.latest)
        self.judge(held)
        for guest, index, board in self.boards():
            if self.state.settings.auto_mark:
                self.cross(guest, index, board, self.oracle.calls)

    def answer_and_reveal(self, symbol):
        right = []
        for guest, index, board in list(self.boards()):
            if guest.view and (cell := board.find(symbol)):
                self.ask(guest, "game:select", row=cell[0], col=cell[1])
                right.append((guest, index, board))
        held = self.hold_claims(2)
        assert self.ask(self.holder(self.state.caller_id), "game:reveal")["ok"]
        self.oracle.call(symbol)
        for place in right:
            self.cross(*place, self.oracle.calls[-1:])
        self.judge(held)

    def sit_through_the_verse(self):
        """Slow hands still cross, and paper claims. The ball comes by a tap or by the timer."""
        if not self.state.settings.auto_mark:
            self.cross_by_hand()
        assert self.view()["called"] == [call.symbol for call in self.oracle.calls]
        held = self.hold_claims(self.random.choice([0, 0, 1]))
        if self.random.random() < 0.05:
            self.restart()
        if self.state.settings.verses == "spoken" and self.random.random() < 0.5:
            self.now = self.state.verse.ends
            self.as_host("state:sync")
            self.happened["ball by timer"] += 1
        else:
            assert self.ask(self.holder(self.state.caller_id), "game:reveal")["ok"]
        assert not self.state.pending
        return held

    def hold_claims(self, count):
        held = self.random.sample(list(self.paper), count)
        for number in held:
            assert self.as_host("paper:check", number=number, name="")["held"]
            assert self.view()["check"] is None
            self.check_places()
        for number in held:
            self.oracle.claim(f"paper-{number}", self.paper[number])
        return held

    def judge(self, held):
        for number in held:
            self.oracle.claim(f"paper-{number}", self.paper[number])
            self.happened["held win"] += self.oracle.has_line(self.paper[number])

    def cross_by_hand(self):
        """Some are a few calls behind."""
        for guest, index, board in list(self.boards()):
            for call in self.oracle.calls if guest.view and self.random.random() < 0.6 else ():
                if (cell := board.find(call.symbol)) and call not in guest.crossed.get(index, ()):
                    assert self.ask(guest, "game:mark", board=index, row=cell[0], col=cell[1])["ok"]
                    self.cross(guest, index, board, [call])

    def claim(self):
        """True claims, whether prompt or late, and now and then one from any board."""
        ranks = self.oracle.ranks()
        for number, cells in self.paper.items():
            is_true, who = self.oracle.has_line(cells), f"paper-{number}"
            if self.random.random() < (0.3 if is_true and who not in ranks else 0.002):
                assert self.as_host("paper:check", number=number, name="")["won"] == is_true
                self.oracle.claim(who, cells)

    def take_back_call(self):
        if "undo" not in self.view()["you"]["actions"]:
            return
        before = self.oracle.ranks()
        self.as_host("game:undo")
        self.oracle.take_back_call()
        for guest in self.seated:
            guest.came_at = min(guest.came_at, len(self.oracle.calls))
        after = self.oracle.ranks()
        self.happened["win undone"] += len(before) - len(after)
        self.happened["win moved"] += any(before[who] != rank for who, rank in after.items())

    def take_back_win(self):
        if winners := [w for w in self.view()["winners"] if "paper" in w]:
            winner = self.random.choice(winners)
            self.as_host("paper:takeBack", number=winner["paper"])
            self.oracle.forget(lambda proof: proof.who == winner["playerId"])
            self.happened["win taken back"] += 1

    def draw_lots(self):
        tied = self.oracle.firsts()
        assert self.ask(self.holder(self.state.owner_id), "game:breakTie")["ok"] == (len(tied) > 1)
        if len(tied) > 1:
            tie = self.view()["tie"]
            assert set(tie["among"]) == tied
            self.happened["lots again" if self.oracle.lot else "lots"] += 1
            self.oracle.lot = tie["playerId"], tied

    def between_calls(self):
        settings = self.state.settings
        if settings.variant == "loto" and not settings.auto_mark:
            self.cross_by_hand()
        self.check_places()
        self.claim()
        events = [self.claim, self.draw_lots, self.take_back_call] * 3 + [self.take_back_win]
        for event in self.random.choices(events, k=4) if self.oracle.proofs else ():
            self.check_places()
            event()
        self.check_places()

    def round(self):
        for _ in range(2):
            self.stir(1)
        self.as_host("game:start")
        teacher = self.holder(self.state.owner_id)
        self.check_seats()
        while self.state.in_play and not (self.state.wins and self.random.random() < 0.25):
            self.stir(0.15)
            self.turn()
            self.between_calls()
        if self.state.in_play:
            self.as_host("game:end")
        self.claim()
        self.check_wins()
        self.check_report(teacher)
        self.check_the_removed()
        self.sleep()
        self.as_host("game:rematch")
        self.oracle = Oracle()

    def check_places(self):
        winners = self.view()["winners"]
        assert {w["playerId"]: w["place"] for w in winners} == self.oracle.places()

    def check_seats(self):
        host = self.holder(self.state.owner_id)
        roster = self.ask(host, "state:sync")["view"]["players"]
        assert {id_: each.get("wins", 0) for id_, each in roster.items()} == {
            guest.id: guest.wins for guest in self.seated
        }
        for guest in self.seated:
            guest.came_at, guest.crossed = 0, {}
            plays = guest is not host or self.state.settings.host_plays
            assert len(self.state.seats[guest.id].boards) == guest.cards * plays

    def check_wins(self):
        self.check_places()
        view = self.view()
        for winner in view["winners"]:
            assert set(winner["line"]) <= set(view["called"])
            if guest := self.everyone.get(winner["name"]):
                assert set(winner["line"]) & set(view["called"][guest.came_at :])
                guest.wins += winner["place"] == 1
        firsts = self.oracle.firsts()
        self.results.append({w["name"] for w in view["winners"] if w["playerId"] in firsts})

    def check_rounds(self):
        rounds = self.as_host("rounds:list")["rounds"]
        firsts = [{w["name"] for w in each["winners"] if w["place"] == 1} for each in rounds]
        assert firsts == self.results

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
    for seed in range(len(PAPER_BOARDS)):
        evening = Evening(settings, seed)
        for _ in range(6):
            evening.round()
        evening.check_rounds()
        happened += evening.happened
        wins += sum(guest.wins for guest in evening.everyone.values())
    expected = {"sleep", "wake", "join", "remove", "hand_over", "lock", "restart"}
    expected |= {"win taken back", "lots", "lots again"}
    expected |= {"win undone", "win moved"} if "variant" in settings else {"held win"}
    if verses := settings.get("verses"):
        expected |= {"held win", "ball by timer"} if verses == "spoken" else {"held win"}
    assert happened.keys() == expected
    assert wins >= 12
