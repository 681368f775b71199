"""What `make test` and `make test-rest` would install and run, on machines that lack everything."""

import os
import subprocess
import sys

import pytest

from tools import programs, tasks


@pytest.fixture
def steps(monkeypatch):
    """Each step of a task, noted and not taken. Pytest is really asked what its tests need."""
    noted = []
    monkeypatch.chdir(tasks.ROOT)
    monkeypatch.setattr(tasks, "PYTHON", sys.executable)
    monkeypatch.setattr(programs, "find", lambda _program: None)
    monkeypatch.setattr(tasks, "_install_python_packages", lambda dev: None)
    monkeypatch.setattr(tasks, "_build_page", lambda: noted.append(("page",)))
    monkeypatch.setattr(tasks, "_npm", lambda *_: noted.append(("vitest",)))
    monkeypatch.setattr(tasks, "_python", lambda _m, *arguments: noted.append(arguments))
    return noted


@pytest.mark.parametrize(
    ("task", "paths", "installed"),
    [
        ("test", "tests/server/test_removal.py tests/browser/test_in_app.py", ["chromium"]),
        ("test-rest", "tests/server/test_removal.py tests/server/test_codes.py", ["redis"]),
    ],
)
def test_only_what_the_named_tests_need_is_installed(steps, task, paths, installed):
    tasks.TASKS[task](paths.split())
    assert [step[0] for step in steps] == ["page", "tools.programs", "pytest"]
    assert list(steps[1][1:]) == installed


def test_the_rules_need_no_program_and_no_page(steps):
    tasks.TASKS["test"](["tests/engine/test_patches.py"])
    assert [step[0] for step in steps] == ["pytest"]


@pytest.mark.slow
def test_the_two_parts_hold_every_test_once():
    def collect(*options):
        command = [sys.executable, "-m", "pytest", "--collect-only", "-q", *options]
        printed = subprocess.check_output(command, cwd=tasks.ROOT, encoding="utf-8")
        return [line for line in printed.splitlines() if "::" in line]

    quick, rest = collect("--part=quick"), collect("--part=rest")
    assert quick
    assert rest
    assert sorted(quick + rest) == sorted(collect())


@pytest.fixture
def machine(monkeypatch):
    """A user who is not root, with only the `commands` given. Returns what gets run."""

    def set_up(*commands, chromium_starts=()):
        ran, starts = [], iter(chromium_starts)

        def find(program):
            package = programs.PROGRAMS[program].debian_package
            return any(package in command for command in ran)

        monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
        monkeypatch.setattr(programs.shutil, "which", lambda name: name in commands)
        monkeypatch.setattr(programs, "find", find)
        monkeypatch.setattr(programs, "_run", lambda *command: ran.append(command))
        monkeypatch.setattr(programs, "_playwrights_chromium_starts", lambda: next(starts))
        return ran

    return set_up


def test_chromium_is_installed_without_root(machine):
    ran = machine("apt-get", chromium_starts=[False, True])
    programs.install_missing(["chromium"])
    assert ran == [(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")]


def test_libraries_that_need_root_are_left_to_the_user(machine, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    ran = machine("apt-get", chromium_starts=[False, False])
    with pytest.raises(SystemExit, match=r"sudo .* install-deps chromium"):
        programs.install_missing(["chromium"])
    assert len(ran) == 1


def test_apt_is_asked_once_for_all_and_the_user_is_told(machine, capsys):
    ran = machine("apt-get")
    programs.install_missing(["firefox", "redis"])
    assert [command[3:5] for command in ran] == [("apt-get", "update"), ("apt-get", "install")]
    assert "sudo apt-get: firefox-esr, redis-server" in capsys.readouterr().out


def test_a_mac_gets_what_homebrew_has_and_goes_on(machine, capsys):
    ran = machine("brew")
    programs.install_missing(["firefox", "nginx", "redis"])
    assert ran == [("brew", "install", "nginx", "redis")]
    assert "Can't install firefox here" in capsys.readouterr().out
