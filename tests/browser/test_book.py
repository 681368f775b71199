"""The class book: a lesson goes in, is corrected, moves to another browser, and is printed."""

import json
import re
import time

from playwright.async_api import expect

from bench.made_up_book import DAY_MS, made_up_book
from tests.browser.book_pages import add_class, import_book, open_tab_of_book, tap_name, term_rows
from tests.browser.pages import (
    TABLET,
    axe_violations,
    button,
    cell,
    downloaded,
    open_options,
    open_tab,
    pick,
    upload,
)
from tests.browser.test_access import NARROW, Sweep
from tests.support.client import find

LETTERS = "กจฎฏดตบปอ"
CALLS = "ฎดบ"
REGISTER = "No.\tName\tParent\n1\tAnn\tMay\n2\tBo\tJo\n3\tCho\tKim\n4\tน้ำ\tฝน\n5\t=Eve\tAl"
A_WEDNESDAY = 1_799_236_800
COUNTS = ("Right", "Wrong", "Unanswered")


def with_last_week(exported):
    """Ann had slept through every letter."""
    book = json.loads(exported)
    (group,) = book["classes"]
    row = {"key": "1", "name": "Ann", "pupilId": group["pupils"][0]["id"], "mistakes": []}
    result = {"id": "old", "classId": group["id"], "kind": "game", "lessonName": "Mid class"}
    result |= {"at": time.time() * 1000 - 7 * DAY_MS, "language": "th", "deck": "letters"}
    result |= {"symbols": list(LETTERS), "rows": [row | {"marks": ",".join("u" * 9)}]}
    return json.dumps(book | {"results": [result]}).encode()


async def counts(page):
    rows = await term_rows(page)
    return {name: [int(row[column]) for column in COUNTS] for name, row in rows.items()}


async def play_review(browser, teacher, url, connect):
    """Ann is right, Bo answers once, Cho joins twice, and น้ำ is wrong and drops out."""
    await button(teacher, "Review what we missed").click()
    await open_options(teacher)
    await expect(teacher.get_by_label("Keep results in the book of")).to_contain_text("3B")
    ann = await browser.open(teacher.url)
    await expect(ann.locator(".class-names button")).to_have_count(5)
    await expect(ann.get_by_label("Your name")).not_to_be_focused()
    bo, lost_phone, cho, nam = clients = [await connect(url) for _ in range(4)]
    for client, name in zip(clients, ("Bo", "Cho", "Cho", "น้ำ"), strict=True):
        await client.do("room:join", code=teacher.url[-6:], name=name)
    await lost_phone.close()
    await expect(ann.locator(".class-names button:enabled")).to_have_count(2)
    assert await axe_violations(ann) == []
    await tap_name(ann, "Ann")
    await expect(teacher.get_by_text("Not here yet")).to_have_text("Not here yet (1): =Eve")
    await button(teacher, "Start").click()
    for symbol in CALLS:
        await pick(teacher, symbol)
        await expect(button(ann, "Not on my board")).to_be_visible()
        is_there = await cell(ann, symbol).count()
        await (cell(ann, symbol) if is_there else button(ann, "Not on my board")).click()
        await cho.answer(symbol)
        if symbol == CALLS[0]:
            await bo.answer(symbol)
            (board,) = (await nam.sync())["you"]["boards"]
            await nam.answer("ฏ" if find(board, "ฏ") else "ก")
        await expect(teacher.locator(".players .answered")).to_have_count(2 + 2 * (symbol == "ฎ"))
        await teacher.get_by_test_id("reveal").click()
        await expect(teacher.locator(".tally .right").first).to_be_visible()
        await nam.close()
        await expect(teacher.locator(".players .absent")).to_have_count(2)


async def test_a_lesson_goes_into_the_book_and_the_book_moves(browser, url, connect):
    teacher = await browser.open(f"{url}/#book", TABLET)
    await add_class(teacher, "3B", REGISTER)
    await import_book(teacher, with_last_week(await downloaded(teacher, "Export the book")))
    other_tab = await open_tab(teacher.context, f"{url}/#book")
    await play_review(browser, teacher, url, connect)

    await button(teacher, "Menu").click()
    await button(teacher, "Report").click()
    await expect(teacher.locator(".overall p")).to_have_text("70% right, of 10 asked")
    sleeper = teacher.get_by_role("row").filter(has_text="Bo").get_by_role("cell")
    await expect(sleeper).to_contain_text(["33%", "1", "0", "2"])
    assert await axe_violations(teacher) == []
    await teacher.close()

    teacher = other_tab
    await expect(teacher.locator(".overall p")).to_have_text("37% right, of 19 asked")
    await button(teacher, "Who was who?").click()
    await expect(teacher.get_by_label("Who was Cho (2)?").locator(":checked")).to_have_text("Cho")
    await button(teacher, "Save").click()
    await expect(button(teacher, "Who was who?")).to_have_count(0)
    await open_tab_of_book(teacher, "Lessons")
    await button(teacher, "Review").click()
    await teacher.get_by_label("Who was Bo?").select_option(label="=Eve")
    await expect(teacher.get_by_text("Joined as Bo")).to_be_visible()
    await teacher.keyboard.press("Escape")
    expected = {"Ann": [3, 0, 9], "Bo": [0, 0, 0], "Cho": [3, 0, 0], "น้ำ": [0, 1, 0]}
    expected |= {"'=Eve": [1, 0, 2], "Everyone": [7, 1, 11]}
    assert await counts(teacher) == expected
    term = await term_rows(teacher)
    assert term["'=Eve"]["Still missed"] in ("ด, บ", "บ, ด")

    await teacher.clock.set_fixed_time(time.time() + 7 * 86_400)
    await teacher.reload()
    await expect(teacher.get_by_text("Keep a copy in a file")).to_be_visible()
    exported = await downloaded(teacher, "Export the book")
    await expect(teacher.get_by_text("Keep a copy in a file")).to_have_count(0)

    fresh = await browser.open(f"{url}/#book")
    await import_book(fresh, exported)
    for spoilt, message in (
        (exported[:-9], "JSON|read"),
        (exported.replace(b'"version":2', b'"version":3', 1), "newer"),
        (exported.replace(b'"marks":"', b'"marks":"?'), "damaged"),
    ):
        await upload(fresh, spoilt)
        await expect(fresh.get_by_role("alert")).to_contain_text(re.compile(message))
    await import_book(fresh, exported)
    assert await term_rows(fresh) == term

    await open_tab_of_book(fresh, "Pupils")
    await button(fresh, "Cho").click()
    await button(fresh, "Delete the pupil").click()
    await button(fresh, "Delete for good").click()
    await expect(fresh.locator(".book-list li")).to_have_count(4)
    assert not re.search(rb"\bcho\b", await downloaded(fresh, "Export the book"), re.IGNORECASE)
    await fresh.get_by_text("Rename or delete this class").click()
    await button(fresh, "Delete the class").click()
    await button(fresh, "Delete for good").click()
    await add_class(fresh, "Next year", "Dao")
    left = json.loads(await downloaded(fresh, "Export the book"))
    assert ([group["name"] for group in left["classes"]], left["results"]) == (["Next year"], [])


async def test_a_full_term_fits_a_small_phone_and_one_sheet_a_child(browser, url):
    book = made_up_book(classes=1, pupils=6, lessons=45, now_ms=A_WEDNESDAY * 1000)
    book["classes"][0]["pupils"][0]["name"] = "W" * 24
    book["results"][-1]["lessonName"] = "A lesson with a very long name " * 5
    sweep = Sweep("th")
    page = await browser.open(f"{url}/#book", NARROW, locale="th", color_scheme="dark")
    await page.clock.set_fixed_time(A_WEDNESDAY)
    await sweep.check(page, "empty", ".class-choice")
    await sweep.dialog(page, "book.addClass")
    await upload(page, json.dumps(book).encode())
    await sweep.check(page, "progress", ".still-missed")
    await page.get_by_label(sweep.strings["book.period"]).select_option("4")
    await expect(page.locator(".weeks li")).to_have_count(4)
    await page.get_by_label(sweep.strings["book.period"]).select_option("")
    for tab, ready in (("lessons", ".who-was-who"), ("pupils", ".pupil-title")):
        await open_tab_of_book(page, sweep.strings[f"book.tab.{tab}"])
        await sweep.check(page, tab, ".book-list")
        if tab == "pupils":
            await check_sheets(sweep, page, book["classes"][0]["pupils"])
        await page.locator(".book-list button").first.click()
        await sweep.check(page, ready, ready)
        await page.keyboard.press("Escape")
    assert sweep.faults == {}


async def check_sheets(sweep, page, pupils):
    await page.evaluate("window.print = () => { window.printed = true }")
    await sweep.press(page, "book.printAll")
    await page.wait_for_function("() => window.printed")
    for pupil, text in zip(pupils, await page.locator(".sheet").all_text_contents(), strict=True):
        assert [other for other in pupils if other["name"] in text] == [pupil]
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == len(pupils)
