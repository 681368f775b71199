import json
import re
import struct

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PROJECTOR,
    alone,
    board_symbols,
    button,
    call_numbers,
    card_menu,
    card_row,
    create_party,
    downloaded,
    in_game,
    join_room,
    menu,
    number,
    seated,
    spoken,
    upload,
)
from tests.voices.hearing import next_clip
from tests.voices.sounds import robot_clips
from thaibingo.shared.vietnamese import number_words

VOICES = ("vi-VN",)


async def last_said(page, text):
    await page.wait_for_function("text => window.spoken.at(-1)?.text === text", arg=text)


@pytest.mark.journey
async def test_a_party_with_a_host_a_big_screen_and_two_phones(browser, url):
    host = await browser.open(url, voices=VOICES)
    await create_party(host, "Chú Ba", ["None: a quick game", "Plain: hai mươi bốn"])
    await button(host, "Big screen").click()
    link = await host.get_by_label("Link to the big screen").input_value()
    await host.keyboard.press("Escape")
    screen = await browser.open(link, PROJECTOR, voices=VOICES)
    await button(screen, "Tap for sound").click()
    an, binh = [await browser.open(host.url, voices=VOICES) for _ in range(2)]
    await join_room(an, "An")
    await join_room(binh, "Bình")
    await expect(screen.locator(".show-crowd .name")).to_have_text(["An", "Bình"])
    await expect(host.get_by_role("grid")).to_have_count(0)
    await host.get_by_label("The host plays too").click()
    await expect(screen.locator(".show-crowd li")).to_have_count(3)

    # Only the big screen speaks, until the host says otherwise.
    await button(host, "Change settings").click()
    await host.get_by_text("More options").click()
    await expect(host.get_by_label("The big screen", exact=True)).to_be_checked()
    await host.get_by_label("Every device").click()
    await button(host, "Save").click()

    first = await card_row(an)
    await card_menu(an)
    await an.get_by_role("button", name="Swap", exact=True).click()
    await expect(an.get_by_role("grid")).not_to_contain_text("".join(first))
    await binh.get_by_role("radio", name="3").check()
    await expect(binh.get_by_role("grid")).to_have_count(3)
    row = await card_row(an)
    await button(host, "Start").click()
    await in_game(an)
    await expect(an.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    await expect(an.locator(".band")).to_have_text(["Minh Tân", "Loại đặc biệt", "Tấn tài tấn lộc"])

    await number(an, row[0]).click()
    await expect(an.get_by_text("hasn't been called yet")).to_be_visible()
    await call_numbers(host, row[:4])
    await last_said(screen, number_words(int(row[3])))
    for symbol in row[:4]:
        await number(an, symbol).click()
    await expect(an.locator(".waits")).to_have_text(f"Chờ số {row[4]}")
    await expect(number(an, row[4])).to_contain_class("awaited")
    await last_said(an, f"Chờ {number_words(int(row[4]))}")
    await expect(screen.locator(".show-cho .name")).to_have_text(["An"])

    await call_numbers(host, row[4:])
    await number(an, row[4]).click()
    for page in (an, binh, host, screen):
        await expect(page.get_by_role("heading", name="Kinh!")).to_be_visible()
        # A big screen says a Kinh that comes during its drum roll together with the number.
        await page.wait_for_function("() => window.spoken.at(-1)?.text.endsWith('Kinh')")
    orders = [f"{symbol} draw {order}" for order, symbol in enumerate(row, 1)]
    await expect(screen.locator(".show-winners .numeral")).to_have_text(orders)
    await expect(screen.locator(".show-ticket .won")).to_have_text(row)
    assert sum(said["text"].startswith("Chờ") for said in await spoken(an)) == 1

    await button(host, "Play on").click()
    await button(host, f"Take back {row[4]}").click()
    await expect(screen.locator(".show-winners")).to_be_hidden()
    await expect(an.locator(".cell.marked")).to_have_count(4)

    await button(host, "Start the automatic caller").click()
    await expect(button(host, "Pause")).to_be_in_viewport(ratio=0.99)
    await host.get_by_role("slider").fill("1")
    await expect(screen.get_by_role("timer")).to_be_visible()
    await expect(screen.locator(".master .drawn").nth(5)).to_be_visible()
    await button(host, "Pause").click()
    await expect(screen.locator(".show-paused")).to_have_text("Paused")
    await expect(button(host, "Resume")).to_be_visible()
    # Counted on a phone, since the big screen may still be rolling its drum for the last.
    drawn = int(re.sub(r"\D", "", await host.locator(".called h2").text_content()))
    await expect(screen.locator(".master .drawn")).to_have_count(drawn)
    for page in (an, binh):
        await expect(page.get_by_role("heading", name=f"Called ({drawn})")).to_be_visible()
        await expect(page.locator(".master small")).to_have_count(0)

    await menu(host, "Big screen")
    await host.get_by_label("Only the big screen speaks").click()
    await expect(host.get_by_label("Only the big screen speaks")).to_be_checked()
    for left in (1, 0):
        await host.keyboard.press("Escape")
        await expect(host.locator("dialog[open]")).to_have_count(left)
    await screen.close()
    await expect(host.get_by_text("This device says the calls")).to_be_visible()
    await host.evaluate("window.spoken = []")
    await button(host, "Resume").click()
    await host.wait_for_function("() => window.spoken.length")


async def test_just_a_card_crosses_undoes_redoes_and_survives_a_reload(browser, url):
    page = await alone(browser, url, "Just a card", voices=[])
    row, marked = await card_row(page), page.locator(".cell.marked")
    for symbol in (*row[:3], row[0]):
        await number(page, symbol).click()
    await expect(marked).to_have_text(row[1:3])
    for step, crossed in (("Undo", row[:3]), ("Undo", row[:2]), ("Redo", row[:3])):
        await button(page, step).click()
        await expect(marked).to_have_text(crossed)
    await number(page, row[3]).click()
    clips = robot_clips("vi")
    assert [(await next_clip(page))["bytes"] for _ in range(2)] == [
        clips["Chờ"],
        clips[number_words(int(row[4]))],
    ]
    await page.reload()
    await expect(marked).to_have_text(row[:4])
    await number(page, row[4]).click()
    await expect(page.get_by_role("heading", name="Kinh!")).to_be_visible()


async def test_just_the_caller_says_every_number_in_words_and_remembers_its_board(browser, url):
    page = await alone(browser, url, "Just the caller", voices=VOICES)
    rows = page.locator(".master tr")
    await expect(rows.first.locator("td")).to_have_text(["", *map(str, range(10, 90, 10))])
    await expect(rows.nth(10).locator("td")).to_have_text([""] * 8 + ["90"])
    numbers = [1, 5, 10, 11, 14, 15, 20, 21, 25, 90]
    for symbol in numbers:
        await call_numbers(page, [str(symbol)])
        await last_said(page, number_words(symbol))
    await button(page, "Master board").click()
    await page.reload()
    await expect(page.get_by_role("heading", name="Called (10)")).to_be_visible()
    await expect(page.locator(".master")).to_be_hidden()


async def test_a_number_typed_while_the_last_is_on_its_way_is_not_lost(browser, url, proxy):
    network = await proxy(url)
    page = await alone(browser, network.url, "Just the caller")
    await button(page, "Enter a number").click()
    field = page.get_by_label("The number from the bag")
    network.cut()
    for symbol in ("12", "34"):
        await field.fill(symbol)
        await field.press("Enter")
    await expect(field).to_have_value("34")
    network.down = False
    await expect(page.get_by_text("Last called: 12")).to_be_visible()
    await expect(button(page.get_by_role("dialog"), "Call")).to_have_attribute("aria-busy", "false")
    await field.press("Enter")
    await expect(page.get_by_text("Last called: 34")).to_be_visible()


async def test_a_card_is_saved_and_imported_and_a_bad_file_is_explained(browser, url, room):
    source = await alone(browser, url, "Just a card")
    cells = await board_symbols(source.get_by_role("grid"))
    await button(source, "Cards").click()
    await card_menu(source)
    saved = await downloaded(source, "Save file")
    await card_menu(source)
    image = await downloaded(source, "Save image")
    assert (image[1:4], struct.unpack(">II", image[16:24])) == (b"PNG", (1050, 1242))

    (host,) = await room(url, 1, start=False, variant="loto")
    page = await seated(browser, url, host)
    card = json.loads(saved)
    short_row = {**card, "cells": [[None] * 9, *card["cells"][1:]]}
    for data, message in [
        (saved[:-5], "isn't JSON"),
        (b"[1]", "holds something else"),
        (b" " * 200_000, "too large"),
        (json.dumps({**card, "version": 2}).encode(), "newer version"),
        (json.dumps({**card, "cells": "x"}).encode(), "9 rows of 9"),
        (json.dumps(short_row).encode(), "Row 1 has 0 numbers"),
    ]:
        await card_menu(page)
        await upload(page, data)
        await expect(page.get_by_role("alert")).to_contain_text(message)
    await card_menu(page)
    await upload(page, saved.decode().encode("utf-16"))
    await expect(page.get_by_role("gridcell")).to_have_text([symbol or "" for symbol in cells])

    await host.do("game:start")
    await host.move("game:call")
    await expect(page.get_by_role("heading", name="Called (1)")).to_be_visible()
    await menu(page, "Cards")
    await card_menu(page)
    await expect(button(page, "Save file")).to_be_visible()
    await expect(button(page, "Import")).to_be_hidden()
