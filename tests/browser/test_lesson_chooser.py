"""Choosing what to learn."""

from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    board_symbols,
    button,
    create_room,
    menu,
    new_lesson,
    open_settings,
)
from thaibingo.shared.topics import TOPICS

LIST = "ข้า, I\nค่า, value\nกรุงเทพมหานคร, Bangkok\nฯพณฯ, Excellency"
WORDS = ["ข้า", "ค่า", "กรุงเทพมหานคร", "ฯพณฯ"]


def samples(part):
    return part.locator(".samples").last.locator("button .name")


def kind(page, name):
    return page.locator(".lesson-kinds").get_by_role("button", name=name, exact=True)


async def on_the_board(page):
    await expect(page.get_by_role("grid").first).to_be_visible()
    return set(await board_symbols(page.get_by_role("grid").first)) - {None}


async def paste_list(page):
    await kind(page, "Own words").click()
    await page.get_by_label("Paste or type your words").fill(LIST)
    await button(page, "Use these words").click()


async def test_syllables_are_built_heard_and_sent_in_a_link_that_can_be_changed(browser, url):
    teacher = await browser.open(f"{url}/#class", TABLET)
    await new_lesson(teacher)
    await kind(teacher, "Syllables").click()
    await expect(samples(teacher).first).to_have_text("กา")
    await expect(teacher.get_by_label("Each turn")).to_have_count(0)
    await button(teacher, "Consonants").click()
    parts = teacher.get_by_role("dialog")
    await button(parts, "Clear").click()
    await expect(parts.get_by_role("status")).to_contain_text("at least one consonant")
    await button(parts, "ม ม้า").click()
    await parts.get_by_label("Tone marks", exact=True).check()
    await button(parts, "ไม้โท").click()
    made = ["มา", "ม้า", "มี", "มี้", "มู", "มู้", "เม", "เม้"]
    await expect(samples(parts)).to_have_text(made)
    await samples(parts).nth(1).click()
    await teacher.wait_for_function("() => window.spoken.at(-1)?.text === 'ม้า'")
    await button(parts, "Done").click()
    await teacher.get_by_text("More options").click()
    await button(teacher, "Link to this lesson").click()
    link = await teacher.get_by_role("textbox", name="Link to this lesson").input_value()

    pupil = await browser.open(link)
    await expect(samples(pupil)).to_have_text(made)
    await button(pupil, "Start").click()
    assert await on_the_board(pupil) == set(made)
    await pupil.goto(link)
    await pupil.get_by_text("For the teacher").click()
    await button(pupil, "Change the lesson").click()
    await kind(pupil, "Topics").click()
    await pupil.get_by_label("Food").check()
    await button(pupil, "Start").click()
    assert await on_the_board(pupil) <= {word.word for word in TOPICS["food"]}


async def test_typed_tones_are_checked_and_a_shared_screen_changes_its_lesson(browser, url):
    page = await browser.open(f"{url}/#together")
    await open_settings(page)
    await kind(page, "Tones").click()
    await page.get_by_label("Type my own").check()
    typed = page.get_by_label("Syllables, with spaces between")
    await typed.fill("ปา โรงเรียน")
    await expect(page.get_by_role("alert")).to_have_text("“โรงเรียน” is not one Thai syllable.")
    await button(page, "Start").click()
    await expect(page.get_by_role("alert")).to_be_focused()
    await typed.fill("ขาว")
    await page.get_by_label("Mid class").check()
    await expect(samples(page)).to_have_count(25)
    await page.get_by_label("Type my own").check()
    await expect(typed).to_have_value("ขาว")
    await button(page, "Start").click()
    assert await on_the_board(page) == {"คาว", "ข่าว", "ค่าว", "ค้าว", "ขาว"}

    await menu(page, "Change the lesson")
    await expect(typed).to_have_value("ขาว")
    await kind(page, "Topics").click()
    await page.get_by_label("Each turn").select_option("read")
    await button(page, "Start").click()
    await expect(page.get_by_role("grid").first.locator("img")).to_have_count(24)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_list_is_warned_about_and_is_never_lost(browser, url):
    page = await browser.open(f"{url}/#online", voices=[])
    await open_settings(page)
    await paste_list(page)
    await page.get_by_text("More options").click()
    await expect(page.get_by_label("3×3")).to_be_checked()
    await page.get_by_label("5×5").check()
    notes = page.locator(".lesson .note")
    await expect(notes).to_contain_text(["ข้า = ค่า", "can say ฯพณฯ", "such as กรุงเทพมหานคร"])
    await button(page, "Use 4×4").click()
    await page.get_by_label("Each turn").select_option("picture")
    await expect(notes).to_have_count(0)

    await kind(page, "Letters").click()
    await button(page, "Choose letters").click()
    await button(page, "tone marks").click()
    await button(page, "Done").click()
    await expect(page.get_by_label("Each turn")).to_have_count(0)
    await kind(page, "Own words").click()
    await expect(samples(page)).to_have_text(WORDS)
    await expect(page.get_by_label("Each turn")).to_have_value("picture")
    await kind(page, "Letters").click()
    await expect(samples(page)).to_have_count(4)

    await page.goto(url)
    await page.reload()
    await create_room(page)
    await button(page, "Change settings").click()
    await kind(page, "Own words").click()
    await button(page, "Save").click()
    await expect(page.get_by_text("Words: 4 · Thai · 3×3")).to_be_visible()
    # The room has the list too, for a host who never typed it.
    await page.evaluate("localStorage.removeItem('thaibingo.lessonDrafts')")
    await page.reload()
    await button(page, "Change settings").click()
    await expect(samples(page)).to_have_text(WORDS)
