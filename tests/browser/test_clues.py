"""A clue helps and doesn't answer, and a game that waits says for whom."""

import json
import unicodedata

from playwright.async_api import expect

from tests.browser.pages import PROJECTOR, button, create_room, downloaded, menu, present, seated

LESSON = {"calling": "host", "hostPlays": False, "size": 3, "fit": True}


def stored(area, key, value):
    text = json.dumps({"version": 1, "value": value})
    return f";if (location.host) {area}['thaibingo.{key}'] ??= {json.dumps(text)};"


async def take_over(browser, url, client, *args, **options):
    """A page in the seat of this socket client."""
    seat = stored("sessionStorage", "seat", {"code": client.code, "token": client.token})
    await client.close()
    return await browser.open(f"{url}/r/{client.code}", *args, script=seat, **options)


async def test_a_lesson_on_tones_writes_the_tone_only_as_help(browser, url, room):
    (host,) = await room(url, 1, start=False, tones=["กา"], **LESSON)
    pupil = await seated(browser, url, host, name="Nok", voices=None)
    deaf = await seated(browser, url, host, name="Fah")
    teacher = await take_over(browser, url, host, PROJECTOR, voices=None)
    await expect(teacher.get_by_text("only a robot voice for Thai")).to_be_visible()
    await button(teacher, "Start").click()
    await button(teacher, "Pick").click()
    await button(teacher.get_by_role("dialog"), "ก๋า").click()
    await button(teacher, "Menu").click()
    await present(teacher)
    await expect(teacher.get_by_text("Listen!")).to_be_visible()
    await expect(teacher.locator(".show-sight")).to_have_count(0)
    await button(teacher, "Show a clue").click()
    await expect(teacher.locator(".show-sight")).to_have_text("kaaWhich tone?")
    await expect(pupil.locator(".clue")).to_contain_text("kaaWhich tone?")

    for is_shown in (True, False):
        await button(deaf, "Can't hear it?").click()
        await deaf.get_by_label("Show a clue with each call").set_checked(is_shown)
        await deaf.keyboard.press("Escape")
        if is_shown:
            clue = await deaf.locator(".clue").text_content()
            assert unicodedata.normalize("NFC", clue) == "kǎaCounts as helped"
    await deaf.reload()
    for page in (pupil, deaf):
        await page.get_by_role("gridcell", name="ก๋า").first.click()
    await expect(teacher.get_by_text("2 of 2 answered")).to_be_visible()
    await teacher.get_by_test_id("reveal").click()

    await button(teacher, "Stop presenting").click()
    await menu(teacher, "Report")
    await expect(teacher.get_by_role("row", name="Fah").get_by_role("cell").last).to_have_text("✓*")
    await expect(teacher.get_by_role("row", name="Nok").get_by_role("cell").last).to_have_text("✓")
    rows = (
        (await downloaded(teacher, "Export CSV")).decode("utf-8-sig").replace('"', "").splitlines()
    )
    assert [row.split(",")[-2:] for row in rows[:3]] == [
        ["Right with help", "ก๋า"],
        ["0", "100"],
        ["1", "100*"],
    ]


async def test_guests_are_told_that_the_host_must_tap_for_sound(browser, url, room):
    (host,) = await room(url, 1, variant="loto", calling="auto", interval=30)
    guest = await seated(browser, url, host)
    page = await take_over(browser, url, host)
    await expect(guest.locator(".banner")).to_have_text("Host must tap for sound")
    await expect(page.locator(".banner")).to_have_text("Tap for sound to go on")


async def test_everyone_is_told_who_has_not_answered_a_bot(browser, url, room):
    (host,) = await room(url, 1)
    await host.do("bot:add", personality="hasty")
    await host.move("game:call")
    guest = await seated(browser, url, host)
    await host.move("game:reveal")
    await expect(guest.locator(".called li")).to_have_count(1)
    await button(guest, "Not on my board").click()
    await expect(guest.locator(".banner")).to_have_text("Waiting for Host")


async def test_the_room_code_stays_on_one_line_in_the_largest_text(browser, url):
    larger = stored("localStorage", "preferences", {"textSize": "larger"})
    page = await browser.open(url, (320, 568), script=larger)
    await create_room(page)
    code, qr = page.locator(".invite-code .code"), page.locator(".invite .qr")
    await code.evaluate("it => { it.textContent = 'WWMWWM'; }")
    await expect(code).to_be_in_viewport(ratio=1)
    text, square = await code.bounding_box(), await qr.bounding_box()
    assert text["height"] < text["width"] / 3
    assert square["width"] >= 116
