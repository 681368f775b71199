"""Homework on a family's phone, on a bad evening."""

import base64
import json
import re

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.homework_pages import answer_words, finish, link_to_result, phone, start_as
from tests.browser.pages import axe_violations, button
from tests.server.test_homework import SECRET, Api

WORDS = ["แมว", "ปลา", "ช้าง", "เป็ด"]
LESSON = json.dumps({"size": 3, "words": [{"word": word} for word in WORDS]})
PACKED = "1." + base64.urlsafe_b64encode(LESSON.encode()).decode().rstrip("=")


@pytest.mark.journey
async def test_two_children_on_one_phone_are_each_counted_once(browser, url):
    async with aiohttp.ClientSession() as http:
        api = Api(http, url)
        code = await api.set(lesson=PACKED, title="<b>Pets</b>", names=["Nok", "Lan"])
        link = f"{url}/#hw={code}"
        page = await phone(browser, link)
        await expect(page.get_by_role("heading", name="<b>Pets</b>")).to_be_visible()
        await expect(page.get_by_role("toolbar").get_by_role("button")).to_have_text(
            [re.compile(word) for word in WORDS]
        )
        await expect(button(page, "Start")).to_be_in_viewport(ratio=1)
        assert await axe_violations(page) == []

        await start_as(page, "Nok")
        noks = await answer_words(page, ["wrong", "unanswered"], stop=True)
        await expect(page.get_by_test_id("draw")).to_have_count(0)
        await button(page, "Leave").click()
        await button(page, "Carry on").click()
        await expect(page.get_by_role("grid")).to_be_visible()
        await page.reload()
        await page.route("**/api/homework/**", lambda route: route.abort())
        noks += await answer_words(page)
        await finish(page, noks)
        await expect(page.get_by_text("Not sent yet")).to_be_visible()
        assert "#result=1." in await link_to_result(page)
        assert await api.results(code) == []

        # Any page of the site sends it, once the network is back.
        await page.unroute_all()
        await page.goto("about:blank")
        async with page.expect_response("**/results"):
            await page.goto(url)
        await page.goto(link)
        await expect(page.get_by_role("heading", name="Tap your name")).to_be_visible()
        await button(page, "Nok").click()
        await expect(page.get_by_text("Nok has already done this homework")).to_be_visible()
        await expect(page.get_by_text("Sent to your teacher")).to_be_visible()
        await expect(page.locator("main")).not_to_contain_text(re.compile(r"\d right|another look"))
        assert await axe_violations(page) == []

        await button(page, "I'm someone else").click()
        await button(page, "Lan").click()
        lans = await answer_words(page, ["wrong"])
        await finish(page, lans)
        await expect(page.get_by_text("Sent to your teacher")).to_be_visible()
        await expect(page.get_by_text("Worth another look")).to_be_visible()
        assert await axe_violations(page) == []

        got = {each["name"]: each["scores"] for each in await api.results(code)}
        assert len(await api.results(code)) == 2
        for name, did in (("Nok", noks), ("Lan", lans)):
            symbols, *counts = zip(*got[name], strict=True)
            assert sorted(symbols) == sorted(WORDS)
            answered = did["right"] + did["wrong"]
            assert list(map(sum, counts)) == [did["right"], answered, did.total()]

        other = await phone(browser, link)
        await start_as(other, "Lan")
        await expect(other.get_by_text("Lan has already done this homework")).to_be_visible()
        await button(other, "I'm Lan, and haven't done it").click()
        await expect(other.get_by_role("grid")).to_be_visible()

        await api.ask("DELETE", f"/{code}", SECRET)
    await page.reload()
    await expect(page.get_by_role("alert")).to_contain_text("This homework has closed")
    await expect(page.locator("main")).not_to_contain_text(re.compile("Nok|Lan"))
    late = await phone(browser, link)
    await expect(late.get_by_role("alert")).to_contain_text("This homework has closed")
    await late.goto(f"{url}/#hw=1.eJyr")
    await expect(late.get_by_role("alert")).to_contain_text("This link is incomplete")
