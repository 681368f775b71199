"""The page inside a chat app's own browser."""

from playwright.async_api import expect

from tests.browser.pages import axe_violations, button, join_room, open_options

LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Safari Line/14.9.0"


async def test_inside_line_printing_says_how_to_get_out(browser, url, room):
    (host,) = await room(url, 1, start=False)
    link = f"{url}/r/{host.code}?openExternalBrowser=1"
    page = await browser.open(link, user_agent=LINE, script=";window.print = () => {};")
    await join_room(page, "Nok")
    (guest,) = (await host.sync())["players"].keys() - {host.id}
    await host.do("room:handover", playerId=guest)
    await open_options(page)
    await button(page, "Print").click()
    await button(page, "Print new boards").click()
    way_out = page.get_by_role("dialog", name="Nothing happened?")
    await expect(way_out).to_contain_text("inside LINE")
    await expect(way_out.get_by_role("link")).to_have_attribute("href", link)
    assert await axe_violations(page) == []
    await button(way_out, "Close").click()
    await expect(way_out).to_be_hidden()
