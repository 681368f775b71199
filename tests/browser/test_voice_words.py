"""Any word speaks: by the robot, the device's voice or a recording."""

from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from playwright.async_api import expect

from tests.browser.pages import button, new_lesson, seated, spoken, upload
from tests.voices.hearing import next_clip
from tests.voices.sounds import add_pack, beep, decoded, hertz_of, wav
from thaibingo.shared.reading import phonemes
from tools.voice_synth.robot import say

SMALL = {"calling": "host", "size": 3, "fit": True}
UNREADABLE = "ฟหกดฟหกดๆๆ"

# Milliseconds from each click until the player reports sound.
STOPWATCH = """
window.delays = [];
let clicked;
addEventListener("click", ({ timeStamp }) => (clicked = timeStamp), { capture: true });
window.audioElement.addEventListener("playing", () => delays.push(performance.now() - clicked));
"""


async def start_class(browser, url, connect, words, **options):
    """A teacher on a socket, and a pupil's page."""
    host = await connect(url)
    await host.do("room:create", name="Host", settings={**SMALL, "words": words})
    page = await seated(browser, url, host, **options)
    await host.do("game:start")
    return host, page


async def call(host, symbol):
    await host.sync()
    if host.view["phase"] == "selecting":
        await host.do("game:reveal", turn=host.view["turn"])
        await host.sync()
    await host.do("game:call", turn=host.view["turn"], symbol=symbol)


async def test_the_robot_says_a_teachers_word_as_one_clip_and_never_claims_a_silent_one(
    browser, url, connect
):
    assert phonemes(UNREADABLE) is None
    words = [{"word": "ผีเสื้อ"}, {"word": "กา"}, {"word": UNREADABLE, "meaning": "keys"}]
    host, page = await start_class(browser, url, connect, words, voices=None)
    # A list of packs that never comes must not hold up each Replay.
    await page.route("**/api/voices", lambda _: None)
    await page.reload()
    await button(page, "Tap for sound").click()
    await call(host, "ผีเสื้อ")
    heard, _ = decoded((await next_clip(page))["bytes"])
    assert np.abs(heard - say([phonemes("ผีเสื้อ")])[0]).max() < 0.001
    await expect(page.locator(".clue")).to_be_visible()

    await page.evaluate(f"() => {{{STOPWATCH}}}")
    for _ in range(5):
        await page.get_by_test_id("replay").click()
        await next_clip(page)
    delays = await page.evaluate("delays")
    assert len(delays) == 5
    # The best of them, since other tests may be taking the CPU. bench/replay.py gives the figures.
    assert min(delays) < 200

    await call(host, UNREADABLE)
    await expect(page.locator(".clue")).to_contain_text("keys")


@pytest.mark.parametrize("voices", [("th-TH", "vi-VN"), ("vi-VN",), ("th-TH",)])
async def test_a_vietnamese_list_is_said_by_a_vietnamese_voice_or_by_none(
    browser, url, connect, voices
):
    words = [{"word": word, "meaning": "an animal"} for word in ("con vịt", "con mèo", "con gà")]
    host, page = await start_class(browser, url, connect, words, voices=voices)
    await call(host, "con vịt")
    if "vi-VN" in voices:
        await page.wait_for_function("() => window.spoken.length")
        said = [(each["text"], each["lang"], each["voice"]) for each in await spoken(page)]
        assert said == [("con vịt", "vi-VN", "vi-VN")]
    else:
        await expect(page.get_by_text("no Vietnamese voice, so you get a clue")).to_be_visible()
        await expect(page.locator(".clue")).to_contain_text("an animal")
        await expect(page.get_by_text("Robot voice")).to_have_count(0)
        assert not await spoken(page)


@pytest.mark.parametrize(
    ("words", "voices", "warning"),
    [
        (f"แมว\nปลา\n{UNREADABLE}", None, f"No voice on this device can say {UNREADABLE}."),
        ("con vịt\ncon mèo\ncon gà", ("vi-VN",), "no voice of its own can't say con vịt, con mèo"),
    ],
    ids=["on her device", "on a pupil's"],
)
async def test_the_teacher_is_warned_of_words_that_would_be_silent(
    browser, url, words, voices, warning
):
    teacher = await browser.open(url, voices=voices)
    await button(teacher, "Teach").click()
    await new_lesson(teacher)
    await button(teacher, "Own words").click()
    await upload(teacher.get_by_role("dialog"), words.encode(), "words.txt")
    await button(teacher, "Use these words").click()
    await expect(teacher.get_by_text(warning)).to_be_visible()


async def test_a_servers_piper_voice_is_asked_once_for_a_word_that_its_pack_lacks(
    browser, url, connect, tmp_path
):
    """Piper itself is tested in tests/voices/test_any_word.py."""
    add_pack(tmp_path / "data", "piper", {"กอ ไก่": 300})
    asked = []

    async def listing(route):
        answer = await (await route.fetch()).json()
        await route.fulfill(json={"packs": [{**answer["packs"][0], "anyWord": True}]})

    async def render(route):
        asked.append(query := dict(parse_qsl(urlsplit(route.request.url).query)))
        busy = query["text"] == "ตู"
        await route.fulfill(status=503 if busy else 200, body=wav(beep(650)))

    host, page = await start_class(browser, url, connect, [{"word": w} for w in ("กา", "ดี", "ตู")])
    await page.route("**/api/voices", listing)
    await page.route("**/api/voices/piper/say?*", render)
    await page.reload()
    await button(page, "Tap for sound").click()
    await call(host, "กา")
    assert hertz_of((await next_clip(page))["bytes"]) == pytest.approx(650, abs=5)
    await page.get_by_test_id("replay").click()
    await next_clip(page)
    assert asked == [{"text": "กา", "phonemes": "kaːM"}]

    await call(host, "ตู")
    await page.wait_for_function("() => window.spoken.length")
    assert [each["text"] for each in await spoken(page)] == ["ตู"]
