"""The browser's snapshots, in the engine that the page runs. See also tests/browser."""

import json
import time

import pytest

from tests.releases.rooms import RELEASES, DeviceClient, assert_same_game, fixture, play_on
from thaibingo.room.on_device import DeviceRoom
from thaibingo.room.stored import migrations
from thaibingo.room.stored.codec import DamagedError, NewerRoomError, restore
from thaibingo.room.stored.migrations import Step


def saved(game, release="83e7073"):
    rooms = fixture(release, "browser")
    (seat,) = rooms["seats"][game]
    return seat, json.loads(rooms["stored"][f"thaibingo.room.{seat['code']}"])["value"]["snapshot"]


async def resume(seat, snapshot):
    client = DeviceClient(DeviceRoom(seat["code"], snapshot), seat["token"], time.time())
    await client.do("room:rejoin", code=seat["code"], token=seat["token"])
    return client


@pytest.mark.parametrize(
    ("release", "game"),
    [(release, game) for release in RELEASES for game in fixture(release, "browser")["seats"]],
)
async def test_a_releases_room_opens_whole_and_plays_on(release, game):
    seat, snapshot = saved(game, release)
    host = await resume(seat, snapshot)
    assert_same_game(host.view, seat["saw"])
    await play_on(game, host)
    assert (await resume(seat, host.snapshot)).view["you"] == host.view["you"]


async def test_a_migrated_room_is_saved_in_the_new_format_which_the_old_refuses(monkeypatch):
    seat, snapshot = saved("word_list")
    with monkeypatch.context() as newer:
        step = Step(lambda state: {**state, "voice": state["voice"] + "v"})
        newer.setattr(migrations, "STEPS", (*migrations.STEPS, step))
        host = await resume(seat, snapshot)
        await play_on("word_list", host)
        assert (await resume(seat, host.snapshot)).view["voice"] == "v"
    with pytest.raises(NewerRoomError, match=r"format \d+, and this version reads"):
        DeviceRoom(seat["code"], host.snapshot)


def test_steps_run_in_order_from_the_stored_format_and_may_split_or_drop_an_effect(monkeypatch):
    def split(name, fields):
        parts = [("LockChanged", {"locked": True}), ("Renamed", fields)]
        return {"Both": parts, "Obsolete": []}.get(name, [(name, fields)])

    def rename(name, fields):
        return [("VoiceChanged" if name == "Renamed" else name, fields)]

    first = migrations.current_format()
    snapshot = {**json.loads(saved("loto")[1]), "format": first}
    monkeypatch.setattr(
        migrations, "STEPS", (*migrations.STEPS, Step(effect=split), Step(effect=rename))
    )
    entries = [[["Obsolete", {}]], [["Both", {"pack": "grandma"}]]]
    state = restore(snapshot, entries)
    assert (state.locked, state.voice) == (True, "grandma")
    with pytest.raises(NewerRoomError, match="Obsolete"):
        restore({**snapshot, "format": first + 1}, entries)


@pytest.mark.parametrize(
    "damage", [{"format": 0}, {"format": "2"}, {"phase": 3}, {"seats": []}, {"turn": None}]
)
def test_damage_is_not_taken_for_a_newer_version(damage):
    with pytest.raises(DamagedError) as caught:
        restore({**json.loads(saved("loto")[1]), **damage}, [])
    assert caught.type is DamagedError
