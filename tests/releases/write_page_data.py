"""Has a release's page keep a term, homework and a learner's progress, and saves what it stored.

python -m tests.releases.write_page_data CHECKOUT tests/releases/RELEASE

Run it at the release, whose screens the browser tests' helpers then drive. Build its page first.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

import aiohttp
from playwright.async_api import async_playwright, expect

from tests.browser import test_path as path
from tests.browser import test_term as term_steps
from tests.browser.book_pages import add_class
from tests.browser.homework_pages import link_to_result
from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    TABLET,
    Browser,
    button,
    downloaded,
    new_lesson,
    save_lesson,
)
from tests.browser.test_term import NAMES, WORDS, Term, do_homework, set_homework
from tests.releases.write_rooms import FLAGS, dump_sqlite, save
from tests.server.test_homework import Api
from tests.support.client import Client
from tests.support.process import ServerProcess


async def storage_of(page):
    (origin,) = (await page.context.storage_state(indexed_db=True))["origins"]
    return {key: value for key, value in origin.items() if key != "origin"}


async def a_term(browser, url, api):
    teacher = await browser.open(url, TABLET)
    term = Term(teacher)
    await term.next_week(url)
    await add_class(teacher, "3B", "\n".join(NAMES))
    await new_lesson(teacher, "Pets")
    await button(teacher, "Own words").click()
    await teacher.get_by_label("Paste or type your words").fill("\n".join(WORDS))
    await button(teacher, "Use these words").click()
    await teacher.get_by_text("More options").click()
    await teacher.get_by_label("3×3").check()
    await save_lesson(teacher)
    await teacher.keyboard.press("Escape")
    await term_steps.teach(term, 1, url, lambda url: Client().connect(url), NAMES[:5])

    short_link = await set_homework(teacher)
    code = short_link.rpartition("=")[2]
    sheet = (await api.ask("GET", f"/{code}"))["sheet"]

    async def hand_in(name):
        await api.ask("POST", f"/{code}/results", json=term.result("short", sheet, name))

    pupil = await do_homework(term, "short", browser, short_link, NAMES[2], ["wrong"])
    await hand_in(NAMES[3])
    await term_steps.expect_done(teacher, 2)

    await term.next_week(url)
    long_link = await set_homework(teacher, f"{url}/".replace("127.0.0.1", PLAIN_HTTP_HOST))
    other = await do_homework(term, "long", browser, long_link, "Lan", ["unanswered"])
    result_link = await link_to_result(other)
    await teacher.get_by_label("Paste pupils' links").fill(result_link)
    await term_steps.expect_done(teacher, 1)

    await teacher.goto("about:blank")
    await teacher.goto(f"{url}/#book")
    stored = {
        "rows": await term.check_book(teacher),
        "file": (await downloaded(teacher, "Export the book")).decode(),
        "teacher": await storage_of(teacher),
        "pupil": await storage_of(pupil),
    }
    await teacher.context.close()
    await hand_in(NAMES[4])
    links = {"short": short_link, "long": long_link, "result": result_link}
    fragments = {kind: link.partition("#")[2] for kind, link in links.items()}
    return {**stored, "links": fragments, "origin": url}


async def a_learner(browser, url):
    """Has passed lesson 1, and is on the second card of lesson 2."""
    page = await browser.open(url)
    await page.get_by_test_id("path").click()
    await expect(page.get_by_test_id("introduction")).to_be_visible()
    await path.meet_everything(page)
    await path.finish(page)
    await page.get_by_test_id("done").click()
    await button(page, "Start lesson 2").click()
    await expect(page.get_by_test_id("introduction")).to_be_visible()
    await page.get_by_test_id("next").click()
    await page.goto(url)
    await button(page, "Settings").click()
    file = json.loads(await downloaded(page, "Export progress"))
    return {"storage": await storage_of(page), "file": file}


async def write(checkout, target):
    with tempfile.TemporaryDirectory() as folder:
        server = await ServerProcess(Path(folder) / "server", *FLAGS, cwd=checkout).start()
        try:
            async with async_playwright() as playwright, aiohttp.ClientSession() as http:
                browser = await Browser.launch(playwright)
                term = await a_term(browser, server.url, Api(http, server.url))
                progress = await a_learner(browser, server.url)
        finally:
            server.stop()
        save(target / "term.json", {**term, "server": dump_sqlite(server.data_dir)})
        save(target / "progress.json", progress)


if __name__ == "__main__":
    asyncio.run(write(*(Path(argument).resolve() for argument in sys.argv[1:])))
