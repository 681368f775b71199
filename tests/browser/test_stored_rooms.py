"""The rooms that each release left in a browser."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.pages import PYTHON_STARTS_MS, board_symbols, button, open_tab
from tests.releases.rooms import RELEASES, fixture


@pytest.mark.parametrize("release", RELEASES)
async def test_a_stored_game_plays_on_and_a_newer_one_is_kept(browser, url, release):
    rooms = fixture(release, "browser")
    (seat,), (newer,) = rooms["seats"]["mid_call"], rooms["seats"]["finished"]
    stored, newer_key = rooms["stored"], f"thaibingo.room.{newer['code']}"
    item = json.loads(stored[newer_key])
    item["value"]["snapshot"] = json.dumps({**json.loads(item["value"]["snapshot"]), "format": 99})
    stored[newer_key] = json.dumps(item)
    items = [{"name": name, "value": value} for name, value in stored.items()]
    storage = {"cookies": [], "origins": [{"origin": url, "localStorage": items}]}
    page = await browser.open(url, storage_state=storage)
    await button(page, "All saved games").click()
    resume = page.get_by_role("dialog").get_by_role("button", name="Carry on")
    await expect(resume).to_have_count(len(rooms["seats"]))

    await resume.nth(list(rooms["seats"]).index("finished")).click()
    await expect(page.get_by_text("It is still saved")).to_be_visible(timeout=PYTHON_STARTS_MS)
    assert await page.evaluate("(key) => localStorage.getItem(key)", newer_key) == stored[newer_key]
    assert newer["token"] in await page.evaluate("localStorage.getItem('thaibingo.seats')")

    page = await open_tab(page.context, url)
    await button(page, "All saved games").click()
    await page.get_by_role("dialog").get_by_role("button", name="Carry on").nth(1).click()
    board = page.get_by_role("grid").first
    await expect(board).to_be_visible(timeout=PYTHON_STARTS_MS)
    cells = seat["saw"]["boards"][0][0]
    assert await board_symbols(board) == [symbol for row in cells for symbol in row]
    await expect(board.get_by_role("gridcell").nth(1)).to_have_attribute("aria-selected", "true")
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".called li")).to_have_count(2)
