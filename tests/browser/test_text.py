"""What users write stays text."""

from playwright.async_api import expect

from tests.browser.pages import TABLET, button, open_chat, seated
from tests.support.client import until


async def test_markup_direction_controls_and_piles_of_marks_are_harmless(
    browser, url, room, connect
):
    (host,) = await room(url, 1, start=False)
    page = await seated(browser, url, host, TABLET)
    other = await connect(url)
    await other.do("room:join", code=host.code, name="\u202e<img src=x onerror=f()>")
    await other.do("chat:send", text="<script>f()</script>\u202e\u2067 שלום")
    await open_chat(page)
    await expect(page.locator(".said")).to_have_text(
        "<img src=x onerror=f()> <script>f()</script> שלום"
    )
    await expect(page.locator("#app :is(img, script):not(.animal *, .animal)")).to_have_count(0)

    pile = "a" + "\u0301" * 10_000
    await page.get_by_label("Message").fill(pile)
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("A message needs 1 to 200")).to_be_visible()
    await expect(page.get_by_label("Message")).to_have_value(pile)
    newcomer = await browser.open(page.url)
    await newcomer.get_by_label("Your name").fill(pile)
    await newcomer.keyboard.press("Enter")
    await expect(newcomer.get_by_role("alert")).to_contain_text("1 to 24")


async def test_enter_that_ends_a_composition_sends_nothing(browser, url, room):
    (host,) = await room(url, 1, start=False)
    page = await seated(browser, url, host, TABLET)
    await (await open_chat(page)).focus()
    devtools = await page.context.new_cdp_session(page)
    await devtools.send(
        "Input.imeSetComposition", {"text": "Vie", "selectionStart": 3, "selectionEnd": 3}
    )
    await page.keyboard.press("Enter")
    await devtools.send("Input.insertText", {"text": "Việt"})
    await page.keyboard.press("Enter")
    await until(lambda: host.view["chat"])
    assert [said["text"] for said in host.view["chat"]] == ["Việt"]


async def test_boards_calls_names_and_codes_are_not_translated_and_carry_their_language(
    browser, url, room
):
    (host,) = await room(url, 1, calling="host")
    long_name = "น้ำผึ้ง" * 8
    page = await seated(browser, url, host, TABLET, name=long_name)
    await host.move("game:call")
    await host.move("game:reveal")
    for selector, lang in [
        ("[role=grid]", "th"),
        (".face .glyph", "th"),
        (".called .glyph", "th"),
        (".code", "en"),
    ]:
        await expect(page.locator(selector)).to_have_attribute("translate", "no")
        await expect(page.locator(selector)).to_have_attribute("lang", lang)
    await button(page, "Players").click()
    # Whole in the document: only the style sheet shortens it.
    name = page.get_by_role("dialog").get_by_text(long_name, exact=True)
    assert await name.evaluate("name => [name.translate, name.lang]") == [False, "th"]
