"""Syllables, tones and topics in a game: the three tasks, the reveal, the report and paper."""

import csv
import re
from itertools import accumulate

from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    axe_violations,
    board_symbols,
    button,
    downloaded,
    menu,
    open_options,
    seated,
    spoken,
)
from tests.support.client import until
from thaibingo.shared.reading import pieces
from thaibingo.shared.topics import TOPICS

ANIMALS = {word.word: word for word in TOPICS["animals"]}
# Unlike the usual fake, this voice reports the end of each utterance.
ENDS_AT_ONCE = """
const { speak } = speechSynthesis;
speechSynthesis.speak = function (utterance) {
  speak.call(this, utterance);
  setTimeout(() => utterance.onend?.());
};"""
# Each fitted text's lines as they are drawn, and whether all of them are inside its box.
DRAWN_LINES = """all => all.map((fitted) => {
  const box = fitted.getBoundingClientRect();
  const lines = [...fitted.querySelectorAll(".unbroken")];
  const isInside = (line) => {
    const range = new Range();
    range.selectNodeContents(line);
    const { left, right } = range.getBoundingClientRect();
    return range.getClientRects().length === 1 && left > box.left - 1 && right < box.right + 1;
  };
  return [lines.map((line) => line.textContent), lines.every(isInside)];
})"""


async def lesson(browser, url, room, settings, *device, **options):
    """A teacher's socket, and a pupil's page in a game that has begun."""
    (host,) = await room(url, 1, start=False, calling="host", hostPlays=False, **settings)
    page = await seated(browser, url, host, *device, **options)
    await host.do("game:start")
    await expect(page.get_by_role("grid")).to_be_visible()
    return host, page


async def call(host, page, symbol):
    await host.move("game:call", symbol=symbol)
    await expect(page.locator("[data-phase=selecting]")).to_be_visible()


async def answer(host, page, cell):
    await cell.click()
    await until(lambda: host.view["you"].get("answered", [0])[0])
    await host.move("game:reveal")
    await expect(page.locator("[data-phase=calling]")).to_be_visible()


def cells(page, name):
    return page.get_by_role("gridcell", name=re.compile(f"^{re.escape(name)}(,|$)"))


async def heard(page, *texts):
    await page.wait_for_function("count => window.spoken.length >= count", arg=len(texts))
    assert [said["text"] for said in await page.evaluate("window.spoken.splice(0)")] == list(texts)


async def test_a_wrong_tone_is_taught_while_the_board_stays_still(browser, url, room):
    settings = {"tones": ["กา"], "fit": True}
    host, page = await lesson(browser, url, room, settings, script=ENDS_AT_ONCE)
    board = page.get_by_role("grid")
    place = await board.bounding_box()

    await call(host, page, "ก้า")
    await heard(page, "ก้า")
    await expect(page.locator(".call-display")).to_contain_text("Listen, then tap the word")
    assert await board.bounding_box() == place
    await answer(host, page, cells(page, "ก่า").first)
    await heard(page, "กอ", "อา", "กา", "ไม้โท", "ก้า")
    await expect(page.locator(".joining")).to_have_text("ก+◌า+◌้→ก้า")
    await expect(page.locator(".reason")).to_have_text("mid class + mai tho → falling")
    for caption, word, roman in (("It was", "ก้า", "kâa"), ("You chose", "ก่า", "kàa")):
        await expect(button(page, caption)).to_contain_text(word + roman)
        await button(page, caption).click()
        await heard(page, word)
    assert await board.bounding_box() == place
    for part in (".stage", "[role=grid]", ".controls", ".called"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert not await axe_violations(page)

    # One call marks one copy, late or in time, and any copy will do.
    await expect(page.locator(".cell.hinted")).to_have_count(await cells(page, "ก้า").count())
    await cells(page, "ก้า").last.click()
    await expect(page.locator(".cell.hinted")).to_have_count(0)
    await cells(page, "ก้า").first.click()
    await expect(page.get_by_text("one cell for each call")).to_be_visible()
    await expect(page.locator(".cell.marked")).to_have_count(1)
    await call(host, page, "ก้า")
    await answer(host, page, cells(page, "ก้า").nth(1))
    await expect(page.locator(".cell.marked")).to_have_count(2)
    await expect(page.locator(".called li")).to_have_text(["ก้า", "ก้า"])
    assert await board.bounding_box() == place

    await menu(page, "Report")
    await expect(page.locator(".confusions li")).to_have_text("ก้า taken for ก่า ×1")


async def test_a_longer_word_shows_and_says_each_syllable(browser, url, room):
    words = [{"word": word} for word in ("กระต่าย", "ผีเสื้อ", "โรงเรียน")]
    settings = {"words": words, "fit": True}
    host, page = await lesson(browser, url, room, settings, script=ENDS_AT_ONCE)
    place = await page.get_by_role("grid").bounding_box()
    await call(host, page, "ผีเสื้อ")
    await heard(page, "ผีเสื้อ")
    await answer(host, page, cells(page, "ผีเสื้อ").first)
    await expect(page.locator(".reason")).to_have_text(
        ["high class + live syllable → rising", "high class + mai tho → falling"]
    )
    assert await page.get_by_role("grid").bounding_box() == place
    await button(page, "Say it syllable by syllable").click()
    await heard(page, "ผี เสื้อ")


async def test_a_picture_and_a_word_to_read_give_nothing_away(browser, url, room):
    settings = {"topic": "animals", "size": 3, "task": "picture"}
    host, page = await lesson(browser, url, room, settings, locale="vi")
    word, other = map(ANIMALS.get, (await board_symbols(page.get_by_role("grid")))[:2])
    stage = page.locator(".stage")
    await call(host, page, word.word)
    await expect(stage).to_contain_text(word.vi)
    await expect(stage.locator(".drawing")).to_have_attribute("src", re.compile(word.image))
    assert not re.search("[ก-ฮ]", await stage.inner_html())
    await expect(page.get_by_test_id("replay")).to_have_count(0)
    assert await spoken(page) == []
    assert not await axe_violations(page)
    await answer(host, page, cells(page, other.word))
    await heard(page, word.spoken or word.word)
    await expect(page.locator(".compare img")).to_have_count(2)

    await host.do("game:end")
    await host.do("game:rematch")
    await expect(page.locator(".game")).to_have_count(0)
    await menu(page, "Báo cáo")
    await expect(page.locator(".heat-map thead")).to_contain_text(word.word + word.vi)
    exported = (await downloaded(page, "Xuất")).decode("utf-8-sig")
    *_, meanings, _key = csv.DictReader(exported.splitlines())
    assert meanings[word.word] == word.vi
    await page.keyboard.press("Escape")

    await host.do("room:settings", settings={"task": "read"})
    await host.do("game:start")
    board = page.get_by_role("grid")
    await expect(board.locator("img")).to_have_count(8)
    first = await board.get_by_role("gridcell").first.get_attribute("aria-label")
    word = next(word for word in ANIMALS.values() if word.vi == first)
    await call(host, page, word.word)
    await expect(stage.locator("[lang=th]")).to_have_text(word.word)
    await expect(stage.locator(".call img, [lang=th-Latn]")).to_have_count(0)
    await expect(stage).not_to_contain_text(word.vi)
    assert not re.search("[ก-ฮ]", await board.inner_html())
    assert await spoken(page) == []
    assert not await axe_violations(page)
    await answer(host, page, cells(page, word.vi))
    await expect(page.locator(".cell.marked")).to_have_count(1)


async def test_own_words_fit_their_cells_and_always_have_a_clue(browser, url, room):
    unsure, pile = "ธนพลรัตน์", "ฌฌฌฌฌฌฌฌฌฌ" * 4
    words = [{"word": word} for word in ("คอมพิวเตอร์", "กรุงเทพมหานคร", unsure, pile)]
    words += [{"word": "ข้า", "meaning": "servant"}, {"word": "ค่า", "meaning": "cost"}]
    settings = {"words": words, "fit": True}
    host, page = await lesson(browser, url, room, settings, voices=[])
    place = await page.get_by_role("grid").bounding_box()
    await page.evaluate("document.fonts.ready")
    drawn = await page.locator(".board .fitted").evaluate_all(DRAWN_LINES)
    assert ["คอมพิว", "เตอร์"] in [lines for lines, _ in drawn]
    for lines, is_inside in drawn:
        assert is_inside, lines
        assert set(accumulate(lines)) <= set(accumulate(pieces("".join(lines))))

    await call(host, page, unsure)
    await expect(page.locator(".clue")).to_contain_text("It begins withธ…")
    await answer(host, page, cells(page, unsure).first)
    await expect(page.locator(".stage")).to_contain_text("doesn't settle this word's tones")
    await expect(page.locator(".stage .tone-curve")).to_have_count(0)
    assert await page.get_by_role("grid").bounding_box() == place

    hearing = await seated(browser, url, host, name="Noi")
    await call(host, hearing, "ค่า")
    await expect(hearing.locator(".call-display")).to_contain_text("tap the wordcost")


async def test_a_small_lesson_is_picked_again_and_printed_with_its_cards(browser, url, room):
    meanings = {"แมว": "cat", "หมา": "dog", "ปลา": "fish", "นก": "bird"}
    words = [{"word": word, "meaning": meaning} for word, meaning in meanings.items()]
    settings = {"words": words, "fit": True, "size": 3, "task": "read", "calling": "host"}
    (host,) = await room(url, 1, start=False, **settings)
    page = await seated(browser, url, host, TABLET, script="print = () => { window.printed = 1 };")
    (guest,) = (await host.sync())["players"].keys() - {host.id}
    await host.do("room:handover", playerId=guest)

    await open_options(page)
    await button(page, "Print").click()
    await page.get_by_label("How many different boards").fill("2")
    await button(page, "Print new boards").click()
    await page.wait_for_function("() => window.printed")
    await expect(page.locator(".caller-sheet li").first).to_have_text("แมวmɛɛo · cat")
    await expect(page.locator(".ticks i")).to_have_count(8)
    await expect(page.locator(".call-cards li")).to_have_text(list(meanings))
    on_paper = await page.locator(".paper-board .cell").all_text_contents()
    assert sorted(filter(None, on_paper)) == sorted([*meanings.values()] * 4)
    assert (await page.pdf(prefer_css_page_size=True)).count(b"/MediaBox") == 3
    await page.keyboard.press("Escape")

    await button(page, "Start").click()
    for _ in range(2):
        await button(page, "Pick").click()
        await page.get_by_role("dialog", name="Pick a word").get_by_label("แมว").click()
        await page.get_by_test_id("reveal").click()
    await button(page, "Pick").click()
    await expect(page.get_by_role("dialog").get_by_label("แมว")).to_be_disabled()
