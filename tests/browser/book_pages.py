"""Driving the class book as a teacher would."""

import csv
import io

from playwright.async_api import expect

from tests.browser.pages import button, downloaded, upload


async def add_class(page, title, pasted):
    """From the book, or from wherever a class can be chosen."""
    await button(page, "Add your class").or_(button(page, "New class")).click()
    await page.get_by_label("Name of the class").fill(title)
    await page.get_by_label("Pupils' names").fill(pasted)
    await button(page, "Save").click()
    await expect(page.get_by_label("Pupils' names")).to_have_count(0)


async def tap_name(page, name):
    await page.locator(".class-names").get_by_role("button", name=name, exact=True).click()
    await expect(page.locator(".room")).to_be_visible()


async def open_tab_of_book(page, name):
    await page.get_by_role("radio", name=name, exact=True).check()


async def term_rows(page):
    """The term's CSV, by each row's name."""
    text = (await downloaded(page, "The term as CSV")).decode("utf-8-sig")
    return {row["Name"]: row for row in csv.DictReader(io.StringIO(text, newline=""))}


async def import_book(page, data):
    await expect(page.get_by_text("Import a book")).to_be_visible()
    await upload(page, data)
    await expect(page.get_by_text("Imported.")).to_be_visible()
