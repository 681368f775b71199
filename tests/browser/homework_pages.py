"""Doing homework as a pupil would."""

from collections import Counter

from playwright.async_api import expect

from tests.browser.pages import button

_ASKS = "[data-testid=reveal][aria-disabled=false]"
# The pauses between calls are for a child's eyes.
HURRIED = """;{
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, ms >= 1000 && ms <= 2400 ? 150 : ms, ...rest);
}"""


async def phone(browser, link, **options):
    return await browser.open(link, one_tap=True, script=HURRIED, **options)


async def start_as(page, name):
    await button(page, "Start").click()
    await button(page, name).click()


async def answer_words(page, plan=(), stop=False):
    """Answers as `plan` says, and then rightly unless it must `stop`. Counts what it did."""
    did, plan = Counter(), list(plan)
    while plan or not stop:
        await expect(page.locator(f".win, {_ASKS}")).to_be_visible(timeout=120_000)
        if await page.locator(".win").count():
            break
        outcome = plan.pop(0) if plan else "right"
        await _answer(page, outcome, did)
    return did


async def _answer(page, outcome, did):
    called = page.locator(".called li")
    before = await called.count()
    await page.evaluate("spoken.length = 0")
    await page.get_by_test_id("replay").click()
    heard = await page.wait_for_function("() => spoken.at(-1)?.text")
    word, free = await heard.json_value(), page.locator("[role=gridcell]:not(.marked, .free)")
    right, others = free.filter(has_text=word), free.filter(has_not_text=word)
    if outcome == "unanswered":
        await page.get_by_test_id("reveal").click()
    elif outcome == "wrong":
        await others.first.click()
    else:
        await (right.first if await right.count() else page.get_by_test_id("pass")).click()
    await expect(called).to_have_count(before + 1)
    did[outcome] += 1
    if outcome != "right":
        await expect(page.locator(".win, [data-testid=next]")).to_be_visible()
        if not await page.locator(".win").count():
            await page.get_by_test_id("next").click()


async def finish(page, did):
    await button(page, "Finish").click()
    await expect(page.get_by_text(f"{did['right']} of {did.total()} right")).to_be_visible()


async def link_to_result(page):
    await button(page, "Send to my teacher").click()
    await expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    return await page.get_by_label("Link to the result").input_value()
