import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    HOST_CALLS,
    TABLET,
    board_symbols,
    button,
    cell,
    hear,
    new_game,
    open_settings,
    quick_play,
    reveal_or_wait,
    select_if_there,
    start_same_screen,
    win_by_picking,
)

IN_VIEW = {"ratio": 0.99}


@pytest.mark.journey
async def test_a_family_plays_by_ear_to_a_win_and_plays_again(browser, url):
    page = await browser.open(url, TABLET)
    names = ["น้ำผึ้ง", "Đỗ Thị Ánh", "Pornthip", "Bo"]
    await start_same_screen(page, names, ["Vowels"])
    boards = await page.get_by_role("grid").all()
    first_boards = [await board_symbols(board) for board in boards]
    for board in boards:
        await expect(board).to_be_in_viewport(**IN_VIEW)
    await expect(page.get_by_test_id("replay")).to_be_hidden()
    turn = 0
    while not await page.get_by_role("heading", name="Bingo!").count():
        await expect(page.locator(".banner")).to_have_text(f"{names[turn % 4]}'s turn")
        await page.get_by_test_id("draw").click()
        symbol = await hear(page)
        await expect(page.locator(".stage .glyph")).to_have_count(0)
        for board in boards:
            await select_if_there(board, symbol)
        await reveal_or_wait(page)
        await expect(page.locator(".called li")).to_have_count(turn := turn + 1)
    assert await page.locator(".cell.winning").count() >= 4
    await expect(page.locator(".confetti")).to_be_attached()
    await expect(page.locator(".banner")).to_have_text("We have a winner")
    # Nobody said "Not on my board", and that is no mistake.
    await expect(page.get_by_text("No mistakes!")).to_be_visible()
    await button(page, "Play again").click()
    await expect(page.get_by_role("heading", name="Called (0)")).to_be_visible()
    assert [await board_symbols(board) for board in boards] != first_boards
    await expect(page.locator(".cell.marked")).to_have_count(0)


@pytest.mark.journey
async def test_quick_play_wins_plays_on_survives_a_reload_and_asks_before_leaving(browser, url):
    page = await browser.open(url)
    await quick_play(page)
    await win_by_picking(page)
    await button(page, "Play on").click()
    await page.get_by_test_id("draw").click()
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".called li")).to_have_count(5)
    await page.reload()
    await expect(page.locator(".cell.marked")).to_have_count(4)
    await button(page, "Leave").click()
    await button(page, "Cancel").click()
    await expect(page.get_by_role("grid")).to_be_visible()


async def test_leaving_between_games_asks_before_it_deletes_a_familys_standings(browser, url):
    page = await browser.open(url, TABLET)
    await start_same_screen(page, ["Mae", "Nok"])
    await win_by_picking(page)
    await button(page, "Play again").click()
    await expect(page.get_by_role("heading", name="Called (0)")).to_be_visible()
    await button(page, "Leave").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Keep the standings")


async def test_a_missed_letter_is_hinted_and_can_be_marked_late(browser, url):
    page = await browser.open(url)
    await quick_play(page)
    board = page.get_by_role("grid")
    while True:
        await page.get_by_test_id("draw").click()
        symbol = await hear(page)
        await page.get_by_test_id("reveal").click()
        if await cell(board, symbol).count():
            break
    await expect(cell(board, symbol)).to_contain_class("hinted")
    await cell(board, symbol).click()
    await expect(cell(board, symbol)).to_contain_class("marked")
    await board.locator(".cell:not(.marked, .free)").first.click()
    await expect(page.get_by_text("hasn't been called yet")).to_be_visible()


@pytest.mark.parametrize("mode", ["Consonants", "Vowels"])
async def test_a_phone_shows_the_whole_board_in_large_unclipped_letters(browser, url, mode):
    page = await browser.open(url, voices=[])
    await new_game(page, "Same screen")
    await open_settings(page)
    await button(page, "Remove player 2").click()
    await page.get_by_label(mode).click()
    await page.get_by_text("More options").click()
    await page.get_by_label(HOST_CALLS).click()
    await button(page, "Start").click()
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_test_id("reveal")).to_be_visible()
    await page.get_by_role("gridcell").first.click()
    for step in ("reveal", "draw"):
        for part in (page.get_by_role("grid"), page.get_by_test_id(step), page.locator(".stage")):
            await expect(part).to_be_in_viewport(**IN_VIEW)
        glyphs = await page.locator(".board .glyph").evaluate_all(
            """all => all.map(glyph => ({
                size: parseFloat(getComputedStyle(glyph).fontSize),
                spare: glyph.parentElement.clientWidth - glyph.getBoundingClientRect().width,
                cell: glyph.parentElement.clientWidth}))"""
        )
        assert all(glyph["spare"] >= 0 and glyph["cell"] >= 44 for glyph in glyphs)
        assert mode == "Vowels" or min(glyph["size"] for glyph in glyphs) >= 30
        await page.get_by_test_id(step).click()


async def test_the_language_follows_the_browser_and_can_be_switched(browser, url):
    page = await browser.open(url, locale="th-TH")
    await expect(button(page, "เล่นเลย")).to_be_visible()
    await page.get_by_label("Tiếng Việt").click()
    await expect(button(page, "Chơi ngay")).to_be_visible()
    await page.reload()
    await expect(page.locator("html")).to_have_attribute("lang", "vi")
