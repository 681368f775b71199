"""What the program from `make app` does, run here from its source."""

import json
import os
import socket
import subprocess
from pathlib import Path
from unittest.mock import Mock
from urllib.request import url2pathname

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.pages import TABLET, axe_violations, button, create_room
from tests.support.cloudflared import without_the_hold
from tests.support.process import eventually, free_port
from thaibingo import desktop as launcher
from tools import build_app


class Desktop:
    """A computer whose browser only notes what it is asked to open."""

    def __init__(self, folder, environment):
        self.data_dir = folder / "data"
        self.programs = []
        self._opened = folder / "opened"
        self._opened.touch()
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self.environment = environment | {"BROWSER": str(browser), "THAIBINGO_HOST": "127.0.0.1"}

    def double_click(self):
        environment = self.environment | {"THAIBINGO_DATA_DIR": str(self.data_dir)}
        command = without_the_hold("thaibingo.desktop")
        self.programs.append(subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL))
        return self.programs[-1]

    def has_used(self, port):
        self.data_dir.mkdir()
        notes = {"version": 1, "port": port, "url": f"http://127.0.0.1:{port}"}
        (self.data_dir / "app.json").write_text(json.dumps(notes))

    def link_to(self, url):
        return f"{url}/#host={(self.data_dir / 'host-secret').read_text()}"

    async def opened(self, count):
        await eventually(lambda: len(self._opened.read_text().split()) >= count)
        return self._opened.read_text().split()


@pytest.fixture
def desktop(tmp_path, cloudflared):
    yield (computer := Desktop(tmp_path, cloudflared.environment))
    for program in computer.programs:
        program.kill()
        program.wait()


async def exit_code(program):
    await eventually(lambda: program.poll() is not None)
    return program.returncode


async def test_a_host_with_no_terminal_starts_it_shares_it_and_quits(desktop, cloudflared, browser):
    desktop.has_used(port := free_port())
    both = [desktop.double_click(), desktop.double_click()]
    url = f"http://127.0.0.1:{port}"
    assert await desktop.opened(2) == [desktop.link_to(url)] * 2
    await eventually(lambda: 0 in [program.poll() for program in both])
    (server,) = [program for program in both if program.poll() is None]

    page = await browser.open(desktop.link_to(url), TABLET)
    await expect(page).to_have_url(f"{url}/")
    code = await create_room(page)
    cloudflared.uninstall()
    await button(page, "Share over the internet").click()
    await expect(page.get_by_role("link", name="Download it")).to_be_visible()
    assert await axe_violations(page) == []
    cloudflared.install()
    await button(page, "Share over the internet").click()
    link = page.get_by_label("Link to this room")
    for number in range(2):
        run = (await eventually(lambda: cloudflared.runs()[number:]))[0]  # noqa: B023
        await expect(link).to_have_value(f"{run['url']}/r/{code}?openExternalBrowser=1")
        if number == 0:
            os.kill(run["pid"], 9)
    await button(page, "Stop sharing").click()
    await button(page.get_by_role("dialog"), "Stop sharing").click()
    await expect(link).to_have_value(f"{url}/r/{code}?openExternalBrowser=1")

    await page.goto(url)
    await button(page, "Quit").click()
    await button(page.get_by_role("dialog"), "Quit").click()
    await expect(page.get_by_text("You can close this tab")).to_be_visible()
    assert await exit_code(server) == 0


async def test_it_steps_aside_for_another_program_and_then_returns_to_its_port(desktop):
    with socket.create_server(("127.0.0.1", 0)) as other:
        desktop.has_used(port := other.getsockname()[1])
        first = desktop.double_click()
        url, _ = (await desktop.opened(1))[0].split("/#")
    assert not url.endswith(f":{port}")
    async with aiohttp.ClientSession(headers={"Origin": "https://a.example"}) as http:
        assert (await http.post(f"{url}/api/host", json={"quit": True})).status == 403
    first.kill()
    first.wait()
    desktop.double_click()
    assert (await desktop.opened(2))[1] == desktop.link_to(f"http://127.0.0.1:{port}")


async def test_it_finds_the_command_running_on_the_same_folder(desktop, process):
    server = await process().start()
    desktop.data_dir = server.data_dir
    desktop.environment["THAIBINGO_PORT"] = str(server.port)
    assert await exit_code(desktop.double_click()) == 0
    assert await desktop.opened(1) == [desktop.link_to(server.url)]


async def test_a_failed_start_is_explained_in_the_browser(desktop, tmp_path):
    desktop.data_dir.write_text("Not a folder")
    desktop.environment["TMPDIR"] = str(tmp_path)
    assert await exit_code(desktop.double_click()) == 1
    (address,) = await desktop.opened(1)
    page = Path(url2pathname(address.removeprefix("file://")))
    assert str(desktop.data_dir) in page.read_text()  # noqa: ASYNC240


def test_on_a_mac_the_program_that_finder_started_hands_over_and_leaves(monkeypatch):
    started, served = Mock(), Mock()
    monkeypatch.setattr(launcher, "sys", Mock(frozen=True, platform="darwin", argv=["ThaiBingo"]))
    monkeypatch.setattr(launcher.cli, "main", served)
    monkeypatch.setattr(subprocess, "Popen", started)
    monkeypatch.setattr(os, "environ", {"PATH": "/usr/bin", "LD_LIBRARY_PATH": "/bundle"})
    launcher.main()
    assert (started.call_count, served.call_count) == (1, 0)

    monkeypatch.setattr(os, "environ", started.call_args.kwargs["env"])
    launcher.main()
    assert (started.call_count, served.call_count) == (1, 1)
    assert "/opt/homebrew/bin" in os.environ["PATH"]
    assert "LD_LIBRARY_PATH" not in os.environ


def test_the_build_takes_every_file_that_the_package_reads(tmp_path):
    prefix = "--add-data="
    given = [each for each in build_app.arguments("win32", tmp_path) if each.startswith(prefix)]
    bundled = tuple(each.rsplit(":", 1)[1] for each in given)
    files = subprocess.check_output(["git", "ls-files", "thaibingo"], cwd=build_app.ROOT, text=True)
    assert [f for f in files.split() if not f.endswith((".py", ".typed"))] == [
        f for f in files.split() if f.startswith(bundled)
    ]
    assert "======== aiohttp" in build_app.notices()
