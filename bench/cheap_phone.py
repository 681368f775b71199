"""A first visit on a cheap phone, beside a bare page over the same link."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median

from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import Browser, Page

from bench.browser import chromium, slow_down
from bench.report import print_table
from bench.servers import Lab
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


@asynccontextmanager
async def _first_visit(browser: Browser, url: str) -> AsyncIterator[Page]:
    async with await browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = await context.new_page()
        await slow_down(page)
        await page.goto(url, wait_until="commit")
        yield page


async def _walks(browser: Browser, url: str, *selectors: str) -> list[float]:
    times = []
    for _ in range(_ROUNDS):
        async with _first_visit(browser, url) as page:
            times.append(await page.evaluate(_WALK, selectors))
    return times


async def _bare_page(browser: Browser) -> list[float]:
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
    async with TestServer(app) as server:
        return await _walks(browser, str(server.make_url("/html")), "button")


async def _taps(browser: Browser, invitation: str, table: Table) -> list[float]:
    async with _first_visit(browser, invitation) as page:
        await page.evaluate(_WALK, [_NAME, _CELL])
        await table.call()
        await page.locator("[data-phase=selecting]").wait_for()
        times = []
        for number in range(2 * _ROUNDS):
            # A person's pace, which also lets the server answer the last tap.
            await page.wait_for_timeout(700)
            times.append(await page.locator(_CELL).nth(number).evaluate(_TAP))
        return times


async def visit(lab: Lab) -> None:
    server = await lab.thai_bingo()
    url = f"http://127.0.0.1:{server.port}"
    (friends,) = await lab.tables([server], 1, 1)
    (pupils,) = await lab.tables([server], 1, _CLASS_SIZE - 1)
    to_friends, to_class = (f"{url}/r/{t.players[0].view['code']}" for t in (friends, pupils))
    async with chromium() as browser:
        cases = {
            "A bare page": (bare := await _bare_page(browser)),
            "An invitation to a board": await _walks(browser, to_friends, _NAME, _CELL),
            "Home to the first lesson's card": await _walks(
                browser, url, "[data-testid=path]", "[data-testid=introduction]"
            ),
            "A tap until its cell is chosen": await _taps(browser, to_class, pupils),
        }
    print_table(
        ("On a cheap phone", "Median / slowest, ms", "Times a bare page"),
        *(
            (case, f"{median(ms):.0f} / {max(ms):.0f}", f"{median(ms) / median(bare):.1f}")
            for case, ms in cases.items()
        ),
    )
