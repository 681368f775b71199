"""Installed outside the checkout, the command serves a playable game."""

import asyncio
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests.browser.pages import quick_play, win_by_picking

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture
def checkout(tmp_path):
    """A git repository of the working tree as it is now, with nothing built."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "repo" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "repo" / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        run(*git, *command, cwd=tmp_path / "repo")
    return tmp_path / "repo"


def from_wheel(checkout):
    """By way of the source distribution, which must therefore be complete."""
    run(sys.executable, "-m", "build", "--outdir", checkout.parent / "dist", checkout)
    (wheel,) = (checkout.parent / "dist").glob("*.whl")
    notices = zipfile.ZipFile(wheel).read("thaibingo/server/page/third-party-notices.txt").decode()
    for bundled in ("preact", "socket.io-client", "noto-sans-thai-looped", "sarabun", "pyodide"):
        assert bundled in notices
    assert "thaibingo/shared/data/dictionary-licence.txt" in zipfile.ZipFile(wheel).namelist()
    return wheel, os.environ


def from_git_with_node_too_old(checkout):
    """The build must then fetch a Node of its own."""
    old_node = checkout.parent / "old" / "node"
    old_node.parent.mkdir()
    old_node.write_text("#!/bin/sh\necho v12.0.0\n")
    old_node.chmod(0o755)
    path = f"{old_node.parent}{os.pathsep}{os.environ['PATH']}"
    return f"git+{checkout.as_uri()}", {**os.environ, "PATH": path}


@pytest.fixture(params=[from_wheel, from_git_with_node_too_old])
def command(request, checkout, tmp_path):
    source, environment = request.param(checkout)
    venv.create(tmp_path / "env", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python"]
    run(
        *pip,
        "install",
        "-q",
        "--no-compile",
        "-c",
        ROOT / "constraints.txt",
        source,
        env=environment,
    )
    shutil.rmtree(checkout)
    return [str(tmp_path / "env/bin/thaibingo")]


async def test_the_installed_command_serves_a_playable_game(command, process, browser, tmp_path):
    asked = [*command, "read", "ผลกระทบ"]
    read = await asyncio.to_thread(subprocess.check_output, asked, cwd=tmp_path)
    assert "krà" in read.decode()
    server = await process(command=command, cwd=tmp_path).start()
    page = await browser.open(server.url)
    await quick_play(page)
    await win_by_picking(page)
