"""A class, a learner alone, and paper."""

import csv
from collections import Counter

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PROJECTOR,
    TABLET,
    board_symbols,
    button,
    cell,
    downloaded,
    end_game,
    hear,
    join_room,
    new_lesson,
    open_chart,
    pick,
    play_lesson,
    spoken,
    upload,
)
from tests.support.client import find

DASH = "\N{EN DASH}"
CALLS = "ฎฏกจ"
WORDS = ["แมว", "หมา", "ปลา", "นก", "ช้าง", "น้ำ", "โรงเรียน", "ขอบคุณ", "กรุงเทพมหานคร"]


def scripted_choice(pupil, symbol, board):
    """Every fifth pupil takes ฎ for ฏ and back, and every seventh sleeps through ก."""
    if pupil % 7 == 0 and symbol == "ก":
        return "asleep"
    heard = {"ฎ": "ฏ", "ฏ": "ฎ"}.get(symbol, symbol) if pupil % 5 == 0 else symbol
    return heard if heard in board else None


async def create_class(browser, url):
    teacher = await browser.open(url, TABLET)
    await button(teacher, "Teach").click()
    await teacher.get_by_label("Your name").fill("Kru")
    await new_lesson(teacher)
    return teacher


@pytest.mark.journey
async def test_a_whole_lesson_and_its_report(browser, url, connect):
    teacher = await create_class(browser, url)
    await button(teacher, "Choose letters").click()
    await button(teacher, "mid class").click()
    chooser = teacher.get_by_role("dialog")
    await expect(chooser.get_by_role("status")).to_have_text("Letters: 9")
    await button(teacher, "Done").click()
    await teacher.get_by_text("More options").click()
    await teacher.get_by_label("3×3").check()
    await play_lesson(teacher)
    await button(teacher, "Big screen").click()
    screen = await browser.open(
        await teacher.get_by_label("Link to the big screen").input_value(), PROJECTOR
    )
    await button(screen, "Tap for sound").click()
    await teacher.keyboard.press("Escape")

    names = {number: f"นักเรียน {number}" for number in range(1, 41)} | {3: "=1+1", 4: 'A, "B"'}
    pages = {number: await browser.open(teacher.url) for number in (1, 5)}
    for number, page in pages.items():
        await join_room(page, names[number])
    sockets = {number: await connect(url) for number in names if number not in pages}
    late = sockets.pop(40)
    for number, client in sockets.items():
        await client.do("room:join", code=teacher.url[-6:], name=names[number])
    await button(teacher, "Start").click()

    expected, confusions = {}, Counter()
    for turn, symbol in enumerate(CALLS):
        if turn == 1:
            await late.do("room:join", code=teacher.url[-6:], name=names[40])
            sockets[40] = late
        await pick(teacher, symbol)
        assert await hear(screen) == symbol
        await expect(screen.locator(".show-ink")).to_have_count(0)
        for number, pupil in (pages | sockets).items():
            choice, is_right = await answer(pupil, number, symbol, is_page=number in pages)
            expected[names[number], symbol] = DASH if choice == "asleep" else str(100 * is_right)
            if choice not in (None, "asleep", symbol):
                confusions[f"{symbol} taken for {choice}"] += 1
        answered = sum(mark != DASH for (_, asked), mark in expected.items() if asked == symbol)
        await expect(teacher.locator(".players .answered")).to_have_count(answered)
        await expect(teacher.locator(".players li").last).to_be_in_viewport()
        await teacher.get_by_test_id("reveal").click()
        await expect(teacher.locator(".tally .right").first).to_be_visible()
    assert [await spoken(page) for page in (teacher, *pages.values())] == [[], [], []]
    await teacher.get_by_test_id("replay").click()
    assert await hear(screen) == CALLS[-1]
    await sockets[2].close()
    await expect(teacher.locator(".players .absent")).to_contain_text(names[2])

    await end_game(teacher)
    await button(teacher, "Report").click()
    await expect(teacher.locator(".heat-map tbody tr")).to_have_count(41)
    listed = await teacher.locator(".confusions li").all_text_contents()
    assert sorted(listed) == sorted(f"{pair} ×{count}" for pair, count in confusions.items())
    exported = await downloaded(teacher, "Export CSV")
    assert exported.startswith(b"\xef\xbb\xbf")
    rows = {row["Name"]: row for row in csv.DictReader(exported.decode("utf-8-sig").splitlines())}
    assert "=1+1" not in rows
    for name in names.values():
        row, results = (
            rows["'=1+1" if name == "=1+1" else name],
            [expected.get((name, s), "") for s in CALLS],
        )
        assert [row[symbol] for symbol in CALLS] == results
        counts = [int(row[column]) for column in ("Right", "Wrong", "Unanswered")]
        assert counts == [results.count(mark) for mark in ("100", "0", DASH)]
        assert int(row["% right"]) == round(100 * counts[0] / sum(counts))

    await button(pages[5], "Report").click()
    await expect(pages[5].locator(".heat-map tbody th")).to_have_text([names[5]])
    await button(teacher, "Play again with the ones we missed").click()
    await expect(teacher.get_by_test_id("draw")).to_be_visible()
    (board,) = (await late.sync())["you"]["boards"]
    assert all(find(board, symbol) for symbol in "ฎฏ")


async def answer(pupil, number, symbol, *, is_page):
    if is_page:
        await expect(button(pupil, "Not on my board")).to_be_visible()
        board = await board_symbols(pupil.get_by_role("grid"))
    else:
        board = [s for row in (await pupil.sync())["you"]["boards"][0]["cells"] for s in row]
    choice = scripted_choice(number, symbol, board)
    if is_page:
        await (cell(pupil, choice) if choice else button(pupil, "Not on my board")).click()
    elif choice != "asleep":
        await pupil.answer(choice or "nothing on the board")
    return choice, choice == (symbol if symbol in board else None)


async def test_own_words_are_previewed_kept_in_a_link_and_played(browser, url):
    teacher = await create_class(browser, url)
    await button(teacher, "Own words").click()
    lines = ["Week 3", "คำ;ความหมาย", *(f"{word};meaning {i}" for i, word in enumerate(WORDS))]
    await upload(teacher.get_by_role("dialog"), "\r\n".join(lines).encode("cp874"), "words.csv")
    await expect(teacher.get_by_role("region", name="Preview")).to_contain_text("กรุงเทพมหานคร")
    await button(teacher, "Use these words").click()
    await expect(teacher.get_by_text("Words: 9", exact=True)).to_be_visible()
    await teacher.get_by_text("More options").click()
    await expect(teacher.get_by_label("3×3")).to_be_checked()
    await button(teacher, "Link to this lesson").click()
    link = await teacher.get_by_role("textbox", name="Link to this lesson").input_value()

    pupil = await browser.open(link)
    await button(pupil, "Start").click()
    await expect(pupil.get_by_role("gridcell")).to_have_count(9)
    assert set(await board_symbols(pupil.get_by_role("grid"))) < {*WORDS, None}
    await pupil.get_by_test_id("draw").click()
    said = await (await pupil.wait_for_function("() => window.spoken[0]?.text")).json_value()
    await pupil.get_by_test_id("reveal").click()
    await expect(pupil.locator(".call-display")).to_contain_text(f"meaning {WORDS.index(said)}")
    await expect((await browser.open(link[:-9])).get_by_text("cut short")).to_be_visible()


async def test_a_list_is_spoken_in_its_own_language_which_the_teacher_can_change(browser, url):
    words = ["con vịt", "con gà", "con mèo", "con chó", "con cá", "con bò", "con lợn", "con ong"]
    teacher = await create_class(browser, url)
    await button(teacher, "Own words").click()
    await teacher.get_by_label("Paste or type your words").fill("\n".join(words))
    await button(teacher, "Use these words").click()
    await teacher.get_by_text("More options").click()
    await teacher.get_by_label("3×3").check()
    languages = teacher.get_by_role("group", name="Language of the words")
    await expect(languages.get_by_label("Vietnamese")).to_be_checked()
    for choice, tag in (("Vietnamese", "vi-VN"), ("English", "en-US")):
        await languages.get_by_label(choice).check()
        await button(teacher, "Link to this lesson").click()
        link = await teacher.get_by_role("textbox", name="Link to this lesson").input_value()
        await teacher.keyboard.press("Escape")

        pupil = await browser.open(link, voices=[tag])
        await button(pupil, "Start").click()
        await pupil.get_by_test_id("microphone").click()
        recogniser = await pupil.wait_for_function("() => window.recognisers[0]?.lang")
        assert await recogniser.json_value() == tag
        await pupil.keyboard.press("Escape")
        await pupil.get_by_test_id("draw").click()
        said = await (await pupil.wait_for_function("() => window.spoken[0]")).json_value()
        assert (said["text"] in words, said["lang"], said["voice"]) == (True, tag, tag)
        await expect(pupil.locator(".call-display")).to_contain_text("Listen")
        await expect(pupil.locator(".notices")).to_be_empty()
        await expect(pupil.get_by_role("grid")).to_have_attribute("lang", tag[:2])
        await expect(pupil.locator(f"[role=grid] .name[lang={tag[:2]}]")).to_have_count(8)

    pupil = await browser.open(link, voices=["th-TH"])
    await button(pupil, "Start").click()
    await expect(pupil.get_by_text("This device has no English voice")).to_be_visible()


async def test_the_chart_speaks_and_a_wrong_answer_teaches(browser, url):
    page = await browser.open(url)
    await open_chart(page)
    await button(page, "ฎ ชฎา").click()
    assert await hear(page) == "ฎ"
    await expect(page.locator(".chart-detail")).to_contain_text("dɔɔ chá-daa · headdressmid class")
    await page.go_back()
    await page.get_by_test_id("quick-play").click()
    await page.get_by_test_id("draw").click()
    missed = await hear(page)
    chosen = next(s for s in await board_symbols(page.get_by_role("grid")) if s != missed)
    await cell(page, chosen).click()
    await page.get_by_test_id("reveal").click()
    for caption, symbol in (("You chose", chosen), ("It was", missed)):
        await page.get_by_role("button", name=caption).click()
        assert await hear(page) == symbol
