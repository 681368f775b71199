"""Choosing among a pack, the device and the robot."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_violations, button, create_room, hear, quick_play
from tests.voices.hearing import call, host_and_guest, next_clip, robot_says
from tests.voices.sounds import add_pack, hertz_of

KAI, NGU, CHAN = "กอ ไก่", "งอ งู", "จอ จาน"


async def pitch_heard(page):
    return pytest.approx(hertz_of((await next_clip(page))["bytes"]), abs=5)


async def test_a_pack_comes_first_and_its_gaps_and_faults_fall_back(browser, url, tmp_path):
    pack = add_pack(tmp_path / "data", "class", {KAI: 300, CHAN: 500})
    add_pack(tmp_path / "data", "numbers", {"ba": 700, "hai": 700, "bốn": 700}, language="vi")
    (tmp_path / "data/voices/class" / pack.manifest.clips[CHAN]).write_text("damaged")
    host, guest = await host_and_guest(browser, url, voices=None)
    await button(host, "Start").click()

    await call(host, "ก")
    assert await pitch_heard(host) == 300
    assert await pitch_heard(guest) == 300
    await expect(guest.locator(".clue")).to_have_count(0)
    for symbol in "งจ":
        await call(host, symbol)
        assert await hear(host) == symbol
        assert await robot_says(guest) == symbol
        await expect(guest.locator(".clue")).to_be_visible()


async def test_the_host_chooses_the_pack_and_each_player_the_source(browser, url, tmp_path):
    add_pack(tmp_path / "data", "usual", {KAI: 300, NGU: 400})
    about = {"name": "<b>ครูน้ำ</b>", "credit": "Class 2", "licence": "CC0"}
    add_pack(tmp_path / "data", "other", {NGU: 600}, **about)
    host, guest = await host_and_guest(browser, url)
    now = guest.locator(".voice-now")
    await expect(now).to_contain_text("Voice pack: usual")
    for page in (host, guest):
        await page.get_by_text("Voice options").click()
    await host.get_by_label("The room's voice pack").select_option("server:other")
    for text in ("Voice pack: <b>ครูน้ำ</b>", "Class 2 · CC0"):
        await expect(now).to_contain_text(text)
    await expect(host.locator(".voice-now")).to_contain_text("1 of 42")
    await button(guest, "Test the sound").click()
    assert await pitch_heard(guest) == 600
    await expect(button(guest, "Record your own voice")).to_have_count(0)
    assert not await axe_violations(host)

    await guest.get_by_label("Device", exact=True).click()
    await expect(now).to_contain_text("This device's voice: Voice th-TH")
    assert await hear(guest) == "ง"
    await guest.get_by_label("Robot", exact=True).click()
    assert await robot_says(guest) == "ง"
    await guest.reload()
    await expect(now).to_contain_text("Robot voice")

    await button(host, "Start").click()
    await call(host, "ก")
    assert await pitch_heard(host) == 300


async def test_a_server_that_never_lists_its_packs_does_not_silence_a_call(browser, url):
    page = await browser.open(url)
    await page.route("**/api/voices", lambda _: None)
    await quick_play(page)
    await call(page, "ก")
    assert await hear(page) == "ก"


async def test_the_sound_check_says_how_to_get_a_voice_on_this_system(browser, url):
    agents = {
        "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140": "On Windows, add Thai",
        "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Line/15.1": "inside an app",
    }
    for agent, advice in agents.items():
        page = await browser.open(url, (320, 640), voices=None, user_agent=agent)
        await create_room(page)
        await expect(page.locator(".voice-now")).to_contain_text("No native speaker")
        await page.get_by_text("Get a better voice").click()
        await expect(page.get_by_text(advice)).to_be_visible()
    await button(page, "Test the sound").click()
    assert await robot_says(page) == "ก"
    assert await page.locator(".lobby-cards").evaluate("it => it.scrollWidth <= it.clientWidth")
