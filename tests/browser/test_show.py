"""The big screen's scenes at every size, and presenting them from the host's own screen."""

from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    alone,
    axe_violations,
    button,
    hear,
    menu,
    new_lesson,
    play_lesson,
    present,
    spoken,
)
from tests.browser.show_pages import LONG_NAMES, Staged, names
from tests.support.client import until
from thaibingo.engine import intents
from thaibingo.shared.constants import MAX_PLAYERS
from thaibingo.shared.types import Word
from thaibingo.shared.vietnamese import number_words

LIST = """
มหาวิทยาลัย โรงพยาบาล กรุงเทพมหานคร ขอบคุณ สวัสดี ผีเสื้อ จักรยาน โทรศัพท์ นาฬิกา แตงโม สับปะรด
มะละกอ กระต่าย จระเข้ ห้องสมุด ไม้บรรทัด ดินสอ ยางลบ หนังสือ เก้าอี้ หน้าต่าง ประตู รถไฟ เครื่องบิน
ทะเล ภูเขา แม่น้ำ ดอกไม้ ต้นไม้ ก๋วยเตี๋ยว ข้าวเหนียว ส้มตำ น้ำแข็ง รองเท้า กางเกง กระเป๋า ตลาด
อาหาร ครอบครัว เพื่อน นักเรียน ช้าง
"""
WORDS = LIST.split()

# Notes the waveform of each note of an effect. Only the fanfare has a sawtooth.
EAVESDROP = """;window.effects = [];
    const start = AudioScheduledSourceNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        window.effects.push(this.type);
        start.call(this, at);
    };"""


async def test_a_full_room_with_long_names_and_ten_winners_fits_every_scene(browser, url):
    room = Staged(
        names(MAX_PLAYERS - 1, LONG_NAMES), size=4, letters=tuple("กขคงจฉชซญดตถทนบปผฝพฟมยรลวสหอฮฐ")
    )
    page = await room.open(browser, url)
    await room.check("lobby", qr=0.4)
    await expect(page.locator(".show-crowd .name").last).to_have_text("Nguyễn Thị Hoàng Phư 167")

    room.start()
    room.call("ก")
    room.answer(room.players[:300])
    await room.check("call")
    await expect(page.get_by_text("300 of 499 answered")).to_be_visible()
    assert "ก" not in await page.locator(".show-question").inner_text()
    room.reveal()
    await room.check("reveal", letter=0.35)
    await expect(page.locator(".show-result .right")).to_contain_text(["ก", "Not on my board"])
    await expect(page.locator(".show-result li:not(.right)").first).to_contain_text("Missed")

    first, *others = room.players[:10]
    room.win_together([first])
    await room.check("win", name=0.1)
    line = room.state.wins[first].line
    await expect(page.locator(".show-board .won")).to_have_text(list(line))
    room.win_together(others[:1])
    room.win_together(others[1:])
    await room.show("reveal")
    room.end()
    await room.check("end")
    await expect(page.locator(".show-step")).to_have_text(["1", "2", "3"])
    await expect(page.locator(".show-podium .name")).to_have_count(10)
    lefts = [(await step.bounding_box())["x"] for step in await page.locator(".show-step").all()]
    assert lefts == sorted(lefts)
    await expect(page.locator(".show-crowd li:not(:has(.icon-star))")).to_have_count(0)
    await expect(page.locator(".show-practise li")).to_have_text(["ก"])
    await expect(page.locator(".show-ink")).to_have_count(0)


async def test_one_pupil_sees_every_called_word_and_nothing_moves_if_asked(browser, url):
    words = tuple(Word(word, f"the meaning of word {at}") for at, word in enumerate(WORDS))
    room = Staged(["W" * 24], words=words, task="read")
    page = await room.open(browser, url, color_scheme="dark", reduced_motion="reduce")
    assert await page.evaluate("document.getAnimations().length") == 0
    room.start()
    room.publish(*WORDS[3:-1])
    room.call(WORDS[0])
    await room.check("call")
    room.answer(room.players)
    room.reveal()
    await room.check("reveal")
    await expect(page.locator(".show-called li")).to_have_count(len(WORDS) - 3)
    room.publish("ช้าง")
    await room.check("reveal", letter=0.35)
    await expect(page.get_by_test_id("reading")).to_contain_text("low class + mai tho → high")
    room.win_together(room.players)
    await room.show("win")
    assert await page.evaluate("document.getAnimations().length") == 0
    await room.check("win", name=0.1)


async def test_loto_shows_a_tie_and_plays_its_effects_between_calls(browser, url):
    room = Staged(names(40), variant="loto")
    page = await room.open(browser, url, voices=("vi-VN",), script=EAVESDROP, color_scheme="dark")
    await room.check("lobby", qr=0.4)
    await button(page, "Tap for sound").click()
    room.start()
    room.wait_together(room.players[-9:])
    await room.check("call", ball=0.4)
    await expect(page.locator(".show-cho .name")).to_have_count(8)

    measure = "rows => rows.map(row => row.offsetHeight)"
    heights = await page.locator(".master tr").evaluate_all(measure)
    assert max(heights) - min(heights) <= 1

    tied = room.players[:10]
    room.win_together(tied)
    await room.check("win")
    await expect(page.locator(".show-winners .name")).to_have_count(10)
    rows = {symbol for player in tied for symbol in room.state.wins[player].line}
    await expect(page.locator(".master .won")).to_have_count(len(rows))
    await page.wait_for_function("() => window.effects.includes('sawtooth')")

    room.call()
    await room.check("call", ball=0.4)
    await expect(page.locator(".confetti")).to_have_count(0)
    room.end()
    await room.check("end")


async def test_an_evening_has_greetings_a_paper_check_a_draw_and_its_rounds(browser, url):
    prize = "Một giỏ quà Tết thật to và một bao lì xì hai trăm nghìn đồng của ông bà nội nhé"
    title = "Đêm hội lô tô mừng xuân Đinh Mùi 2027 của đại gia đình mình"
    room = Staged(LONG_NAMES, variant="loto", title=title, prizes=("Mứt", prize), greetings=True)
    first, second, third = room.players
    room.do(intents.AddPaper(room.a, 9), intents.Chat(first, "Said before the screen was on"))
    room.start()
    room.win_together([third])
    room.end()
    room.do(intents.Rematch(room.a), intents.Start(room.a))
    page = await room.open(browser, url)
    await expect(page.get_by_role("heading", level=1)).to_have_text(
        f"{title} · Round 2 of 2 · {prize}"
    )
    greeting = ("<b>Chúc mừng năm mới!</b> " * 8)[:199]
    room.do(intents.Chat(second, greeting))
    room.wait_together([third])
    # A greeting lasts seven seconds, which measuring every size may outlast.
    await room.show("call")
    await expect(page.get_by_role("log").locator(".name")).to_have_text([LONG_NAMES[1], greeting])
    await room.check("call", ball=0.4)

    room.do(intents.CheckPaper(room.a, 7, "Bà Sáu"))
    checked = room.state.paper_check
    row = [checked.cells[row][col] for row, col in checked.line]
    lacking = [symbol for symbol in row if symbol not in room.state.called]
    await room.show("check")
    await expect(page.get_by_text(f"Not called yet: {', '.join(lacking)}")).to_be_visible()
    assert await room.faults() == []

    room.publish(*row)
    room.win_together([first, second])
    room.do(intents.CheckPaper(room.a, 7, "Bà Sáu"))
    await room.show("check")
    await expect(page.locator(".show-standings .name")).to_have_text(LONG_NAMES[:2])
    await expect(page.locator(".show-winners")).to_be_visible()
    await expect(page.locator(".show-winners .name")).to_have_text([*LONG_NAMES[:2], "Bà Sáu"])

    room.do(intents.BreakTie(room.a))
    drawn = room.state.wins[room.state.tie.winner_id].name
    await room.show("tie")
    # It shows for about as long as `expect` waits between looks.
    chosen = "() => document.querySelector('.show-tie .chosen .name')?.textContent"
    assert await (await page.wait_for_function(chosen)).json_value() == drawn
    await expect(page.locator(".show-winners")).to_be_visible()
    await room.check("win", name=0.1)
    await expect(page.locator(".show-winners .name")).to_have_text([drawn])
    await expect(page.locator(".show-prize")).to_have_text(prize)
    room.end()
    await room.check("end")
    await expect(page.locator(".show-rounds li > .name")).to_have_text([LONG_NAMES[2], drawn])


async def test_a_real_bag_fills_the_screen_with_its_players(browser, url):
    room = Staged(names(12), variant="loto", calling="none", host_plays=True)
    page = await room.open(browser, url)
    room.start()
    for player in room.players[:3]:
        room.mark(player, *room.row(player)[1:])
    await room.check("call", crowd=0.2)
    for player in room.players[:3]:
        room.do(intents.Mark(player, room.turn, room.row(player)[0]))
        await room.show("win")
    await room.check("win", name=0.1)
    await expect(page.locator(".show-standings .show-place")).to_have_text(["1", "2", "3"])


async def test_a_teacher_presents_with_a_clicker_and_never_shows_the_answer(browser, url, connect):
    teacher = await browser.open(url, TABLET)
    await button(teacher, "Teach").click()
    await teacher.get_by_label("Your name").fill("Kru")
    await new_lesson(teacher)
    code = await play_lesson(teacher)
    await present(teacher)
    pupil = await connect(url)
    await pupil.do("room:join", code=code, name="Mali")
    await expect(teacher.locator(".show-crowd .name")).to_have_text(["Mali"])
    await button(teacher, "Full screen").click()
    await teacher.wait_for_function("() => document.fullscreenElement")

    async def press(key, scene):
        await expect(teacher.locator(".show-next")).to_have_attribute("aria-disabled", "false")
        await teacher.keyboard.press(key)
        await expect(teacher.locator(scene)).to_be_visible()

    await press("Space", ".show-ready")
    assert await teacher.evaluate("Boolean(document.fullscreenElement)")
    await press("PageDown", ".show-call")
    symbol = await hear(teacher)
    await teacher.keyboard.press("PageUp")
    assert await hear(teacher) == symbol
    await pupil.answer(symbol)
    await teacher.reload()
    await expect(teacher.get_by_text("1 of 1 answered")).to_be_visible()
    assert symbol not in await teacher.locator(".show").inner_html()
    assert await axe_violations(teacher) == []
    await press("ArrowRight", ".show-reveal")
    await expect(teacher.locator(".show-ink")).to_have_text(symbol)
    await expect(teacher.get_by_text("1 of 1 right")).to_be_visible()

    await menu(teacher, "End the game")
    await button(teacher, "End the game").click()
    await expect(teacher.get_by_role("img", name="Stars: 3")).to_be_visible()
    await press("Space", ".show-lobby")
    await until(lambda: pupil.view["phase"] == "lobby")
    await button(teacher, "Stop presenting").click()
    await expect(teacher.locator(".lobby")).to_be_visible()


async def test_the_lone_caller_presents_and_each_number_follows_its_drum_roll(browser, url):
    page = await alone(
        browser, url, "Just the caller", size=TABLET, voices=("vi-VN",), script=EAVESDROP
    )
    await menu(page, "Big screen")
    await expect(page.locator(".show-ready")).to_be_visible()
    await expect(page.locator(".show-join")).to_have_count(0)
    await page.keyboard.press("Space")
    said = await page.wait_for_function("() => window.spoken[0] && window.effects.length")
    assert await said.json_value() > 5
    number = await page.locator(".show-latest .show-ball").inner_text()
    assert [each["text"] for each in await spoken(page)] == [number_words(int(number))]
    await button(page, f"Take back {number}").click()
    await expect(page.locator(".show-ready")).to_be_visible()
