"""A teacher's own voice, from the microphone to the class."""

import json
from base64 import urlsafe_b64encode

import numpy as np
import pytest
from playwright.async_api import expect

from tests.browser.book_pages import import_book
from tests.browser.pages import (
    PLAIN_HTTP_HOST,
    Browser,
    axe_violations,
    button,
    create_room,
    downloaded,
    hear,
    in_game,
    join_room,
    keep_offline,
    menu,
    new_lesson,
    open_lesson,
    open_options,
    open_tab,
    save_lesson,
    upload,
)
from tests.voices.hearing import call, host_and_guest, next_clip, open_recorder, robot_says
from tests.voices.sounds import beep, decoded, hertz_of, loudness_of, recording, seconds_of, wav
from tools.voice_synth.robot import RATE as ROBOT_RATE

KAI, KHAI = "กอ ไก่", "ขอ ไข่"


@pytest.fixture
def microphone(tmp_path):
    """Chromium reads this file from its start whenever the microphone is opened."""
    return tmp_path / "microphone.wav"


def speak_into(microphone, sound):
    samples = np.concatenate([np.zeros(33600), sound, np.zeros(6 * 48000)])
    hiss = np.random.default_rng(1).normal(0, 0.0005, len(samples))
    microphone.write_bytes(wav(samples + hiss, 48000))


@pytest.fixture
def permission():
    """The answer when a page asks for the microphone."""
    return "allow"


@pytest.fixture
async def browser(playwright, microphone, permission):
    flags = [
        f"--use-fake-ui-for-media-stream={permission}",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}",
    ]
    yield (browser := await Browser.launch(playwright, *flags))
    await browser.chromium.close()
    assert not browser.errors


async def import_file(recorder, content):
    file = {"name": "voice.json", "mimeType": "application/json", "buffer": content}
    await recorder.locator("input[type=file]").set_input_files(file)


async def test_a_recording_from_the_microphone_is_heard_by_another_player(browser, url, microphone):
    host = await browser.open(url)
    host, guest = await host_and_guest(browser, url, host=host, voices=None)
    recorder = await open_recorder(host)
    await expect(button(recorder, "Use in this room")).to_be_disabled()

    takes = []
    for label, hertz, level in (("Record", 300, 0.7), ("Retake", 500, 0.05)):
        speak_into(microphone, beep(hertz, 0.4, level, rate=48000))
        await recorder.get_by_role("button", name=label, exact=True).click()
        takes.append((await next_clip(host))["bytes"])
    assert list(map(hertz_of, takes)) == pytest.approx([300, 500], abs=10)
    assert all(0.4 < seconds_of(take) < 1 for take in takes)
    assert list(map(loudness_of, takes)) == pytest.approx([0.16, 0.16], rel=0.15)

    speak_into(microphone, [])
    await button(recorder, "Retake").click()
    await button(recorder, "Stop").click()
    await expect(recorder.get_by_role("alert")).to_contain_text("Nothing was heard")
    await button(recorder, "Listen back").click()
    assert (await next_clip(host))["bytes"] == takes[1]

    await host.reload()
    recorder = await open_recorder(host)
    await expect(recorder.locator(".booth")).to_contain_text("ข ไข่")
    await recorder.get_by_text("1 of 42 recorded").click()
    await recorder.get_by_text("Name, export and import").click()
    await recorder.get_by_label("Name of this voice").fill("ครูน้ำ")
    assert not await axe_violations(host)
    await button(recorder, "Use in this room").click()
    await expect(guest.locator(".voice-now")).to_contain_text("Voice pack: ครูน้ำ")

    await button(host, "Start").click()
    await call(host, "ก")
    assert hertz_of((await next_clip(guest))["bytes"]) == pytest.approx(500, abs=10)
    await expect(guest.locator(".clue")).to_have_count(0)
    await call(host, "ง")
    assert await robot_says(guest) == "ง"


async def test_a_retake_reaches_the_room_and_a_deleted_voice_leaves_it(browser, url):
    host, guest = await host_and_guest(browser, url, voices=None)
    recorder = await open_recorder(host)
    await recorder.get_by_text("Name, export and import").click()
    await import_file(recorder, recording({KAI: wav(beep(300))}))
    await button(recorder, "Use in this room").click()
    await expect(guest.locator(".voice-now")).to_contain_text("Voice pack")

    await host.reload()
    recorder = await open_recorder(host)
    await recorder.get_by_text("Name, export and import").click()
    await import_file(recorder, recording({KAI: wav(beep(500))}))
    await button(host.get_by_role("dialog", name="Import", exact=True), "Import").click()
    await recorder.get_by_label("Name of this voice").fill("Again")
    await button(recorder, "Close").click()
    await expect(guest.locator(".voice-now")).to_contain_text("Voice pack: Again")
    await button(guest, "Test the sound").click()
    assert await pitch_heard(guest) == 500

    await button(host, "Record your own voice").click()
    await recorder.get_by_text("Name, export and import").click()
    async with host.expect_response(lambda response: response.request.method == "DELETE"):
        await button(recorder, "Delete all").click()
        await button(host.get_by_role("dialog", name="Delete all"), "Delete all").click()
    await expect(guest.locator(".voice-now")).to_contain_text("Robot")


async def test_a_deleted_voice_leaves_the_hosts_other_rooms_too(browser, url):
    left = await browser.open(url)
    code = await create_room(left)
    recorder = await open_recorder(left)
    await recorder.get_by_text("Name, export and import").click()
    await import_file(recorder, recording({KAI: wav(beep(300))}))
    async with left.expect_response("**/voice/*/manifest.json") as manifest:
        await button(recorder, "Use in this room").click()
    await left.close()
    other_tab, guest = await host_and_guest(browser, url, host=await open_tab(left.context, url))
    await expect(guest.locator(".voice-now")).to_contain_text("Voice pack")

    home = await open_tab(other_tab.context, url)
    await button(home, "Settings").click()
    recorder = await open_recorder(home)
    await recorder.get_by_text("Name, export and import").click()
    await button(recorder, "Delete all").click()
    async with home.expect_response(f"**/rooms/{code}/voice"):
        await button(home.get_by_role("dialog", name="Delete all"), "Delete all").click()
    assert (await home.request.get((await manifest.value).url)).status == 404
    await expect(guest.locator(".voice-now")).to_contain_text("This device's voice")


async def test_a_file_is_imported_exported_used_and_withdrawn_on_plain_http(browser, url):
    page = await browser.open(url.replace("127.0.0.1", PLAIN_HTTP_HOST), (320, 640))
    await create_room(page)
    recorder = await open_recorder(page)
    await expect(recorder).to_contain_text("Recording needs a microphone and an HTTPS")
    await recorder.get_by_text("Name, export and import").click()
    clips = {KAI: wav(beep(300)), KHAI: wav(beep(400))}
    await import_file(recorder, recording(clips))
    await recorder.get_by_text("2 of 42 recorded").click()
    assert await recorder.evaluate("it => it.scrollWidth <= it.clientWidth")

    for content, cause in [
        (b"\xff not json", "not a voice file"),
        (recording(clips, version=2), "newer version"),
        (recording(clips, language="vi"), "other language"),
        (recording({KAI: wav(beep(900)), KHAI: b"text"}), "The clip for ข ไข่ is damaged"),
    ]:
        await import_file(recorder, content)
        await expect(recorder.get_by_role("alert")).to_contain_text(cause)
    for answer, hertz in (("Import", 600), ("Cancel", 700)):
        await import_file(recorder, recording({KHAI: wav(beep(hertz))}))
        question = page.get_by_role("dialog", name="Import", exact=True)
        await expect(question).to_contain_text("replaces 1 of your takes")
        await button(question, answer).click()

    async with page.expect_download() as download:
        await button(recorder, "Export").click()
    exported = json.loads((await (await download.value).path()).read_bytes())
    assert exported == json.loads(recording({KAI: clips[KAI], KHAI: wav(beep(600))}))

    await button(recorder, "Use in this room").click()
    await expect(page.locator(".voice-now")).to_contain_text("Class 2 · CC0")
    await button(page, "Stop using the recording").click()
    await expect(page.locator(".voice-now")).to_contain_text("This device's voice")
    await button(page, "Test the sound").click()
    assert await hear(page) == "ก"


@pytest.mark.parametrize("permission", ["deny"])
async def test_refusals_are_explained_and_the_takes_stay(browser, serve, monkeypatch):
    monkeypatch.setenv("THAIBINGO_VOICE_MAX_CLIP_SECONDS", "1")
    no_storage = "Object.defineProperty(window, 'indexedDB', { value: undefined });"
    page = await browser.open((await serve()).url, script=no_storage)
    await create_room(page)
    recorder = await open_recorder(page)
    await expect(recorder).to_contain_text("can't keep your takes")
    await recorder.get_by_role("button", name="Record", exact=True).click()
    await expect(recorder.get_by_role("alert")).to_contain_text("The microphone is blocked")

    await import_file(recorder, recording({KAI: wav(beep(seconds=1.5))}))
    await button(recorder, "Use in this room").click()
    await expect(recorder).to_contain_text(f"The clip for {KAI} is too long")
    await expect(recorder).to_contain_text("1 of 42 recorded")
    await recorder.get_by_text("Name, export and import").click()
    await button(recorder, "Delete all").click()
    await button(page.get_by_role("dialog", name="Delete all"), "Delete all").click()
    await expect(recorder).to_contain_text("0 of 42 recorded")


async def pitch_heard(page):
    return pytest.approx(hertz_of((await next_clip(page))["bytes"]), abs=10)


async def test_a_lessons_own_words_are_recorded_and_travel_to_its_room_and_in_its_file(
    browser, url, microphone, static_site
):
    teacher = await browser.open(url)
    await button(teacher, "Teach").click()
    await teacher.get_by_label("Your name").fill("Kru")
    await new_lesson(teacher, "Pets")
    await button(teacher, "Own words").click()
    await upload(teacher.get_by_role("dialog"), "แมว\nหมา\nปลา".encode(), "words.txt")
    await expect(teacher.get_by_role("region", name="Preview")).to_contain_text("ปลา")
    await button(teacher, "Use these words").click()
    await button(teacher, "Record these in your voice").click()
    recorder = teacher.get_by_role("dialog", name="Record your own voice")
    await expect(recorder.locator(".booth")).to_contain_text("แมว")
    speak_into(microphone, beep(500, 0.4, rate=48000))
    await recorder.get_by_role("button", name="Record", exact=True).click()
    await next_clip(teacher)
    await import_file(recorder, recording({word: wav(beep(500)) for word in ("หมา", "ปลา", KAI)}))
    await recorder.get_by_text("3 of 3 recorded").click()
    await recorder.get_by_text("Name, export and import").click()
    await recorder.get_by_label("Spoken by").press("Enter")
    assert not await axe_violations(teacher)
    await button(recorder, "Use this recording").click()
    await expect(button(teacher, "Your recording: 3 of 3")).to_be_visible()

    await button(await save_lesson(teacher), "Link to this lesson").click()
    saved = await downloaded(teacher, "Save as a file")
    lesson = json.loads(saved)
    assert set(lesson["voice"]["clips"]) == {"แมว", "หมา", "ปลา"}
    await teacher.keyboard.press("Escape")

    await button(teacher, "Play").click()
    await teacher.wait_for_url("**/r/*")
    await open_options(teacher)
    guest = await browser.open(teacher.url, voices=None)
    await join_room(guest, "Guest")
    await expect(guest.locator(".voice-now")).to_contain_text("Voice pack: ครูน้ำ")
    await button(guest, "Test the sound").click()
    assert await pitch_heard(guest) == 500
    await expect((await open_recorder(teacher)).get_by_text("3 of 3 recorded")).to_be_visible()

    await teacher.goto(f"{url}/#book")
    await guest.goto(f"{url}/#book")
    await import_book(guest, await downloaded(teacher, "Export the book"))
    await guest.goto(f"{url}/#class")
    await expect(await open_lesson(guest, "Pets")).to_contain_text("Your recording: 3 of 3")
    for page in (teacher, guest):
        await page.close()

    pupil = await browser.open((await static_site()).url)
    await button(pupil, "Teach").click()
    await expect(button(pupil, "Open a lesson file")).to_be_visible()
    damaged = {**lesson["voice"], "clips": {"แมว": "bm8="}}
    for content, cause in [
        (saved[:-9], "not a lesson file"),
        (json.dumps({**lesson, "version": 3}).encode(), "newer version"),
        (json.dumps({**lesson, "voice": damaged}).encode(), "The clip for แมว is damaged"),
    ]:
        await upload(pupil, content)
        await expect(pupil.locator(".problem").last).to_contain_text(cause)
    await upload(pupil, saved)
    await expect(pupil.get_by_role("dialog", name="Pets")).to_be_visible()

    await pupil.keyboard.press("Escape")
    other = json.loads(recording({word: wav(beep(800)) for word in lesson["voice"]["clips"]}))
    await upload(pupil, json.dumps({**lesson, "voice": other}).encode())
    await button(pupil, "Keep my takes").click()
    await button(pupil.get_by_role("dialog", name="Pets"), "Play").click()
    await in_game(pupil)
    await pupil.get_by_test_id("draw").click()
    assert await pitch_heard(pupil) == 500


async def test_a_recording_and_the_robot_are_heard_with_the_server_gone(browser, serve):
    server = await serve()
    page = await browser.open(server.url)
    await keep_offline(page)
    await server.close()
    await page.get_by_test_id("quick-play").click()
    await in_game(page)

    async def use(hertz):
        await menu(page, "Settings")
        recorder = await open_recorder(page)
        await recorder.get_by_text("Name, export and import").click()
        await import_file(recorder, recording({KAI: wav(beep(hertz))}))
        if hertz != 300:
            await button(page.get_by_role("dialog", name="Import", exact=True), "Import").click()
        await button(recorder, "Use in this room").click()
        await button(page, "Test the sound").click()
        assert await pitch_heard(page) == hertz
        await page.reload()
        await in_game(page)

    await use(300)
    await use(450)
    await call(page, "ก")
    assert await pitch_heard(page) == 450
    await menu(page, "Settings")
    await page.get_by_text("Voice options").click()
    await button(page, "Stop using the recording").click()
    await button(page, "Test the sound").click()
    assert await hear(page) == "ก"

    lesson = urlsafe_b64encode(b'{"topic": "animals"}').decode().rstrip("=")
    await page.goto(f"{server.url}/#lesson=1.{lesson}")
    await page.evaluate("window.fakeVoices = []")
    await button(page, "Start").click()
    await in_game(page)
    await page.get_by_test_id("draw").click()
    assert decoded((await next_clip(page))["bytes"])[1] == ROBOT_RATE
