"""A first visit on a cheap phone, beside a bare page over the same link."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from statistics import median

from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import Browser, Page

from bench.browser import CPU_SLOWED, chromium, slow_down
from bench.report import print_table
from bench.servers import Lab
from bench.slow_link import slow_link
from bench.table import Table

_ROUNDS = 5
_CLASS_SIZE = 40

_NAME, _CELL = "[name=name]", "[role=gridcell]"
# Timed inside the page, from its navigation. It acts on all but the last as soon as each is there.
_WALK = """async (selectors) => {
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  for (const selector of selectors) {
    let found;
    while (!(found = document.querySelector(selector))) await frame();
    if (selector === selectors.at(-1)) break;
    found.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    if (found.form) {
      found.value = "An";
      found.dispatchEvent(new InputEvent("input", { bubbles: true }));
      found.form.requestSubmit();
    } else found.click();
  }
  await frame();
  return performance.now();
}"""
_TAP = """async (cell) => {
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const since = performance.now();
  cell.click();
  do await frame(); while (cell.ariaSelected !== "true");
  return performance.now() - since;
}"""


@dataclass
class _Phone:
    browser: Browser
    is_relayed: bool

    @asynccontextmanager
    async def first_visit(self, port: int, path: str) -> AsyncIterator[Page]:
        link = slow_link(port) if self.is_relayed else nullcontext(f"http://127.0.0.1:{port}")
        async with (
            link as origin,
            await self.browser.new_context(viewport={"width": 360, "height": 640}) as context,
        ):
            page = await context.new_page()
            if self.is_relayed:
                tools = await context.new_cdp_session(page)
                await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
            else:
                await slow_down(page)
            await page.goto(origin + path, wait_until="commit")
            yield page

    async def walks(self, port: int, path: str, *selectors: str) -> list[float]:
        times = []
        for _ in range(_ROUNDS):
            async with self.first_visit(port, path) as page:
                times.append(await page.evaluate(_WALK, selectors))
        return times

    async def taps(self, port: int, table: Table) -> list[float]:
        async with self.first_visit(port, _invitation(table)) as page:
            await page.evaluate(_WALK, [_NAME, _CELL])
            await table.call()
            await page.locator("[data-phase=selecting]").wait_for()
            times = []
            for number in range(2 * _ROUNDS):
                # A person's pace, which also lets the server answer the last tap.
                await page.wait_for_timeout(700)
                times.append(await page.locator(_CELL).nth(number).evaluate(_TAP))
            return times


def _invitation(table: Table) -> str:
    return f"/r/{table.players[0].view['code']}"


def _bare_site() -> TestServer:
    """A page and the one script that draws its button."""

    def serving(text: str, kind: str) -> web.RouteDef:
        async def answer(_request: web.Request) -> web.Response:
            return web.Response(text=text, content_type=f"text/{kind}")

        return web.get(f"/{kind}", answer)

    app = web.Application()
    app.add_routes(
        [
            serving('<!doctype html><script defer src="/javascript"></script>', "html"),
            serving('document.body.innerHTML = "<button>Play</button>"', "javascript"),
        ]
    )
    return TestServer(app)


async def visit(lab: Lab) -> None:
    server = await lab.thai_bingo()
    async with chromium() as browser, _bare_site() as site:
        for link, is_relayed in (("every byte slowed", True), ("DevTools' throttling", False)):
            phone = _Phone(browser, is_relayed)
            (friends,) = await lab.tables([server], 1, 1)
            (pupils,) = await lab.tables([server], 1, _CLASS_SIZE - 1)
            cases = {
                "A bare page": (bare := await phone.walks(site.port or 0, "/html", "button")),
                "An invitation to a board": await phone.walks(
                    server.port, _invitation(friends), _NAME, _CELL
                ),
                "Home to the first lesson's card": await phone.walks(
                    server.port, "/", "[data-testid=path]", "[data-testid=introduction]"
                ),
                "A tap until its cell is chosen": await phone.taps(server.port, pupils),
            }
            print_table(
                (f"On a cheap phone, {link}", "Median / slowest, ms", "Times a bare page"),
                *(
                    (case, f"{median(ms):.0f} / {max(ms):.0f}", f"{median(ms) / median(bare):.1f}")
                    for case, ms in cases.items()
                ),
            )
