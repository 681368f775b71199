"""What a first visit waits for. bench/cheap_phone.py times it."""

import re

import pytest
from playwright.async_api import expect

from tests.support.client import until


async def page_with_only(browser, *bundles):
    """No other script ever arrives, nor any in another language."""
    device = await browser.device(locale="th", service_workers="block")
    allowed = "|".join(["rolldown-runtime", "early", "index", "common", *bundles])
    others = rf"/assets/(?!({allowed})(-th)?-[\w-]{{8}}\.js)[^/]+\.js$"
    await device.route(re.compile(others), lambda _: None)
    return await device.new_page()


@pytest.mark.parametrize("variant", ["thai", "loto"])
async def test_a_guest_gets_a_board_with_two_bundles_and_one_socket(browser, url, room, variant):
    (host,) = await room(url, 1, variant=variant)
    page, sockets = await page_with_only(browser, "room", variant), []
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.goto(f"{url}/r/{host.code}", wait_until="commit")
    await page.locator("[name=name]").fill("นก")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("grid").first).to_be_visible()
    assert len(sockets) == 1


async def test_an_invitations_fonts_wait_for_the_rooms_code(browser, url, room):
    (host,) = await room(url, 1)
    device, held = await browser.device(service_workers="block"), []
    await device.route(re.compile(r"/assets/room-[\w-]{8}\.js$"), lambda route: held.append(route))
    page = await device.new_page()
    await page.goto(f"{url}/r/{host.code}", wait_until="commit")
    await expect(page.get_by_text("You're invited to play")).to_be_visible()
    assert await page.evaluate("[...document.fonts].every(({ status }) => status === 'unloaded')")
    await (await until(lambda: held))[0].continue_()
    await expect(page.locator("html")).to_have_css("font-family", re.compile("Thai Looped"))


async def test_a_beginner_gets_a_card_with_one_bundle_and_nothing_of_the_room(browser, url):
    page, asked = await page_with_only(browser, "study"), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(url)
    await page.get_by_test_id("path").click()
    await expect(page.get_by_test_id("introduction")).to_contain_text("ม")
    assert not [name for name in asked if re.search("/(room|all-tables)-", name)]
