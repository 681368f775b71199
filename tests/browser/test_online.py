"""Tabs, reloads and bad networks."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    TABLET,
    board_symbols,
    button,
    cell,
    create_room,
    expect_online,
    hear,
    join_room,
    open_chat,
    open_tab,
    quick_play,
    seated,
    select_if_there,
    type_code,
)
from tests.support.client import until

# Timed in the page, where a busy machine can't stretch the gap past the page's own timers.
DOUBLE_TAP = "key => new Promise(done => { key.click(); setTimeout(() => done(key.click()), 60); })"


async def reveal_each(host, symbols):
    for symbol in symbols:
        await host.move("game:call", symbol=symbol)
        await host.move("game:reveal")


async def answer(page, symbol):
    await expect(page.get_by_role("grid")).to_have_count(1)
    await expect(button(page, "Not on my board")).to_be_visible()
    own = cell(page.get_by_role("grid"), symbol)
    await (own if await own.count() else button(page, "Not on my board")).click()


@pytest.mark.journey
async def test_three_tabs_play_to_a_win_through_a_reload_and_an_outage(
    browser, url, proxy, connect
):
    network, device = await proxy(url), await browser.device(TABLET)
    tabs = [await open_tab(device, url)]
    code = await create_room(tabs[0], "น้ำผึ้ง", ["3×3"])
    for name, address in (("Đỗ Thị Ánh", url), ("Pornthip", network.url)):
        tabs.append(await open_tab(device, f"{address}/r/{code}"))
        await join_room(tabs[-1], name)
    await expect(tabs[0].locator(".players .name")).to_have_text(["น้ำผึ้ง", "Đỗ Thị Ánh", "Pornthip"])
    await button(tabs[0], "Start").click()

    referee = await connect(url)
    await referee.do("room:watch", code=code)

    # No line is shorter than two calls, so every game reaches the outage.
    turn = 0
    while not (await referee.sync())["winners"]:
        caller = tabs[turn % 3]
        await expect(caller.locator(".banner")).to_have_text("Your turn to call")
        await caller.get_by_test_id("draw").click()
        (symbol,) = {await hear(tab) for tab in tabs}
        if turn == 1:
            network.cut()
            await expect_online(tabs[2], False)
            await expect(tabs[0].get_by_text("Pornthip is offline")).to_be_visible()
        for tab in tabs[1:]:
            await answer(tab, symbol)
        if turn == 1:
            before = await tabs[1].get_by_role("grid").aria_snapshot()
            await tabs[1].reload()
            await button(tabs[1], "Tap for sound").click()
            assert await hear(tabs[1]) == symbol
            assert await tabs[1].get_by_role("grid").aria_snapshot() == before
            network.down = False
            await expect(caller.get_by_text("2 of 3 answered")).to_be_visible()
        # The last answer brings the reveal.
        await answer(tabs[0], symbol)
        turn += 1
        for tab in tabs:
            await expect(tab.locator(".called li")).to_have_count(turn)
            await expect(tab.locator(".result")).to_have_text("Right!")
    for tab in tabs:
        await expect(tab.locator(".players .medal").first).to_be_visible()
        await expect(tab.locator(".players li")).to_have_count(3)


async def test_a_phone_that_slept_through_four_calls_catches_up(browser, url, room, proxy):
    (host,), network = await room(url, 1, calling="host"), await proxy(url)
    page = await seated(browser, network.url, host)
    symbols = (await board_symbols(page.get_by_role("grid")))[:4]
    network.freeze()
    await reveal_each(host, symbols)
    await expect(page.locator(".called li")).to_have_count(0)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # Less than the time that the pings would take to notice.
    await expect(page.locator(".cell.hinted")).to_have_count(4, timeout=6000)
    assert [player["connected"] for player in (await host.sync())["players"].values()] == [True] * 2


async def test_a_new_tab_offers_an_absent_seat_and_not_one_in_play(browser, url, room):
    (host,) = await room(url, 1, calling="host")
    first = await seated(browser, url, host, name="Nok")
    board = await board_symbols(first.get_by_role("grid"))
    absent = await open_tab(first.context, first.url)
    await join_room(absent, "Lan")
    await absent.close()
    second = await open_tab(first.context, first.url)
    await expect(second.get_by_label("Your name")).to_be_focused()
    await expect(button(second, "Carry on as Lan")).to_be_visible()
    await expect(button(second, "Carry on as Nok")).to_be_hidden()
    await until(lambda: not list(host.view["players"].values())[-1]["connected"])
    await host.do("seat:clearAbsent")
    # Lan's offer goes in a later round of checks, so by then the page has decided about Nok's.
    await expect(button(second, "Carry on")).to_be_hidden()
    await first.close()
    await button(second, "Carry on as Nok").click()
    await expect_online(second)
    assert await board_symbols(second.get_by_role("grid")) == board
    assert len((await host.sync())["players"]) == 2


async def test_a_duplicated_tab_takes_over_and_the_older_stops(browser, url):
    older = await browser.open(url)
    await quick_play(older)
    # Like duplicating a tab, this copies its session storage.
    async with older.expect_popup() as popup:
        await older.evaluate("window.open(location.href)")
    newer = await popup.value
    await expect(older.get_by_text("now playing in another tab")).to_be_visible()
    await older.evaluate("dispatchEvent(new Event('online'))")
    await newer.get_by_test_id("draw").click()
    await expect(newer.get_by_test_id("reveal")).to_be_visible()
    await button(older, "Play here instead").click()
    await expect(older.get_by_test_id("reveal")).to_be_visible()
    await expect(newer.get_by_text("now playing in another tab")).to_be_visible()


async def test_a_host_whose_phone_locks_comes_back_to_the_game(browser, url, proxy):
    network = await proxy(url)
    host = await browser.open(network.url)
    guest = await browser.open(f"{url}/r/{await create_room(host, 'Kru', ['The host'])}")
    await join_room(guest, "Guest")
    await button(host, "Start").click()
    await expect(host.get_by_test_id("draw")).to_be_visible()
    network.freeze()
    network.down = True
    await expect(guest.get_by_text("The host, Kru, is offline")).to_be_visible(timeout=25_000)
    network.down = False
    await expect(guest.get_by_text("is offline")).to_be_hidden(timeout=20_000)
    await host.get_by_test_id("draw").click()
    await hear(guest)


@pytest.mark.parametrize("fault", ["refuse", "stall", "stall-frames"])
async def test_without_websockets_the_game_is_played_on_polling(browser, url, room, proxy, fault):
    (host,), network = await room(url, 1, calling="host", size=3), await proxy(url)
    network.websockets = fault
    page = await seated(browser, network.url, host)
    board = page.get_by_role("grid")
    for symbol in (await board_symbols(board))[:3]:
        await host.move("game:call", symbol=symbol)
        await hear(page)
        await select_if_there(board, symbol)
        await until(lambda: host.view["you"]["answered"] == [1, 2])
        await host.move("game:reveal")
    await expect(page.get_by_role("heading", name="Bingo!")).to_be_visible()
    assert len(host.view["players"]) == 2


async def test_25_taps_while_offline_all_arrive_over_polling(browser, url, room, proxy):
    (host,), network = await room(url, 1, calling="host"), await proxy(url)
    network.websockets = "refuse"
    page = await seated(browser, network.url, host)
    await reveal_each(host, (await board_symbols(page.get_by_role("grid")))[:10])
    await expect(page.locator(".cell.hinted")).to_have_count(10)
    network.cut()
    await expect_online(page, False)
    await page.get_by_role("gridcell").evaluate_all("cells => cells.forEach(cell => cell.click())")
    network.down = False
    await until(lambda: host.view["winners"])
    await expect(page.get_by_text("hasn't been called yet")).to_be_visible()
    await expect_online(page)
    await page.reload()
    await expect(page.locator(".cell.marked")).to_have_count(10)


async def test_double_taps_under_lag_happen_once(browser, url, room, proxy):
    (host,), network = await room(url, 1, start=False), await proxy(url)
    page = await browser.open(f"{network.url}/r/{host.code}")
    await page.get_by_label("Your name").fill("Guest")
    network.lag = 0.25
    await button(page, "Join").evaluate(DOUBLE_TAP)
    await expect_online(page)
    await host.do("game:start")
    await reveal_each(host, "ก")
    for test_id in ("draw", "reveal"):
        await expect(page.get_by_test_id(test_id)).to_have_attribute("aria-disabled", "false")
        await page.get_by_test_id(test_id).evaluate(DOUBLE_TAP)
    await expect(page.locator(".called li")).to_have_count(2)
    view = await host.sync()
    assert (len(view["players"]), view["turn"], view["phase"]) == (2, 3, "calling")


async def test_with_no_lag_a_double_tap_on_draw_does_not_reveal(browser, url):
    page = await browser.open(url)
    await page.clock.install(time=0)
    await quick_play(page)
    # Stopped where it is. After a jump the page would think that it had slept, and reconnect.
    now = await page.evaluate("Math.ceil(Date.now() / 1000)")
    await page.clock.set_fixed_time(now)
    await page.clock.pause_at(now)
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_test_id("reveal")).to_be_visible()
    await page.clock.run_for(150)
    await page.get_by_test_id("reveal").dispatch_event("click")
    # Intents arrive in order, so this answer would be refused if the second tap had revealed.
    await button(page, "Not on my board").click()
    await expect(page.get_by_text("1 of 1 answered")).to_be_visible()
    await expect(page.get_by_test_id("reveal")).to_be_visible()


async def test_pages_go_on_by_themselves_after_the_server_is_killed(browser, process):
    server = await process().start()
    page = await browser.open(server.url)
    await quick_play(page)
    await page.get_by_test_id("draw").click()
    symbol = await hear(page)
    server.stop()
    await expect_online(page, False)
    await button(page, "Not on my board").click()
    await server.start()
    await expect(page.get_by_text("1 of 1 answered")).to_be_visible()
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".called li")).to_have_text([symbol])


async def test_plain_http_plays_and_copies_its_link(browser, url):
    address = url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    page = await browser.open(address)
    assert await page.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]
    await page.get_by_test_id("keep-offline").click()
    await expect(page.get_by_role("alert")).to_contain_text("plain HTTP")
    code = await create_room(page)
    await button(page, "Copy").click()
    await (await open_chat(page)).press("Control+V")
    await expect(page.get_by_label("Message")).to_have_value(
        f"{address}/r/{code}?openExternalBrowser=1"
    )
    await page.keyboard.press("Escape")
    await button(page, "Start").click()
    await expect(page.get_by_test_id("draw")).to_be_visible()
    await expect(page.get_by_test_id("microphone")).to_be_hidden()


@pytest.mark.parametrize(
    ("settings", "link", "warns"),
    [
        ({}, r"http://127\.0\.0\.1:\d+", True),
        ({"public_url": "https://bingo.example"}, r"https://bingo\.example", False),
    ],
)
async def test_a_host_on_localhost_gets_a_reachable_link_or_a_reason(
    browser, serve, settings, link, warns
):
    page = await browser.open((await serve(**settings)).url)
    code = await create_room(page)
    await expect(page.locator(".qr path")).to_have_attribute("d", re.compile("^M"))
    await expect(page.get_by_label("Link to this room")).to_have_value(
        re.compile(f"^{link}/r/{code}\\?openExternalBrowser=1$")
    )
    await expect(page.get_by_text("only on this computer")).to_be_visible(visible=warns)


async def test_a_mistyped_code_is_explained_and_the_form_keeps_its_text(browser, url, room):
    (host,) = await room(url, 1, start=False)
    page = await browser.open(url)
    await type_code(page, "ZZZZZZ")
    await expect(page.get_by_role("alert")).to_contain_text("No room has this code")
    await expect(page.get_by_test_id("join")).to_have_value("ZZZZZZ")
    await type_code(page, f" {host.code.lower()} ")
    await join_room(page, "Nok")
    await expect(page.get_by_text("Waiting for Host to start")).to_be_visible()


async def test_with_30_pupils_the_controls_are_on_screen(browser, url, connect):
    page = await browser.open(url)
    code = await create_room(page, "Kru", ["The host", "The host plays too"])
    for number in range(30):
        await (await connect(url)).do("room:join", code=code, name=f"นักเรียน {number}")
    await expect(page.locator(".players li")).to_have_count(31)
    for control in (
        button(page, "Start"),
        page.get_by_test_id("draw"),
        page.get_by_test_id("reveal"),
    ):
        await expect(control).to_be_in_viewport(ratio=0.99)
        await control.click()
