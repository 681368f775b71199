"""Paper boards over real sockets."""

import json

from tests.support.client import code_of
from thaibingo.room.on_device import DeviceRoom


async def test_a_set_is_added_checked_and_repeated_across_a_restart(process, room):
    server = await process().start()
    host, guest = await room(server.url, 2, variant="loto")
    first = await host.do("paper:add", count=498, requestId="first")
    more = await host.do("paper:add", count=2)
    assert (more["set"], [b["number"] for b in more["boards"]]) == (first["set"], [499, 500])
    for symbol in filter(None, more["boards"][1]["cells"][0]):
        assert (await host.do("paper:check", number=500))["won"] is False
        await host.move("game:call", symbol=symbol)
    assert (await host.do("paper:check", number=500, name="Bà", requestId="won"))["won"] is True
    assert code_of(await host.ask("paper:check", number=501)) == "paper_not_found"
    assert code_of(await guest.ask("paper:near")) == "not_host"
    await guest.assert_patched_view_is_fresh()

    server.stop()
    await server.start()
    (winner,) = (await host.rejoin(server.url))["view"]["winners"]
    assert (winner["paper"], winner["name"], winner["place"]) == (500, "Bà", 1)
    assert await host.do("paper:add", count=498, requestId="first") == first
    assert (await host.do("paper:check", number=500, requestId="won"))["won"] is True

    device = DeviceRoom("BCGH")
    settings = {"variant": "loto", "sameScreen": True, "hostPlays": False}
    device.step(0, "room:create", json.dumps({"name": "Me", "settings": settings}), "token")
    step = device.step(0, "paper:add", json.dumps({"count": 3, "set": first["set"]}))
    assert json.loads(step)["ack"]["boards"] == first["boards"][:3]
