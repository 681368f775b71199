"""A register becomes a class, and its pupils take their seats."""

from playwright.async_api import expect

from tests.browser.pages import PLAIN_HTTP_HOST, PYTHON_STARTS_MS, axe_violations, button

REGISTER = "1\tLê Thị\tHoa\t02/03/2018\tNữ\n2\tTrần Văn\tNam\t14/07/2018\tNam\n\n\tVũ Thị\tMai"


async def test_a_register_is_corrected_by_ticks_and_never_leaves_her_computer(browser, url):
    page = await browser.open(f"{url.replace('127.0.0.1', PLAIN_HTTP_HOST)}/#class")
    posted = []
    page.on("request", lambda request: "/api/words" in request.url and posted.append(request.url))
    await button(page, "Add your class").click()
    await page.get_by_label("Pupils' names").fill(REGISTER)
    names = page.locator(".read-names label:has(:checked)")
    await expect(names).to_have_text(["Lê Thị Hoa", "Trần Văn Nam"], timeout=PYTHON_STARTS_MS)
    assert not await axe_violations(page)
    await page.get_by_label("Vũ Thị Mai", exact=True).check()
    await page.get_by_label("Lê Thị", exact=True).uncheck()
    await expect(names).to_have_text(["Hoa", "Nam", "Mai"])
    await button(page, "Save").click()
    await expect(page.get_by_label("Pupils' names")).to_have_count(0)
    assert not posted


async def test_bare_names_need_no_network(browser, url):
    page = await browser.open(f"{url}/#class")
    await button(page, "Add your class").click()
    await page.context.set_offline(True)
    await page.get_by_label("Pupils' names").fill("1, Ann\n2, Bo")
    await expect(page.get_by_role("alert")).to_contain_text("until the network is back")
    await page.get_by_label("Pupils' names").fill("Ann\n\nBo Li\n")
    await expect(page.locator(".read-names li")).to_have_text(["Ann", "Bo Li"])
