"""Lô tô with verses and a beat, on a TV, on phones and from the host's laptop."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.clock import hold_timers
from tests.browser.pages import (
    TABLET,
    axe_violations,
    button,
    card_row,
    join_room,
    open_options,
    present,
    seated,
    spoken,
)
from tests.support.client import until
from thaibingo.shared.vietnamese import number_words

VIETNAMESE = ("vi-VN",)
LOUDNESS = (Path(__file__).parent / "loudness.js").read_text()
PARTY = {"variant": "loto", "verses": "spoken", "numberWords": "southern", "autoMark": True}
# Wherever a screen shows that a number has come.
SHOWN = ".ball, .show-ball, .called li, .master .drawn, .cell.marked, .cell.hinted"


async def listened_to(browser, url, *args, **options):
    """A page, and every frame that it is sent."""
    page, frames = await (await browser.device(*args, **options)).new_page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    await page.goto(url)
    return page, frames


async def test_a_round_with_verses_on_a_tv_and_two_phones(browser, url, room):
    (host,) = await room(url, 1, start=False, **PARTY, hostPlays=False, sound="screen")
    address, key = f"{url}/r/{host.code}", host.view["you"]["screenKey"]
    devices = [
        await listened_to(browser, f"{address}#screen={key}", TABLET, VIETNAMESE, LOUDNESS),
        await listened_to(browser, address, voices=VIETNAMESE),
        await listened_to(browser, address, voices=VIETNAMESE),
    ]
    tv, an, binh = [page for page, _ in devices]
    await join_room(an, "An")
    await join_room(binh, "Bình")
    await tv.locator(".show-head").click()
    row = await card_row(an)
    await host.move("game:start")

    async def begin_verse(symbol):
        for _, frames in devices:
            frames.clear()
        await host.move("game:call", symbol=symbol)
        await expect(tv.locator(".show-verse")).to_be_visible()
        for phone in (an, binh):
            await expect(phone.locator(".verse-line")).to_be_visible()
        await assert_hidden(symbol)
        return host.view["verse"]["lines"]

    async def assert_hidden(symbol):
        for page, frames in devices:
            shown = await page.locator(SHOWN).all_text_contents()
            assert not [text for text in shown if re.match(rf"{symbol}\b", text)]
            assert frames
            assert not [frame for frame in frames if json.dumps(symbol) in frame]

    async def see_ball(symbol):
        await expect(tv.locator(".show-latest .show-ball")).to_have_text(symbol, timeout=15_000)
        for phone in (an, binh):
            await expect(phone.locator(".ball")).to_have_text(symbol)

    await tv.wait_for_function("() => window.blocks.some(({ power }) => power)")
    alone = await tv.evaluate("window.levelOfNext(1.6)")
    lines = await begin_verse(row[0])
    for count in (1, 2, 3):
        await expect(tv.locator(".show-verse li:visible")).to_have_text(lines[:count])
        await expect(binh.locator(".verse-line")).to_have_text(lines[count - 1])
        await assert_hidden(row[0])
    await see_ball(row[0])
    await tv.wait_for_function("() => window.spoken.length === 4")
    said = [each["text"] for each in await spoken(tv)]
    assert said == [*lines, number_words(int(row[0]), "southern")]
    assert await spoken(an) == await spoken(binh) == []
    ducked = await tv.evaluate("window.levelUnderVoice()")
    print(f"The beat: {alone:.1f} dBFS alone, and {ducked:.1f} under the voice.")
    assert alone == pytest.approx(-27, abs=2)
    assert alone - ducked == pytest.approx(12, abs=2)

    for symbol in row[1:4]:
        await begin_verse(symbol)
        await expect(an.locator(".waits")).not_to_contain_text(row[4])
        await host.move("game:reveal")
        await see_ball(symbol)
    await expect(an.locator(".waits")).to_contain_text(row[4])
    await expect(tv.locator(".show-cho")).to_contain_text("An")
    await expect(tv.locator(".master small")).to_have_count(0)

    await begin_verse(row[4])
    assert host.view["winners"] == []
    await host.move("game:reveal")
    await expect(tv.locator(".show")).to_have_attribute("data-scene", "win")
    await expect(binh.get_by_role("heading", name="Kinh!")).to_be_visible()
    await tv.wait_for_function("() => window.levelOf(window.blocks.slice(-40)) < -80")


async def test_a_host_presents_sings_her_own_verse_and_gives_a_prize(browser, url, room):
    (guest,) = await room(url, 1, start=False, **PARTY, prizes=["Gà", "Mứt"])
    host = await seated(browser, url, guest, TABLET, None, name="Cô Ba")
    await until(lambda: len(guest.view["players"]) == 2)
    await guest.do("room:handover", playerId=list(guest.view["players"])[1])
    row = list(filter(None, guest.view["you"]["boards"][0]["cells"][0]))

    await open_options(host)
    await button(host, "Verses").click()
    await host.get_by_label("I sing them").click()
    await host.get_by_label("Your own verses").fill("Rao Tết\n91 Sếp cười tươi rói")
    await expect(host.get_by_role("alert")).to_contain_text("Line 2")
    await host.get_by_label("Your own verses").fill(f"{row[0]}. Sếp cười <b>tươi</b>\nCon {row[0]}")
    assert not await axe_violations(host)
    await button(host, "Save my verses").click()
    await present(host)
    await until(lambda: guest.view["settings"]["sound"] == "screen")
    await until(lambda: not guest.view["settings"]["hostPlays"])
    await button(host, "Start").click()

    for symbol in row:
        await button(host, "Enter a number").click()
        await host.get_by_label("The number from the bag").fill(symbol)
        await host.keyboard.press("Enter")
        await expect(host.locator(".show-verse li").last).to_be_visible()
        if symbol == row[0]:
            await expect(host.locator(".show-verse li").last).to_have_text("Sếp cười <b>tươi</b>")
            await host.reload()
        if symbol == row[-1]:
            let_time_pass = await hold_timers(host, 2000)
        await button(host, "Bring out the ball").click()
        await until(lambda: guest.view["called"][-1:] == [symbol])  # noqa: B023
    await expect(host.locator(".show-next")).to_contain_text("Next round")
    await expect(button(host, "Play on")).to_be_visible()
    # For two seconds, a press that was meant for the next number doesn't end the round.
    await expect(host.locator(".show-next")).to_be_disabled()
    await host.keyboard.press("Space")
    assert (await guest.sync())["round"] == 1
    await let_time_pass()
    await host.locator(".show-next").click()
    await until(lambda: (guest.view["round"], guest.view["phase"]) == (2, "lobby"))

    await button(host, "Stop presenting").click()
    await until(lambda: guest.view["settings"]["hostPlays"])
    await until(lambda: guest.view["settings"]["sound"] == "everyone")
    await host.get_by_label("A verse before each number").click()
    await until(lambda: guest.view["settings"]["verses"] == "none")
