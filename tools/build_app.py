"""Builds dist/ThaiBingo, which needs no Python, for the system that this runs on."""

import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from tools.build_dictionary import LICENCE

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
# Extras that the builder's environment may hold.
_LEFT_OUT = ("piper", "onnxruntime", "redis", "scipy", "tkinter", "mypy", "pytest", "setuptools")


def arguments(system: str, work: Path) -> list[str]:
    package = ROOT / "thaibingo"
    return [
        *(str(package / "desktop.py"), "--name=ThaiBingo", "--noconfirm", "--log-level=WARN"),
        *(f"--paths={ROOT}", f"--distpath={DIST}", f"--workpath={work}", f"--specpath={work}"),
        # A macOS app is a folder that looks like one file.
        "--onedir" if system == "darwin" else "--onefile",
        *(
            []
            if system == "linux"
            else ["--windowed", f"--icon={ROOT / 'web/public/icon-512.png'}"]
        ),
        f"--add-data={package / 'server/page'}:thaibingo/server/page",
        f"--add-data={package / 'shared/data'}:thaibingo/shared/data",
        # These load parts of themselves by name.
        "--hidden-import=engineio.async_drivers.aiohttp",
        "--collect-all=chardet",
        *(f"--exclude-module={name}" for name in _LEFT_OUT),
    ]


def notices() -> str:
    """The licences of Python, of the dictionary and of the packages that are bundled."""
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = [file for home in homes for file in home.glob("LICENSE.txt")][:1]
    parts = [(ROOT / "LICENSE").read_text("utf-8"), *(file.read_text("utf-8") for file in python)]
    parts.append((ROOT / LICENCE).read_text("utf-8"))
    for name, package in sorted({each.name: each for each in _needed_by("thaibingo")}.items()):
        parts.append(f"======== {name} {package.version} ========")
        parts += [
            Path(file.locate()).read_text("utf-8", "replace")
            for file in package.files or ()
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
        ]
    return "\n\n".join(parts)


def _needed_by(name: str) -> Iterator[Distribution]:
    for requirement in map(Requirement, distribution(name).requires or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield distribution(requirement.name)
            yield from _needed_by(requirement.name)


def main() -> None:
    from PyInstaller.__main__ import run

    with tempfile.TemporaryDirectory() as work:
        run(arguments(sys.platform, Path(work)))
    (DIST / "ThaiBingo-licences.txt").write_text(notices(), encoding="utf-8")
    print(f"Built ThaiBingo in {DIST}")


if __name__ == "__main__":
    main()
