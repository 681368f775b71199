"""Removing, leaving and locking mean what they say, and nothing typed or taught is lost to them."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    TABLET,
    axe_violations,
    button,
    create_room,
    downloaded,
    end_game,
    expect_online,
    join_room,
    new_lesson,
    open_chat,
    open_tab,
    pick,
    play_lesson,
    seated,
)
from tests.support.client import until


async def test_a_browser_removed_while_offline_stays_out_until_it_is_let_back(browser, url, proxy):
    network, host = await proxy(url), await browser.open(url)
    link = f"{network.url}/r/{await create_room(host)}"
    pest = await browser.open(link)
    await join_room(pest, "Pest")
    network.cut()
    await button(host, "Players").click()
    await button(host, "Manage Pest").click()
    await button(host, "Remove").click()
    await button(host, "Remove").click()
    await expect(host.get_by_role("dialog")).to_have_count(1)
    await host.keyboard.press("Escape")
    await open_chat(host)
    await expect(host.get_by_role("log")).to_contain_text("Pest was removed")
    await host.keyboard.press("Escape")

    network.down = False
    watcher = await open_tab(pest.context, f"{link}#watch")
    for page in (pest, watcher):
        await expect(page.get_by_role("alert")).to_contain_text("The host removed you")
    await pest.reload()
    await expect(pest.get_by_role("alert")).to_contain_text("Only the host can let you back in")
    await expect(pest.get_by_label("Your name")).to_be_hidden()

    await host.get_by_text("Removed (1)").click()
    assert await axe_violations(host) == []
    await button(host, "Let back in").click()
    await join_room(pest, "Angel")
    await expect(host.locator(".players .name")).to_have_text(["Host", "Angel"])


async def test_a_lock_drops_the_watchers_and_everyone_sees_it_and_a_new_host(browser, url):
    host = await browser.open(url)
    link = f"{url}/r/{await create_room(host)}"
    guest, watcher = await browser.open(link), await browser.open(f"{link}#watch")
    await join_room(guest, "Guest")
    await expect(host.get_by_text("1 watching")).to_be_visible()
    await host.get_by_label("Lock the room").click()
    await expect(guest.locator(".toast")).to_have_text("The host locked the room")
    await expect(guest.get_by_role("img", name="This room is locked")).to_be_visible()
    await expect(watcher.get_by_role("alert")).to_contain_text("locked")
    await expect(host.get_by_text("1 watching")).to_be_hidden()

    await button(host, "Players").click()
    await button(host, "Manage Guest").click()
    await host.get_by_label("Mute").click()
    await open_chat(guest)
    await expect(guest.get_by_text("The host has muted you")).to_be_visible()
    await button(host, "Make host").click()
    await button(host, "Make host").click()
    await expect(guest.locator(".toast")).to_have_text("You are now the host")
    await guest.get_by_label("Message").fill("Free at last")
    await guest.keyboard.press("Enter")
    await open_chat(host)
    for said in ("Guest is now the host", "Free at last"):
        await expect(host.get_by_role("log", include_hidden=True)).to_contain_text(said)


async def test_a_muted_player_who_borrows_the_controls_can_unmute(browser, url, room, monkeypatch):
    monkeypatch.setattr("thaibingo.engine.calling.rotating.HOST_GRACE_SECONDS", 0)
    (host,) = await room(url, 1, start=False)
    page = await seated(browser, url, host)
    await host.do("seat:mute", playerId=list((await host.sync())["players"])[-1], muted=True)
    await host.close()
    await expect(button(page, "Start")).to_be_visible()
    await expect(button(page, "Clear away")).to_be_hidden()
    await button(page, "Players").click()
    await button(page, "Manage Guest").click()
    await page.get_by_label("Mute").click()
    for _ in range(2):
        await page.keyboard.press("Escape")
    await expect(await open_chat(page)).to_be_visible()


async def test_a_stand_in_is_offered_neither_remove_on_the_host_nor_close(
    browser, url, room, monkeypatch
):
    monkeypatch.setattr("thaibingo.engine.calling.rotating.HOST_GRACE_SECONDS", 0)
    (host,) = await room(url, 1, start=False)
    page = await seated(browser, url, host)
    await host.close()
    await expect(button(page, "Start")).to_be_visible()
    await button(page, "Players").click()
    await button(page, "Manage Host").click()
    await expect(page.get_by_label("Mute")).to_be_visible()
    await expect(button(page, "Remove")).to_have_count(0)
    for left in (1, 0):
        await page.keyboard.press("Escape")
        await expect(page.locator("dialog[open]")).to_have_count(left)
    await button(page, "Leave").click()
    await expect(button(page.get_by_role("dialog"), "Leave")).to_be_visible()
    await expect(button(page, "Close the room")).to_have_count(0)


@pytest.mark.parametrize("answer", ["Hand over and leave", "Close the room"])
async def test_leaving_while_reconnecting_is_sent_later_even_after_a_reload(
    browser, url, connect, proxy, answer
):
    network, guest = await proxy(url), await connect(url)
    page = await browser.open(network.url)
    await guest.do("room:join", code=await create_room(page), name="Guest")
    await expect(button(page, "Players 2")).to_be_visible()
    network.cut()
    await expect_online(page, False)
    await button(page, "Leave").click()
    await button(page, answer).click()
    pending = page.get_by_role("region", name="Saved games")
    await expect(pending).to_contain_text("as soon as it is back")
    if answer == "Close the room":
        await page.close()
        network.down = False
        await open_tab(page.context, network.url)
        await until(lambda: guest.events("room:gone") == [{"reason": "closed"}])
    else:
        network.down = False
        await until(lambda: list(guest.view["players"]) == [guest.id] == [guest.view["hostId"]])
        await expect(pending).to_be_hidden()


async def test_the_report_is_offered_before_anything_erases_it(browser, url, connect):
    page, pupil = await browser.open(f"{url}/#class", TABLET), await connect(url)
    await new_lesson(page)
    await pupil.do("room:join", code=await play_lesson(page), name="Nok")

    async def teach_one_call():
        await until(lambda: pupil.view["phase"] == "calling")
        await pick(page, pupil.view["you"]["boards"][0]["cells"][0][0])
        await until(lambda: pupil.view["phase"] == "selecting")
        await pupil.move("game:pass")
        await page.get_by_test_id("reveal").click()
        await end_game(page)

    await button(page, "Start").click()
    await teach_one_call()
    await button(page, "Play again").click()
    await expect(button(page, "Start")).to_be_visible()
    assert "Nok" in (await downloaded(page, "Save it")).decode()
    await expect(button(page, "Save it")).to_be_hidden()

    await button(page, "Start").click()
    await teach_one_call()
    await button(page, "Report").click()
    await button(page, "Play again with").click()
    assert "Nok" in (await downloaded(page, "Save it and start")).decode()

    await teach_one_call()
    await button(page, "Leave").click()
    assert "Nok" in (await downloaded(page, "Save it")).decode()
    await button(page, "Hand over and leave").click()
    await until(lambda: pupil.view["hostId"] == pupil.id)
    assert "hasClassReport" not in pupil.view["you"]


async def test_a_message_outlives_start_an_outage_and_a_reload(browser, url, room, proxy):
    (host,), network = await room(url, 1, start=False), await proxy(url)
    page = await seated(browser, network.url, host, TABLET)
    await open_chat(page)
    message = page.get_by_label("Message")
    await message.fill("Good lu")
    await host.do("game:start")
    await expect(page.get_by_role("grid")).to_be_visible()
    await page.keyboard.type("ck")
    await expect(message).to_have_value("Good luck")

    network.cut()
    await expect_online(page, False)
    await page.keyboard.press("Enter")
    await expect(page.locator(".said")).to_have_text(["Guest Good luck not sent yet"])
    await message.fill("And")
    network.down = False
    await expect(page.locator(".said")).to_have_text(["Guest Good luck"])
    await page.reload()
    await expect(message).to_have_value("And")
    assert [said["text"] for said in (await host.sync())["chat"]] == ["Good luck"]
