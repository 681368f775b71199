"""Quick play, where the page calls and reveals."""

from playwright.async_api import expect

from tests.browser.pages import (
    axe_violations,
    board_symbols,
    button,
    cell,
    hear,
    quick_play,
)


async def test_an_answer_is_one_tap_and_only_a_wrong_one_waits(browser, url):
    page = await browser.open(url, one_tap=True)
    await quick_play(page)
    board = page.get_by_role("grid")
    symbols = list(filter(None, await board_symbols(board)))
    await expect(button(page, "Players")).to_have_count(0)
    for name in ("Say it", "Pick"):
        await expect(page.get_by_role("button", name=name, exact=True)).to_have_count(0)
    await expect(page.get_by_text("Connected")).to_have_count(0)

    for _ in range(3):
        called = await hear(page)
        answer = cell(board, called) if called in symbols else button(page, "Not on my board")
        await answer.click()
    called = await hear(page)
    await cell(board, next(symbol for symbol in symbols if symbol != called)).click()
    await expect(page.get_by_text("Not that one")).to_be_visible()
    assert await axe_violations(page) == []
    await page.reload()
    await page.get_by_test_id("next").click()
    await page.get_by_test_id("replay").click()
    await page.get_by_test_id("reveal").click()
    await expect(page.get_by_role("heading", name="Called (5)")).to_be_visible()

    await page.get_by_test_id("draw").click()
    await page.get_by_test_id("reveal").filter(has_text="Reveal").click()
    await expect(button(page, "Pick")).to_be_visible()
    await button(page, "Call for me").click()
    await expect(page.get_by_test_id("next")).to_be_visible()
