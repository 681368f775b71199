"""A Lô tô card on its own, beside a real bag."""

import json

from playwright.async_api import expect

from tests.browser.pages import (
    alone,
    board_symbols,
    button,
    card_menu,
    card_row,
    downloaded,
    expect_online,
    number,
    open_tab,
    spoken,
    upload,
)


async def test_crosses_made_with_no_network_show_their_win_and_outlast_the_page(
    browser, url, proxy
):
    network = await proxy(url)
    page = await alone(browser, network.url, "Just a card", voices=["vi-VN"])
    row = await card_row(page)
    await number(page, row[0]).click()
    network.cut()
    await expect_online(page, online=False)
    for symbol in row[1:4]:
        await number(page, symbol).click()
    await expect(page.locator(".waits")).to_have_text(f"Chờ số {row[4]}")
    # A Kinh would cut short words that have yet to begin.
    await page.wait_for_function("() => window.spoken.length")
    await number(page, row[4]).click()
    await expect(page.get_by_role("heading", name="Kinh!")).to_be_visible()
    await page.wait_for_function("() => window.spoken.at(-1).text === 'Kinh'")
    assert (await spoken(page))[0]["text"].startswith("Chờ")
    await button(page, "Undo").click()
    await expect(page.locator(".win")).to_be_hidden()
    await button(page, "Redo").click()

    await button(page, "Cards").click()
    await card_menu(page)
    await expect(page.get_by_role("button", name="Swap", exact=True)).to_be_hidden()
    assert json.loads(await downloaded(page, "Save file"))["crossed"] == list(map(int, row))
    await page.close()
    network.down = False
    page = await open_tab(page.context, network.url)
    await page.get_by_role("button", name="Carry on").first.click()
    await expect(page.locator(".cell.winning")).to_have_text(row)
    await page.wait_for_function("() => localStorage['thaibingo.unsentMarks'].includes('[]')")
    await page.reload()
    await expect(page.locator(".cell.winning")).to_have_text(row)


async def test_a_card_comes_back_with_its_crosses_and_is_never_lost_without_asking(browser, url):
    page = await alone(browser, url, "Just a card")
    card = page.locator(".boards").get_by_role("grid").first
    cells, row, marked = await board_symbols(card), await card_row(page), card.locator(".marked")
    question = page.get_by_role("dialog").last
    for symbol in row[:3]:
        await number(page, symbol).click()
    await button(page, "Cards").click()
    await card_menu(page)
    saved = json.loads(await downloaded(page, "Save file"))
    await card_menu(page)
    await upload(page, json.dumps({**saved, "crossed": [91]}).encode())
    await expect(page.get_by_role("alert")).to_contain_text("aren't numbers of its card")

    # The last release's files list no crosses.
    old = {key: saved[key] for key in ("format", "version", "cells")}
    for file, crossed in ((old, []), (saved, row[:3])):
        await card_menu(page)
        await upload(page, json.dumps(file).encode())
        await button(page, "Replace the card").click()
        await expect(marked).to_have_text(crossed)
    await card_menu(page)
    await page.get_by_role("button", name="Swap", exact=True).click()
    await expect(question).to_contain_text("that you imported will be lost. Crosses will be lost.")
    await button(page, "Cancel").click()

    await page.get_by_role("radio", name="2").check()
    await button(page, "Close").click()
    await number(card, row[3]).click()
    await page.get_by_role("grid").nth(1).locator(".cell:not(.blank)").first.click()
    await button(page, "Cards").click()
    await page.get_by_role("radio", name="1").click()
    await button(page, "Cancel").click()
    await expect(page.get_by_role("radio", name="2")).to_be_checked()
    await page.get_by_role("radio", name="1").click()
    await button(page, "Put cards away").click()
    await button(page, "Close").click()
    await expect(page.get_by_role("grid")).to_have_count(1)
    await expect(marked).to_have_text(row[:4])
    await button(page, "Undo").click()
    await expect(marked).to_have_text(row[:3])

    for symbol in row[3:]:
        await number(page, symbol).click()
    await button(page, "Play again").click()
    await expect(marked).to_have_count(0)
    await expect(card.get_by_role("gridcell")).to_have_text([text or "" for text in cells])
