"""Read anything: a text's words, their explanations, and the way into reviews."""

import json
import re
from urllib.parse import quote, urlencode, urljoin

from playwright.async_api import expect

from tests.browser.clock import at_midday
from tests.browser.pages import PYTHON_STARTS_MS, axe_violations, button, keep_offline

FILLS_STORAGE = "Storage.prototype.setItem = () => { throw new Error('QuotaExceededError'); };"


def field(page):
    return page.get_by_label("Type or paste a Thai word")


def words(page):
    return page.get_by_test_id("read-text").locator("button[lang=th]")


async def test_a_text_is_read_heard_and_reviewed_offline_on_a_static_site(browser, static_site):
    server = await static_site()
    page = await browser.open(server.url, **at_midday())
    await keep_offline(page)
    await server.close()
    await page.reload()
    await page.get_by_test_id("read").click()
    await field(page).fill("sawasdee")
    await expect(page.get_by_text("There are no Thai letters")).to_be_visible()
    await field(page).fill("๑๒")
    await expect(page.get_by_test_id("read-word")).to_contain_text("12", timeout=PYTHON_STARTS_MS)
    await field(page).fill("ฉันชอบข้าว!")
    await button(page, "ข้าว").click()
    reading = page.get_by_test_id("reading")
    await expect(reading).to_contain_text("high class + mai tho → falling")

    await field(page).fill("มังคุด")
    await page.wait_for_url(re.compile("#read=%E0%B8%A1"))
    await page.reload()
    await expect(reading.get_by_role("listitem")).to_have_count(2, timeout=PYTHON_STARTS_MS)
    await page.get_by_test_id("replay").click()
    await page.wait_for_function("() => window.spoken.at(-1)?.text === 'มังคุด'")
    assert not await axe_violations(page)
    await page.get_by_label("What it means").fill("<b>fruit</b>")
    await button(page, "Add to my reviews").click()
    await button(page, "My progress").click()
    await page.locator(".chart [data-status=due]").click()
    await expect(page.get_by_role("dialog")).to_contain_text("<b>fruit</b>")
    await page.keyboard.press("Escape")

    await page.get_by_test_id("practise").click()
    await expect(page.get_by_test_id("introduction")).to_contain_text(
        "มังคุด", timeout=PYTHON_STARTS_MS
    )
    await page.get_by_test_id("next").click()
    await page.get_by_role("gridcell", name="มังคุด").click()
    await page.get_by_test_id("done").click()
    await expect(page.locator(".chart [data-status=learning]")).to_have_text(["มังคุด"])


async def test_a_word_takes_its_meaning_and_sentence_to_a_review_with_no_server(browser, url):
    page = await browser.open(f"{url}/#read={quote('ผลไม้ ทุเรียน ๒๕ บาท')} <b>=50%&+")
    text = page.get_by_test_id("read-text")
    await expect(words(page)).to_have_text(["ผลไม้", "ทุเรียน", "๒๕", "บาท", "50%"])
    for shown in ("durian", "yîi-sìp-hâa", "25", "<b>=", "&+"):
        await expect(text).to_contain_text(shown)
    await button(page, "Hear the line").click()
    await page.wait_for_function("() => window.spoken.at(-1)?.text.startsWith('ผลไม้ ทุเรียน')")
    await button(page, "Meanings").click()
    await expect(text).not_to_contain_text("durian")
    await button(page, "บาท").click()
    await expect(page.get_by_test_id("reading")).to_contain_text("ท says t.")
    await button(page, "ทุเรียน").click()
    await expect(text).to_contain_text("durian")
    await expect(text).not_to_contain_text("fruit")
    assert not await axe_violations(page)
    await button(page, "Add to my reviews").click()
    await expect(page.get_by_text("In your reviews")).to_be_visible()

    await page.context.route(re.compile("/api/|/pyodide/"), lambda route: route.abort())
    await button(page, "My progress").click()
    await page.locator(".chart [data-status=due]").click()
    await expect(page.get_by_role("dialog")).to_contain_text("ผลไม้ ทุเรียน ๒๕ บาท")
    await page.keyboard.press("Escape")
    await page.get_by_test_id("practise").click()
    for shown in ("durian", "thú-rian", "ผลไม้ ทุเรียน ๒๕ บาท"):
        await expect(page.get_by_test_id("introduction")).to_contain_text(shown)


async def test_a_sign_is_tapped_in_and_full_storage_is_owned_up_to(browser, url):
    page = await browser.open(f"{url}/#read")
    await button(page, "Letter pad").click()
    for key in ("เ", "ป", "ี", "Delete", "ิ", "ด"):
        await button(page, key).click()
    await expect(page.get_by_test_id("read-word")).to_contain_text("open")
    assert not await axe_violations(page)
    await page.evaluate(f"() => {{ {FILLS_STORAGE} }}")
    await button(page, "Add to my reviews").click()
    await expect(page.get_by_role("alert")).to_contain_text("Not saved")
    await expect(page.get_by_text("In your reviews")).to_be_hidden()


async def test_another_app_shares_a_text_longer_than_a_server_takes_in_an_address(browser, url):
    page = await browser.open(url)
    manifest = await page.request.get(f"{url}/manifest.webmanifest")
    target = json.loads(await manifest.text())["share_target"]
    await page.wait_for_function("() => navigator.serviceWorker.controller")
    query = urlencode({target["params"]["text"]: "กาแฟ " * 300})
    await page.goto(f"{urljoin(url, target['action'])}?{query}")
    await expect(words(page)).to_have_count(300)
    assert "?" not in page.url
