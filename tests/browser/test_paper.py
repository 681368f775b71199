"""Sheets, and sets that outlast their room."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    alone,
    button,
    call_numbers,
    end_game,
    menu,
    open_options,
    open_tab,
    send_room_form,
)
from tests.browser.paper_pages import NO_PRINTER, check_paper, page_sizes, print_with, rows_of


async def new_room(page, things):
    await send_room_form(page, "Kru")
    await button(page, f"Print {things}").click()


@pytest.mark.parametrize(
    ("screen", "paper", "points"),
    [("online", "A4", (595, 842)), ("loto-online", "Letter", (612, 792))],
)
async def test_boards_fill_their_pages_and_come_back_by_code(browser, url, screen, paper, points):
    things = "boards" if screen == "online" else "cards"
    page = await browser.open(f"{url}/#{screen}", script=NO_PRINTER)
    await new_room(page, things)
    await page.get_by_label(paper, exact=True).check()
    await page.get_by_label(f"How many different {things}").fill("5")
    boards = await print_with(page, f"Print new {things}")
    await page.get_by_label("How many more").fill("2")
    boards += await print_with(page, f"Print more {things}")
    await expect(page.locator(".paper-number")).to_have_text(["No. 6", "No. 7"])
    assert len(set(map(tuple, boards))) == 7
    for per_page, pages in ((1, 7), (2, 4), (4, 2)):
        await (
            page.get_by_role("group", name=f"{things} on a page")
            .get_by_label(str(per_page))
            .check()
        )
        assert await print_with(page, "Print them all again") == boards
        assert await page_sizes(page) == [pytest.approx(points, abs=1)] * (1 + pages)
    code = await page.locator(".sheets .code").first.text_content()

    other = await browser.open(f"{url}/#paper={code}.3")
    await expect(other.get_by_text("Scan it with the phone that hosts")).to_be_visible()
    await other.goto(f"{url}/#{screen}")
    await new_room(other, things)
    await other.get_by_text(f"I have printed {things} already").click()
    await other.get_by_label("The set, as it is").fill(code.lower())
    await other.get_by_label("The highest number").fill("7")
    await button(other, f"Use these {things}").click()
    await expect(other.locator(".paper-preview .cell")).to_have_text(boards[0])
    await button(other, "It is the same").click()

    if screen == "online":
        await change_the_lesson_and_drop(other, code)


async def change_the_lesson_and_drop(other, code):
    """No setting changes what a Lô tô card holds."""
    await button(other, "Change settings").click()
    await other.get_by_label("Vowels").check()
    await button(other, "Save").click()
    await expect(other.get_by_text(f"The 7 paper boards of set {code}")).to_be_visible()
    await button(other, "Change it, and drop").click()
    await expect(button(other, "Print boards")).to_be_visible()


async def test_a_lesson_printed_at_home_is_played_and_called_with_its_boards(browser, url):
    page = await open_tab(await browser.device(TABLET, script=NO_PRINTER), f"{url}/#class")
    await button(page, "Animals").click()
    await button(page, "Print").click()
    await page.get_by_label("How many different boards").fill("3")
    boards = await print_with(page, "Print new boards")
    words = [word for board in boards for word in board if word]
    await expect(page.locator(".paper-board .drawing")).to_have_count(len(words))
    await page.emulate_media(media="print")
    assert not await page.locator(".paper-board .cell .name").evaluate_all(
        "names => names.filter(name => name.offsetWidth > name.closest('.cell').clientWidth)"
    )
    await page.emulate_media(media="screen")
    await button(page, "Close").click()
    await button(page, "Just the caller").click()
    place = await page.get_by_test_id("draw").bounding_box()
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_test_id("reveal")).to_have_text("Reveal")
    await check_paper(page, 1, "will be checked at the reveal")
    await page.get_by_role("dialog").get_by_role("button", name="Reveal").click()
    await expect(page.locator(".paper-verdict")).to_contain_text("Not called")
    await page.keyboard.press("Escape")
    await expect(page.get_by_test_id("draw")).to_be_focused()
    assert (await page.get_by_test_id("draw").bounding_box())["y"] == pytest.approx(
        place["y"], abs=4
    )
    await check_paper(page, 3, "Not called")
    await expect(page.locator(".paper-preview .cell")).to_have_text(boards[2])

    page = await open_tab(page.context, f"{url}/#class")
    await button(page, "Animals").click()
    await button(page, "Play").click()
    await open_options(page)
    await button(page, "Print boards").click()
    await button(page, "Use the 3 that I printed").click()
    await expect(page.locator(".paper-preview .cell")).to_have_text(boards[0])
    await button(page, "It is the same").click()
    await button(page, "Start").click()
    await expect(page.get_by_test_id("draw")).to_be_visible()


async def test_the_lone_caller_checks_paper_and_claims_nothing_of_the_rest(browser, url):
    page = await alone(browser, url, "Just the caller", script=NO_PRINTER)
    await menu(page, "Print cards")
    await page.get_by_label("How many different cards").fill("2")
    _, card = await print_with(page, "Print new cards")
    for name in ("Paper cards", "Menu"):
        await page.get_by_role("dialog", name=name).get_by_label("Close").first.click()
    await call_numbers(page, rows_of(card)[4])
    await end_game(page)
    await expect(page.get_by_role("alert")).to_have_text("Thanks for playing!")
    await check_paper(page, 2, "Kinh!")


async def test_a_presenter_checks_paper_and_draws_lots(browser, url):
    page = await alone(browser, url, "Just the caller", size=TABLET, script=NO_PRINTER)
    await menu(page, "Print cards")
    await page.get_by_label("How many different cards").fill("2")
    cards = await print_with(page, "Print new cards")
    await page.get_by_role("dialog", name="Paper cards").get_by_label("Close").click()
    await button(page, "Prizes").click()
    await page.get_by_label("Prizes: one line").fill("Gà\nXe")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await button(page, "Big screen").click()
    await call_numbers(page, {number for card in cards for number in rows_of(card)[0]})
    for board in ("1", "2"):
        await expect(page.get_by_role("dialog")).to_have_count(0)
        await page.keyboard.press("c")
        await expect(page.get_by_label("Number", exact=True)).to_be_focused()
        await expect(page.get_by_text("Who is close?")).to_have_count(0)
        await page.keyboard.type(board)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("heading", name=f"Checking card {board}")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.keyboard.press("Space")
    await expect(page.locator(".show-winners .show-place")).to_have_text(["1", "1"])
    await expect(page.locator(".show-winners .name")).to_have_text(["No. 1", "No. 2"])
    # The key that led here must not end the round with its lots undrawn.
    await expect(button(page, "Check a paper card")).to_have_text("Check a paper card")
    await expect(button(page, "Share the prize")).to_be_enabled()
    await page.keyboard.press("Space")
    await button(page, "Draw among these 2").click()
    await expect(page.locator(".show-standings .show-place")).to_have_text(["1", "2"])
    await expect(page.locator(".show-next")).to_contain_text("Next round")


async def test_the_lone_caller_mends_a_typo_replays_a_round_and_starts_anew(browser, url):
    page = await alone(browser, url, "Just the caller", script=NO_PRINTER)
    await menu(page, "Print cards")
    await page.get_by_label("How many different cards").fill("2")
    await print_with(page, "Print new cards")
    for _ in ("asks", "confirms"):
        await button(page, "Remove them").click()
    await page.get_by_text("I have printed cards already").click()
    await page.get_by_label("The set, as it is").fill("TYPO")
    await page.get_by_label("The highest number").fill("9")
    await page.keyboard.press("Enter")
    await button(page, "Mine is different").click()
    await button(page, "Use the 2 that I printed").click()
    await button(page, "It is the same").click()
    await button(page, "Prizes").click()
    await page.get_by_label("Prizes: one line").fill("Gà\nXe")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await page.keyboard.press("Escape")

    line = page.locator(".evening-line")
    for answer, then in [("Play this round again", "1 of 2 · Gà"), ("Skip", "2 of 2 · Xe")]:
        await call_numbers(page, ["7"])
        await end_game(page)
        await button(page, "Next round").click()
        await button(page, answer).click()
        await expect(page.get_by_test_id("draw")).to_be_visible()
        await expect(line).to_contain_text(then)
    await menu(page, "Prizes and winners")
    for _ in ("asks", "confirms"):
        await button(page, "Start again at round 1").click()
    await expect(line).to_contain_text("1 of 2 · Gà")
    await expect(page.get_by_test_id("draw")).to_be_visible()
