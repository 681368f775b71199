"""The game with no server: kept by the browser, or exported as a static site."""

import asyncio
import json
import shutil
import subprocess
import sys
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PYTHON_STARTS_MS,
    board_symbols,
    button,
    card_row,
    hear,
    in_game,
    keep_offline,
    menu,
    new_game,
    number,
    open_chart,
    open_tab,
    quick_play,
    seated,
    win_by_picking,
)
from tests.support.client import apply_patch, find
from tests.support.process import free_port
from tests.voices.hearing import next_clip, robot_says
from thaibingo.room.on_device import DeviceRoom
from thaibingo.server.http.site import PAGE_DIR
from tools import page_build


async def go_home(page):
    await button(page, "Leave").click()
    await page.get_by_role("dialog").get_by_role("button", name="Leave").click()


async def test_with_the_server_gone_both_games_are_played_to_a_win(browser, process):
    server = await process().start()
    page = await (await browser.device(voices=None)).new_page()
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    await page.goto(server.url, wait_until="networkidle")
    assert not [url for url in fetched if "pyodide" in url]
    await expect(page.get_by_test_id("keep-offline")).to_contain_text(" MB")
    await keep_offline(page)
    server.stop()
    await page.reload()

    await new_game(page)
    await expect(page.get_by_role("alert")).to_contain_text("Online rooms need the network")
    await page.go_back()
    await open_chart(page)
    await button(page, "ก ไก่").click()
    assert await robot_says(page) == "ก"
    await page.go_back()
    await page.get_by_test_id("quick-play").click()
    await in_game(page)
    await page.get_by_test_id("draw").click()
    symbol, board = await robot_says(page), await board_symbols(page.get_by_role("grid"))
    await page.reload()
    await in_game(page)
    assert await board_symbols(page.get_by_role("grid")) == board
    await page.get_by_test_id("reveal").click()
    await expect(page.locator(".called li")).to_have_text([symbol])
    await go_home(page)

    await quick_play(page)
    await win_by_picking(page)
    await button(page, "Play on").click()
    await button(page, "Players").click()
    await button(page, "Add a bot").click()
    await page.get_by_label("Hasty").check()
    await button(page, "Add").click()
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await page.keyboard.press("Escape")
    await page.get_by_test_id("draw").click()
    await expect(page.get_by_text("1 of 2 answered")).to_be_visible()
    await go_home(page)

    await button(page, "Lô tô").click()
    await button(page, "Just a card").click()
    for symbol in await card_row(page):
        await number(page, symbol).click()
    await expect(page.get_by_role("heading", name="Kinh!")).to_be_visible()
    await page.go_back()
    await button(page, "Just the caller").click()
    await page.evaluate("window.played.length = 0")
    await button(page, "Enter a number").click()
    await page.get_by_label("The number from the bag").fill("42")
    await page.keyboard.press("Enter")
    await expect(page.locator(".verse-line")).to_contain_text("con mấy")
    await button(page, "Bring out the ball").click()
    await next_clip(page)

    await page.close()
    again = await open_tab(page.context, server.url)
    await again.get_by_role("button", name="Carry on").first.click()
    await in_game(again)
    await expect(again.locator(".master .drawn")).to_contain_text("42")

    second_tab = await open_tab(again.context, again.url)
    await in_game(second_tab)
    await expect(second_tab.locator(".master .drawn")).to_contain_text("42")
    await expect(again.get_by_text("now playing in another tab")).to_be_visible()


async def test_games_begun_before_keep_offline_go_on_with_the_server_gone(browser, process, room):
    server = await process().start()
    (host,) = await room(server.url, 1, start=False)
    home = await seated(browser, server.url, host)
    await home.goto(server.url)
    await quick_play(home)
    await home.get_by_test_id("draw").click()
    symbol, board = await hear(home), await board_symbols(home.get_by_role("grid"))
    await home.go_back()
    card = await open_tab(home.context, f"{server.url}/#loto")
    await button(card, "Just a card").click()
    row = await card_row(card)
    await number(card, row[0]).click()

    await keep_offline(home)
    await number(card, row[1]).click()
    await expect(card.locator(".badge")).to_have_text("On this device", timeout=PYTHON_STARTS_MS)
    await host.sync()
    assert len(host.view["players"]) == 2
    server.stop()
    await number(card, row[2]).click()
    await card.reload()
    await in_game(card)
    await expect(card.locator(".cell.marked")).to_have_text(row[:3])
    await card.close()

    await home.reload()
    await button(home, "All saved games").click()
    await button(home, "Carry on: Letters Me").click()
    await in_game(home)
    assert await board_symbols(home.get_by_role("grid")) == board
    await home.get_by_test_id("reveal").click()
    await expect(home.locator(".called li")).to_have_text([symbol])


@pytest.mark.journey
async def test_the_exported_site_plays_from_a_plain_file_server_under_a_sub_path(
    browser, static_site
):
    server = await static_site("--online-url", "https://bingo.example", path="/games/bingo/")
    page = await browser.open(server.url)
    await new_game(page)
    await expect(page.get_by_role("link")).to_have_attribute("href", "https://bingo.example#online")
    await page.go_back()
    await expect(page.get_by_text("The first game downloads")).to_be_visible()
    await page.get_by_test_id("quick-play").click()
    await in_game(page)
    await win_by_picking(page)
    await server.close()
    await page.reload()
    await in_game(page)
    await expect(page.locator(".cell.winning")).to_have_count(4)

    await menu(page, "Change the lesson")
    await button(page, "Tones").click()
    await expect(page.locator(".samples button")).to_have_count(25)
    await button(page, "Start").click()
    await expect(page.get_by_role("grid")).to_contain_text("\N{THAI CHARACTER MAI TRI}")


def test_export_refuses_a_folder_of_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = subprocess.run(
        [sys.executable, "-m", "thaibingo", "export", tmp_path], capture_output=True, text=True
    )
    assert (result.returncode, "holds other files" in result.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.fixture
def next_release(tmp_path):
    """A real build of the page with another question on Home."""
    root = PAGE_DIR.parents[2]
    shutil.copytree(root / "web", tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    (tmp_path / "web/node_modules").symlink_to(root / "web/node_modules")
    for name in ("thaibingo", "tools", "LICENSE"):
        (tmp_path / name).symlink_to(root / name)
    english = tmp_path / "web/src/app/strings/en.ts"
    english.write_text(english.read_text().replace("What shall we do today?", "The next release."))
    page_build.npm(tmp_path / "web", "run", "build", "--", "--outDir", str(tmp_path / "next"))
    return tmp_path / "next"


async def test_a_new_release_replaces_the_old_whole_and_interrupts_no_game(
    browser, serve, next_release
):
    port = free_port()
    old = await serve(port=port)
    playing = await browser.open(old.url)
    await keep_offline(playing)
    await playing.get_by_test_id("quick-play").click()
    await in_game(playing)
    await playing.evaluate("window.isTheSamePage = true")
    await old.close()
    new = await serve(port=port, page=[next_release])

    home = await open_tab(playing.context, new.url)
    await expect(home.get_by_text("The next release.")).to_be_visible()
    await expect(home.get_by_test_id("offline-ready")).to_be_visible(timeout=PYTHON_STARTS_MS)
    await new.close()
    assert len(await home.evaluate("caches.keys()")) == 2
    await playing.get_by_test_id("draw").click()
    await hear(playing)
    await button(playing, "Menu").click()
    await button(playing, "Settings").click()
    await expect(playing.get_by_label("Dark")).to_be_visible()
    assert await playing.evaluate("window.isTheSamePage")

    await playing.reload()
    await in_game(playing)
    await expect(playing.get_by_test_id("reveal")).to_be_visible()
    await home.reload()
    await expect(home.get_by_text("The next release.")).to_be_visible()
    async with asyncio.timeout(10):
        while len(await home.evaluate("caches.keys()")) > 1:
            await home.wait_for_timeout(100)


HOLD_THE_ENGINE = """() => {
  const { postMessage } = Worker.prototype;
  window.held = [];
  Worker.prototype.postMessage = function (command) { held.push([this, command]); };
  window.letGo = () => {
    Worker.prototype.postMessage = postMessage;
    for (const [worker, command] of held) worker.postMessage(command);
  };
}"""


async def test_a_game_that_is_left_while_python_starts_does_not_disturb_the_next(browser, url):
    page = await browser.open(url)
    await keep_offline(page)
    await page.evaluate(HOLD_THE_ENGINE)
    await page.get_by_test_id("quick-play").click()
    await page.wait_for_function("() => window.held.length")
    await button(page, "Lô tô").click()
    await button(page, "Just a card").click()
    await page.evaluate("letGo()")
    await in_game(page)
    row = await card_row(page)
    await number(page, row[0]).click()
    await page.reload()
    await in_game(page)
    await expect(page.locator(".loto-card .marked")).to_have_text(row[:1])


async def test_a_device_with_no_room_left_says_so(browser, url):
    page = await browser.open(url)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Storage.overrideQuotaForOrigin", {"origin": url, "quotaSize": 2_000_000})
    await page.get_by_test_id("keep-offline").click()
    await expect(page.get_by_role("alert")).to_contain_text(
        "no room left", timeout=PYTHON_STARTS_MS
    )
    await quick_play(page)


async def test_chromium_finds_the_site_installable(browser, url):
    page = await browser.open(url)
    assert (
        await page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{url}/"
    )
    manifest = await (await page.context.new_cdp_session(page)).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        assert (await page.request.get(f"{url}/{icon['src']}")).ok


def play_in_cpython(seed, settings):
    """A whole game against two bots: the worker's orders, and what each must answer."""
    room, random, now = DeviceRoom("SEEDED", "", seed), Random(seed), 1000.0
    orders, answers, view = [{"open": ["SEEDED", "", seed]}], [None], {}

    def step(event="", token="", **payload):
        orders.append({"step": [now, event, json.dumps(payload), token]})
        answers.append(answer := json.loads(room.step(*orders[-1]["step"])))
        for patch in answer["patches"]:
            apply_patch(view, patch)
        view.update(json.loads(json.dumps((answer["ack"] or {}).get("view", {}))))

    step("room:create", "token", name="น้ำผึ้ง", settings={"sameScreen": True, **settings})
    for personality in ("rival", "random"):
        step("bot:add", personality=personality)
    step("game:start")
    while view["phase"] != "over":
        now += 2.5
        cell = find(view["you"]["boards"][0], random.choice(view["pool"])) or (0, 0)
        moves = [
            action
            for action in view["you"]["actions"]
            if action in ("call", "reveal", "select", "mark")
        ]
        step(
            f"game:{random.choice(moves)}" if moves else "",
            turn=view["turn"],
            row=cell[0],
            col=cell[1],
        )
    step("state:sync")
    assert view["winners"]
    return orders, answers


RUN_IN_WORKER = """async ([workerUrl, orders]) => {
  const worker = new Worker(workerUrl, { type: "module" });
  const answers = [];
  for (const order of orders) {
    worker.postMessage(order);
    answers.push((await new Promise((resolve) => { worker.onmessage = resolve; })).data);
  }
  return JSON.stringify(answers);
}"""


async def test_seeded_games_give_identical_views_in_cpython_and_pyodide(browser, url):
    files = json.loads((PAGE_DIR / "release.json").read_text())["files"]
    worker, rules, pyodide = (
        next(f"{url}/{name}" for name in files if part in name)
        for part in ("engine-worker", "rules-", "/pyodide.js")
    )
    orders = [{"start": {"pyodide": pyodide.removesuffix("pyodide.js"), "rules": rules}}]
    expected = [None]
    for seed, settings in enumerate(
        [{"mode": "mixed"}, {"byEar": True, "size": 3}, {"variant": "loto"}], 1
    ):
        more_orders, answers = play_in_cpython(seed, settings)
        orders += more_orders
        expected += answers
    answers = json.loads(await (await browser.open(url)).evaluate(RUN_IN_WORKER, [worker, orders]))
    assert [
        answer.get("error") or json.loads(answer.get("text") or "null") for answer in answers
    ] == expected


def test_settings_from_a_damaged_link_are_refused_on_the_device():
    for settings in ({"size": 7}, {"mode": "kanji"}, {"colour": "red"}, {"words": [{"word": 1}]}):
        payload = json.dumps({"name": "Me", "settings": settings})
        step = json.loads(DeviceRoom("CODE").step(1, "room:create", payload, "token"))
        assert (step["ack"]["ok"], step["snapshot"]) == (False, None)
