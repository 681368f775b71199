"""Times a large class book in Chromium: `python -m bench.class_book`. Build the page first."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from aiohttp.test_utils import TestServer
from playwright.async_api import BrowserContext, CDPSession, async_playwright

from bench.made_up_book import made_up_book
from thaibingo.server.app import create_app
from thaibingo.server.config import Config
from tools import programs

# Timed inside the page, from the action until the frame after its outcome is there.
HELPERS = """
const all = (selector) => [...document.querySelectorAll(selector)];
const named = (text) => all("button, label").find((each) => each.textContent.startsWith(text));
const choose = (select, index) => {
  select.selectedIndex = index;
  select.dispatchEvent(new Event("change"));
};
const overall = () => all(".overall")[0]?.textContent;
const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
window.until = async (isDone, since) => {
  do await frame(); while (!isDone());
  return performance.now() - since;
};
let done = false;
window.print = HTMLAnchorElement.prototype.click = () => { done = true; };
const file = (text) => [() => { done = false; named(text).click(); }, () => done];
let before;
window.steps = {
  "Choose another class": [
    () => { before = overall(); choose(all("select")[0], all("select")[0].selectedIndex ? 0 : 1); },
    () => overall() && overall() !== before,
  ],
  "The term as CSV": file("The term as CSV"),
  "Export the whole book": file("Export the book"),
  "List the lessons": [() => named("Lessons").click(), () => all(".book-list li").length],
  "Open a lesson": [() => all(".book-list button")[0].click(), () => all("dialog select").length],
  "Correct who was who": [
    () => {
      before = all("dialog small")[0].textContent;
      choose(all("dialog select")[0], all("dialog select")[0].selectedIndex === 1 ? 2 : 1);
    },
    () => all("dialog small")[0].textContent !== before,
  ],
  "List the pupils": [
    () => { all("dialog")[0].close(); named("Pupils").click(); },
    () => all(".in-columns li").length,
  ],
  "Lay out the parents' pages": file("Print pages"),
  "Open a pupil": [() => all(".book-list button")[0].click(), () => all(".pupil-title").length],
};
"""
STEP = """(name) => {
  const [[act, isDone], since] = [steps[name], performance.now()];
  act();
  return until(isDone, since);
}"""
LOAD = "Load the page, until the progress shows"
OPENED = "() => until(() => document.querySelector('.still-missed'), 0)"


Times = dict[str, list[tuple[float, float]]]


async def cpu_ms(devtools: CDPSession) -> float:
    """What the page's main thread has used, which other work on the machine changes little."""
    metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
    return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


async def one_round(context: BrowserContext, url: str, times: Times) -> None:
    page = await context.new_page()
    await page.goto(f"{url}/about.json")
    devtools = await context.new_cdp_session(page)
    await devtools.send("Performance.enable")
    used = await cpu_ms(devtools)
    await page.goto(f"{url}/#book", wait_until="commit")
    for name in [LOAD, *await page.evaluate("Object.keys(steps)")]:
        elapsed = await page.evaluate(OPENED if name == LOAD else STEP, name)
        before, used = used, await cpu_ms(devtools)
        times[name].append((elapsed, used - before))
    await page.close()


async def measure(book: Path, rounds: int) -> Times:
    times: Times = defaultdict(list)
    app = await create_app(Config.model_validate({"data_dir": book.parent / "data"}))
    async with TestServer(app) as server, async_playwright() as playwright:
        # With a profile, the book is on disk as a teacher's is.
        context = await playwright.chromium.launch_persistent_context(
            book.parent / "profile", executable_path=programs.find("chromium"), locale="en"
        )
        await context.add_init_script(HELPERS)
        page, url = await context.new_page(), str(server.make_url("")).rstrip("/")
        await page.goto(f"{url}/#book")
        await page.get_by_text("Import a book").wait_for()
        start = time.perf_counter()
        await page.locator("input[type=file]").set_input_files(book)
        await page.get_by_text("Imported.").wait_for(timeout=300_000)
        print(f"Imported in {time.perf_counter() - start:.1f} s")
        await page.close()
        for _ in range(rounds):
            await one_round(context, url, times)
        await context.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    chosen = parser.parse_args()
    book = made_up_book(classes=10, pupils=40, lessons=100, now_ms=int(time.time() * 1000))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "book.json"
        size = file.write_bytes(
            json.dumps(book, ensure_ascii=False, separators=(",", ":")).encode()
        )
        times = asyncio.run(measure(file, chosen.rounds))
    print(f"{len(book['results']):,} results in {size / 1e6:.1f} MB\n")
    print("| Step | Median, ms | Slowest, ms | Median CPU, ms |\n|---|---|---|---|")
    for name, each in times.items():
        elapsed, cpu = zip(*each, strict=True)
        figures = (statistics.median(elapsed), max(elapsed), statistics.median(cpu))
        print("|", name, *(f"| {figure:,.0f}" for figure in figures), "|")


if __name__ == "__main__":
    main()
