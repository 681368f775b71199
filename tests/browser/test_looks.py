"""Each player has an animal and a colour, and can change them."""

from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    axe_violations,
    button,
    join_room,
    seated,
    start_same_screen,
)
from tests.support.client import until

GIRAFFE, OLIVE = 23, 7


async def choose(page, *names):
    for name in names:
        await page.get_by_role("radio", name=name).check()
    assert await axe_violations(page) == []
    await button(page, "Done").click()


async def test_a_choice_is_seen_by_all_and_follows_its_player_to_another_room(browser, url, room):
    def is_chosen(host):
        looks = [(p["animal"], p["colour"]) for p in host.view["players"].values()]
        return looks[1:] == [(GIRAFFE, OLIVE)]

    (host,) = await room(url, 1, start=False)
    page = await seated(browser, url, host)
    await button(page, "Change my animal").click()
    await choose(page, "Giraffe", "Olive")
    await until(lambda: is_chosen(host))
    await page.locator(".players [src$='giraffe.svg']").evaluate("image => image.decode()")

    (other,) = await room(url, 1)
    await page.goto(f"{url}/r/{other.code}")
    await join_room(page, "Another name")
    await until(lambda: is_chosen(other))
    await expect(page.locator(".seat")).to_have_attribute("data-colour", str(OLIVE))


async def test_each_player_of_a_shared_screen_keeps_their_own(browser, url):
    page = await browser.open(url, TABLET)
    await start_same_screen(page, ["An", "Bo"])
    await button(page, "Change Bo's animal").click()
    await choose(page, "Giraffe", "Olive")
    olive = page.locator(f".seat[data-colour='{OLIVE}'] .name")
    await expect(olive).to_have_text("Bo")

    await button(page, "Leave").click()
    await start_same_screen(page, ["Bo", "Chi"])
    await expect(olive).to_have_text("Bo")
