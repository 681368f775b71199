"""A big screen fed straight from the engine, so that a room of 500 needs no 500 sockets."""

import json
import re
from pathlib import Path

from playwright.async_api import expect

from tests.browser.pages import axe_violations
from tests.engine.table import Table
from thaibingo.engine import intents
from thaibingo.engine.state_serializer import SCREEN
from thaibingo.room.patches import diff

SIZES = [(1280, 720), (1024, 768), (1920, 1080)]
LONG_NAMES = ["Nguyễn Thị Hoàng Phương", "เด็กหญิงพิมพ์ชนก ศรีสุข", "Maximiliana Wollongong W"]
SHORT_NAMES = ["Mali", "An", "น้องฟ้า", "Bình", "Tom", "Ploy", "Bà Ngoại", "Kai", "ต้นกล้า"]

MEASURES = {
    "qr": "document.querySelector('.qr').getBoundingClientRect().height",
    "ball": "document.querySelector('.show-latest .show-ball').getBoundingClientRect().height",
    "crowd": "document.querySelector('.show-crowd ul').getBoundingClientRect().height",
    "name": "parseFloat(getComputedStyle(document.querySelector('.show-winners .name')).fontSize)",
    # The letter's ink, and not its line, which is nearly three times as tall.
    "letter": """{
        const text = document.querySelector('.show-ink text');
        const ruler = document.createElement('canvas').getContext('2d');
        ruler.font = text.style.font;
        const ink = ruler.measureText(text.textContent);
        (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent) * text.getScreenCTM().d;
    }""",
}

_FAULTS = (Path(__file__).parent / "show_faults.js").read_text()
_HANDSHAKE = {"sid": "staged", "upgrades": [], "pingInterval": 600_000, "pingTimeout": 600_000}


def names(count, among=(*SHORT_NAMES, *LONG_NAMES)):
    """All different, and no longer than a name may be."""
    rounds = ((among[at % len(among)], at // len(among)) for at in range(count))
    return [f"{name[:20].strip()} {round_ + 1}" if round_ else name for name, round_ in rounds]


class Staged(Table):
    """A room whose host only calls. `show` sends its screen what has changed."""

    def __init__(self, players, **settings):
        super().__init__(1, start=False, **{"calling": "host", "host_plays": False, **settings})
        self.players = [self.join(name) for name in players]
        self.page = self._socket = self._sent = None

    async def open(self, browser, url, size=SIZES[0], **options):
        self.page = await (await browser.device(size, **options)).new_page()
        await self.page.route_web_socket(re.compile("socket.io"), self._connect)
        await self.page.goto(f"{url}/r/{self.state.code}#screen=key")
        await expect(self.page.locator(".show .qr path")).to_have_attribute("d", re.compile("M"))
        return self.page

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._receive)
        socket.send(f"0{json.dumps(_HANDSHAKE)}")

    def _receive(self, packet):
        if packet.startswith("40"):
            self._socket.send('40{"sid":"staged"}')
        elif asked := re.match(r'42(\d+)\["([^"]+)"', packet):
            ack = {"ok": True, "turn": self.turn}
            if asked[2] in ("room:watch", "state:sync"):
                ack["view"] = self._sent = self.view(SCREEN)
            self._socket.send(f"43{asked[1]}{json.dumps([ack])}")

    async def show(self, scene):
        was, self._sent = self._sent, {**self.view(SCREEN), "seq": self._sent["seq"] + 1}
        patch = {"seq": self._sent["seq"], "ops": diff(was, self._sent)}
        self._socket.send(f"42{json.dumps(['state:patch', patch])}")
        await expect(self.page.locator(".show")).to_have_attribute("data-scene", scene)

    async def faults(self):
        return await self.page.evaluate(_FAULTS)

    async def check(self, scene, **least):
        """The scene holds at every size. `least` gives shares of the height, by `MEASURES`."""
        await self.show(scene)
        for width, height in SIZES:
            await self.page.set_viewport_size({"width": width, "height": height})
            faults = await self.faults()
            assert not faults, (scene, width, *faults)
            for what, share in least.items():
                measured = await self.page.evaluate(MEASURES[what])
                assert measured >= share * height, (scene, width, what, measured / height)
        assert await axe_violations(self.page) == [], scene

    def start(self):
        self.do(intents.Start(self.a))

    def end(self):
        self.do(intents.End(self.a))

    def answer(self, players):
        """Of each six, one taps the wrong cell, one passes, and the rest are right."""
        symbol = self.state.pending.symbol
        for at, player in enumerate(players):
            cell = {4: (0, 0), 5: None}.get(at % 6, self.board(player).find(symbol))
            pass_ = intents.Pass(player, self.turn)
            self.do(intents.Select(player, self.turn, cell) if cell else pass_)

    def win_together(self, players, row=1):
        self.publish(*(self.symbol(p, cell) for p in players for cell in self.row(p, row)))
        for player in players:
            self.mark(player, *self.row(player, row))

    def wait_together(self, players, row=0):
        self.publish(*(self.symbol(p, cell) for p in players for cell in self.row(p, row)[1:]))
        for player in players:
            self.mark(player, *self.row(player, row)[1:])
