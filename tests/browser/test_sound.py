"""Every call is heard, whatever the device lacks."""

import re

from playwright.async_api import expect

from tests.browser.pages import (
    axe_violations,
    button,
    hear,
    quick_play,
    spoken,
    start_same_screen,
    win_by_picking,
)
from tests.voices.hearing import ROBOT_GLYPHS, call, host_and_guest, next_clip, robot_says
from thaibingo.shared.letters import LETTERS

NEEDS_TAP = "window.needsTap = true;"


async def test_with_no_speech_and_no_api_a_call_and_its_replays_play_a_clip(browser, url):
    device = await browser.device(voices=None)
    await device.route("**/api/**", lambda route: route.fulfill(status=404))
    fetched = []
    device.on("request", lambda request: "voices" in request.url and fetched.append(request.url))
    page = await device.new_page()
    await page.goto(url, wait_until="networkidle")
    assert not fetched

    await quick_play(page)
    await expect(page.get_by_text("you get a robot voice")).to_be_visible()
    await expect(page.get_by_test_id("replay")).to_have_count(0)
    await page.get_by_test_id("draw").click()
    first = await next_clip(page)
    letter = LETTERS[ROBOT_GLYPHS[first["bytes"]]]
    assert first["seconds"] > 0.5
    await expect(page.locator(".clue")).to_contain_text(letter.roman)
    await expect(page.get_by_test_id("reveal")).to_be_in_viewport(ratio=1)
    assert not await axe_violations(page)

    await page.get_by_test_id("replay").click()
    assert await next_clip(page) == first
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".call-display")).to_contain_text(letter.name)
    await expect(page.get_by_text("you get a robot voice")).to_have_count(0)
    await page.get_by_test_id("replay-slow").click()
    assert await next_clip(page) == {**first, "rate": 0.6, "preservesPitch": True}
    (clip,) = {address for address in fetched if address.endswith(".mp3")}
    assert re.fullmatch(rf"{url}/voices/th/[0-9a-f]{{16}}\.mp3", clip)


async def test_a_game_completes_with_no_speech_and_no_web_audio(browser, url):
    page = await browser.open(url, voices=None, script="delete window.AudioContext;")
    await quick_play(page)
    await win_by_picking(page)
    assert await robot_says(page)


async def test_replay_on_one_screen_works_before_and_after_the_reveal(browser, url):
    page = await browser.open(url)
    await start_same_screen(page, ["Player one", "Player two"])
    await expect(page.get_by_test_id("replay")).to_have_count(0)
    await call(page, "ก")
    assert await hear(page) == "ก"
    await expect(page.locator(".clue")).to_have_count(0)
    await page.get_by_test_id("replay").click()
    assert await hear(page) == "ก"
    await page.get_by_test_id("reveal").click()
    await expect(page.get_by_test_id("draw")).to_be_visible()
    for replay in ("replay", "replay-slow"):
        await page.get_by_test_id(replay).click()
    normal, slow = await spoken(page)
    assert normal["text"] == slow["text"] == "กอ ไก่"
    assert slow["rate"] < 0.7 * normal["rate"]


async def test_replay_online_waits_for_the_reveal_when_only_the_caller_has_sound(browser, url):
    host, guest = await host_and_guest(browser, url, choices=["The caller only"])
    await button(host, "Start").click()
    await call(host, "ม")
    assert await hear(host) == "ม"
    for replay in ("replay", "replay-slow"):
        await expect(guest.get_by_test_id(replay)).to_be_disabled()
    await host.get_by_test_id("reveal").click()
    assert not await spoken(guest)
    await guest.get_by_test_id("replay").click()
    assert await hear(guest) == "ม"


async def test_the_join_tap_unlocks_sound_and_a_rejoin_asks_for_a_tap(browser, url):
    host, with_voice = await host_and_guest(browser, url, script=NEEDS_TAP)
    with_clips = await browser.open(with_voice.url, voices=None, script=NEEDS_TAP)
    await with_clips.get_by_label("Your name").fill("No voice")
    await button(with_clips, "Join").click()
    await expect(with_clips.locator(".room")).to_be_visible()
    listeners = ((with_voice, hear), (with_clips, robot_says))
    await button(host, "Start").click()
    await call(host, "ก")
    for page, listen in listeners:
        assert await listen(page) == "ก"
        await page.reload()
        await expect(button(page, "Tap for sound")).to_be_visible()
        await button(page, "Tap for sound").click()
        assert await listen(page) == "ก"
        await expect(button(page, "Tap for sound")).to_have_count(0)

    await call(host, "ง")
    for page, listen in listeners:
        assert await listen(page) == "ง"
    await with_voice.get_by_test_id("replay").click()
    assert await hear(with_voice) == "ง"


async def test_english_never_reads_thai_and_a_late_thai_voice_is_used(browser, url):
    page = await browser.open(url, voices=[])
    await quick_play(page)
    await page.evaluate("window.fakeVoices = ['en-US']; speechSynthesis.onvoiceschanged()")
    await call(page, "ก")
    assert await robot_says(page) == "ก"
    await expect(page.locator(".clue")).to_be_visible()
    assert not await spoken(page)

    await page.evaluate("window.fakeVoices.push('th_TH'); speechSynthesis.onvoiceschanged()")
    await expect(page.locator(".clue")).to_have_count(0)
    await page.get_by_test_id("replay").click()
    assert [(said["voice"], said["lang"]) for said in await spoken(page)] == [("th_TH", "th-TH")]


async def test_speech_that_never_ends_or_is_paused_leaves_no_backlog(browser, url):
    page = await browser.open(url)
    await quick_play(page)
    for symbol in "กงจ":
        await page.evaluate("speechSynthesis.paused = true")
        await call(page, symbol)
        assert await hear(page) == symbol
    assert await page.evaluate("[speechQueue, speechSynthesis.paused]") == [["จอ จาน"], False]


async def test_a_failing_voice_gives_way_to_the_robot_and_its_clue(browser, url):
    page = await browser.open(url, script="window.speechError = 'network';")
    await quick_play(page)
    await call(page, "ก")
    assert await robot_says(page) == "ก"
    await expect(page.locator(".clue")).to_be_visible()
    await page.evaluate("window.speechError = null")
    await page.get_by_test_id("replay").click()
    assert await hear(page) == "ก"


async def test_a_clip_cut_off_by_a_phone_call_is_not_taken_up_again(browser, url):
    interrupt = """addEventListener('click', () => setTimeout(function interrupt() {
        if (!window.audioElement) return setTimeout(interrupt, 5);
        window.audioElement.pause();
    }), { once: true });"""
    page = await browser.open(url, voices=None, script=interrupt)
    await quick_play(page)
    await call(page, "ก")
    await page.wait_for_function("() => window.audioElement?.hasAttribute('src') === false")
    await call(page, "ง")
    assert await robot_says(page) == "ง"


async def test_a_result_delivered_three_times_is_one_call(browser, url):
    page = await browser.open(url)
    matches = []
    page.on("websocket", lambda socket: socket.on("framesent", matches.append))
    page.on("request", lambda request: matches.append(request.post_data or ""))
    await quick_play(page)
    await page.get_by_test_id("microphone").click()
    await page.wait_for_function("() => window.recognisers.length")
    await page.evaluate("""() => {
        const [recogniser] = window.recognisers;
        for (const _ of [1, 2, 3]) recogniser.onresult({ results: [[{ transcript: "กอไก่" }]] });
        recogniser.onend();
    }""")
    await expect(page.get_by_test_id("reveal")).to_be_visible()
    assert [said["text"] for said in await spoken(page)] == ["กอ ไก่"]
    assert sum("game:match" in str(sent) for sent in matches) == 1


async def test_the_picker_works_when_the_microphone_is_denied(browser, url):
    page = await browser.open(url)
    await quick_play(page)
    await page.get_by_test_id("microphone").click()
    await page.wait_for_function("() => window.recognisers.length")
    await page.evaluate("recognisers[0].onerror({ error: 'not-allowed' }); recognisers[0].onend()")
    await expect(page.get_by_text("The microphone is blocked")).to_be_visible()
    await button(page, "Close").click()
    await call(page, "ก")
    assert await hear(page) == "ก"
