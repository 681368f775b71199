"""Divides the tests between `make test` (--part=quick) and `make test-rest` (--part=rest).

A test is quick unless it is marked `slow`, or needs a program. Of those that need only Chromium,
the ones marked `journey` are quick too. A test's fixtures say which programs it needs.
"""

import os
from pathlib import Path

import pytest

from tools import programs

_MARKERS = {
    "journey": "a main journey in Chromium, which `make test` plays",
    "slow": "takes many seconds or downloads something, so it is left to `make test-rest`",
    "redis": "needs Redis, though neither a fixture nor a parameter says so",
    "posix": "needs signals or file modes that Windows lacks",
}
_PROGRAM_BY_FIXTURE = {"playwright": "chromium", "nginx": "nginx", "redis": "redis"}


def programs_of(test):
    needed = {program for name, program in _PROGRAM_BY_FIXTURE.items() if name in test.fixturenames}
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    is_on_redis = any(isinstance(value, str) and value == "redis" for value in parameters.values())
    if is_on_redis or test.get_closest_marker("redis"):
        needed.add("redis")
    if "phone" in test.fixturenames:
        needed |= {"firefox"} if parameters["engine"] == "firefox" else {"webkit", "xvfb"}
    return needed


def part_of(test):
    allowed = {"chromium"} if test.get_closest_marker("journey") else set()
    is_quick = programs_of(test) <= allowed and not test.get_closest_marker("slow")
    return "quick" if is_quick else "rest"


def pytest_addoption(parser):
    parser.addoption("--part", choices=["quick", "rest"], help="what to run if no path is given")
    parser.addoption("--needs", type=Path, help="a file in which to list the programs needed")


def pytest_configure(config):
    for name, meaning in _MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_collection_modifyitems(config, items):
    if part := _chosen_part(config):
        config.hook.pytest_deselected(items=[test for test in items if part_of(test) != part])
        items[:] = [test for test in items if part_of(test) == part]


def pytest_collection_finish(session):
    if file := session.config.getoption("needs"):
        file.write_text(" ".join(set().union(*map(programs_of, session.items))))


def pytest_runtest_setup(item):
    # The stand-in for cloudflared is a shell script.
    if os.name == "nt" and (item.get_closest_marker("posix") or "cloudflared" in item.fixturenames):
        pytest.skip("needs Linux or macOS")
    # The commands have installed what they can. Chromium may be Playwright's, which isn't found.
    if item.config.getoption("part"):
        for program in sorted(programs_of(item) - {"chromium"}):
            if not programs.find(program):
                pytest.skip(f"needs {program}, which `make test-rest` installs where it can")


def pytest_terminal_summary(terminalreporter, config):
    if _chosen_part(config) == "quick":
        terminalreporter.line(
            "`make test-rest` runs the other tests: the slow ones, the rest of Chromium's, "
            "and those in Firefox, WebKit, nginx and Redis."
        )


def _chosen_part(config):
    """Tests that are named by a path all run."""
    is_named = config.args_source == pytest.Config.ArgsSource.ARGS
    return None if is_named else config.getoption("part")
