"""A host's homework: who may see what, which hand-in counts, and a browser that forgets."""

from datetime import date, timedelta

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.book_pages import add_class, import_book, open_tab_of_book, term_rows
from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    TABLET,
    axe_violations,
    button,
    downloaded,
    new_lesson,
    open_lesson,
    save_lesson,
)
from tests.browser.test_term import packed
from tests.server.test_homework import Api, result
from thaibingo.server.sharing.host_secret import host_link, host_secret


async def test_one_mark_outlasts_a_wrong_tap_and_a_cleared_browser(browser, url, tmp_path):
    own_link = host_link(url, host_secret(tmp_path / "data"))
    teacher = await browser.open(own_link, TABLET)
    await teacher.goto(f"{url}/#class")
    await add_class(teacher, "3B", "Nok Srisuk\nNguyễn Thị Lan\nAnn Lee\nAnn Wu")
    await new_lesson(teacher, "Letters")
    await save_lesson(teacher)
    await teacher.keyboard.press("Escape")
    await button(await open_lesson(teacher, "Letters"), "Homework").click()
    await teacher.get_by_label("Address of that website").fill("a-b.trycloudflare.com")
    await button(teacher, "Set homework").click()
    await expect(teacher.get_by_text("can't count on that address")).to_be_visible()
    await teacher.get_by_label("In class").check()
    await teacher.get_by_label("Due date").fill(str(date.today() + timedelta(5)))
    await button(teacher, "Set homework").click()
    await expect(teacher.get_by_role("heading", name="Link for use in class")).to_be_visible()
    await expect(teacher.get_by_text("It won't open at home")).to_be_in_viewport()
    # She may be projecting the code.
    waiting = teacher.get_by_role("list", name="Not yet").get_by_role("listitem")
    await expect(waiting).to_have_text(["Nok", "Lan", "Ann L.", "Ann W."])
    code = (await teacher.get_by_label("Link for pupils").input_value())[-10:]

    async with aiohttp.ClientSession() as http:
        api = Api(http, url)
        sheet = (await api.ask("GET", f"/{code}"))["sheet"]
        assert (sheet["names"], "due" in sheet) == (["Nok", "Lan", "Ann L.", "Ann W."], True)
        noks = {"homework": sheet["id"], "name": "Nok"}
        await api.hand_in(code, 2, **noks, scores=[["ก", 8, 9, 9]], helped=[["ก", 2]])
        await api.hand_in(code, 1, **noks, scores=[["ก", 1, 9, 9]])
    await button(teacher, "Show marks").click()
    done = teacher.get_by_role("list", name="Done")
    await expect(done).to_have_text("Nok Srisuk8/92 with help")
    assert await axe_violations(teacher) == []
    await button(teacher, "Count this one instead").click()
    await expect(done).to_have_text("Nok Srisuk1/9")
    await teacher.get_by_label("Who was Nok?").first.select_option(label="Ann Wu")
    await expect(done).to_have_text("Nok Srisuk8/92 with helpAnn Wu1/9")
    await teacher.goto(f"{url}/#book")
    await expect(teacher.get_by_text("a copy is kept")).to_be_visible()
    rows = await term_rows(teacher)
    assert [rows["Nok Srisuk"][each] for each in ("% right", "Right with help")] == ["89", "2"]
    older = await downloaded(teacher, "Export the book")

    await open_tab_of_book(teacher, "Pupils")
    await button(teacher, "Ann Wu").click()
    await button(teacher, "Delete the pupil").click()
    await button(teacher, "Delete for good").click()
    await import_book(teacher, older)
    await expect(teacher.get_by_role("alert")).to_contain_text("Ann Wu")
    await expect(teacher.locator(".book-list li")).to_have_count(3)
    async with teacher.expect_response(lambda reply: is_copied_with(reply, "Ann Wu")):
        await button(teacher, "Bring them back").click()
    await teacher.context.close()

    cleared = await browser.open(own_link, TABLET)
    await expect(cleared.get_by_text("Your class book is back")).to_be_visible()
    await cleared.goto(f"{url}/#class")
    await expect(cleared.get_by_text("2 of 4 done")).to_be_visible()
    await expect(cleared.get_by_role("combobox").locator(":checked")).to_have_text("3B")
    await button(cleared, "Class book").click()
    assert await term_rows(cleared) == rows

    classmate = await browser.open(f"{url}/#result=1.{packed(result(3, **noks))}")
    await expect(classmate.get_by_role("alert")).to_contain_text("This link is for the teacher")
    await expect(classmate.locator(".homework-done")).to_have_count(0)


@pytest.mark.parametrize("host", [PLAIN_HTTP_HOST, "127.0.0.1"])
async def test_a_link_is_never_the_tunnels(browser, url, host):
    site = url.replace("127.0.0.1", host)
    teacher = await browser.open(f"{site}/#class")
    shared = {"url": "https://a-b.trycloudflare.com/r/AAAA", "reachable": True, "qr": []}
    await teacher.route("**/api/invite/*", lambda route: route.fulfill(json=shared))
    await button(await open_lesson(teacher, "Animals"), "Homework").click()
    if host == PLAIN_HTTP_HOST:
        await expect(teacher.get_by_label("At home, on this site")).to_be_checked()
    else:
        await expect(teacher.get_by_label("At home, on another website")).to_be_checked()
        await teacher.get_by_label("In class").check()
    await button(teacher, "Set homework").click()
    assert (await teacher.get_by_label("Link for pupils").input_value()).startswith(site)


def is_copied_with(reply, name):
    return reply.ok and reply.request.method == "PUT" and name in reply.request.post_data
