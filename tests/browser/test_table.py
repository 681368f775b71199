"""Bots, chat, the host's controls, watching and the device's settings."""

from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    board_symbols,
    button,
    create_room,
    end_game,
    hear,
    join_room,
    menu,
    new_game,
    open_options,
    quick_play,
    seated,
    win_by_picking,
)
from tests.support.client import until
from thaibingo import __version__

FAKE_DEVICE = """
window.buzzes = []; window.tones = 0; window.awake = 0;
navigator.vibrate = (pattern) => window.buzzes.push(pattern);
OscillatorNode.prototype.start = () => window.tones++;
OscillatorNode.prototype.stop = () => {};
Object.defineProperty(navigator, "wakeLock", { value: {
  request: async () => { window.awake++; return { release: () => window.awake-- }; } } });
"""


async def test_a_bot_on_one_screen_wears_a_badge_and_takes_its_turn(browser, url):
    page = await browser.open(url, TABLET)
    await new_game(page, "Same screen")
    await button(page, "Remove player 2").click()
    await button(page, "Add a bot").click()
    await page.get_by_label("Bot's name").fill("Robo")
    await page.get_by_label("Hasty").check()
    await button(page, "Start").click()
    await expect(page.locator(".players .bot")).to_contain_text("Hasty")
    await page.get_by_test_id("draw").click()
    await hear(page)
    await expect(page.get_by_text("1 of 2 answered")).to_be_visible()
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".players li", has_text="Robo")).to_contain_text("calling")
    await hear(page)
    await button(page, "Not on my board").click()
    await expect(page.locator(".called li")).to_have_count(2)
    await expect(page.get_by_role("grid")).to_have_count(1)


async def test_chat_has_an_unread_mark_a_log_in_each_language_and_reactions(browser, url, room):
    (host,) = await room(url, 1, calling="host")
    phone = await seated(browser, url, host, locale="th", name="Nok")
    tablet = await seated(browser, url, host, TABLET)
    await host.move("game:call", symbol="ก")
    await host.move("game:reveal")
    await host.do("chat:send", text="hello")
    await expect(tablet.get_by_role("log")).to_contain_text("Called: ก")
    await phone.locator("[data-unread=true]").click()
    await expect(phone.get_by_role("log").locator("p")).to_contain_text(["ขาน ก", "Host hello"])
    await expect(phone.locator("[data-unread=true]")).to_be_hidden()
    for text in ("one", "two"):
        await phone.get_by_role("textbox").fill(text)
        await phone.keyboard.press("Enter")
    await expect(tablet.locator(".said")).to_have_text(["Host hello", "Nok one", "Nok two"])
    await expect(phone.locator(".reaction-buttons button")).to_have_count(12)
    await button(phone, "🎉").click()
    await expect(tablet.locator(".players li", has_text="Nok").locator(".reaction")).to_have_text(
        "🎉"
    )


async def test_the_hosts_controls(browser, url, connect):
    host = await browser.open(url, TABLET)
    await new_game(host)
    await button(host, "Suggest a nickname").click()
    await expect(host.get_by_label("Your name")).not_to_be_empty()
    await button(host, "Create room").click()
    await open_options(host)
    guest, idle = await browser.open(host.url), await connect(url)
    await idle.do("room:join", code=host.url[-6:], name="Idle")
    await join_room(guest, "Guest")

    await button(host, "Change settings").click()
    await host.get_by_label("Vowels").check()
    await button(host, "Save").click()
    await expect(guest.get_by_text("Vowels · 5×5")).to_be_visible()
    await button(host, "Start").click()
    await host.get_by_test_id("draw").click()
    await host.get_by_test_id("reveal").click()
    await expect(guest.locator(".banner")).to_have_text("Idle's turn")
    await menu(host, "Skip the caller")
    await expect(guest.get_by_test_id("draw")).to_be_visible()

    await button(host, "Menu").click()
    await host.get_by_label("Lock the room").click()
    await until(lambda: idle.view["locked"])
    await host.keyboard.press("Escape")
    await button(host, "Players").click()
    await button(host, "Manage Guest").click()
    await host.get_by_label("Mute").click()
    await button(guest, "Chat").click()
    await expect(guest.get_by_text("The host has muted you")).to_be_visible()
    await button(host, "Remove").click()
    await button(host, "Remove").click()
    await expect(guest.get_by_text("The host removed you")).to_be_visible()
    await button(host, "Manage Idle").click()
    await button(host, "Make host").click()
    await button(host, "Make host").click()
    await until(lambda: idle.view["hostId"] == idle.id)


async def test_a_host_who_leaves_is_asked_to_hand_over_or_close(browser, url):
    host = await browser.open(url)
    guest = await browser.open(f"{url}/r/{await create_room(host)}")
    await join_room(guest, "Guest")
    await button(host, "Leave").click()
    await expect(button(host, "Hand over and leave")).to_be_visible()
    await button(host, "Close the room").click()
    await expect(guest.get_by_text("This room is closed")).to_be_visible()
    await expect(host.get_by_test_id("quick-play")).to_be_visible()


async def test_a_watcher_sees_no_board_and_takes_a_seat_at_the_rematch(browser, url, room):
    (host,) = await room(url, 1)
    page = await browser.open(f"{url}/r/{host.code}", TABLET)
    await button(page, "Just watch").click()
    await host.move("game:call", symbol="ก")
    await host.move("game:reveal")
    await page.reload()
    await expect(page.locator(".called li")).to_have_text(["ก"])
    await expect(page.get_by_role("grid")).to_have_count(0)
    await host.do("game:end")
    await host.do("game:rematch")
    await expect(page.locator(".lobby")).to_be_visible()
    await button(page, "Take a seat").click()
    await join_room(page, "Next")
    await host.do("game:start")
    await expect(page.get_by_role("grid")).to_have_count(1)


async def test_standings_and_statistics_count_each_game_once_and_can_be_cleared(browser, url):
    page = await browser.open(url, TABLET)
    await quick_play(page)
    await win_by_picking(page)
    await page.reload()
    await end_game(page)
    await button(page, "Play again").click()
    await expect(page.locator(".players")).to_contain_text("won 1")
    await menu(page, "Settings")
    await expect(page.locator(".statistics td")).to_have_text(["1", "1", "4.0", "4"])
    await button(page, "Clear statistics").click()
    await button(page, "Clear statistics").click()
    await expect(page.locator(".statistics")).to_be_hidden()


async def test_settings_take_effect_and_are_remembered(browser, url):
    page = await browser.open(url, script=FAKE_DEVICE)

    async def answer_wrongly():
        await page.evaluate("window.tones = 0; window.buzzes = []")
        await page.get_by_test_id("draw").click()
        symbol = await hear(page)
        first = (await board_symbols(page.get_by_role("grid")))[0]
        await page.get_by_role("gridcell").nth(int(first == symbol)).click()
        clue = await page.locator(".clue").count()
        await page.get_by_test_id("reveal").click()
        await expect(page.locator(".compare")).to_be_visible()
        felt = await page.evaluate("[window.tones > 0, window.buzzes.length > 0, window.awake > 0]")
        return [*felt, clue > 0]

    await quick_play(page)
    assert await answer_wrongly() == [True, True, True, False]
    await menu(page, "Settings")
    for label in (
        "Sound effects",
        "Vibration",
        "Keep the screen on",
        "Always show the clue",
        "Less motion",
    ):
        await page.get_by_label(label).click()
    for label in ("Dark", "Larger", "Purple", "Loopless"):
        await page.get_by_label(label).check()
    await page.reload()
    await button(page, "Tap for sound").click()
    await hear(page)
    assert await answer_wrongly() == [False, False, False, True]
    await expect(page.locator("html")).to_have_css("font-size", "20px")
    await expect(page.locator("html")).to_have_css("background-color", "rgb(30, 18, 25)")
    await expect(page.locator("html")).to_have_css("--blank", "#8a56c2")
    await expect(page.locator(".face")).to_have_css("animation-name", "none")
    assert "Loopless" in await page.locator(".face .glyph").evaluate(
        "e => getComputedStyle(e).fontFamily"
    )


async def test_the_footer_has_the_version_and_the_operators_feedback_link(browser, serve):
    page = await browser.open((await serve(feedback_url="mailto:kru@school.example")).url)
    await expect(page.get_by_role("link", name="Feedback")).to_have_attribute(
        "href", "mailto:kru@school.example"
    )
    await expect(page.get_by_text(f"Version {__version__}")).to_be_visible()
