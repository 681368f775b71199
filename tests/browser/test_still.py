"""Boards keep their place and size through a game, and are whole, on every screen."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    axe_violations,
    board_symbols,
    button,
    card_row,
    cell,
    end_game,
    number,
    pick,
    reveal_or_wait,
    seated,
    select_if_there,
    start_same_screen,
)

PHONES = [(360, 560), (360, 640), (640, 320)]
TABLETS = [(600, 850), (768, 954), (960, 500), (1024, 768), (1280, 720)]
TEXT_SIZES = ("normal", "larger")

# A part is cut if the screen, or anything around it that scrolls or clips, hides some of it.
_MEASURE = """async ([textSizes, wholes]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const cut = (parts) => new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      resolve(entries.filter((entry) => entry.intersectionRatio < 0.99)
        .map(({ target }) => target.ariaLabel ?? target.textContent));
    });
    for (const part of parts) observer.observe(part);
  });
  const found = {};
  for (const textSize of textSizes) {
    document.documentElement.dataset.textSize = textSize;
    await frame();
    await frame();
    const shown = [...document.querySelectorAll(wholes)].filter((part) => part.offsetParent);
    const box = (part) => part.getBoundingClientRect();
    found[textSize] = {
      cut: await cut(shown),
      boards: [...document.querySelectorAll("[role=grid]")].map((board) => box(board).toJSON()),
    };
  }
  document.documentElement.dataset.textSize = "normal";
  return found;
}"""
_ALWAYS_WHOLE = "[role=grid], .stage, .call-tools button, .controls button, .bar button"


class Screens:
    """Takes one page through several screens, and holds its boards to where they first were."""

    def __init__(self, page, sizes, least_width):
        self.page, self.sizes, self.least_width, self.places = page, sizes, least_width, {}

    async def check(self, moment, also_whole="", texts=TEXT_SIZES):
        start = self.page.viewport_size
        wholes = ", ".join(filter(None, (_ALWAYS_WHOLE, also_whole)))
        for width, height in self.sizes:
            await self.page.set_viewport_size({"width": width, "height": height})
            for text, found in (await self.page.evaluate(_MEASURE, [texts, wholes])).items():
                where = (moment, width, height, text)
                assert found["cut"] == [], where
                assert found["boards"][0]["width"] >= self.least_width, where
                assert found["boards"] == self.places.setdefault(where[1:], found["boards"]), where
        await self.page.set_viewport_size(start)


async def make_host(page, host):
    (guest,) = (
        p for p, player in (await host.sync())["players"].items() if player["name"] == "Mai"
    )
    await host.do("room:handover", playerId=guest)
    await expect(page.locator(".controls .primary")).to_be_visible()


async def test_a_board_is_still_through_a_call_a_mistake_a_win_and_the_end(browser, url, room):
    (host,) = await room(url, 1, start=False, calling="host")
    page = await seated(browser, url, host, name="Mai")
    await host.do("game:start")
    await make_host(page, host)
    board = page.get_by_role("grid")
    symbols = await board_symbols(board)
    screens = Screens(page, PHONES + TABLETS, least_width=250)
    await screens.check("before the first call")

    async def call(symbol, answer):
        await pick(page, symbol)
        await select_if_there(board, answer)
        await page.get_by_test_id("reveal").click()
        await expect(page.get_by_test_id("reveal")).to_be_hidden()

    await pick(page, symbols[0])
    await select_if_there(board, symbols[1])
    await screens.check("an answer")
    await page.get_by_test_id("reveal").click()
    await expect(button(page, "You chose")).to_be_visible()
    await screens.check("a wrong answer", ".compare button")

    # Of two missed calls, the one on the stage stands out.
    await call(symbols[2], symbols[1])
    await expect(page.locator(".hinted.earlier")).to_have_text(symbols[0])
    await expect(page.locator(".hinted:not(.earlier)")).to_have_text(symbols[2])

    for symbol in filter(None, symbols[10:15]):
        await call(symbol, symbol)
    await expect(page.get_by_role("alert")).to_contain_text("Mai")
    await expect(page.get_by_test_id("ending")).to_be_visible()
    await screens.check("a win", ".win-news, .win button")
    assert await axe_violations(page) == []
    await end_game(page)
    await screens.check("the end", ".win-news, .win .primary")
    assert await axe_violations(page) == []


async def test_a_card_and_pause_stay_put_through_cho_a_kinh_and_a_reload(browser, url, room):
    host, other = await room(url, 2, start=False, variant="loto", interval=60)
    page = await seated(browser, url, host, name="Mai", voices=("vi-VN",))
    await host.do("game:start")
    own_row = await card_row(page)
    cells = (await other.sync())["you"]["boards"][0]["cells"][0]
    for symbol in {*own_row, *filter(None, cells)}:
        await host.move("game:call", symbol=symbol)
    await host.do("room:settings", settings={"calling": "auto"})
    await make_host(page, host)
    screens = Screens(page, PHONES + TABLETS, least_width=250)
    await screens.check("a call")

    *first, last = (col for col, symbol in enumerate(cells) if symbol)
    await other.sync()
    for col in first:
        await other.move("game:mark", row=0, col=col)
    for symbol in own_row[:4]:
        await number(page, symbol).click()
    await expect(page.locator(".one-away")).to_have_text("ChờPlayer 2")
    await screens.check("Chờ", ".one-away")
    assert await axe_violations(page) == []

    await other.move("game:mark", row=0, col=last)
    await expect(page.get_by_role("alert")).to_contain_text("Player 2")
    await expect(page.locator(".one-away")).to_have_count(0)
    await screens.check("a Kinh", ".win-news, .win button, .ball")
    # With larger text that column scrolls.
    await Screens(page, [(1280, 720)], 250).check("a laptop's side column", ".master", ["normal"])

    await page.reload()
    await expect(page.locator(".bar").get_by_role("button", name="Tap for sound")).to_be_visible()
    await screens.check("a reload", ".win-strip, .ball")
    assert await axe_violations(page) == []


@pytest.mark.parametrize("count", [3, 4])
async def test_every_board_of_a_shared_tablet_stays_whole(browser, url, count):
    page = await browser.open(url, TABLETS[0])
    names = ["น้ำผึ้ง", "Đỗ Thị Ánh Tuyết", "Pornthip", "Bo"][:count]
    await start_same_screen(page, names)
    boards = await page.get_by_role("grid").all()
    screens = Screens(page, TABLETS, least_width=220)
    await screens.check("before the first call")

    called = (await board_symbols(boards[0]))[0]
    await pick(page, called)
    wrong = {called}
    for board in boards:
        wrong.add(choice := next(s for s in await board_symbols(board) if s and s not in wrong))
        if board is boards[-1]:
            # The last answer brings the reveal.
            await screens.check("the answers", ".seat-head button")
        await cell(board, choice).click()
    await reveal_or_wait(page)
    await expect(page.locator(".compare button")).to_have_count(count + 1)
    await screens.check("wrong answers", ".seat-head .result")
    assert await axe_violations(page) == []

    colour = "part => getComputedStyle(part).backgroundColor"
    await expect(page.locator(".banner")).to_have_text(f"{names[1]}'s turn")
    seats = [await seat.evaluate(colour) for seat in await page.locator(".seat").all()]
    assert len(set(seats)) == count
    assert await page.locator(".banner").evaluate(colour) == seats[1]
