"""Finds the programs that the tests drive. Run as a module, it installs those that are missing."""

import os
import platform
import shutil
import subprocess
import sys

# Each program's Debian package, its Homebrew formula and the names that it goes by.
_PROGRAMS = {
    # The same engine without the browser's own toolbars, which take a third of a test's time.
    "chromium": (
        "chromium-headless-shell",
        None,
        ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    ),
    "firefox": ("firefox-esr", None, ("firefox-esr", "firefox")),
    "webkit": ("webkit2gtk-driver", None, ("WebKitWebDriver",)),
    "xvfb": ("xvfb", None, ("Xvfb",)),
    "nginx": ("nginx-light", "nginx", ("nginx",)),
    "redis": ("redis-server", "redis", ("redis-server", "valkey-server")),
}


def find(program: str) -> str | None:
    """TEST_CHROMIUM, TEST_NGINX and so on override the search."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    found = (shutil.which(name, path=search) for name in _PROGRAMS[program][2])
    return os.environ.get(f"TEST_{program.upper()}") or next(filter(None, found), None)


def install_missing(wanted: list[str]) -> None:
    for program in wanted:
        package, formula, _ = _PROGRAMS[program]
        if find(program):
            continue
        print(f"Installing {program} for the tests...", flush=True)
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        # Playwright's own Chromium needs no root, and Ubuntu's package is a snap.
        if program == "chromium" and not (is_root and _is_debian()):
            deps = ["--with-deps"] if is_root else []
            _run(sys.executable, "-m", "playwright", "install", *deps, "chromium")
        elif shutil.which("apt-get"):
            apt = [
                *([] if is_root else ["sudo"]),
                "env",
                "DEBIAN_FRONTEND=noninteractive",
                "apt-get",
            ]
            _run(*apt, "update", "-qq")
            _run(*apt, "install", "-qq", "-y", package)
        elif formula and shutil.which("brew"):
            _run("brew", "install", formula)
        else:
            sys.exit(f"The tests need {program}. Install it, or set TEST_{program.upper()}.")


def _is_debian() -> bool:
    try:
        return platform.freedesktop_os_release().get("ID") == "debian"
    except OSError:
        return False


def _run(*command: str) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    install_missing(sys.argv[1:] or list(_PROGRAMS))
