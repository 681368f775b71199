"""A lesson made of a teacher's photos, wherever it goes."""

import asyncio
import base64
import json

from playwright.async_api import expect

from tests.browser.book_pages import add_class, import_book, tap_name
from tests.browser.homework_pages import phone, start_as
from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    TABLET,
    axe_violations,
    button,
    downloaded,
    new_lesson,
    open_lesson,
    play_lesson,
    save_lesson,
    upload,
)
from tests.browser.paper_pages import NO_PRINTER, print_with
from tests.browser.picture_pages import (
    PLACE,
    add_pictures,
    expect_upright,
    hand_over,
    own_pictures,
    photo,
)
from tests.server.conftest import http  # noqa: F401
from tests.server.test_homework import Api, result
from tests.support.process import free_port

# Her keyboard splits ำ in two, which the importer mends.
TYPED = "กระทง = float\nโคม = lantern\nน\u0e49\u0e4d\u0e32 = water\nพลุ = fireworks\nดวงจันทร์ = moon"
FILES = ["กระทง.JPG", "02 Lantern (1).jpg", "น้ำ.jpeg", "เทียน - candle.jpg", "ธูป_incense.jpg"]


def row_of(page, word):
    return page.locator("tbody").filter(has=button(page, f"Picture for {word}"))


async def test_pictures_come_by_name_by_hand_and_by_search(browser, url):
    page = await browser.open(f"{url}/#class")
    await new_lesson(page)
    await button(page, "Own words").click()
    await upload(page, b"ftypheic", "IMG_0042.HEIC")
    await expect(page.get_by_role("alert")).to_contain_text("can't open IMG_0042.HEIC")
    await page.get_by_label("Paste or type").fill("แมว = cat\nกระทง = float\nโคม = lantern")
    for sought in ("meo", "แมว", "Cat"):
        await button(page, "Picture for แมว").click()
        await page.get_by_label("Search our pictures").fill(sought)
        found = page.get_by_role("list", name="Our pictures").get_by_role("button").first
        await expect(found).to_have_accessible_name("cat")
        assert sought != "Cat" or not await axe_violations(page)
        await found.click()
    await expect(row_of(page, "แมว").locator("img[src$='cat-face.svg']")).to_be_visible()

    await hand_over("drop", row_of(page, "กระทง"), await photo(page, "IMG_1.jpg", 0))
    await expect_upright(own_pictures(row_of(page, "กระทง")))
    meaning = row_of(page, "โคม").get_by_role("textbox").nth(1)
    await hand_over("paste", meaning, await photo(page, "image.png", 90))
    await expect_upright(own_pictures(row_of(page, "โคม")))
    await button(page, "Picture for โคม").click()
    assert await page.locator("input[capture=environment]").count() == 1
    await button(page, "Remove the picture").click()
    await expect(own_pictures(page.locator(".word-table"))).to_have_count(1)
    await page.get_by_role("button", name="Undo", exact=True).click()
    await expect(own_pictures(page.locator(".word-table"))).to_have_count(2)


async def test_a_lesson_of_photos_is_played_printed_set_and_moved(browser, serve, http):  # noqa: F811
    port = free_port()
    public = f"http://{PLAIN_HTTP_HOST}:{port}"
    url = (await serve(port=port, public_url=public)).url
    teacher = await browser.open(f"{url}/#class", TABLET, script=NO_PRINTER)
    await add_class(teacher, "Saturday", "Nok\nLan")
    await button(teacher, "Easier boards").click()
    await button(teacher, "Nok").click()
    await expect(button(teacher, "Nok")).to_have_attribute("aria-pressed", "true")
    await teacher.keyboard.press("Escape")
    await new_lesson(teacher, "Loy Krathong")
    await button(teacher, "Own words").click()
    names = [*FILES, "fireworks.jpg", "ดวงจันทร์.jpg", "ใบตอง banana leaf.jpg"]
    photos = [await photo(teacher, name, 45 * at) for at, name in enumerate(names)]
    # She doesn't wait for the list to be read.
    await teacher.get_by_label("Paste or type").fill(TYPED)
    await add_pictures(teacher, photos)
    await expect(teacher.get_by_text("by name: 5. Pictures in new rows: 3.")).to_be_visible()
    await expect(teacher.get_by_text("8 words")).to_be_visible()
    await button(teacher, "Use these words").click()
    sheet = await save_lesson(teacher)
    await expect(own_pictures(sheet)).to_have_count(8)

    await button(sheet, "Link to this lesson").click()
    await expect(teacher.get_by_text("A link can't carry your own pictures")).to_be_visible()
    link = await teacher.get_by_role("textbox", name="Link to this lesson").input_value()
    assert b"own:" not in base64.urlsafe_b64decode(link.rsplit(".", 1)[1] + "==")
    file = await downloaded(teacher, "Save as a file")
    shrunk = [base64.b64decode(each) for each in json.loads(file)["pictures"].values()]
    assert len(shrunk) == 8
    assert not [each for each in shrunk if PLACE in each or b"Exif" in each]

    await teacher.reload()
    await button(await open_lesson(teacher, "Loy Krathong"), "Print").click()
    assert list(map(len, await print_with(teacher, "Print new boards"))) == [9, 4]
    paper = teacher.locator(".sheets [role=grid]").first
    assert await own_pictures(paper).evaluate_all("all => new Set(all.map(e => e.src)).size") == 8
    await teacher.reload()

    code = await play_lesson(teacher, "Loy Krathong")
    nok, lan = [await browser.open("about:blank") for _ in range(2)]
    fetched, has_all, wifi = set(), asyncio.Event(), asyncio.Event()

    def note(asked):
        if "/api/pictures/" in asked.url:
            fetched.add(asked.url)
        if len(fetched) == 8:
            has_all.set()

    lan.on("request", note)

    async def slowly(route):
        await wifi.wait()
        await route.continue_()

    await nok.route("**/api/pictures/*", slowly)
    for name, page in (("Nok", nok), ("Lan", lan)):
        await page.goto(f"{public}/r/{code}")
        await tap_name(page, name)
    await button(teacher, "Start").click()
    await expect(nok.get_by_role("gridcell")).to_have_count(4)
    wifi.set()
    await expect(own_pictures(nok.get_by_role("grid"))).to_have_count(4)
    await expect(lan.get_by_role("gridcell")).to_have_count(9)
    await expect(own_pictures(lan)).to_have_count(0)
    await teacher.get_by_test_id("draw").click()
    await teacher.get_by_test_id("reveal").click()
    await expect_upright(own_pictures(lan.locator(".call-display")))
    # All of them, whatever was called.
    async with asyncio.timeout(15):
        await has_all.wait()
    await button(teacher, "Leave").click()
    await button(teacher, "Close the room").click()
    await expect(teacher.locator(".room")).to_have_count(0)
    for page in (nok, lan):
        await page.context.close()

    await teacher.goto(f"{url}/#class")
    await button(await open_lesson(teacher, "Loy Krathong"), "Homework").click()
    await button(teacher, "Set homework").click()
    link = await teacher.get_by_label("Link for pupils").input_value()
    assert link.startswith(public)
    home = await phone(browser, link)
    await expect(own_pictures(home)).to_have_count(8)
    await start_as(home, "Nok")
    await expect(own_pictures(home.get_by_role("grid"))).to_have_count(4)
    await home.context.close()

    # She may be projecting the code when the first mark comes in.
    api, code = Api(http, url), link.rsplit("=", 1)[1]
    homework = (await api.ask("GET", f"/{code}"))["sheet"]["id"]
    done = result(1, homework=homework, name="Lan")
    assert await api.outcome("POST", f"/{code}/results", json=done) == "ok"
    marks, qr = teacher.get_by_role("list", name="Done"), teacher.get_by_role("img", name="QR code")
    await expect(marks).to_have_text("Lan", timeout=15_000)
    await expect(qr).to_be_visible()
    await button(teacher, "Show marks").click()
    await expect(marks).to_contain_text("1/3")
    await expect(qr).to_have_count(0)

    await teacher.goto(f"{url}/#book")
    book = await downloaded(teacher, "Export the book")
    fresh = await browser.open(f"{url}/#book", TABLET)
    await import_book(fresh, book)
    await fresh.goto(f"{url}/#class")
    await fresh.reload()
    await expect(own_pictures(await open_lesson(fresh, "Loy Krathong"))).to_have_count(8)

    colleague = await browser.open(f"{url}/#class")
    await expect(button(colleague, "Open a lesson")).to_be_visible()
    await upload(colleague, file)
    await expect(own_pictures(colleague.locator(".lesson-sheet"))).to_have_count(8)
