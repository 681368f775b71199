"""Three weeks of a class of 14. The test keeps its own count of what each pupil did."""

import asyncio
import base64
import json
import time
import zlib
from collections import Counter
from random import Random

import aiohttp
from playwright.async_api import expect

from tests.browser.book_pages import add_class, import_book, tap_name, term_rows
from tests.browser.homework_pages import answer_words, finish, link_to_result, phone, start_as
from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    TABLET,
    axe_violations,
    button,
    downloaded,
    new_lesson,
    open_lesson,
    open_tab,
    play_lesson,
    save_lesson,
)
from tests.server.test_homework import Api

NAMES = [
    *("Nok", "Lan", "น้องพลอย", "Somchai", "Minh Anh", "Bee", "Ton"),
    *("Mai", "Arthit", "ฟ้า", "Kwan", "Đào", "Chai", "Zoë"),
]
WORDS = ["แมว", "ปลา", "ช้าง", "เป็ด"]
OUTCOMES = ("right", "wrong", "unanswered")
WEEK = 7 * 86_400


class Term:
    def __init__(self, teacher):
        self.teacher, self.random, self.now = teacher, Random(16), time.time() - 3 * WEEK
        # For each game and homework, in the order that they began: what each pupil did.
        self.sittings = {}

    async def next_week(self, url):
        self.now += WEEK
        await self.teacher.clock.set_system_time(self.now)
        await self.teacher.goto("about:blank")
        await self.teacher.goto(f"{url}/#class")

    def outcome(self):
        return self.random.choices(OUTCOMES, (6, 2, 1))[0]

    def note(self, sitting, name, did):
        self.sittings.setdefault(sitting, {}).setdefault(name, Counter()).update(did)

    def result(self, sitting, sheet, name):
        """What another pupil's phone would hand in."""
        outcomes = {word: self.outcome() for word in WORDS}
        self.note(sitting, name, outcomes.values())
        scores = [[w, int(o == "right"), int(o != "unanswered"), 1] for w, o in outcomes.items()]
        facts = {"version": 1, "id": self.random.randbytes(8).hex(), "homework": sheet["id"]}
        at = int(self.now + 600) * 1000
        return facts | {"name": name, "at": at, "scores": scores, "mistakes": []}

    async def check_book(self, page):
        rows = await term_rows(page)
        assert list(rows) == [*NAMES, "Everyone"]
        for name in NAMES:
            own = [sitting.get(name, Counter()) for sitting in self.sittings.values()]
            total, row = sum(own, Counter()), rows[name]
            assert [int(row[each.title()]) for each in OUTCOMES] == [total[o] for o in OUTCOMES]
            percents = [int(100 * did["right"] / did.total() + 0.5) if did else "" for did in own]
            assert list(row.values())[7:] == list(map(str, percents)), name
        return rows


async def teach(term, week, url, connect, present, in_browser=None):
    """A game in which every word is called. `in_browser` is the first pupil's device."""
    teacher = term.teacher
    code = await play_lesson(teacher, "Pets")
    if in_browser:
        page = await open_tab(in_browser, teacher.url)
        await tap_name(page, present[0])
    clients = {name: await connect(url) for name in present[bool(in_browser) :]}
    for name, client in clients.items():
        await client.do("room:join", code=code, name=name)
    await button(teacher, "Start").click()

    for number, word in enumerate(WORDS, 1):
        await button(teacher, "Pick").click()
        await button(teacher.get_by_role("dialog"), word).click()
        await expect(teacher.get_by_test_id("reveal")).to_be_visible()
        outcomes = {name: term.outcome() for name in clients}
        await asyncio.gather(*(answer(clients[n], word, o) for n, o in outcomes.items()))
        if in_browser:
            await expect(button(page, "Not on my board")).to_be_visible()
            chosen = page.get_by_role("gridcell").filter(has_text=word).first
            await chosen.click()
            answers = 1 + sum(outcome != "unanswered" for outcome in outcomes.values())
            await expect(teacher.locator(".players .answered")).to_have_count(answers)
            outcomes[present[0]] = "right"
        await teacher.get_by_test_id("reveal").click()
        await expect(teacher.get_by_role("heading", name=f"Called ({number})")).to_be_visible()
        for name, outcome in outcomes.items():
            term.note(f"game {week}", name, [outcome])
    await button(teacher, "Leave").click()
    await button(teacher, "Close the room").click()
    await expect(teacher.locator(".room")).to_have_count(0)
    for client in clients.values():
        await client.close()
    await teacher.goto(f"{url}/#class")


async def answer(client, word, outcome):
    if outcome == "right":
        await client.answer(word)
    elif outcome == "wrong":
        # Every word is on every board.
        await client.move("game:pass")


async def set_homework(teacher, site=None):
    await button(await open_lesson(teacher, "Pets"), "Homework").click()
    await teacher.get_by_label(
        "At home, on another website" if site else "In class", exact=True
    ).check()
    if site:
        await teacher.get_by_label("Address of that website").fill(site)
    await button(teacher, "Set homework").click()
    await expect(teacher.get_by_role("img", name="QR code of the link")).to_be_visible()
    await expect_done(teacher, 0)
    return await teacher.get_by_label("Link for pupils").input_value()


async def do_homework(term, sitting, browser, link, name, plan):
    page = await phone(browser, link)
    await start_as(page, name)
    did = await answer_words(page, plan)
    await finish(page, did)
    term.note(sitting, name, did)
    return page


def expect_done(teacher, count):
    return expect(teacher.get_by_role("heading", name=f"{count} of 14 done")).to_be_visible()


def packed(value):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


async def test_the_book_equals_three_weeks_of_games_and_homework(
    browser, url, connect, static_site
):
    site = (await static_site(path="/school/")).url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    teacher = await browser.open(url, TABLET)
    term = Term(teacher)
    async with aiohttp.ClientSession() as http:
        api = Api(http, url)

        async def hand_in(names):
            for name in names:
                result = term.result("short link", sheet, name)
                for _ in range(2):
                    assert await api.outcome("POST", f"/{code}/results", json=result) == "ok"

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
        await teach(term, 1, url, connect, NAMES, await browser.device())
        link = await set_homework(teacher)
        code = link.removeprefix(f"{url}/?openExternalBrowser=1#hw=")
        sheet = (await api.ask("GET", f"/{code}"))["sheet"]
        assert (len(code), sheet["names"]) == (10, NAMES)
        page = await do_homework(term, "short link", browser, link, NAMES[2], ["wrong"])
        await expect(page.get_by_text("Sent to your teacher")).to_be_visible()
        await page.context.close()
        await hand_in(NAMES[3:11])
        await expect_done(teacher, 9)
        missing = teacher.get_by_role("list", name="Not yet").get_by_role("listitem")
        await expect(missing).to_have_text([*NAMES[:2], *NAMES[11:]])
        assert await axe_violations(teacher) == []

        await term.next_week(url)
        await teach(term, 2, url, connect, NAMES[2:])
        link = await set_homework(teacher, site)
        inside = link.removeprefix(f"{site}?openExternalBrowser=1#hw=1.")
        other_sheet = json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{inside}==")))
        page = await do_homework(term, "static site", browser, link, "Lan", ["unanswered"])
        sent = await link_to_result(page)
        await page.context.close()
        for said in ("Added to your book", "Already in your book"):
            tab = await open_tab(teacher.context, sent)
            await expect(tab.get_by_role("status").filter(has_text=said)).to_be_visible()
            await expect(tab.get_by_text("taken on trust")).to_be_visible()
            await tab.close()
        results = [term.result("static site", other_sheet, name) for name in NAMES[4:]]
        chat = [f"19:0{n} {url}/#result=1.{packed(each)}" for n, each in enumerate(results)]
        await teacher.get_by_label("Paste pupils' links").fill("\n".join([*chat, sent]))
        await expect(teacher.get_by_text("Added: 10. Already in your book: 1.")).to_be_visible()
        await expect_done(teacher, 11)

        # Two come late, while her page is closed.
        await teacher.goto("about:blank")
        await hand_in(NAMES[11:13])
        await term.next_week(url)
        await teach(term, 3, url, connect, NAMES[:-1])
        await expect(teacher.get_by_text("11 of 14 done")).to_have_count(2)
        await button(teacher, "Class book").click()
        rows = await term.check_book(teacher)
        assert len({heading[:10] for heading in list(rows["Nok"])[7:]}) >= 3
        exported = await downloaded(teacher, "Export the book")
        await teacher.context.close()

        fresh = await browser.open(f"{url}/#book", TABLET)
        await import_book(fresh, exported)
        assert await term.check_book(fresh) == rows
        await hand_in(NAMES[13:])
        await fresh.goto(sent)
        await expect(fresh.get_by_text("Already in your book")).to_be_visible()
        await fresh.goto("about:blank")
        await fresh.goto(f"{url}/#class")
        await expect(fresh.get_by_text("12 of 14 done")).to_be_visible()
        await button(fresh, "Class book").click()
        await term.check_book(fresh)

        # What she deletes leaves the server too.
        await fresh.get_by_text("Rename or delete this class").click()
        await button(fresh, "Delete").click()
        async with fresh.expect_response(lambda reply: reply.request.method == "DELETE"):
            await button(fresh.get_by_role("dialog"), "Delete").click()
        assert await api.outcome("GET", f"/{code}") == "not_found"
