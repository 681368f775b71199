"""A seat lasts as long as the room, and this browser finds its way back to it."""

import re

from playwright.async_api import expect

from tests.browser.pages import (
    PROJECTOR,
    axe_violations,
    board_symbols,
    button,
    create_room,
    end_game,
    expect_online,
    join_room,
    open_chat,
    open_tab,
    quick_play,
    seated,
    type_code,
)
from tests.support.client import until

WAKE_LOCKS = """
window.locksHeld = 0;
if (isSecureContext)
  navigator.wakeLock.request = async () => (locksHeld++, { release: () => locksHeld-- });
"""
# What Chromium does when a site may keep no data.
BLOCKED_STORAGE = """
const denied = () => new DOMException("Access is denied", "SecurityError");
for (const name of ["localStorage", "sessionStorage", "caches"])
  Object.defineProperty(window, name, { get() { throw denied(); } });
Object.defineProperty(navigator, "serviceWorker", { get() { throw denied(); } });
if (isSecureContext)
  navigator.locks.request = navigator.locks.query = () => Promise.reject(denied());
indexedDB.open = () => { throw denied(); };
"""


async def test_a_phone_that_slept_through_two_rematches_has_its_seat(browser, url, room, proxy):
    (host,), network = await room(url, 1, calling="host"), await proxy(url)
    page = await seated(browser, network.url, host, script=WAKE_LOCKS)
    await host.do("game:end")
    await expect(page.get_by_role("heading", name="Game over")).to_be_visible()
    await host.do("game:rematch")
    await expect(page.get_by_text("Waiting for Host to start")).to_be_visible()
    assert await page.evaluate("locksHeld") == 1
    await host.do("room:lock", locked=True)
    network.cut()
    await until(lambda: not all(each["connected"] for each in host.view["players"].values()))
    for event in ("game:start", "game:end", "game:rematch", "game:start"):
        await host.do(event)
    network.down = False
    await expect(page.get_by_role("grid")).to_be_visible()
    assert [each["connected"] for each in (await host.sync())["players"].values()] == [True, True]


async def test_the_absent_stay_off_the_big_screen_and_are_cleared_in_one_step(
    browser, url, connect, proxy
):
    network, host = await proxy(url), await browser.open(url)
    code = await create_room(host, "Kru")
    await button(host, "Big screen").click()
    link = await host.get_by_role("link", name="Open the big screen").get_attribute("href")
    await host.keyboard.press("Escape")
    screen = await browser.open(link, PROJECTOR)
    sleeper, gone = await browser.open(f"{network.url}/r/{code}"), await connect(url)
    await join_room(sleeper, "Nok")
    await gone.do("room:join", code=code, name="Lan")
    await expect(screen.locator(".show-crowd .name")).to_have_text(["Kru", "Nok", "Lan"])
    network.cut()
    await gone.close()
    await expect(screen.locator(".show-crowd .name")).to_have_text(["Kru"])
    await expect(screen.get_by_text("offline")).to_be_hidden()
    await expect(host.get_by_text("2 players are offline")).to_be_visible()

    await button(host, "Start").click()
    await expect(host.get_by_role("grid")).to_be_visible()
    await expect(host.get_by_text("2 players are offline")).to_be_hidden()
    await button(host, "Players 1").click()
    await button(host, "Clear away 2 offline").click()
    await button(host, "Clear away 2 offline").click()
    await expect(host.get_by_role("dialog").locator(".players .name")).to_have_text(["Kru"])
    network.down = False
    await expect(sleeper.get_by_role("alert")).to_contain_text("cleared away")
    await button(sleeper, "Join again").click()
    await join_room(sleeper, "Nok")


async def test_back_a_typed_code_and_the_link_each_offer_the_seat(browser, url, room):
    (host,) = await room(url, 1, calling="host")
    page = await browser.open(url)

    async def carry_on(offer):
        await button(page, offer).click()
        await expect(page.get_by_role("grid")).to_be_visible()
        assert await board_symbols(page.get_by_role("grid")) == board

    await type_code(page, f" {host.code.lower()}")
    await join_room(page, "Nok")
    await expect(page.get_by_role("grid")).to_be_visible()
    board = await board_symbols(page.get_by_role("grid"))
    await page.go_back()
    await carry_on(f"Carry on: Letters {host.code}")
    await page.go_back()
    await type_code(page, f" {host.code.lower()}")
    await carry_on("Carry on as Nok")

    await host.do("room:lock", locked=True)
    await page.close()
    page = await open_tab(page.context, f"{url}/r/{host.code}")
    await expect(page.get_by_label("Your name")).to_be_hidden()
    await carry_on("Carry on as Nok")
    assert len((await host.sync())["players"]) == 2


async def test_a_seat_is_offered_though_the_server_has_yet_to_miss_its_tab(
    browser, url, room, proxy
):
    (host,), network = await room(url, 1, calling="host"), await proxy(url)
    killed = await seated(browser, network.url, host, name="Nok")
    page = await open_tab(killed.context, killed.url)
    await expect(page.get_by_label("Your name")).to_be_visible()
    network.freeze()
    await killed.close()
    await expect(button(page, "Carry on as Nok")).to_be_visible()
    assert all(each["connected"] for each in (await host.sync())["players"].values())


async def test_a_second_tab_says_that_she_is_in_and_can_take_her_seat(browser, url, room):
    (host,) = await room(url, 1, start=False)
    first = await seated(browser, url, host, name="Nok")
    second = await open_tab(first.context, first.url)
    await expect(second.get_by_text("Nok is already in this room")).to_be_visible()
    await expect(button(second, "Join as someone else")).to_be_visible()
    await button(second, "Play here instead").click()
    await expect(second.locator(".players .name")).to_have_text(["Host", "Nok"])
    await expect(first.get_by_text("now playing in another tab")).to_be_visible()


async def test_a_waiting_room_is_closed_only_when_asked_and_its_link_then_says_so(browser, url):
    page = await browser.open(url)
    code = await create_room(page)
    await button(page, "Leave").click()
    await button(page, "Keep it open").click()
    await expect(button(page, "Carry on")).to_contain_text("not started")
    await button(page, "Carry on").click()
    await button(page, "Leave").click()
    await button(page, "Close the room").click()
    await expect(page.get_by_test_id("quick-play")).to_be_visible()
    await expect(button(page, "Carry on")).to_be_hidden()
    await page.goto(f"{url}/r/{code}")
    await expect(page.get_by_role("alert")).to_contain_text("This room is closed")
    await expect(page.get_by_label("Your name")).to_be_hidden()


async def test_players_are_told_truly_what_happens_without_the_host(browser, url, room):
    (host,) = await room(url, 1, start=False)
    page = await seated(browser, url, host)
    notice = page.get_by_text("The host, Host, is offline")
    await host.close()
    await expect(notice).to_contain_text("takes over within a minute")
    await host.rejoin(url)
    await host.do("game:start")
    await host.close()
    await expect(notice).to_contain_text("Play goes on")
    await host.rejoin(url)
    await host.do("room:settings", settings={"calling": "host"})
    await host.close()
    await expect(notice).to_contain_text("The room waits")


async def test_every_saved_game_is_listed_and_can_be_deleted(browser, url, connect):
    page = await browser.open(url)
    await quick_play(page)
    await page.get_by_test_id("draw").click()
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".called li")).to_have_count(1)
    await button(page, "Leave").click()
    await button(page, "Keep it for later").click()
    await page.goto(f"{url}/#loto")
    await button(page, "Just a card").click()
    await page.get_by_role("gridcell", name=re.compile(r"^\d")).first.click()
    await expect(page.locator(".cell.marked")).to_have_count(1)
    await page.go_back()
    await expect(button(page, "Carry on: Lô tô card")).to_contain_text("1 crossed")
    await page.goto(url)
    await quick_play(page)
    await end_game(page)
    await page.goto(url)

    await page.clock.set_system_time(await page.evaluate("Date.now() / 1000") + 2 * 3600)
    await button(page, "All saved games (3)").click()
    rows = page.get_by_role("dialog").get_by_role("button", name="Carry on")
    said = ("Letters.*finished · 2 hr", "Lô tô card.*1 crossed", "Letters.*1 called")
    await expect(rows).to_have_text(list(map(re.compile, said)))
    assert await axe_violations(page) == []
    seat = await page.evaluate("JSON.parse(localStorage['thaibingo.seats']).value[1]")
    await button(page, "Delete: Lô tô card").click()
    await page.get_by_role("button", name="Delete", exact=True).click()
    await expect(rows).to_have_count(2)
    await page.wait_for_function(
        "token => !JSON.stringify(localStorage).includes(token)", arg=seat["token"]
    )
    ack = await (await connect(url)).ask("room:peek", code=seat["code"], token=seat["token"])
    assert ack["error"]["code"] == "seat_not_found"
    await rows.last.click()
    await expect(page.locator(".called li")).to_have_count(1)


async def test_with_storage_blocked_a_game_is_played_and_found_again(browser, url):
    page = await browser.open(url, script=BLOCKED_STORAGE)
    await create_room(page)
    await (await open_chat(page)).fill("hello")
    await page.keyboard.press("Escape")
    await button(page, "Start").click()
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_test_id("reveal")).to_be_visible()
    await page.go_back()
    await button(page, "Carry on").click()
    await expect_online(page)
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".called li")).to_have_count(1)


async def test_a_name_that_a_room_would_refuse_is_explained_before_anything_starts(
    browser, url, room
):
    page = await browser.open(f"{url}/#together")
    await button(page, "Add a bot").click()
    await page.get_by_label("Bot's name").fill("น้ำ" * 25)
    await button(page, "Start").click()
    await expect(page.get_by_role("alert")).to_contain_text("1 to 24 characters")
    await page.get_by_label("Bot's name").fill("น้ำ" * 24)
    await button(page, "Start").click()
    await expect(button(page, "Players 3")).to_be_visible()

    (host,) = await room(url, 1, start=False)
    await page.goto(f"{url}/r/{host.code}")
    await page.get_by_label("Your name").fill("\U0001d159")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("1 to 24 characters")
    await join_room(page, "Host\ufe0f")
    await expect(page.locator(".players .name")).to_have_text(["Host", "Host (2)"])
