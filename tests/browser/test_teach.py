"""A teacher's saved lessons from week to week, and her screen in class."""

from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    axe_violations,
    button,
    new_lesson,
    open_lesson,
    open_tab,
    play_lesson,
    save_lesson,
)

MARKET = {"มะม่วง": "mango", "กล้วย": "banana", "ปลา": "fish", "ไข่": "egg", "ข้าว": "rice"}
NAMES = ["Nguyễn Thị Ánh Nguyệt", "ณัฐธิดา ศรีสุวรรณ", "Christopher Montague", "Nok"]
CUT_OR_HIDDEN = """() => [...document.querySelectorAll(".class-list .name")].filter((name) => {
    const [own, list] = [name, name.closest("ul")].map((each) => each.getBoundingClientRect());
    return name.scrollWidth > name.clientWidth || own.bottom > Math.min(list.bottom, innerHeight);
}).map((name) => name.textContent)"""


def samples(page):
    return page.locator(".samples button .name")


def kind(page, name):
    return page.locator(".lesson-kinds").get_by_role("button", name=name)


def own_lessons(page):
    return page.get_by_role("region", name="My lessons").locator("li span > .name")


async def add_words(page, text):
    await page.get_by_label("Paste or type").fill(text)
    await button(page, "Use these words").click()


async def test_her_lessons_are_kept_changed_printed_and_played_week_after_week(browser, url):
    laptop = await browser.device(TABLET, script="window.print = () => { window.printed = true; };")
    page = await open_tab(laptop, f"{url}/#class")
    await new_lesson(page, "At the market")
    await kind(page, "Own words").click()
    await add_words(page, "\n".join(f"{word} = {meaning}" for word, meaning in MARKET.items()))
    await kind(page, "Letters").click()
    await page.get_by_text("More options").click()
    await page.get_by_label("3×3").check()
    await page.reload()
    await expect(page.get_by_label("Name of the lesson")).to_have_value("At the market")
    await kind(page, "Own words").click()
    await expect(samples(page)).to_have_text([*MARKET])
    sheet = await save_lesson(page)
    await expect(sheet).to_contain_text("3×3")
    assert not await axe_violations(page)

    await button(sheet, "Copy").click()
    await kind(page, "Syllables").click()
    await button(page, "Consonants").click()
    await button(page, "low class").click()
    await button(page, "Done").click()
    await expect(page.get_by_text("A game takes 42 of them. The following games")).to_be_visible()
    await button(page, "Undo all").click()
    await button(page, "Redo").click()
    await expect(page.get_by_text("A game takes 42 of them. The following games")).to_be_visible()
    await button(page, "Undo all").click()
    await expect(samples(page)).to_have_text([*MARKET])
    await page.close()

    page = await open_tab(laptop, f"{url}/#class")
    await expect(own_lessons(page)).to_have_text(["At the market (2)", "At the market"])
    await button(await open_lesson(page, "At the market (2)"), "Delete the lesson").click()
    await button(page, "Delete the lesson").click()
    await expect(own_lessons(page)).to_have_text(["At the market"])
    await button(await open_lesson(page, "At the market"), "Print").click()
    await page.get_by_label("How many different boards").fill("23")
    await button(page, "Print new boards").click()
    await page.wait_for_function("() => window.printed")
    assert len(set(await page.locator(".sheets [role=grid]").all_text_contents())) == 23
    await expect(page.locator(".sheets h2").first).to_contain_text("At the market")
    await expect(page.locator(".caller-sheet li")).to_have_count(len(MARKET))
    await page.reload()

    await play_lesson(page, "At the market")
    await expect(page.get_by_role("heading", name="At the market")).to_be_visible()
    await button(page, "Change settings").click()
    await button(page, "Edit the words").click()
    await button(page, "Add words").click()
    await add_words(page, "หมู = pork")
    await button(page, "Keep these changes in “At the market”").click()
    await button(page, "Save").click()
    await expect(page.get_by_text("Words: 6 · Thai")).to_be_visible()
    await expect(page.get_by_role("heading", name="At the market")).to_be_visible()
    await page.goto(f"{url}/#class")
    sheet = await open_lesson(page, "At the market")
    await expect(samples(sheet)).to_have_text([*MARKET, "หมู"])
    await button(sheet, "Link to this lesson").click()
    link = await page.get_by_role("textbox", name="Link to this lesson").input_value()

    colleague = await browser.open(link)
    await colleague.get_by_text("For the teacher").click()
    await button(colleague, "Change the lesson").click()
    await colleague.get_by_label("Each turn").select_option("picture")
    await colleague.reload()
    await expect(colleague.get_by_text("See a meaning, find its word")).to_be_visible()
    await colleague.get_by_text("For the teacher").click()
    await button(colleague, "Keep in my lessons").click()
    await colleague.goto(f"{url}/#class")
    await colleague.get_by_label("The path").check()
    sheet = await open_lesson(colleague, "2. Two more vowels")
    await expect(samples(sheet).first).to_have_text("ดี")
    await sheet.get_by_label("Letters").check()
    await button(colleague, "Edit").click()
    await expect(samples(colleague)).to_have_count(8)
    await colleague.get_by_label("Name of the lesson").fill("Monday")
    await colleague.go_back()
    await expect(own_lessons(colleague)).to_have_text(["Monday", "Words: 6"])
    assert not await axe_violations(colleague)


async def test_she_sees_forty_whole_names_whom_she_waits_for_and_a_board(browser, url, connect):
    page = await browser.open(f"{url}/#class", TABLET)
    code = await play_lesson(page, "Animals")
    pupils = {f"{NAMES[number % 4]} {number}": await connect(url) for number in range(40)}
    for name, pupil in pupils.items():
        await pupil.do("room:join", code=code, name=name)
    await expect(page.get_by_role("heading", name="Pupils (40)")).to_be_visible()
    await expect(button(page, "Add a bot")).to_have_count(0)
    await button(page, "Players").click()
    await page.get_by_text("More options").click()
    await button(page, "Add a bot").click()
    assert not await axe_violations(page)
    for _ in range(2):
        await page.keyboard.press("Escape")

    await button(page, "Start").click()
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_text("Waiting for 40")).to_be_visible()
    slow, gone = ["Nok 3", "Nok 39"], "Nok 7"
    await pupils[gone].close()
    for name in pupils.keys() - {*slow, gone}:
        await pupils[name].sync()
        await pupils[name].move("game:pass")
    await expect(page.get_by_text("Waiting for 2")).to_be_visible()
    listed = await page.locator(".class-list .name").all_text_contents()
    assert (listed[:2], listed[-1], sorted(listed)) == (slow, gone, sorted(pupils))
    assert await page.evaluate(CUT_OR_HIDDEN) == []
    assert not await axe_violations(page)

    await button(page, "Nok 39").click()
    board = page.get_by_role("grid", name="Nok 39")
    (own,) = (await pupils["Nok 39"].sync())["you"]["boards"]
    words = [word for row in own["cells"] for word in row]
    await expect(board.get_by_role("gridcell")).to_have_text([word or "" for word in words])
    for word in words[:2]:
        await pupils["Nok 39"].answer(word)
        await expect(board.locator("[aria-selected=true]")).to_have_text(word)
    assert not await axe_violations(page)
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".pupil-head .result")).to_be_visible()
    await button(page, "Previous pupil").click()
    await expect(page.get_by_role("grid", name="Nok 35")).to_be_visible()
    await button(page, "Back to all pupils").click()
    await expect(button(page, "Nok 35")).to_be_focused()


async def test_a_lesson_is_saved_as_she_goes_in_any_tab_and_keeps_its_words_to_itself(browser, url):
    laptop = await browser.device(TABLET)
    page = await open_tab(laptop, f"{url}/#class")
    await new_lesson(page, "Fruit")
    await kind(page, "Own words").click()
    await page.get_by_label("Paste or type").fill("ส้ม = orange\nองุ่น = grape")
    await page.keyboard.press("Escape")
    await expect(samples(page)).to_have_text(["ส้ม", "องุ่น"])
    await expect(button(page, "Undo all")).to_have_count(0)

    other = await open_tab(laptop, page.url)
    await expect(samples(other)).to_have_count(2)
    await button(page, "Edit the words").click()
    await page.get_by_label("Paste or type").fill("ส้ม = orange\nองุ่น = grape\nเงาะ = rambutan")
    await expect(samples(other)).to_have_count(3)
    await page.close()
    await other.get_by_label("Name of the lesson").fill("Fruits")
    await expect((await save_lesson(other)).get_by_role("heading").first).to_have_text("Fruits")
    await expect(samples(other)).to_have_text(["ส้ม", "องุ่น", "เงาะ"])

    await other.keyboard.press("Escape")
    await new_lesson(other)
    await kind(other, "Own words").click()
    await expect(other.get_by_label("Paste or type")).to_have_value("")


# Slow frames, and another tab that keeps changing the book: a save then falls inside a render.
BUSY_BOOK = """() => {
  const frame = requestAnimationFrame;
  window.requestAnimationFrame = (act) => frame(() => setTimeout(act, 30));
  const otherTab = new BroadcastChannel("thaibingo-book");
  setInterval(() => otherTab.postMessage(null), 15);
}"""


async def test_the_editor_never_takes_its_own_save_for_another_tabs(browser, url):
    page = await browser.open(f"{url}/#class", TABLET)
    await new_lesson(page)
    await button(page, "Own words").click()
    await page.get_by_label("Paste or type").fill("แมว = cat\nกระทง = float\nโคม = lantern")
    await page.evaluate(BUSY_BOOK)
    meaning = page.locator(".word-table textarea").nth(1)
    for text in ("kitten", "tomcat", "tabby", "puss"):
        await meaning.fill(text)
        await expect(page.locator(".samples")).to_contain_text(text)
    await expect(meaning).to_have_value("puss")
