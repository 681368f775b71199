"""Two friends, from Home to a rematch."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    axe_violations,
    board_symbols,
    button,
    cell,
    create_room,
    join_room,
    pick,
    quick_play,
)


@pytest.mark.journey
async def test_two_friends_take_turns_reach_an_ending_and_play_again(browser, url):
    an = await browser.open(url)
    code = await create_room(an, "An", ["3×3"])
    binh = await browser.open(f"{url}/r/{code}")
    await join_room(binh, "Bình")
    await button(an, "Start").click()
    await expect(an.get_by_test_id("draw")).to_have_text("Call")
    board = an.get_by_role("grid")
    line = (await board_symbols(board))[:3]
    for turn, symbol in enumerate(line):
        caller, listener = (binh, an) if turn % 2 else (an, binh)
        await pick(caller, symbol)
        await expect(button(listener, "Can't hear it?")).to_be_visible()
        await expect(listener.locator(".banner")).to_have_text("Find it on your board")
        await expect(button(caller, "Can't hear it?")).to_have_count(0)
        await cell(board, symbol).click()
        await expect(binh.locator(".friends .state")).to_have_text("answered")
        # Through the free centre, one mark is one away.
        await expect(binh.locator(".friends b")).to_have_count(int(turn > 0))
        await binh.locator(".cell:not(.free)").filter(has_not_text=symbol).first.click()
        if turn < 2:
            await expect(binh.locator(".friends .state")).to_have_text("right")
            await expect(binh.locator(".friends")).to_be_in_viewport(ratio=0.99)

    for page in (an, binh):
        ending = page.get_by_test_id("ending")
        await expect(ending.locator(".winners .glyph")).to_have_text(line)
        await expect(ending.locator(".standings .name")).to_have_text(["An", "Bình"])
    # The one that Bình picked was no question for him.
    await expect(binh.locator(".practise .glyph")).to_have_text([line[0], line[2]])
    await binh.get_by_test_id("ask-again").click()
    await expect(an.locator(".askers")).to_contain_text("Bình")
    assert await axe_violations(binh) == []
    await an.get_by_test_id("play-again").click()
    await expect(binh.get_by_text("Get ready to listen")).to_be_visible()
    await expect(binh.get_by_test_id("ending")).to_have_count(0)


async def test_a_spoken_call_can_be_cancelled(browser, url):
    page = await browser.open(url)
    await quick_play(page)
    await page.get_by_test_id("microphone").click()
    await page.wait_for_function("() => window.recognisers.length")
    await page.clock.install(time=0)
    await page.clock.pause_at(60)
    await page.evaluate("recognisers[0].onresult({ results: [[{ transcript: 'กอไก่' }]] })")
    await button(page, "Cancel").click()
    await page.clock.run_for(5000)
    await expect(page.get_by_text("Tap it to call it")).to_be_visible()
    await expect(page.get_by_test_id("reveal")).to_have_count(0)
