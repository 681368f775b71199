"""Finds the programs that the tests drive. Run as a module, it installs those named."""

import os
import platform
import shutil
import subprocess
import sys
from typing import NamedTuple


class Program(NamedTuple):
    debian_package: str
    homebrew_formula: str | None
    commands: tuple[str, ...]


PROGRAMS = {
    # The same engine without the browser's own toolbars, which take a third of a test's time.
    "chromium": Program(
        "chromium-headless-shell",
        None,
        ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    ),
    "firefox": Program("firefox-esr", None, ("firefox-esr", "firefox")),
    "webkit": Program("webkit2gtk-driver", None, ("WebKitWebDriver",)),
    "xvfb": Program("xvfb", None, ("Xvfb",)),
    "nginx": Program("nginx-light", "nginx", ("nginx",)),
    "redis": Program("redis-server", "redis", ("redis-server", "valkey-server")),
}

_PLAYWRIGHT = (sys.executable, "-m", "playwright")


def find(program: str) -> str | None:
    """TEST_CHROMIUM, TEST_NGINX and so on override the search."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    found = (shutil.which(name, path=search) for name in PROGRAMS[program].commands)
    return os.environ.get(f"TEST_{program.upper()}") or next(filter(None, found), None)


def install_missing(wanted: list[str]) -> None:
    missing = [program for program in wanted if not find(program)]
    # Playwright's own Chromium needs no root, and Ubuntu's package is a snap.
    if "chromium" in missing and not (_is_root() and _is_debian()):
        missing.remove("chromium")
        _install_playwrights_chromium()
    if missing and shutil.which("apt-get"):
        _install_with_apt(missing)
    elif missing:
        formulas = [formula for each in missing if (formula := PROGRAMS[each].homebrew_formula)]
        if formulas and shutil.which("brew"):
            _say(f"Installing with Homebrew: {', '.join(formulas)}")
            _run("brew", "install", *formulas)
        for program in (program for program in missing if not find(program)):
            _say(f"Can't install {program} here. Install it, or set TEST_{program.upper()}.")


def _install_with_apt(missing: list[str]) -> None:
    packages = [PROGRAMS[program].debian_package for program in missing]
    sudo = [] if _is_root() else ["sudo"]
    _say(f"Installing with {' '.join([*sudo, 'apt-get'])}: {', '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    _run(*apt, "update", "-qq")
    _run(*apt, "install", "-qq", "-y", *packages)
    if absent := [program for program in missing if not find(program)]:
        sys.exit(f"Still missing after apt-get: {', '.join(absent)}.")


def _install_playwrights_chromium() -> None:
    if _playwrights_chromium_starts():
        return
    _say("Downloading Playwright's Chromium into your user's cache")
    _run(*_PLAYWRIGHT, "install", "--only-shell", "chromium")
    if sys.platform != "linux" or _playwrights_chromium_starts():
        return
    libraries = (*_PLAYWRIGHT, "install-deps", "chromium")
    if not (shutil.which("apt-get") and (_is_root() or _has_sudo_without_password())):
        sys.exit(
            "Chromium lacks system libraries. Install your system's chromium package, "
            f"or on Debian or Ubuntu run: sudo {' '.join(libraries)}"
        )
    _say("Installing Chromium's system libraries with apt-get")
    _run(*libraries)


def _playwrights_chromium_starts() -> bool:
    # Imported late, since tools.tasks loads this module before any package is installed.
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(args=["--disable-background-networking"]).close()
        except Error:
            return False
    return True


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _has_sudo_without_password() -> bool:
    sudo = shutil.which("sudo")
    return bool(sudo and subprocess.run([sudo, "-n", "true"], capture_output=True).returncode == 0)


def _is_debian() -> bool:
    try:
        return platform.freedesktop_os_release().get("ID") == "debian"
    except OSError:
        return False


def _say(step: str) -> None:
    print(step, flush=True)


def _run(*command: str) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    install_missing(sys.argv[1:])
