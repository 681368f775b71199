"""Correcting a word list before playing it."""

import base64
import json

from playwright.async_api import expect

from tests.browser.pages import (
    PYTHON_STARTS_MS,
    TABLET,
    axe_violations,
    button,
    keep_offline,
    menu,
    new_game,
    open_settings,
    upload,
)
from tests.words.samples import workbook

ANIMALS = {"กระต่าย": "🐰", "สุนัข": "🐶", "ผีเสื้อ": "🦋", "สิงโต": "🦁"}


async def open_editor(page):
    await page.locator(".lesson-kinds").get_by_role("button", name="Own words").click()
    editor = page.get_by_role("dialog", name="Your own words")
    await expect(editor).to_be_visible()
    return editor


async def begin(browser, url, *args, **options):
    page = await browser.open(f"{url}/#class", *args, **options)
    await button(page, "New lesson").click()
    return page, await open_editor(page)


def field(editor, role, row):
    return editor.get_by_label(f"{role}, row {row}", exact=True)


def tick(editor, row):
    return editor.get_by_role("checkbox", name=f"Row {row}:")


def status(editor):
    return editor.get_by_role("status")


async def link_of(page):
    if not await button(page, "Link to this lesson").is_visible():
        await page.get_by_text("More options").click()
    await button(page, "Link to this lesson").click()
    link = await page.get_by_role("textbox", name="Link to this lesson").input_value()
    await page.keyboard.press("Escape")
    return link


async def use(page):
    """The words that the lesson then has."""
    await button(page, "Use these words").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    packed = (await link_of(page)).rsplit(".", 1)[1]
    return json.loads(base64.urlsafe_b64decode(packed + "=="))["words"]


async def said(page):
    words = await (await page.wait_for_function("() => window.spoken.shift()")).json_value()
    return words["text"], words["lang"]


async def test_doubts_are_answered_rows_are_mended_and_no_edit_is_lost(browser, url):
    page, editor = await begin(browser, url)
    text = f"# Week 3\nสัตว์\nแมว,cat,mèo\nหมา,dog,chó\nนก,bird,{'x' * 81}\nปลา,fish,cá"
    await editor.get_by_label("Paste or type your words").fill(text)
    await expect(status(editor)).to_have_text("4 words 2 left out")
    await expect(editor).to_contain_text("Is “สัตว์” a word or a heading?")
    await expect(button(editor, "A heading")).to_have_attribute("aria-pressed", "true")

    await editor.get_by_label("Column 3").select_option("meaning")
    await expect(editor.get_by_label("Column 2")).to_have_value("ignored")
    await expect(editor).to_contain_text("is longer than 80 characters")
    await expect(status(editor)).to_have_text("3 words 3 left out")
    assert await axe_violations(page) == []
    await field(editor, "Meaning", 5).fill("chim")
    await tick(editor, 4).uncheck()
    await button(editor, "A word").click()
    await button(editor, "Hear แมว").click()
    assert await said(page) == ("แมว", "th-TH")

    await editor.get_by_label("Paste or type more words").fill("gà = ไก่\nmèo con = แมว")
    await page.mouse.click(2, 2)
    await expect(editor).to_have_count(0)
    await page.reload()
    await open_editor(page)
    await expect(status(editor)).to_have_text("5 words 2 left out")
    words = [
        {"word": "สัตว์"},
        {"word": "แมว", "meaning": "mèo, mèo con"},
        {"word": "นก", "meaning": "chim"},
        {"word": "ปลา", "meaning": "cá"},
        {"word": "ไก่", "meaning": "gà"},
    ]
    assert await use(page) == words

    await open_editor(page)
    await expect(tick(editor, 4)).not_to_be_checked()
    await expect(field(editor, "Not used", 3)).to_have_value("cat")
    await button(editor, "New list").click()
    await expect(editor.get_by_label("Paste or type your words")).to_be_focused()
    await page.keyboard.press("Escape")
    await open_editor(page)
    await button(editor, "Undo").click()
    assert await use(page) == words


async def test_a_swapped_list_is_heard_in_its_language_and_never_guessed_again(browser, url):
    options = {"voices": ["vi-VN", "en-US"], "permissions": ["clipboard-read", "clipboard-write"]}
    page, editor = await begin(browser, url, TABLET, **options)
    text = "cat\tแมว\ncon chó\tหมา\ncon vịt\tเป็ด\ncon cá\tปลา"
    await page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    await editor.get_by_label("Paste or type your words").press("ControlOrMeta+v")
    await expect(button(editor, "Add words")).to_be_focused()
    board = editor.get_by_role("region", name="Board")
    await expect(board).to_contain_text("เป็ด")
    await button(editor, "Swap word and meaning").click()
    await field(editor, "Word", 1).fill("con mèo")
    await page.keyboard.press("Enter")
    await expect(field(editor, "Word", 2)).to_be_focused()
    await button(board, "con mèo").click()
    assert await said(page) == ("con mèo", "vi-VN")
    words = await use(page)
    assert words[0] == {"word": "con mèo", "meaning": "แมว"}

    # Another device has only the words, and the importer would take the Thai for the word.
    other = await browser.open(await link_of(page))
    await other.get_by_text("For the teacher").click()
    await button(other, "Change the lesson").click()
    editor = await open_editor(other)
    await expect(field(editor, "Word", 3)).to_have_value("con vịt")
    await tick(editor, 4).uncheck()
    assert await use(other) == words[:3]


async def test_each_sheet_keeps_its_edits_and_a_long_list_shows_its_faults(browser, url):
    page, editor = await begin(browser, url)
    many = [
        (f"word{a}{b}", f"nghĩa {a}{b}")
        for a in "abcdefghijklmnopqrst"
        for b in "abcdefghijklmnopqrstuvwxy"
    ]
    many[450] = ("x" * 41, "dài")
    await upload(editor, workbook(one=[("แมว", "cat"), ("หมา", "dog")], two=many), "weeks.xlsx")
    sheet = editor.get_by_label("Which sheet has your words?")
    await sheet.select_option("one")
    await field(editor, "Meaning", 2).fill("hound")
    await sheet.select_option("two")
    await expect(status(editor)).to_have_text("499 words 1 left out")
    assert await editor.get_by_role("row").count() < 100
    await button(editor, "1 to check").click()
    await expect(field(editor, "Word", 451)).to_be_in_viewport()
    await field(editor, "Word", 451).fill("long")
    await expect(status(editor)).to_have_text("500 words")
    await sheet.select_option("one")
    await expect(field(editor, "Meaning", 2)).to_have_value("hound")

    await button(editor, "Add words").click()
    await upload(editor, b"PK\x03\x04 cut short", "bad.xlsx")
    await expect(editor.get_by_role("alert")).to_contain_text("bad.xlsx: The workbook is damaged")
    assert [word["meaning"] for word in await use(page)] == ["cat", "hound"]


async def test_a_list_is_pasted_and_mended_with_the_server_gone(browser, process):
    server = await process().start()
    page = await browser.open(server.url)
    await keep_offline(page)
    server.stop()
    await page.reload()
    await new_game(page, "Same screen")
    await open_settings(page)
    editor = await open_editor(page)
    for data in (workbook(one=[("แมว",)]), "แมว,cat".encode("cp874")):
        await upload(editor, data, f"{len(data)}.csv")
        await expect(editor.get_by_role("alert")).to_contain_text(f"{len(data)}.csv: Only the game")
    await editor.get_by_label("Paste or type your words").fill("แมว (maew) cat\nหมา (maa) dog")
    await expect(status(editor)).to_have_text("2 words", timeout=PYTHON_STARTS_MS)
    await field(editor, "Word", 2).fill("สุนัข")
    await upload(editor, "นก\tbird\nปลา\tfish".encode("utf-16"), "notepad.txt")
    await expect(status(editor)).to_have_text("4 words")
    await button(editor, "Use these words").click()
    await expect(page.locator(".samples button .name")).to_have_text(["แมว", "สุนัข", "นก", "ปลา"])


async def test_a_list_is_pasted_on_a_static_site(browser, static_site):
    page = await browser.open((await static_site(path="/bingo/")).url)
    await new_game(page, "Same screen")
    await open_settings(page)
    editor = await open_editor(page)
    await editor.get_by_label("Paste or type your words").fill("กา ขา\nปู งู")
    await expect(status(editor)).to_have_text("4 words", timeout=PYTHON_STARTS_MS)
    await button(editor, "Use these words").click()
    await expect(page.locator(".samples button .name")).to_have_text(["กา", "ขา", "ปู", "งู"])


async def test_a_lists_emoji_and_romanisation_reach_the_link_the_room_and_the_game(browser, url):
    page, editor = await begin(browser, url)
    rows = [f"{word},{emoji},sound {at}" for at, (word, emoji) in enumerate(ANIMALS.items())]
    await editor.get_by_role("textbox").fill("\n".join(["word,picture,romanization", *rows]))
    await expect(status(editor)).to_have_text("4 words")
    assert (await use(page))[0] == {"word": "กระต่าย", "roman": "sound 0", "picture": "🐰"}
    await page.get_by_label("Each turn").select_option("picture")

    pupil = await browser.open(await link_of(page))
    await button(pupil, "Start").click()
    await pupil.get_by_test_id("draw").click()
    emoji = await pupil.locator(".question .drawing").text_content()
    await pupil.get_by_test_id("reveal").click()
    await expect(pupil.locator(".face.shown")).to_have_text(
        {e: w for w, e in ANIMALS.items()}[emoji]
    )
    await expect(pupil.locator(".call-display .pictured .drawing")).to_have_text(emoji)
    roman = f"sound {[*ANIMALS.values()].index(emoji)}"
    await expect(pupil.locator(".call-display .gloss.large")).to_have_text(roman)

    await menu(pupil, "Change the lesson")
    editor = await open_editor(pupil)
    await expect(field(editor, "Picture", 2)).to_have_value("🐶")
    await expect(field(editor, "Romanised", 2)).to_have_value("sound 1")


async def test_the_dictionary_fills_in_what_she_has_not_typed(browser, url):
    page, editor = await begin(browser, url)
    await editor.get_by_label("Paste or type your words").fill("แมว\nทางออก\nกาแฟ")
    await expect(field(editor, "Meaning", 2)).to_have_value("exit")
    await field(editor, "Meaning", 1).fill("kitty")
    await field(editor, "Meaning", 3).fill("")
    await button(editor, "Fill in gaps").click()
    await expect(field(editor, "Meaning", 3)).to_have_value("coffee")
    words = await use(page)
    assert [word["meaning"] for word in words] == ["kitty", "exit", "coffee"]
    assert "cat" in words[0]["picture"]
