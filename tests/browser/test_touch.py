"""Every touch counts once."""

from playwright.async_api import expect

from tests.browser.fingers import Fingers, centre
from tests.browser.pages import (
    HOST_CALLS,
    TABLET,
    alone,
    button,
    call_numbers,
    card_row,
    number,
    start_same_screen,
)

TOUCH = {"has_touch": True, "is_mobile": True}


async def test_every_control_works_while_other_fingers_are_down(browser, url):
    page = await browser.open(url, TABLET, **TOUCH)
    await start_same_screen(page, ["A", "B", "C"], [HOST_CALLS])
    fingers, reveal = await Fingers.on(page), page.get_by_test_id("reveal")
    await fingers.tap(page.get_by_test_id("draw"))
    await expect(reveal).to_be_enabled()
    passes = await page.get_by_role("button", name="Not on my board").all()
    await fingers.tap(*passes)
    await expect(reveal).to_contain_text("3 of 3 answered")

    cells = [board.get_by_role("gridcell").first for board in await page.get_by_role("grid").all()]
    await fingers.tap(*cells[:2])
    await expect(page.get_by_role("gridcell", selected=True)).to_have_count(2)
    await fingers.tap(passes[0], cells[2])
    for each, is_pressed in zip(passes, ("true", "false", "false"), strict=True):
        await expect(each).to_have_attribute("aria-pressed", is_pressed)

    async with fingers.resting_on(page.locator(".bar h1")):
        await fingers.tap(reveal)
        await expect(page.locator(".called li")).to_have_count(1)
        await fingers.tap(button(page, "Menu"))
        await fingers.tap(button(page, "Settings"))
        await fingers.tap(page.get_by_label("Dark"))
        await expect(page.locator("html")).to_have_attribute("data-theme", "dark")


async def test_a_double_tap_does_not_fall_through_to_what_it_uncovers(browser, url):
    page = await browser.open(url, **TOUCH)
    await start_same_screen(page, ["A", "B"])
    fingers, dialog = await Fingers.on(page), page.get_by_role("dialog")
    reveal, selected = page.get_by_test_id("reveal"), page.get_by_role("gridcell", selected=True)
    cell = page.get_by_role("gridcell").nth(6)
    over_the_board = await centre(cell)

    await fingers.double_tap(button(page, "Pick"), once=expect(dialog).to_be_visible)
    letters = [await centre(each) for each in await dialog.locator(".cell").all()]
    letter = min(letters, key=lambda at: abs(complex(*at) - complex(*over_the_board)))
    await fingers.tap(letter)
    await expect(reveal).to_be_enabled()
    await fingers.tap(letter, after=0.2)
    await fingers.tap(button(page, "Not on my board"))
    await expect(reveal).to_contain_text("1 of 2 answered")
    await expect(selected).to_have_count(0)

    # The menu's backdrop is under the second tap, and so is the board after a double click.
    await fingers.double_tap(button(page, "Menu"), once=expect(dialog).to_be_visible)
    await fingers.tap(button(page, "Close"))
    await reveal.click()
    await button(page, "Pick").click()
    await expect(dialog).to_be_visible()
    await fingers.double_click((letter[0] + 55, letter[1]))
    await button(page, "Not on my board").click()
    await expect(reveal).to_contain_text("1 of 2 answered")
    await expect(selected).to_have_count(0)


async def test_a_number_is_crossed_by_one_tap_and_not_by_a_swipe(browser, url):
    page = await alone(browser, url, "Just a card", **TOUCH)
    fingers, marked = await Fingers.on(page), page.locator(".cell.marked")
    row = await card_row(page)
    await fingers.swipe(number(page, row[0]), 120)
    await fingers.swipe(number(page, row[4]), -30)
    await fingers.double_tap(number(page, row[1]))
    await fingers.tap(number(page, row[2]), after=0.1)
    await fingers.tap(number(page, row[3]), seconds=1.2)
    await expect(marked).to_have_text(row[1:4])
    await fingers.double_tap(button(page, "Undo"))
    await fingers.tap(number(page, row[1]))
    await expect(marked).to_have_text([row[2]])


async def test_a_double_tap_takes_back_one_number(browser, url):
    page = await alone(browser, url, "Just the caller", **TOUCH)
    fingers, take_back = await Fingers.on(page), button(page, "Take back")
    await call_numbers(page, ["1", "2", "3", "4"])
    await fingers.double_tap(take_back, once=lambda: expect(take_back).to_have_text("Take back 3"))
    await expect(take_back).to_be_enabled()
    await fingers.double_click(take_back)
    await expect(take_back).to_be_enabled()
    await expect(page.locator(".called li")).to_have_text(["2", "1"])
