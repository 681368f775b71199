"""Wins are fair, and stay in sight."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PHONE,
    PROJECTOR,
    alone,
    axe_violations,
    board_symbols,
    button,
    call_numbers,
    card_row,
    expect_online,
    menu,
    number,
    quick_play,
    seated,
    win_by_picking,
)
from tests.support.client import until

IN_VIEW = {"ratio": 0.99}
VOICES = ("vi-VN",)


def strip(page):
    return page.get_by_role("region", name="Winners")


async def call(host, symbols):
    for symbol in symbols:
        if symbol not in host.view["called"]:
            await host.move("game:call", symbol=symbol)


async def test_the_winner_and_play_again_outlast_the_next_call_and_a_reload(browser, url):
    page = await browser.open(url)
    await quick_play(page)
    place = await page.get_by_role("grid").bounding_box()
    await win_by_picking(page)
    assert await page.get_by_role("grid").bounding_box() == place
    await button(page, "Play on").click()
    await page.get_by_test_id("draw").click(scroll="none")
    await expect(strip(page)).to_contain_text("Me")
    assert await page.get_by_role("grid").bounding_box() == place
    await page.reload()
    await button(page, "Tap for sound").click()
    again, reveal = button(page, "Play again"), page.get_by_test_id("reveal")
    for part in (strip(page), again, page.get_by_role("grid"), reveal):
        await expect(part).to_be_in_viewport(**IN_VIEW)
    await expect(page.locator(".confetti")).to_have_count(0)
    glyph = page.locator(".board .glyph").first
    assert await glyph.evaluate("glyph => parseFloat(getComputedStyle(glyph).fontSize)") >= 30
    assert await axe_violations(page) == []
    await strip(page).get_by_role("button", name="Me").click()
    await expect(page.get_by_role("dialog").locator(".line .glyph")).to_have_count(4)
    await button(page, "Close").click()
    await again.click()
    await page.get_by_role("dialog").get_by_role("button", name="Play again").click()
    await expect(page.get_by_role("heading", name="Called (0)")).to_be_visible()
    await expect(strip(page)).to_be_hidden()


async def test_someone_who_was_offline_is_told_who_won(browser, url, room, proxy):
    (host,) = await room(url, 1, start=False, size=3)
    network = await proxy(url)
    page = await seated(browser, network.url, host)
    await host.do("room:settings", settings={"calling": "host"})
    await host.do("game:start")
    network.cut()
    await expect_online(page, online=False)
    for symbol in host.view["you"]["boards"][0]["cells"][0]:
        await host.move("game:call", symbol=symbol)
        await host.answer(symbol)
        await host.move("game:reveal")
    await host.move("game:call")
    network.down = False
    await expect(strip(page)).to_contain_text("Host")


async def test_a_second_row_shows_its_own_player_and_numbers(browser, url, room):
    (host,) = await room(url, 1, start=False, variant="loto")
    page = await seated(browser, url, host)
    await page.get_by_role("radio", name="2").check()
    await expect(page.get_by_role("grid")).to_have_count(2)
    await host.do("game:start")
    await expect(page.locator(".game")).to_be_visible()
    cards, names = await page.get_by_role("grid").all(), page.locator(".winners .name")

    async def fill_a_row(card):
        row = list(filter(None, (await board_symbols(card))[:9]))
        await call(host, row)
        for symbol in row:
            await number(card, symbol).click()
        return row

    await fill_a_row(cards[0])
    await expect(names).to_have_text(["Guest"])
    hosts_row = host.view["you"]["boards"][0]["cells"][0]
    await host.move("game:call")
    await call(host, filter(None, hosts_row))
    for col in (col for col, symbol in enumerate(hosts_row) if symbol):
        await host.move("game:mark", row=0, col=col)
    await expect(names).to_have_text(["Host"])
    await host.move("game:call")
    row = await fill_a_row(cards[1])
    await expect(names).to_have_text(["Guest"])
    await expect(page.locator(".winners .numeral")).to_contain_text(row)
    await button(page, "Play on").click()
    await expect(strip(page).locator(".name")).to_have_text(["Guest", "Host"])


async def test_a_late_joiner_sees_which_rows_came_too_early_and_a_win_taken_back_is_uncounted(
    browser, url, room
):
    (host,) = await room(url, 1, variant="loto", autoMark=True)
    await call(host, map(str, range(1, 80)))
    page = await seated(browser, url, host, name="Late")
    await expect(page.get_by_text("called before you came can't win")).to_be_visible()
    await expect(page.locator(".cell.void")).to_have_count(20)
    await expect(page.locator(".cell.winning")).to_have_count(0)
    await expect(strip(page)).not_to_contain_text("Late")
    assert await axe_violations(page) == []

    await call(host, [await page.locator(".cell.awaited").first.text_content()])
    await expect(page.locator(".winners .name")).to_contain_text(["Late"])
    await menu(page, "Settings")
    await expect(page.locator(".statistics td")).to_have_text(["1", "0", "80.0", "80"])
    await host.move("game:undo")
    await expect(page.locator(".statistics td")).to_have_text(["1", "0", "–", "–"])


@pytest.mark.parametrize("size", [PHONE, (768, 1024)])
async def test_a_kinh_leaves_the_card_still_and_play_again_in_sight(browser, url, room, size):
    (first,) = await room(url, 1, variant="loto")
    page = await seated(browser, url, first, size, voices=VOICES)
    row = await card_row(page)
    await call(first, row)
    (guest,) = (await first.sync())["players"].keys() - {first.id}
    await first.do("room:handover", playerId=guest)
    await expect(page.get_by_test_id("draw")).to_be_visible()
    place = await page.get_by_role("grid").bounding_box()
    for symbol in row:
        await number(page, symbol).click()
    await expect(button(page, "Play again")).to_be_in_viewport(**IN_VIEW)
    assert await page.get_by_role("grid").bounding_box() == place


async def test_the_90th_number_is_taken_back_on_a_phone(browser, url, room):
    (first,) = await room(url, 1, variant="loto")
    await call(first, map(str, range(1, 90)))
    page = await seated(browser, url, first)
    await until(lambda: len(first.view["players"]) == 2)
    await first.do("room:handover", playerId=list(first.view["players"])[1])
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_role("heading", name="Game over")).to_be_visible()
    await button(page, "See the card").click()
    await button(page, "Take back 90").click()
    await expect(page.get_by_role("heading", name="Called (89)")).to_be_visible()
    await expect(page.get_by_test_id("draw")).to_be_visible()


async def test_a_slip_beside_a_real_bag_is_undone(browser, url):
    page = await alone(browser, url, "Just a card")
    row = await card_row(page)
    for symbol in row:
        await number(page, symbol).click()
    kinh = page.get_by_role("heading", name="Kinh!")
    await expect(kinh).to_be_visible()
    await button(page, "Undo").click()
    await expect(kinh).to_be_hidden()
    await expect(page.locator(".waits")).to_have_text(f"Chờ số {row[4]}")

    page = await alone(browser, url, "Just the caller")
    await call_numbers(page, ["12", "43"])
    await button(page, "Enter a number").click()
    await page.get_by_role("dialog").get_by_role("button", name="Take back 43").click()
    await expect(page.get_by_text("Last called: 12")).to_be_visible()


# A voice that goes on until the test ends its words.
LONG_WINDED = """
speechSynthesis.speak = (words) => {
  if (!words.text) return;
  speechSynthesis.speaking = true;
  words.onstart?.({});
  window.finish = () => { speechSynthesis.speaking = false; words.onend?.({}) };
  window.spoken.push({ text: words.text, at: Date.now() });
};"""


async def hold_for_6_seconds(page, clock):
    """Moves the page's time and the server's on together. A hold lasts 4 s, and is renewed."""
    for _ in range(3):
        await page.clock.run_for(2000)
        await until(lambda: clock.until_next_alarm > 3)
        clock.advance(2)


async def test_the_timer_waits_for_the_words_and_for_sound_after_a_reload(browser, url, clock):
    page = await alone(browser, url, "Just the caller", voices=VOICES, script=LONG_WINDED)
    await button(page, "Start the automatic caller").click()
    slider = page.get_by_role("slider")
    await slider.press("End")
    await expect(page.get_by_role("timer")).to_have_text(re.compile("60|5.$"))
    await slider.press("Home")
    await page.wait_for_function("() => window.spoken.length > 1")
    first, second, *_ = await page.evaluate("window.spoken")
    assert second["at"] - first["at"] > 2000

    await slider.fill("2")
    await expect(slider).to_have_attribute("aria-valuetext", "2 s")
    await page.clock.install()
    await page.reload()
    await expect(button(page, "Tap for sound")).to_be_visible()
    before = await page.locator(".called h2").text_content()
    await hold_for_6_seconds(page, clock)
    assert await page.locator(".called h2").text_content() == before
    await button(page, "Tap for sound").click()
    await page.wait_for_function("() => (window.finish?.(), window.spoken.length > 2)")


async def test_a_big_screen_that_is_the_only_voice_holds_the_timer_until_it_is_tapped(
    browser, url, room, clock
):
    (host,) = await room(url, 1, variant="loto", sound="screen", interval=2)
    link = f"{url}/r/{host.code}#screen={host.view['you']['screenKey']}"
    screen = await browser.open(link, PROJECTOR, voices=VOICES)
    await screen.clock.install()
    await expect(button(screen, "Tap for sound")).to_be_visible()
    await host.do("room:settings", settings={"calling": "auto"})
    await hold_for_6_seconds(screen, clock)
    assert (await host.sync())["called"] == []
    await button(screen, "Tap for sound").click()
    await until(lambda: host.view["called"])
