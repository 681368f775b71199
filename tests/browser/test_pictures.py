"""The pictures, as the browser gets them."""

from playwright.async_api import expect

from tests.browser.pages import keep_offline
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.topics import TOPICS

UNDRAWN = """async ([folder, images]) => {
  const drawn = await Promise.allSettled(
    images.map((image) => Object.assign(new Image(), { src: `${folder}/${image}.svg` }).decode()),
  );
  return images.filter((_, at) => drawn[at].status === "rejected");
}"""


async def test_every_picture_shows_with_the_server_gone(browser, process):
    server = await process().start()
    page = await browser.open(server.url)
    await keep_offline(page)
    server.stop()
    await page.reload()

    shown = page.locator("img.drawing").first
    await expect(shown).to_be_visible()
    folder = (await shown.get_attribute("src")).rpartition("/")[0]
    pictured = [*LETTERS.values(), *(word for words in TOPICS.values() for word in words)]
    images = sorted({each.image for each in pictured} - {""})
    assert await page.evaluate(UNDRAWN, [folder, [*images, "no-such"]]) == ["no-such"]
