"""What a page in the browser tests has really played."""

from playwright.async_api import expect

from tests.browser.pages import button, create_room, join_room, pick
from tests.voices.sounds import robot_clips
from thaibingo.shared.letters import LETTERS

ROBOT_GLYPHS = {robot_clips("th")[letter.spoken]: glyph for glyph, letter in LETTERS.items()}

_TAKE = """async () => {
  const { blob, ...rest } = window.played.shift();
  return { ...rest, bytes: [...new Uint8Array(await blob.arrayBuffer())] };
}"""


async def next_clip(page):
    """The next clip that the page plays to its end."""
    await page.wait_for_function("() => window.played.length")
    clip = await page.evaluate(_TAKE)
    return {**clip, "bytes": bytes(clip["bytes"])}


async def robot_says(page):
    return ROBOT_GLYPHS[(await next_clip(page))["bytes"]]


async def call(page, symbol):
    """Reveals the pending call first, if there is one."""
    await expect(page.locator(".controls .primary")).to_have_attribute("aria-disabled", "false")
    if await page.get_by_test_id("reveal").count():
        await page.get_by_test_id("reveal").click()
    await pick(page, symbol)


async def host_and_guest(browser, url, *, host=None, choices=(), **guest_options):
    """In the lobby of one room, where the host does the calling."""
    host = host or await browser.open(url)
    code = await create_room(host, choices=("The host", *choices))
    guest = await browser.open(f"{url}/r/{code}", **guest_options)
    await join_room(guest, "Guest")
    return host, guest


async def open_recorder(page):
    await page.locator(".sound-check summary").first.click()
    await button(page, "Record your own voice").click()
    return page.get_by_role("dialog", name="Record your own voice")
