"""Printing, and checking what was printed."""

import re

from playwright.async_api import expect

from tests.browser.pages import button

NO_PRINTER = ";window.print = () => { window.printed = true; };"


async def print_with(page, name):
    """The boards that the button puts on paper, each as its cells' texts."""
    await page.evaluate("window.printed = false")
    await button(page, name).click()
    await page.wait_for_function("() => window.printed")
    return await page.locator(".sheets [role=grid]").evaluate_all(
        "grids => grids.map(g => [...g.querySelectorAll('.cell')].map(c => c.textContent))"
    )


async def page_sizes(page):
    boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", await page.pdf(prefer_css_page_size=True))
    return [tuple(round(float(side)) for side in box) for box in boxes]


def rows_of(card):
    return [list(filter(None, card[at : at + 9])) for at in range(0, 81, 9)]


async def check_paper(page, number, verdict, name=""):
    """Leaves the dialog open."""
    await button(page, "Check a paper").click()
    await page.get_by_label("Number", exact=True).fill(str(number))
    if name:
        await page.get_by_label("Name, if you like").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.locator(".paper-verdict")).to_contain_text(verdict)
