"""The main journeys in WebKit and Firefox. With TEST_SCREENSHOTS=1 they leave pictures."""

import re
from pathlib import Path

import pytest

from tests.browser.test_path import STEP, right_taps
from tests.other_browsers.phone import by_id
from tests.support.client import until
from tests.voices.sounds import robot_clips
from thaibingo.shared.letters import LETTERS

SHOW_FAULTS = (Path(__file__).parents[1] / "browser/show_faults.js").read_text().rstrip(";\n")
CELL = "[role=gridcell]"
PYTHON_STARTS_S = 120
CLIP_SIZES = {glyph: len(robot_clips("th")[letter.spoken]) for glyph, letter in LETTERS.items()}


def named(symbol):
    return f"^{re.escape(LETTERS[symbol].name)}(,|$)".replace("\\ ", " ")


async def assert_playable(phone, least_px):
    """Every cell is on the screen, is large enough, and holds its text."""
    await phone.sees(CELL)
    await phone.until(f"""all("{CELL}").every((cell) => {{
      const {{ top, right, bottom, left, width, height }} = cell.getBoundingClientRect();
      const isOnScreen = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      const text = cell.querySelector(".name")?.getBoundingClientRect().width ?? 0;
      return isOnScreen && Math.min(width, height) >= {least_px} && text <= width;
    }})""")


async def test_a_guest_joins_hears_the_calls_reconnects_and_wins(
    engine, phone, server, room, proxy
):
    (host,) = await room(server.url, 1, start=False, calling="host", hostPlays=False)
    network = await proxy(server.url)
    await phone.open(f"{network.url}/r/{host.code}")
    await phone.tap("[name=name]")
    await phone.type("Lan\n")
    await phone.sees(".room", "Lan")
    await phone.screenshot("lobby")
    await host.do("game:start")
    await assert_playable(phone, 44)
    if engine != "ios15":
        await phone.until("isAwake()")
    board = await phone.texts(CELL)
    first, second, *rest = [text.replace("◌", "-") for text in board[10:15] if text]

    async def answer(symbol):
        await phone.sees("button", "^Not on my board")
        await phone.tap(CELL, named(symbol))
        await until(lambda: host.view["you"].get("answered") == [1, 1], 45)
        await host.move("game:reveal")
        await phone.sees(f"{CELL}.marked", named(symbol))

    await host.move("game:call", symbol=first)
    await phone.until(f"played.includes({CLIP_SIZES[first]})")
    await phone.screenshot("call")
    await phone.tap("button", "^Can't hear it")
    await phone.read("played.length = 0")
    await phone.tap("dialog button", "^Play it again")
    await phone.until(f"played.includes({CLIP_SIZES[first]})")
    await phone.screenshot("cant-hear")
    await phone.tap("dialog button", "^Close")
    await answer(first)

    network.cut()
    await phone.sees(".badge.offline")
    await host.move("game:call", symbol=second)
    network.down = False
    await phone.until("!all('.badge.offline').length")
    await phone.until(f"played.includes({CLIP_SIZES[second]})")
    await answer(second)
    await phone.reload()
    await phone.sees(f"{CELL}.marked", named(second))
    assert await phone.texts(CELL) == board

    for symbol in rest:
        await host.move("game:call", symbol=symbol)
        await answer(symbol)
    await phone.sees("h1, h2", "Bingo!")
    # WebKit refused a lock to the reloaded page, until it was tapped.
    assert engine == "ios15" or await phone.read("isAwake()")
    await phone.screenshot("win")
    assert len((await host.sync())["winners"]) == 1

    link = f"{server.url}/r/{host.code}#screen={host.view['you']['screenKey']}"
    await phone.open(link, (1280, 720))
    await phone.sees(".show .name", "Lan")
    await phone.screenshot("big-screen")
    await phone.read(
        f"void ({SHOW_FAULTS})().then((faults) => (window.found = faults.join() || 'none'))"
    )
    assert await phone.until("window.found") == "none"


@pytest.mark.parametrize("engine", ["firefox", "ios15"])
async def test_a_beginner_passes_the_first_lesson(phone, server):
    await phone.open(server.url)
    await phone.sees(by_id("path"))
    await phone.screenshot("home")
    await phone.tap(by_id("path"))
    intro, prompt, end = map(by_id, ("introduction", "prompt", "lesson-end"))
    await phone.sees(intro)
    while not await phone.texts(end):
        # The lesson under way is stored, so the answer is read there. Hearing is tested above.
        step = await phone.read(STEP)
        if "task" in step:
            await assert_playable(phone, 44)
            await phone.screenshot(step["task"])
            for at in right_taps(step):
                columns = await phone.read("all('[role=row]')[0].children.length")
                row, column = divmod(at, columns)
                await phone.tap(f"[role=row]:nth-child({row + 1}) > :nth-child({column + 1})")
        else:
            await phone.tap(by_id("next"))
        await phone.until(f"{STEP}.at !== {step['at']} && !all('{prompt}.right').length")
    await phone.sees(end, "Lesson 1 passed")
    await phone.screenshot("end")


async def cross_a_row(phone):
    await phone.tap("button", "Lô tô")
    await phone.tap("button", "^Just a card")
    await phone.sees(CELL, seconds=PYTHON_STARTS_S)
    await assert_playable(phone, 28)
    await phone.screenshot("card")
    for number in filter(None, (await phone.texts(CELL))[:9]):
        await phone.tap(CELL, f"^{number}(,|$)")
    await phone.sees("h1, h2", "Kinh!")
    await phone.screenshot("kinh")


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
async def test_with_the_server_gone_a_loto_card_is_won(phone, server):
    await phone.open(server.url)
    await phone.tap(by_id("keep-offline"))
    await phone.sees(by_id("offline-ready"), seconds=PYTHON_STARTS_S)
    await server.close()
    await phone.reload()
    await cross_a_row(phone)


@pytest.mark.parametrize("engine", ["ios15"])
async def test_a_browser_that_cannot_run_the_engine_says_so_and_plays_on_the_server(phone, server):
    await phone.open(server.url)
    await phone.tap(by_id("keep-offline"))
    await phone.sees("[role=alert]", "can't run games without a server")
    await phone.reload()
    await phone.sees("[role=alert]", "can't run games without a server")
    assert not await phone.texts(by_id("offline-ready"))
    await phone.screenshot("no-engine")

    await phone.tap(".door-play")
    await phone.tap(".settings-line")
    await phone.tap("summary", "^More options")
    await phone.sees("details [type=radio]")
    assert await phone.read("""all(".choice [type=radio]").every((radio) =>
      radio.checked === (getComputedStyle(radio.parentNode).backgroundColor !== "rgba(0, 0, 0, 0)")
    )""")
    await phone.screenshot("options")
    await phone.read("history.back()")
    await cross_a_row(phone)
