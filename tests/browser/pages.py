"""Driving the page as a player would."""

import asyncio
import json
import re
from pathlib import Path
from random import Random

from playwright.async_api import expect

from thaibingo.shared.letters import LETTERS
from tools import programs

PHONE, TABLET, PROJECTOR = (360, 640), (1024, 768), (1920, 1080)
PYTHON_STARTS_MS = 90_000
THAI_VOICE = ("th-TH",)
# A choice of the form, for a test that lingers after the last answer: nothing reveals by itself.
HOST_CALLS = "The host"
# A name for loopback that, unlike localhost, is not a secure context.
PLAIN_HTTP_HOST = "classroom.test"

_HERE = Path(__file__).parent
_AXE = _HERE.parent.parent / "web/node_modules/axe-core/axe.min.js"
_FAKES = "".join((_HERE / name).read_text() for name in ("seeded_random.js", "fake_speech.js"))
_CALLS_BY_HAND = """;if (location.protocol.startsWith("http"))
    sessionStorage["thaibingo.callsByHand"] = '{"version":1,"value":true}';"""
_GLYPH_BY_SPOKEN = {letter.spoken: letter.glyph for letter in LETTERS.values()}

expect.set_options(timeout=10_000)


async def launch_chromium(playwright, *flags):
    return await playwright.chromium.launch(
        executable_path=programs.find("chromium"),
        args=[
            "--disable-background-networking",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
            "EXCLUDE 127.0.0.1, EXCLUDE localhost",
            *flags,
        ],
    )


class Browser:
    """One test's devices, and the errors of their pages."""

    def __init__(self, chromium, luck=None):
        self.chromium = chromium
        self._luck = luck or Random(1)
        self.errors = []

    @classmethod
    async def launch(cls, playwright, *flags):
        return cls(await launch_chromium(playwright, *flags))

    async def close_devices(self):
        await asyncio.gather(*(context.close() for context in self.chromium.contexts))

    async def device(self, size=PHONE, voices=THAI_VOICE, script="", one_tap=False, **options):
        """One browser profile. `voices` are its voices' languages; None removes speech.

        Without `one_tap`, its player has chosen to call by hand when alone.
        """
        script = script if one_tap else _CALLS_BY_HAND + script
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = await self.chromium.new_context(viewport=viewport, **{"locale": "en", **options})
        context.set_default_timeout(15_000)
        given = {"fakeVoices": voices, "randomSeed": self._luck.getrandbits(30)}
        await context.add_init_script(
            f"Object.assign(window, {json.dumps(given)});{_FAKES}{script}"
        )
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        context.on("console", self._note_policy_violation)
        return context

    async def open(self, url, *args, **options):
        return await open_tab(await self.device(*args, **options), url)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


async def open_tab(context, url):
    page = await context.new_page()
    await page.goto(url)
    return page


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).last


async def new_game(page, where="Own devices"):
    """From Home to the form for a game with friends, on "Own devices" or the "Same screen"."""
    await page.locator(".door-play").click()
    await page.get_by_label(where, exact=True).check()


async def open_settings(page):
    """Unfolds the line that stands for a new game's settings."""
    await page.locator(".settings-line").click()


async def choose_settings(page, choices):
    if choices:
        await open_settings(page)
        await page.get_by_text("More options").click()
    for choice in choices:
        await page.get_by_label(choice, exact=True).click()


async def create_room(page, name="Host", choices=()):
    await new_game(page)
    return await send_room_form(page, name, choices)


async def create_party(page, name="Host", choices=(), evening=""):
    """From Home to the lobby of a Lô tô room. Returns its code."""
    await button(page, "Lô tô").click()
    await button(page, "Play together").click()
    await page.get_by_label("Name of the evening").fill(evening)
    return await send_room_form(page, name, choices)


async def send_room_form(page, name="Host", choices=()):
    await page.get_by_label("Your name").fill(name)
    await choose_settings(page, choices)
    await button(page, "Create room").click()
    await open_options(page)
    return page.url.rsplit("/", 1)[1]


async def open_options(page):
    """Unfolds the host's tools in the lobby. They stay so in this tab."""
    options = page.locator(".room-options")
    if await options.get_attribute("open") is None:
        await options.locator("> summary").click()
        await page.locator(".lobby-cards").evaluate("cards => cards.scrollTo(0, 0)")


async def present(page):
    """From an online room's lobby or menu, makes this the big screen."""
    await button(page, "Big screen").click()
    await button(page, "Present").click()


async def open_chat(page):
    """Returns the field for a message."""
    await button(page, "Chat").click()
    return page.get_by_role("dialog").get_by_label("Message")


async def new_lesson(page, name=""):
    """From Teach to a new lesson's editor."""
    await button(page, "New lesson").click()
    await page.get_by_label("Name of the lesson").fill(name)


async def save_lesson(page):
    """From the editor to the lesson's dialog, which is returned."""
    await button(page, "Finish").click()
    await expect(page.locator(".lesson-sheet")).to_be_visible()
    return page.get_by_role("dialog")


async def open_lesson(page, name):
    """From Teach to a lesson's dialog, which is returned."""
    await page.locator(".lesson-list").get_by_role("button", name=name, exact=True).first.click()
    return page.get_by_role("dialog", name=name)


async def play_lesson(page, name=None):
    """Opens a room of the lesson in the editor, or of a named one on Teach. Returns its code."""
    await button(await (open_lesson(page, name) if name else save_lesson(page)), "Play").click()
    await open_options(page)
    return page.url.rsplit("/", 1)[1]


async def type_code(page, code):
    """From Home to a room's invitation."""
    await page.get_by_test_id("join").fill(code)
    await page.keyboard.press("Enter")


async def open_chart(page):
    await page.evaluate("location.hash = 'learn'")


async def join_room(page, name):
    await page.locator("[name=name]").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.locator(".room")).to_be_visible()


async def start_same_screen(page, names, choices=()):
    await new_game(page, "Same screen")
    for number, name in enumerate(names, 1):
        if number > 2:
            await button(page, "Add a player").click()
        await page.get_by_label(f"Player {number}", exact=True).fill(name)
    await choose_settings(page, choices)
    await button(page, "Start").click()
    await expect(page.get_by_role("grid")).to_have_count(len(names))


async def quick_play(page):
    await page.get_by_test_id("quick-play").click()
    await expect(page.get_by_role("grid")).to_be_visible()


async def keep_offline(page):
    await page.get_by_test_id("keep-offline").click()
    await expect(page.get_by_test_id("offline-ready")).to_be_visible(timeout=PYTHON_STARTS_MS)


async def in_game(page):
    await expect(page.locator(".game")).to_be_visible(timeout=PYTHON_STARTS_MS)


async def alone(browser, url, what, **options):
    """A Lô tô game on one device."""
    page = await browser.open(url, **options)
    await button(page, "Lô tô").click()
    await button(page, what).click()
    await expect(page.locator(".game")).to_be_visible()
    if what == "Just the caller":
        await without_verses(page)
    return page


async def without_verses(page):
    """A quick game, in the plain number words."""
    await menu(page, "Verses")
    for choice in ("None: a quick game", "Plain: hai mươi bốn"):
        await page.get_by_label(choice).click()
        await expect(page.locator("label.chosen", has_text=choice)).to_be_visible()
    for left in (1, 0):
        await page.keyboard.press("Escape")
        await expect(page.locator("dialog[open]")).to_have_count(left)


async def spoken(page):
    return await page.evaluate("window.spoken")


async def hear(page):
    """The letter that the page says next."""
    said = await page.wait_for_function("() => window.spoken.shift()")
    return _GLYPH_BY_SPOKEN[(await said.json_value())["text"]]


def cell(board, symbol):
    return board.get_by_role("gridcell", name=_named(symbol))


def _named(symbol):
    return re.compile(f"^{re.escape(LETTERS[symbol].name)}(,|$)")


async def board_symbols(board):
    texts = await board.get_by_role("gridcell").all_text_contents()
    return [text.replace("◌", "-") or None for text in texts]


async def pick(page, symbol):
    """Returns once the call is open, since until then a tap on a cell is no answer."""
    await button(page, "Pick").click()
    await page.get_by_role("dialog").get_by_label(_named(symbol)).click()
    await expect(page.get_by_test_id("reveal")).to_be_visible()


async def select_if_there(board, symbol):
    if await cell(board, symbol).count():
        await cell(board, symbol).click()
        # The last answer may bring the reveal before this looks.
        answered = board.page.locator("[aria-selected=true], .marked, .mistake")
        await expect(cell(board, symbol).and_(answered)).to_be_visible()


async def reveal_or_wait(page):
    """Among friends who have all answered, the reveal may come before the tap."""
    await page.wait_for_function("""() => {
        const button = document.querySelector("[data-testid=reveal]");
        button?.click();
        return !button;
    }""")


async def win_by_picking(page):
    """On a shared screen, calls the first board's middle row."""
    board = page.get_by_role("grid").first
    for symbol in filter(None, (await board_symbols(board))[10:15]):
        await pick(page, symbol)
        await select_if_there(board, symbol)
        await page.get_by_test_id("reveal").click()
    await expect(page.get_by_role("heading", name="Bingo!")).to_be_visible()


async def menu(page, item):
    await button(page, "Menu").click()
    await button(page.get_by_role("dialog"), item).click()


async def end_game(page):
    await menu(page, "End the game")
    await button(page, "End the game").click()
    await expect(page.get_by_role("heading", name="Game over")).to_be_visible()


async def seated(browser, url, host, *args, name="Guest", **options):
    """A page that has joined the room of this socket client."""
    page = await browser.open(f"{url}/r/{host.code}", *args, **options)
    await join_room(page, name)
    return page


async def card_menu(page):
    await button(page, "Swap, import or save").click()


async def downloaded(page, name):
    async with page.expect_download() as download:
        await button(page, name).click()
    return await asyncio.to_thread((await (await download.value).path()).read_bytes)


async def upload(page, data, name="file.json"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    await page.locator("input[type=file]").last.set_input_files(file)


def number(page, symbol):
    return page.get_by_role("gridcell", name=re.compile(f"^{symbol}(,|$)"))


async def card_row(page, row=0):
    await expect(page.get_by_role("grid").first).to_be_visible()
    cells = await board_symbols(page.get_by_role("grid").first)
    return list(filter(None, cells[9 * row : 9 * row + 9]))


async def call_numbers(page, numbers):
    await button(page, "Enter a number").click()
    dialog = page.get_by_role("dialog", name="Enter a number")
    for symbol in numbers:
        await page.get_by_label("The number from the bag").fill(symbol)
        await page.keyboard.press("Enter")
        await expect(dialog.get_by_role("status")).to_have_text(f"Last called: {symbol}")
        # The number shows just before its call is acknowledged, and Enter does nothing till then.
        await expect(button(dialog, "Call")).to_have_attribute("aria-busy", "false")
    await page.keyboard.press("Escape")


async def expect_online(page, online=True, within_ms=None):
    badge = page.locator(".badge.online" if online else ".badge.offline")
    await expect(badge).to_be_visible(timeout=within_ms)


async def axe_violations(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    # Colours are measured at rest.
    await page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
    found = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    firsts = [(violation["id"], violation["nodes"][0]) for violation in found["violations"]]
    return [(rule, node["html"], node["failureSummary"]) for rule, node in firsts]
