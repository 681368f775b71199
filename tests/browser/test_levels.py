"""A class of small children: a level for each, their animals, and the words before the game."""

from playwright.async_api import expect

from tests.browser.book_pages import add_class, tap_name
from tests.browser.homework_pages import answer_words, finish, phone, start_as
from tests.browser.pages import (
    TABLET,
    axe_violations,
    button,
    join_room,
    new_lesson,
    open_lesson,
    play_lesson,
    save_lesson,
)
from tests.browser.paper_pages import NO_PRINTER, print_with


async def a_teacher(browser, url):
    """Her class has three pupils, and Nok gets the easier board."""
    teacher = await browser.open(f"{url}/#class", TABLET, script=NO_PRINTER)
    await add_class(
        teacher, "3B", "Name\tNickname\nKanya Dee\tNok\nLan Tran\tLan\nBo Lindqvist\tBo"
    )
    await button(teacher, "Easier boards").click()
    await button(teacher, "Nok").click()
    await expect(button(teacher, "Nok")).to_have_attribute("aria-pressed", "true")
    assert await axe_violations(teacher) == []
    await teacher.reload()
    return teacher


async def test_one_tap_gives_a_child_the_easier_board_in_games_and_in_print(browser, url):
    teacher = await a_teacher(browser, url)
    sheet = await open_lesson(teacher, "Animals")
    await button(sheet, "Print").click()
    await expect(teacher.get_by_label("How many different boards")).to_have_value("3")
    boards = await print_with(teacher, "Print new boards")
    assert list(map(len, boards)) == [25, 25, 16]
    await expect(teacher.locator(".paper-number")).to_have_text(["No. 1", "No. 2", "No. 501"])
    await teacher.reload()

    await play_lesson(teacher, "Animals")
    nok, lan = [await browser.open(teacher.url) for _ in range(2)]
    animal = await button(nok, "Nok").locator("img").get_attribute("src")
    await tap_name(nok, "Nok")
    await tap_name(lan, "Lan")
    await expect(nok.locator(".room .animal img").first).to_have_attribute("src", animal)
    await button(teacher, "Start").click()
    await expect(nok.get_by_role("gridcell").locator(".drawing")).to_have_count(16)
    await expect(lan.get_by_role("gridcell")).to_have_count(25)
    await expect(lan.get_by_role("gridcell").locator(".drawing")).to_have_count(0)

    await join_room(late := await browser.open(teacher.url), "bo  LINDQVIST")
    await expect(late.get_by_role("grid", name="Bo's board")).to_be_visible()


async def test_homework_has_the_childs_level_and_lists_nobodys(browser, url):
    teacher = await a_teacher(browser, url)
    await new_lesson(teacher, "Ten")
    await button(teacher, "Own words").click()
    words = "ปู\nม้า\nไก่\nงู\nลิง\nเสือ\nนก\nปลา\nหมี\nกบ"
    await teacher.get_by_label("Paste or type your words").fill(words)
    await button(teacher, "Use these words").click()
    sheet = await save_lesson(teacher)
    await expect(sheet).to_contain_text("3×3")

    async def cells_of(name, link):
        child = await phone(browser, link)
        await start_as(child, name)
        await expect(child.get_by_role("grid")).to_be_visible()
        count = await child.get_by_role("gridcell").count()
        await child.context.close()
        return count

    await button(sheet, "Homework").click()
    await teacher.get_by_label("In class", exact=True).check()
    await button(teacher, "Set homework").click()
    link = await teacher.get_by_label("Link for pupils").input_value()
    assert [await cells_of(name, link) for name in ("Nok", "Lan")] == [4, 9]

    await teacher.goto(f"{url}/?again#class")
    await button(await open_lesson(teacher, "Ten"), "Homework").click()
    await teacher.get_by_label("At home, on another website", exact=True).check()
    await teacher.get_by_label("Address of that website").fill("https://school.example/")
    await button(teacher, "Set homework").click()
    link = await teacher.get_by_label("Link for the easier board").input_value()
    nok = await phone(browser, link.replace("https://school.example", url))
    await start_as(nok, "Nok")
    await expect(nok.get_by_role("gridcell")).to_have_count(4)
    await finish(nok, await answer_words(nok))
    await button(nok, "Play again for practice").click()
    await expect(nok.get_by_role("gridcell")).to_have_count(4)


async def test_she_goes_through_the_words_by_space_or_a_clicker(browser, url):
    teacher = await browser.open(f"{url}/#class", TABLET)
    await button(await open_lesson(teacher, "Animals"), "Meet the words").click()
    cards = teacher.get_by_role("dialog", name="Meet the words")
    words = []
    for key, number in (("Space", 1), ("PageDown", 2), ("PageUp", 3), ("Escape", 2)):
        await expect(cards.locator(".meet-keys")).to_contain_text(f"{number} / ")
        await expect(cards.locator(".meet-card .drawing")).to_be_visible()
        words.append(await cards.locator(".show-ink").get_attribute("aria-label"))
        await teacher.wait_for_function("word => spoken.at(-1)?.text === word", arg=words[-1])
        await teacher.keyboard.press(key)
    await expect(cards).to_have_count(0)
    assert words[1] == words[3]
    assert len(set(words)) == 3
