"""The class books, homework and progress that each release left in a browser, or in a file."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.book_pages import import_book, term_rows
from tests.browser.homework_pages import answer_words, finish, phone, start_as
from tests.browser.pages import TABLET, button, downloaded, open_lesson, upload
from tests.releases.rooms import fixture, releases_with
from tests.server.test_stored_rooms import InSqlite
from thaibingo.server.storage.sqlite_file import FILE_NAME

with_a_term = pytest.mark.parametrize("release", releases_with("term"))


def holding(url, storage):
    return {"cookies": [], "origins": [{"origin": url, **storage}]}


def marks(rows):
    return {name: [row["Right"], row["Wrong"], row["Unanswered"]] for name, row in rows.items()}


@with_a_term
async def test_a_book_opens_whole_from_the_browser_and_from_its_file(browser, url, release):
    term = fixture(release, "term")
    page = await browser.open(f"{url}/#book", TABLET, storage_state=holding(url, term["teacher"]))
    assert marks(await term_rows(page)) == marks(term["rows"])
    await page.goto(f"{url}/#class")
    await expect(await open_lesson(page, "Pets")).to_contain_text("แมว")

    fresh = await browser.open(f"{url}/#book", TABLET)
    await import_book(fresh, term["file"].encode())
    assert marks(await term_rows(fresh)) == marks(term["rows"])
    await fresh.goto(f"{url}/#{term['links']['result']}")
    await expect(fresh.get_by_text("Already in your book")).to_be_visible()


@with_a_term
@pytest.mark.parametrize("kind", ["short", "long"])
async def test_homework_that_was_set_can_be_done(browser, serve, tmp_path, release, kind):
    term = fixture(release, "term")
    InSqlite(tmp_path / "data" / FILE_NAME).fill(term["server"])
    page = await phone(browser, f"{(await serve()).url}/#{term['links'][kind]}")
    await start_as(page, "Bee")
    await finish(page, await answer_words(page))


@with_a_term
async def test_a_result_that_waited_on_the_server_is_collected(browser, serve, tmp_path, release):
    term = fixture(release, "term")
    InSqlite(tmp_path / "data" / FILE_NAME).fill(term["server"])
    url = (await serve()).url
    storage = json.loads(json.dumps(term["teacher"]).replace(term["origin"], url))
    page = await browser.open(f"{url}/#class", TABLET, storage_state=holding(url, storage))
    await expect(page.get_by_text("3 of 14 done")).to_be_visible()


@pytest.mark.parametrize("release", releases_with("progress"))
async def test_progress_opens_whole_from_the_browser_and_from_its_file(browser, url, release):
    progress = fixture(release, "progress")
    (was,) = progress["file"]["learners"]
    stored = await browser.open(url, storage_state=holding(url, progress["storage"]))
    imported = await browser.open(url)
    await button(imported, "Settings").click()
    await expect(button(imported, "Import progress")).to_be_visible()
    await upload(imported, json.dumps(progress["file"]).encode())
    await expect(imported.get_by_text("Progress imported")).to_be_visible()
    await imported.reload()

    for page in (stored, imported):
        await expect(page.get_by_test_id("path")).to_contain_text("Lesson 2")
        await button(page, "Settings").click()
        (now,) = json.loads(await downloaded(page, "Export progress"))["learners"]
        assert answers(now) == answers(was) != {}


def answers(learner):
    return {symbol: (item["right"], item["missed"]) for symbol, item in learner["items"].items()}
