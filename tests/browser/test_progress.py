"""What a learner knows: how it is counted, shown, shared and kept."""

import json

from playwright.async_api import expect

from tests.browser.clock import at_midday
from tests.browser.pages import (
    TABLET,
    axe_violations,
    board_symbols,
    button,
    cell,
    downloaded,
    hear,
    open_tab,
    pick,
    quick_play,
    select_if_there,
    start_same_screen,
    upload,
)

# As release 83e7073 stored them.
TALLIES = {symbol: {"right": 5, "missed": 1, "streak": 4} for symbol in "กขคงจฉชซญ"} | {
    "ด": {"right": 1, "missed": 3, "streak": 0}
}
OLD_HISTORY = json.dumps(json.dumps({"version": 1, "value": TALLIES}))
COUNTS_REQUESTS = "window.asks = 0; (navigator.storage ?? {}).persist = async () => !++asks;"
HAS_OLD_HISTORY = f"if (location.host) localStorage['thaibingo.mastery'] = {OLD_HISTORY};"


def tiles(page, status):
    return page.locator(f".chart [data-status={status}]")


async def counts(page):
    """For each learner, by name: each symbol's right and missed answers, as exported."""
    await button(page, "Settings").click()
    exported = json.loads(await downloaded(page, "Export progress"))
    await page.keyboard.press("Escape")
    return {
        learner["name"]: {
            s: (item["right"], item["missed"]) for s, item in learner["items"].items()
        }
        for learner in exported["learners"]
    }


async def add_learner(page, first, second):
    await button(page, "Settings").click()
    await button(page, "Add a learner").click()
    await page.get_by_label("Who has been learning so far").fill(first)
    await page.get_by_label("Someone new").fill(second)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await page.keyboard.press("Escape")


async def reveal(page):
    await page.get_by_test_id("reveal").click()
    await expect(page.get_by_test_id("draw")).to_be_visible()


async def draw_one_on_the_board(page, boards):
    """Passes, truthfully, on those that are on none of the boards."""
    symbols = [await board_symbols(board) for board in boards]
    while True:
        await page.get_by_test_id("draw").click()
        symbol = await hear(page)
        if all(symbol in one for one in symbols):
            return symbol
        if len(boards) == 1:
            await button(page, "Not on my board").click()
        await reveal(page)


async def test_only_a_first_answer_counts_across_a_reload(browser, url):
    page = await browser.open(url, **at_midday())
    await quick_play(page)
    board = page.get_by_role("grid")
    # The second cell is in no line with the free one, so the four marks below can't win.
    symbols = list(filter(None, await board_symbols(board)))[1:]

    await pick(page, symbols[0])
    await expect(page.get_by_test_id("reveal")).to_be_visible()
    await page.reload()
    await select_if_there(await shown(board), symbols[0])
    await reveal(page)
    await page.evaluate("window.spoken.length = 0")

    changed = await draw_one_on_the_board(page, [board])
    await select_if_there(board, mistaken := next(s for s in symbols[1:] if s != changed))
    await page.reload()
    await select_if_there(await shown(board), changed)
    await reveal(page)
    await page.evaluate("window.spoken.length = 0")

    late = await draw_one_on_the_board(page, [board])
    await reveal(page)
    await cell(board, late).click()

    right = await draw_one_on_the_board(page, [board])
    await select_if_there(board, right)
    await reveal(page)
    await page.reload()
    await shown(board)

    home = await open_tab(page.context, url)
    assert await counts(home) == {"": {changed: (0, 1), right: (1, 0)}}
    await home.goto(f"{url}/#learn")
    await expect(tiles(home, "learning")).to_have_text([right])
    await tiles(home, "due").click()
    await button(home, "Due").click()
    await expect(home.get_by_role("dialog")).to_contain_text(f"You took it for{mistaken}")
    await expect(home.get_by_role("dialog")).to_contain_text("decides the tone")
    assert not await axe_violations(home)


async def shown(locator):
    await expect(locator).to_be_visible()
    return locator


async def test_brothers_and_sisters_keep_their_own_progress_and_move_it(browser, url):
    page = await browser.open(url, TABLET, script=HAS_OLD_HISTORY, **at_midday())
    await add_learner(page, "Mai", "Nam")
    await start_same_screen(page, ["nam", "Guest"])
    boards = await page.get_by_role("grid").all()
    symbol = await draw_one_on_the_board(page, boards)
    for board in boards:
        await select_if_there(board, symbol)
    await reveal(page)

    await page.goto(f"{url}/#learn")
    await expect(tiles(page, "learning")).to_have_text([symbol])
    await expect(page.get_by_test_id("keep-safe")).to_be_hidden()
    await page.get_by_label("Mai").click()
    await expect(page.get_by_text("9 of 44 known")).to_be_visible()
    await expect(tiles(page, "due")).to_have_text(["ด"])
    await expect(page.get_by_test_id("keep-safe")).to_be_visible()
    assert not await axe_violations(page)
    saved = await downloaded(page, "Export progress")
    await expect(page.get_by_test_id("keep-safe")).to_be_hidden()

    other = await browser.open(url)
    await button(other, "Settings").click()
    await expect(button(other, "Import progress")).to_be_visible()
    await upload(other, saved.replace(b'"missed":3', b'"missed":-3'))
    await expect(other.get_by_role("alert")).to_contain_text("damaged at “ด”. Nothing was changed")
    # As Notepad may save it.
    await upload(other, json.dumps(json.loads(saved), indent=2).encode("utf-16"))
    await expect(other.get_by_role("alert")).to_have_text("Progress imported for Mai, Nam.")
    await other.keyboard.press("Escape")
    old = {s: (tally["right"], tally["missed"]) for s, tally in TALLIES.items()}
    assert await counts(other) == {"Mai": old, "Nam": {symbol: (1, 0)}}

    await button(other, "Settings").click()
    own = json.loads(await downloaded(other, "Export only Mai"))
    assert [learner["name"] for learner in own["learners"]] == ["Mai"]
    await upload(other, json.dumps(own).replace("Mai", "").encode())
    await expect(other.get_by_role("dialog", name="Whose progress is this?")).to_be_visible()
    await button(other, "Add it to Nam").click()
    await expect(other.get_by_role("alert")).to_have_text("Progress imported for Nam.")
    await button(other, "Undo the import").click()
    await other.keyboard.press("Escape")
    assert await counts(other) == {"Mai": old, "Nam": {symbol: (1, 0)}}


async def test_practise_deals_what_is_due_and_returns_to_the_chart(browser, url):
    page = await browser.open(
        f"{url}/#learn", script=HAS_OLD_HISTORY + COUNTS_REQUESTS, **at_midday()
    )
    await page.get_by_test_id("practise").click()
    await expect(page.locator(".path-read")).to_have_text("ด")
    sounds = {"k", "kh", "ng", "j", "ch", "s", "y", "d"}
    assert set(map(str.strip, await page.get_by_role("gridcell").all_text_contents())) <= sounds
    await page.get_by_role("gridcell", name="d", exact=True).click()
    await page.get_by_test_id("done").click()
    await expect(tiles(page, "learning")).to_have_text(["ด"])
    assert await page.evaluate("window.asks") == 1

    await page.get_by_label("Vowels").click()
    await button(page, "Learn new ones").click()
    await expect(page.get_by_test_id("next")).to_be_visible()
    await button(page, "Leave").click()
    await expect(page.get_by_label("Vowels")).to_be_checked()
