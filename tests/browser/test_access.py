"""Keyboards, screen readers, small screens and slow networks."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    PROJECTOR,
    TABLET,
    axe_violations,
    board_symbols,
    hear,
    open_options,
    seated,
)

CATALOGUES = Path(__file__).parents[2] / "web/src"
NARROW = (320, 568)
SIDEWAYS = """() => [...document.querySelectorAll("html, main, dialog, .lobby-cards")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.className || part.tagName)"""


async def tab_to(page, selector):
    for _ in range(20):
        if await page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


async def test_a_game_is_won_by_keyboard_alone_with_calls_and_results_announced(browser, url):
    page = await browser.open(url)
    await expect(page.get_by_test_id("quick-play")).to_be_visible()
    await tab_to(page, "[data-testid=quick-play]")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("grid")).to_be_visible()
    await tab_to(page, "[role=gridcell]")
    board, at = await board_symbols(page.get_by_role("grid")), 0
    announced = page.locator("[aria-live]")

    async def next_step(test_id):
        await expect(page.get_by_test_id(test_id)).to_have_attribute("aria-disabled", "false")
        await page.keyboard.press("n")

    while not await page.get_by_role("alert").filter(has_text="Bingo!").count():
        await next_step("draw")
        symbol = await hear(page)
        await expect(announced).to_contain_text(["Your turn to call", "Listen"])
        await page.keyboard.press("r")
        assert await hear(page) == symbol
        if symbol in board:
            (row, col), (to_row, to_col) = divmod(at, 5), divmod(at := board.index(symbol), 5)
            vertical = ["ArrowDown" if to_row > row else "ArrowUp"] * abs(to_row - row)
            for key in [
                *vertical,
                *["ArrowRight" if to_col > col else "ArrowLeft"] * abs(to_col - col),
            ]:
                await page.keyboard.press(key)
        await page.keyboard.press("Enter" if symbol in board else "x")
        await next_step("reveal")
        await expect(announced.last).to_contain_text("Right!")


class Sweep:
    """Goes through the screens in one language, and collects what is wrong with each."""

    def __init__(self, language):
        text = "".join(path.read_text() for path in CATALOGUES.rglob(f"strings/{language}.ts"))
        self.strings = dict(re.findall(r'^  "?([\w.]+)"?:\s+"(.*)",$', text, re.MULTILINE))
        self.faults = {}

    async def check(self, page, name, ready):
        await expect(page.locator(ready).last).to_be_visible()
        if faults := await axe_violations(page) + await page.evaluate(SIDEWAYS):
            self.faults[name] = faults

    async def press(self, page, key):
        name = re.compile(f"^{re.escape(self.strings[key].split('{')[0].strip())}")
        await page.get_by_role("button", name=name).last.click()

    async def dialog(self, page, key, ready="dialog[open] .dialog-head"):
        opened = await page.locator("dialog[open]").count()
        await self.press(page, key)
        await expect(page.locator("dialog[open]")).to_have_count(opened + 1)
        await self.check(page, key, ready)
        await page.keyboard.press("Escape")


# Colours don't depend on the language, nor names and roles on the theme or the size.
@pytest.mark.parametrize(
    ("language", "theme", "size"),
    [("en", "light", NARROW), ("th", "dark", TABLET), ("vi", "dark", NARROW)],
)
async def test_no_screen_has_an_axe_violation_or_scrolls_sideways(
    browser, url, room, connect, language, theme, size
):
    sweep, look = Sweep(language), {"locale": language, "color_scheme": theme}
    page = await browser.open(url, size, voices=[], **look)
    await sweep.check(page, "home", ".home")
    for key in ("howTo.title", "preferences.title"):
        await sweep.dialog(page, key)
    for screen in ("together", "online", "loto", "learn", "lesson=1.e30", "class"):
        await page.goto(f"{url}/#{screen}")
        await sweep.check(page, screen, ".lesson-list" if screen == "class" else "main")
    await page.locator("[name=name]").fill("ครูน้ำผึ้ง")
    await sweep.press(page, "teach.new")
    await page.locator("summary").click()
    await sweep.check(page, "more options", "details[open]")
    for key in ("lesson.chooseLetters", "lesson.kind.words", "lesson.link"):
        await sweep.dialog(page, key)
    for kind in ("tones", "topic", "syllables"):
        await sweep.press(page, f"lesson.kind.{kind}")
        await sweep.check(page, kind, ".samples[aria-busy=false]")
    await sweep.dialog(page, "lesson.initials")
    await sweep.press(page, "lesson.kind.letters")
    await sweep_thai(sweep, browser, page, url, connect, look)
    await sweep_loto(sweep, browser, url, room, size, look)
    assert sweep.faults == {}


async def sweep_thai(sweep, browser, teacher, url, connect, look):
    await teacher.get_by_label(sweep.strings["settings.chat"]).check()
    await teacher.get_by_label("3×3").check()
    await sweep.press(teacher, "teach.finish")
    await sweep.check(teacher, "a saved lesson", ".lesson-sheet")
    await sweep.press(teacher, "teach.play")
    await open_options(teacher)
    await sweep.check(teacher, "lobby", ".qr")
    for key in ("settings.change", "screen.title", "paper.print"):
        await sweep.dialog(teacher, key)
    pupil = await teacher.context.new_page()
    await pupil.goto(teacher.url)
    await sweep.check(pupil, "join", "[name=name]")
    await pupil.locator("[name=name]").press("Enter")
    await sweep.check(pupil, "a guest's lobby", ".own-animal")
    other = await connect(url)
    await other.do("room:join", code=teacher.url[-6:], name="Đỗ Thị Ánh Nguyệt Hằng")
    await other.do("chat:send", text="สวัสดี")
    await sweep.press(teacher, "screen.title")
    link = await teacher.get_by_label(sweep.strings["screen.link"]).input_value()
    await teacher.keyboard.press("Escape")
    screen = await browser.open(link, PROJECTOR, **look)
    await sweep.check(screen, "big lobby", ".show-crowd li")

    await sweep.press(teacher, "lobby.start")
    await sweep.dialog(teacher, "game.pick")
    await sweep.dialog(teacher, "mic.label")
    await expect(pupil.get_by_role("gridcell")).to_have_count(9)
    for index, symbol in enumerate((await board_symbols(pupil.get_by_role("grid")))[:3]):
        await sweep.press(teacher, "game.pick")
        await teacher.locator("dialog .cell", has_text=symbol).click()
        await expect(pupil.locator("[data-phase=selecting]")).to_be_visible()
        await pupil.get_by_role("gridcell").nth(index or 8).click()
        # Two right answers could win on a 3×3 board.
        await (other.move("game:pass") if index else other.answer(symbol))
        await expect(teacher.get_by_test_id("reveal")).to_contain_text(re.compile("2.+2"))
        pages = {"teacher": teacher, "pupil": pupil, "screen": screen} if index == 0 else {}
        for name, page in pages.items():
            await sweep.check(page, f"{name} selecting", "[data-phase=selecting], .show-call")
        await teacher.get_by_test_id("reveal").click()
        await expect(pupil.locator(".called li")).to_have_count(index + 1)
        for name, page in pages.items():
            await sweep.check(page, f"{name} revealed", "[data-phase=calling], .show-reveal")
    await pupil.locator(".cell.hinted").click()
    await sweep.check(pupil, "win", ".win")
    for key in ("chat.title", "setup.players", "room.leave"):
        await sweep.dialog(teacher, key)
    await sweep.press(teacher, "menu")
    await sweep.check(teacher, "menu", "dialog[open]")
    await sweep.dialog(teacher, "report.title", ".heat-map")
    await sweep.press(teacher, "room.end")
    await sweep.press(teacher, "room.end")
    await sweep.check(teacher, "over", "[data-phase=over]")


async def sweep_loto(sweep, browser, url, room, size, look):
    (host,) = await room(url, 1, start=False, variant="loto")
    page = await seated(browser, url, host, size, **look)
    await sweep.check(page, "lô tô lobby", "[role=grid]")
    screen = await browser.open(
        f"{url}/r/{host.code}#screen={host.view['you']['screenKey']}", PROJECTOR, **look
    )
    await host.do("game:start")
    await expect(page.locator(".game")).to_be_visible()
    row = [symbol for symbol in (await board_symbols(page.get_by_role("grid")))[:9] if symbol]
    for symbol in row:
        await host.move("game:call", symbol=symbol)
    await host.do("room:handover", playerId=list((await host.sync())["players"])[1])
    for _ in range(4):
        await page.locator(".cell.hinted").first.click()
    await sweep.check(page, "chờ", ".cell.awaited")
    await sweep.dialog(page, "loto.enter")
    await page.locator(".cell.awaited").click()
    await sweep.press(page, "win.playOn")
    await sweep.press(page, "auto.start")
    await sweep.check(page, "kinh", ".auto-controls")
    await sweep.check(screen, "big lô tô", ".show-standings li")


@pytest.mark.parametrize("language", ["th", "vi", "en"])
@pytest.mark.journey
async def test_the_first_load_is_at_most_120_kb_from_this_origin_alone(browser, url, language):
    """On plain HTTP a browser takes gzip and not the smaller brotli."""
    address = url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    page = await (await browser.device(locale=language)).new_page()
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    await page.goto(address, wait_until="networkidle")
    await expect(page.get_by_test_id("quick-play")).to_be_visible()
    sizes = {request.url: (await request.sizes())["responseBodySize"] for request in requests}
    print(language, sum(sizes.values()))
    assert all(name.startswith(address) for name in sizes)
    assert any(name.endswith(".woff2") for name in sizes)
    assert sum(sizes.values()) <= 120_000, sizes
