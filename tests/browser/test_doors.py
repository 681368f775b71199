"""Home, Lô tô's door, an invitation and a guest's lobby."""

import re

from playwright.async_api import expect

from tests.browser.pages import button, create_party, join_room, keep_offline, seated, type_code

THAI = re.compile("Thai|[ก-ฮ]{4}")


async def test_home_fits_a_phone_and_puts_the_last_door_first(browser, url):
    page = await browser.open(url)
    for test_id in ("path", "quick-play", "read", "join", "keep-offline"):
        await expect(page.get_by_test_id(test_id)).to_be_in_viewport(ratio=1)
    await expect(page.get_by_label("Tiếng Việt")).to_be_in_viewport(ratio=1)
    doors = page.locator(".door strong")
    await expect(doors).to_have_text(["Learn", "Play", "Teach", "Lô tô"])
    await button(page, "Teach").click()
    await page.goto(url)
    await expect(doors).to_have_text(["Teach", "Learn", "Play", "Lô tô"])


async def test_a_guest_with_no_voice_is_warned_once_among_six_buttons(browser, url, room):
    (host,) = await room(url, 1, start=False)
    guest = await seated(browser, url, host, voices=())
    await expect(guest.locator(".voice-now")).to_contain_text("No native speaker")
    await expect(guest.locator(".notices")).to_be_empty()
    assert await guest.locator("button:visible, summary:visible").count() <= 6
    await guest.wait_for_function("() => localStorage['thaibingo.toldOfNoVoice']")
    await guest.reload()
    await expect(guest.locator(".voice-now")).to_have_text("Robot voice")
    await expect(button(guest, "Tap for sound")).to_be_visible()
    assert await guest.locator("button:visible, summary:visible").count() <= 6
    await button(guest, "Tap for sound").click()
    await expect(button(guest, "Test the sound")).to_be_visible()


async def test_a_partys_guest_is_told_what_it_is_and_never_meets_thai_bingo(browser, url):
    code = await create_party(await browser.open(url), "Cô Ba", evening="Tết <b>2027</b>")
    guest = await browser.open(f"{url}/loto", voices=["vi-VN"])
    await expect(guest).to_have_title("Lô tô")
    await type_code(guest, code)
    await expect(guest.get_by_role("heading", name="Tết <b>2027</b>")).to_be_visible()
    await expect(guest.locator(".invitation .animal")).to_be_visible()
    preview = await (await guest.request.get(guest.url)).text()
    assert '"og:title" content="Lô tô"' in preview
    assert not THAI.search(preview)
    await join_room(guest, "An")
    await expect(guest.get_by_text("Waiting for Cô Ba to start")).to_be_in_viewport()
    await expect(button(guest, "Test the sound")).to_be_attached()
    assert await guest.get_by_role("button").count() <= 6
    await button(guest, "Leave").click()
    await button(guest.get_by_role("dialog"), "Leave").click()
    await guest.wait_for_url(f"{url}/loto")
    await expect(guest.locator("body")).not_to_contain_text(THAI)


async def test_a_static_site_has_the_door_too_even_with_its_server_gone(browser, static_site):
    server = await static_site(path="/games/bingo/")
    page = await browser.open(f"{server.url}loto/")
    await expect(page).to_have_title("Lô tô")
    await keep_offline(page)
    await server.close()
    await page.reload()
    await expect(button(page, "Just a card")).to_be_visible()
    await expect(page).to_have_title("Lô tô")
