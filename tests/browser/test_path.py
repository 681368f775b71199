"""The beginner's path, as a learner meets it."""

import json
import re
from itertools import accumulate

import pytest
from playwright.async_api import expect

from tests.browser.clock import at_midday
from tests.browser.pages import axe_violations, button, keep_offline, open_tab, spoken
from thaibingo.shared.letters import LETTERS
from tools.path_tables import LESSONS

GLYPHS = {letter.spoken: letter.glyph for letter in LETTERS.values()}
STEP = """(() => {
  const key = `thaibingo.study.${location.hash.split("=")[1]}.first`;
  const { steps, at, boards } = JSON.parse(localStorage[key]).value.session;
  return { ...steps[at], at, cells: boards[steps[at]?.board] };
})()"""
# The pauses after a right answer are for a learner's eyes. tests/other_browsers sits through them.
HURRIED = """;{
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, [900, 1500].includes(ms) ? 50 : ms, ...rest);
}"""


async def meet_everything(page):
    cards = []
    while "meet" in await page.evaluate(STEP):
        cards.append(await page.get_by_test_id("introduction").inner_text())
        await take_step(page)
    return cards


def right_taps(step):
    """The places of the cells that answer a stored question."""
    cells, right = step["cells"], step["right"]
    if step["task"] == "build":
        return [cells.index(tile) for tile in right]
    if step["task"] != "split":
        return [cells.index(right)]
    ends = list(accumulate(map(len, right.split())))[:-1]
    return [at for at, length in enumerate(accumulate(map(len, cells))) if length in ends]


async def heard_cell(page):
    """Finds the answer as a learner would, by ear."""
    cells = page.get_by_role("gridcell")
    await page.evaluate("window.spoken.length = 0")
    await page.get_by_test_id("replay").click()
    await page.wait_for_function("() => window.spoken.length")
    shown = GLYPHS[(await spoken(page))[-1]["text"]].replace("-", "◌")
    return cells.nth((await cells.all_text_contents()).index(shown))


async def take_step(page):
    """Passes a card, or answers right."""
    step = await page.evaluate(STEP)
    for at in right_taps(step) if "task" in step else ():
        await page.get_by_role("gridcell").nth(at).click()
    if step.get("task", "card") in ("card", "split", "sentence", "find", "price", "need", "story"):
        await page.get_by_test_id("next").click()
    await page.wait_for_function(f"() => {STEP}.at !== {step['at']}")
    await expect(page.locator(".path-prompt.right")).to_have_count(0)


async def pass_first_card(page):
    await expect(page.get_by_test_id("introduction")).to_be_visible()
    await take_step(page)


async def finish(page):
    while {"task", "meet"} & (await page.evaluate(STEP)).keys():
        await take_step(page)
    await expect(page.get_by_test_id("lesson-end")).to_be_visible()


def having_passed(count):
    lessons = {row["id"]: {"day": 20000, "accuracy": 1} for row in LESSONS[:count]}
    value = {"version": 2, "items": {}, "lessons": lessons, "days": []}
    stored = json.dumps(json.dumps({"version": 1, "value": value}))
    return f""";if (location.protocol.startsWith("http"))
      localStorage["thaibingo.learner.first"] ??= {stored};"""


@pytest.mark.journey
async def test_a_first_lesson_on_a_static_site_needs_no_engine_and_survives_a_reload(
    browser, static_site
):
    site = await static_site(path="/bingo/")
    page = await (await browser.device(script=HURRIED, **at_midday())).new_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(site.url)
    await page.get_by_test_id("path").filter(has_text="Start").click()
    await expect(page.get_by_test_id("introduction")).to_contain_text("horse")
    assert await axe_violations(page) == []
    cards = await meet_everything(page)
    assert len(cards) == 5
    assert "maa" in cards[2]

    await (await heard_cell(page)).click()
    await page.wait_for_function(f"() => {STEP}.at === 6")
    await expect(page.locator(".path-prompt.asked")).to_be_visible()
    right = await (await heard_cell(page)).text_content()
    await page.get_by_role("gridcell").filter(has_not_text=right).first.click()
    board = await page.get_by_role("gridcell").all_text_contents()
    await page.reload()
    await expect(page.get_by_test_id("prompt")).to_contain_text("You chose")
    assert await page.get_by_role("gridcell").all_text_contents() == board
    assert await axe_violations(page) == []
    await button(page, "Leave").click()
    await button(page, "Home").click()
    await page.get_by_test_id("path").filter(has_text="Lesson 1 · 1 to review").click()
    await button(page, "Carry on with lesson 1").click()
    await expect(page.get_by_test_id("prompt")).to_contain_text("You chose")
    await page.get_by_test_id("next").click()
    await finish(page)

    end = page.get_by_test_id("lesson-end")
    for text in (
        "Lesson 1 passed",
        "94%",
        "1 day in a row",
        "0 words you know",
        "rice field",
        "taken for",
    ):
        await expect(end).to_contain_text(text)
    assert await axe_violations(page) == []
    # Advice on storage is due by now, and stays out of the first celebration.
    await expect(page.get_by_test_id("keep-safe")).to_be_hidden()
    await page.get_by_test_id("done").click()
    await expect(page.get_by_test_id("next")).to_have_text("Start lesson 2")
    assert await axe_violations(page) == []
    await button(page, "Progress").click()
    await expect(page.get_by_test_id("keep-safe")).to_be_visible()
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
    await page.get_by_test_id("reveal").dblclick()
    await expect(page.get_by_test_id("prompt")).to_contain_text("It was")

    await page.get_by_test_id("next").dblclick()
    left = await page.evaluate(STEP)
    assert (left["at"], "chosen" in left) == (1, False)
    await button(page, "Leave").click()
    await button(page, "Carry on reviewing").click()
    await expect(page.get_by_role("grid")).to_be_visible()
    assert await page.evaluate(STEP) == left


async def test_a_menu_and_then_a_story_are_read_with_no_server(browser, static_site):
    site = await static_site()
    page = await browser.open(f"{site.url}#path", script=HURRIED + having_passed(29))
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await button(page, "30. A noodle stall").click()
    await button(page, "Start lesson 30").click()
    await pass_first_card(page)
    left = await page.evaluate(STEP)
    await page.get_by_label("How sounds are written").click()
    await page.get_by_role("dialog").get_by_role("button", name="ng", exact=True).click()
    await page.wait_for_function("() => window.spoken.at(-1)?.text === 'งอ'")
    await page.keyboard.press("Escape")

    await button(page, "Leave").click()
    await button(page, "2. Two more vowels").click()
    await button(page, "Play it again").click()
    await pass_first_card(page)
    await button(page, "Leave").click()
    await button(page, "Carry on with lesson 30").click()
    await expect(page.get_by_role("grid")).to_be_visible()
    assert await page.evaluate(STEP) == left

    while (await page.evaluate(STEP)).get("right") != "ก๋วยเตี๋ยว ไก่":
        await take_step(page)
    await expect(page.get_by_test_id("prompt")).to_contain_text("Which dish has no pork?")
    await expect(page.get_by_role("gridcell", name="ก๋วยเตี๋ยวไก่ 45")).to_be_visible()
    assert await axe_violations(page) == []
    await finish(page)

    await page.get_by_test_id("onward").filter(has_text="Read a story").click()
    await page.get_by_test_id("read-text").get_by_role("button", name="ชาม").click()
    await expect(page.get_by_role("region", name="ชาม")).to_contain_text("bowl")
    await finish(page)
    await expect(page.get_by_test_id("lesson-end")).to_contain_text("He eats three bowls")
    await expect(page.get_by_test_id("onward")).to_have_text("Start lesson 31")
    assert not [url for url in fetched if re.search("pyodide|/api/(read|text)", url)]


async def test_the_part_that_fell_short_is_all_that_is_asked_after_leaving(browser, url):
    page = await browser.open(f"{url}/#path", script=HURRIED + having_passed(1))
    await page.get_by_test_id("next").click()
    await pass_first_card(page)
    # All is answered right but the new letters, and only the last question is left.
    await page.evaluate("""() => {
      const key = "thaibingo.study.lesson.first";
      const stored = JSON.parse(localStorage[key]);
      const { session } = stored.value;
      session.at = session.steps.length - 1;
      for (const step of session.steps.slice(0, -1))
        if (step.task) step.chosen = step.tests === "letters" ? null : step.right;
      localStorage[key] = JSON.stringify(stored);
    }""")
    await page.reload()
    await expect(page.get_by_role("grid")).to_be_visible()
    await finish(page)
    await expect(page.get_by_test_id("lesson-end")).to_contain_text("another go: the new letters")
    await page.get_by_test_id("done").click()
    await button(page, "Carry on with lesson 2").click()
    await expect(page.get_by_test_id("introduction")).to_be_visible()
    await meet_everything(page)
    assert (await page.evaluate(STEP))["tests"] == "letters"


async def test_the_path_says_who_is_learning_and_shows_no_broken_picture(browser, url):
    family = {"version": 1, "value": [{"id": "first", "name": "น้ำผึ้ง"}, {"id": "b", "name": "Tom"}]}
    device = await browser.device(script=having_passed(14), service_workers="block")
    await device.route("**/*.svg", lambda route: route.abort())
    page = await open_tab(device, f"{url}/#path")
    await page.evaluate("text => localStorage['thaibingo.profiles'] = text", json.dumps(family))
    await page.reload()
    await expect(page.get_by_role("heading", level=1)).to_contain_text("น้ำผึ้ง")
    await expect(page.locator("[aria-current=step] img")).to_have_css("visibility", "hidden")
    await page.get_by_label("Tom").check()
    await page.get_by_test_id("next").filter(has_text="Start lesson 1").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Lesson 1Tom")


async def test_a_damaged_lesson_in_storage_is_dealt_afresh(browser, url):
    page = await browser.open(url)
    await page.evaluate(
        """localStorage["thaibingo.study.lesson.first"] = JSON.stringify({version: 1, value:
        {version: 1, lesson: "last", session: {kind: "lesson", at: 1, steps: [null, 7]}}})"""
    )
    await page.get_by_test_id("path").click()
    await expect(page.get_by_role("heading", name="Lesson 1")).to_be_visible()
    await expect(page.get_by_test_id("introduction")).to_contain_text("horse")
