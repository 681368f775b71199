"""The beginner's path, as a learner meets it."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_violations, button, keep_offline, spoken
from thaibingo.shared.letters import LETTERS

GLYPHS = {letter.spoken: letter.glyph for letter in LETTERS.values()}
MEANINGS = {"มา": "come", "นา": "rice field", "ตา": "eye", "นานา": "all sorts"}
# The pauses after a right answer are for a learner's eyes. tests/other_browsers sits through them.
HURRIED = """;{
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, [900, 1500].includes(ms) ? 50 : ms, ...rest);
}"""


async def meet_everything(page):
    cards = []
    while not await page.get_by_role("grid").count():
        cards.append(await page.get_by_test_id("introduction").inner_text())
        await page.get_by_test_id("next").click()
    return cards


async def right_cell(page):
    """Finds the answer as a learner would: by ear, or by reading the word."""
    cells = page.get_by_role("gridcell")
    if await page.get_by_test_id("replay").count():
        await page.evaluate("window.spoken.length = 0")
        await page.get_by_test_id("replay").click()
        await page.wait_for_function("() => window.spoken.length")
        said = (await spoken(page))[-1]["text"]
        shown = GLYPHS.get(said, said).replace("-", "◌")
        return cells.nth((await cells.all_text_contents()).index(shown))
    return cells.filter(has_text=MEANINGS[await page.locator(".path-read").text_content()])


async def answer_right(page):
    bar = page.get_by_role("progressbar")
    before = await bar.get_attribute("value")
    await (await right_cell(page)).click()
    await expect(page.locator(f"progress[value='{before}']")).to_have_count(0)
    await expect(page.locator(".path-prompt.right")).to_have_count(0)


async def finish(page):
    while not await page.get_by_test_id("lesson-end").count():
        await answer_right(page)


@pytest.mark.journey
async def test_a_first_lesson_on_a_static_site_needs_no_engine_and_survives_a_reload(
    browser, static_site
):
    site = await static_site(path="/bingo/")
    page = await (await browser.device(script=HURRIED)).new_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(site.url)
    await page.get_by_test_id("path").filter(has_text="Start").click()
    await expect(page.get_by_test_id("introduction")).to_contain_text("horse")
    assert await axe_violations(page) == []
    cards = await meet_everything(page)
    assert len(cards) == 5
    assert "maa" in cards[2]

    await answer_right(page)
    right = await (await right_cell(page)).text_content()
    await page.get_by_role("gridcell").filter(has_not_text=right).first.click()
    board = await page.get_by_role("gridcell").all_text_contents()
    await page.reload()
    await expect(page.get_by_test_id("prompt")).to_contain_text("You chose")
    assert await page.get_by_role("gridcell").all_text_contents() == board
    assert await axe_violations(page) == []
    await button(page, "Leave").click()
    await button(page, "Carry on with lesson 1").click()
    await page.get_by_test_id("next").click()
    await finish(page)

    end = page.get_by_test_id("lesson-end")
    for text in ("Lesson 1 passed", "94%", "1 day in a row", "rice field", "taken for"):
        await expect(end).to_contain_text(text)
    assert await axe_violations(page) == []
    await page.get_by_test_id("done").click()
    await expect(page.get_by_test_id("next")).to_have_text("Start lesson 2")
    assert await axe_violations(page) == []
    assert not [url for url in fetched if "pyodide" in url or "/api/read" in url]


async def test_offline_one_can_test_out_and_is_later_asked_to_review(browser, process):
    server = await process().start()
    page = await browser.open(server.url, script=HURRIED)
    await keep_offline(page)
    server.stop()
    await page.reload()
    await page.get_by_test_id("path").click()
    await button(page, "I know some Thai").click()
    await button(page, "3. Crab and snake").click()
    await button(page, "Test out of the lessons before it").click()
    await expect(page.get_by_role("grid")).to_be_visible()
    await finish(page)
    await expect(page.get_by_test_id("onward")).to_have_text("Start lesson 3")

    await page.clock.set_fixed_time(await page.evaluate("Date.now() / 1000") + 5 * 86400)
    await page.get_by_test_id("done").click()
    await button(page, "Home").click()
    await page.get_by_test_id("path").filter(has_text="Lesson 3 · 17 to review").click()
    await page.get_by_test_id("next").filter(has_text="Review 17").click()
    await page.get_by_test_id("reveal").click()
    await expect(page.get_by_test_id("prompt")).to_contain_text("It was")


async def test_a_damaged_lesson_in_storage_is_dealt_afresh(browser, url):
    page = await browser.open(url)
    await page.evaluate(
        """localStorage["thaibingo.study.lesson.first"] = JSON.stringify({version: 1, value:
        {version: 1, lesson: "last", session: {kind: "lesson", at: 1, steps: [null, 7]}}})"""
    )
    await page.get_by_test_id("path").click()
    await expect(page.get_by_role("heading", name="Lesson 1")).to_be_visible()
    await expect(page.get_by_test_id("introduction")).to_contain_text("horse")
