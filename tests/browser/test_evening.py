"""A Tết night, from the prizes to the list of winners."""

import csv
import io

from playwright.async_api import expect

from tests.browser.pages import (
    PROJECTOR,
    axe_violations,
    button,
    call_numbers,
    card_row,
    downloaded,
    expect_online,
    join_room,
    number,
    open_settings,
    open_tab,
    seated,
    send_room_form,
)
from tests.browser.paper_pages import NO_PRINTER, check_paper, print_with, rows_of
from tests.support.client import until

PRIZES = ["Bánh chưng", "Lì xì, 50k", "=Xe đạp", "Mứt", 'Gà "ta"', "Nồi cơm điện"]


async def cross(page, row):
    for symbol in row:
        await number(page, symbol).and_(page.locator(".hinted, .awaited")).click()


async def next_round(host, count, label="Next round"):
    for _ in ("asks", "confirms"):
        await button(host, label).click()
    if label == "Next round":
        await button(host, "Start").click()
        await expect(host.locator(".game .evening-line")).to_contain_text(f"Round {count} of 6")


async def open_the_evening(browser, url):
    host = await browser.open(f"{url}/#loto-online", script=NO_PRINTER)
    await host.get_by_label("Name of the evening").fill("Tết 2027")
    await open_settings(host)
    await host.get_by_label("None: a quick game", exact=True).check()
    await host.get_by_role("radio", name="2").check()
    await host.get_by_label("Keep cards from round to round").check()
    await host.get_by_text("More options").click()
    await host.get_by_label("The host plays too").uncheck()
    await send_room_form(host, "Cô Ba")
    await button(host, "Prizes").click()
    pasted = "\n\n".join(f"{at}. {prize}" for at, prize in enumerate(PRIZES, 1))
    await host.get_by_label("Prizes: one line").fill(pasted)
    await button(host, "Save").click()
    await button(host, "Print cards").click()
    await host.get_by_label("How many different cards").fill("๑๒")
    cards = await print_with(host, "Print new cards")
    code = await host.locator(".sheets .code").first.text_content()
    assert not await axe_violations(host)
    await host.keyboard.press("Escape")
    return host, code, {at: rows_of(card) for at, card in enumerate(cards, 1)}


async def test_six_rounds_with_phones_paper_a_sleeper_and_a_restart(browser, process, proxy):
    server = await process().start()
    host, code, paper = await open_the_evening(browser, server.url)
    assert len(paper) == 12
    network = await proxy(server.url)
    an = await browser.open(host.url)
    binh = await browser.open(host.url.replace(server.url, network.url))
    await join_room(an, "An")
    await join_room(binh, "Bình")
    await expect(an.get_by_role("radio", name="3")).to_have_count(0)
    ans_row, binhs_row = await card_row(an), await card_row(binh)
    await button(host, "Start").click()

    await expect(an.locator(".evening-line")).to_have_text("Tết 2027 · Round 1 of 6 · Bánh chưng")
    await call_numbers(host, ans_row)
    await cross(an, ans_row)
    await next_round(host, 2)

    # A claim that is one short, and then the sheet's QR code, in a new tab.
    *most, last = paper[3][0]
    await call_numbers(host, most)
    await check_paper(host, "๓", f"Not called: {last}")
    await host.get_by_text("Who is close?").click()
    await expect(host.get_by_role("group", name="One away")).to_contain_text("3")
    assert not await axe_violations(host)
    await host.keyboard.press("Escape")
    await call_numbers(host, [last])
    old_tab, host = host, await open_tab(host.context, f"{server.url}/#paper={code}.3")
    await host.get_by_label("Name, if you like").fill("Bà Tư")
    await host.keyboard.press("Enter")
    await expect(host.locator(".paper-verdict")).to_have_text("Kinh!")
    await old_tab.close()
    await host.keyboard.press("Escape")
    await expect(an.get_by_role("alert")).to_contain_text("Bà Tư")
    await next_round(host, 3)

    # One number completes An's card, which she has kept, and a paper one.
    tied, row = next((at, r) for at in range(4, 13) for r in paper[at] if set(r) & set(ans_row))
    shared = next(symbol for symbol in row if symbol in ans_row)
    await call_numbers(host, [*({*row, *ans_row} - {shared}), shared])
    await cross(an, ans_row)
    await check_paper(host, tied, "Kinh!", "Ông Năm")
    await host.keyboard.press("Escape")
    await button(host, "Draw lots").click()
    await button(host, "Draw among these 2").click()
    await expect(an.get_by_role("alert").locator(".medal")).to_have_text(["1", "2"])
    drawn = await an.get_by_role("alert").locator("li > .name").all_text_contents()
    await next_round(host, 4)

    network.cut()
    await expect_online(binh, False)
    await call_numbers(host, binhs_row)
    network.down = False
    await expect(binh.locator(".evening-line")).to_contain_text("Round 4", timeout=20_000)
    await cross(binh, binhs_row)
    await next_round(host, 5)

    await call_numbers(host, paper[1][0] + [n for n in paper[2][0] if n not in paper[1][0]])
    await check_paper(host, 1, "Kinh!", "A slip")
    server.stop()
    await expect_online(host, False)
    await server.start()
    for _ in ("asks", "confirms"):
        await button(host, "Take back the win").click()
    await expect(host.locator(".paper-winner")).to_have_count(0, timeout=20_000)
    await host.keyboard.press("Escape")
    await check_paper(host, 2, "Kinh!")
    await host.keyboard.press("Escape")
    await next_round(host, 6)

    await call_numbers(host, paper[3][1])
    await check_paper(host, 3, "Kinh!")
    await host.keyboard.press("Escape")
    await next_round(host, 6, "Finish")
    await button(an, "Players").click()
    await expect(an.get_by_role("dialog").locator("li", has_text="Bà Tư")).to_contain_text("won 2")
    await button(host, "Prizes and winners").click()
    exported = await downloaded(host, "Export the winners")
    assert not await axe_violations(host)
    board_of = {"An": "", "Ông Năm": str(tied)}
    assert list(csv.reader(io.StringIO(exported.decode("utf-8-sig")))) == [
        ["Round", "Prize", "Place", "Name", "Paper card"],
        ["1", "Bánh chưng", "1", "An", ""],
        ["2", "Lì xì, 50k", "1", "Bà Tư", "3"],
        ["3", "'=Xe đạp", "1", drawn[0], board_of.pop(drawn[0])],
        ["3", "", "2", drawn[1], board_of.pop(drawn[1])],
        ["4", "Mứt", "1", "Bình", ""],
        ["5", 'Gà "ta"', "1", "#2", "2"],
        ["6", "Nồi cơm điện", "1", "Bà Tư", "3"],
    ]


async def test_a_phone_waits_for_the_big_screen_and_names_its_own_winner(browser, url, room):
    (host,) = await room(url, 1, start=False, variant="loto", autoMark=True, hostPlays=False)
    (board,) = (await host.do("paper:add", count=1))["boards"]
    phone = await seated(browser, url, host, name="Nguyễn Thị Hoa")
    link = f"{url}/r/{host.code}#screen={host.view['you']['screenKey']}"
    screen = await browser.open(link, PROJECTOR)
    await until(lambda: host.view["onScreen"])
    row = await card_row(phone)
    await host.do("game:start")
    for symbol in dict.fromkeys([*filter(None, board["cells"][0]), *row]):
        await host.move("game:call", symbol=symbol)
    names = phone.get_by_role("alert").locator("li > .name")
    await expect(names).to_have_text(["Nguyễn Thị Hoa"])

    await host.do("paper:check", number=1, name="Nguyễn Văn Bình")
    await expect(phone.get_by_text("Card 1 is being checked")).to_be_visible()
    await expect(phone.get_by_text("Bình")).to_have_count(0)
    await expect(names).to_have_text(["Nguyễn Thị Hoa", "Nguyễn Văn Bình"], timeout=15_000)
    assert await screen.locator(".show-shout").count() == 1
    for name in await names.all():
        # A line of text is a little taller than the banner.
        await expect(name).to_be_in_viewport(ratio=0.95)
