"""The project's commands: python -m tools.tasks TASK [ARGS].

A task is run, app, dev, test, test-rest, bench, lint, format, types, wheels or dictionary.

Each does its own set-up, and needs only Python to start. The Makefile calls this.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable, Iterable
from pathlib import Path

from tools import build_dictionary, page_build, programs

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
PAGE = ROOT / "thaibingo" / "server" / "page"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
# What the page ships of the package. web/build/engine.js picks the files.
_IN_THE_PAGE = ("shared", "engine", "room", "words")
_SCRIPTS_OUTSIDE_THE_PAGE = (
    "--config-path=.",
    *("../bench/rivals", "../tests/browser", "../tests/other_browsers"),
)
_NEED_ONLY_PYTHON = {("tests", "engine"), ("tests", "reading")}


def run(arguments: list[str]) -> None:
    _set_up(dev=False)
    if os.name == "nt":
        _python("-m", "thaibingo", *arguments)
    else:
        # The server takes this process's place, so that it gets the signals.
        os.execv(PYTHON, [PYTHON, "-m", "thaibingo", *arguments])


def app(_arguments: list[str]) -> None:
    _set_up(dev=False)
    _pip_install("-e", ".[app]")
    _python("-m", "tools.build_app")


def dev(arguments: list[str]) -> None:
    _set_up(dev=True)
    server = subprocess.list2cmdline([PYTHON, "-m", "thaibingo", *arguments])
    watcher = [PYTHON, "-m", "watchfiles", "--filter", "python", server, "thaibingo"]
    with subprocess.Popen(watcher, cwd=ROOT) as process:
        try:
            _npm("run", "dev")
        finally:
            process.terminate()


def test(arguments: list[str]) -> None:
    """The quick part of the tests, or those named. Paths under web/ go to Vitest."""
    _test("quick", arguments, may_install=["chromium"])


def test_rest(arguments: list[str]) -> None:
    """What `test` leaves out, or the tests named."""
    _test("rest", arguments, may_install=list(programs.PROGRAMS))


def _test(part: str, arguments: list[str], may_install: list[str]) -> None:
    for_vitest = [path for path in arguments if Path(path).parts[:1] == (WEB.name,)]
    for_pytest = [argument for argument in arguments if argument not in for_vitest]
    folders = {Path(path).parts[:2] for path in arguments if os.path.exists(path.split("::")[0])}
    _install_python_packages(dev=True)
    if not folders or not folders <= _NEED_ONLY_PYTHON:
        _build_page()
    if for_vitest or (part == "quick" and not arguments):
        _npm("test", "--silent", "--", *(str(ROOT / path) for path in for_vitest))
    if for_vitest and not for_pytest:
        return
    if os.name == "nt":
        # The tests read and write Thai.
        os.environ["PYTHONUTF8"] = "1"
    pytest = ["-m", "pytest", f"--part={part}"]
    missing = {program for program in may_install if not programs.find(program)}
    if missing and (wanted := missing & _programs_needed([*pytest, *for_pytest])):
        _python("-m", "tools.programs", *sorted(wanted))
    _python(*pytest, "-rfEs", "-n", "logical", "--maxprocesses=8", "--dist=worksteal", *for_pytest)


def _programs_needed(pytest: list[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        (names := Path(folder, "programs")).touch()
        command = [shutil.which(PYTHON) or PYTHON, *pytest, "--collect-only", f"--needs={names}"]
        # If this fails, so will the real run, which shows why.
        subprocess.run(command, cwd=ROOT, capture_output=True)
        return set(names.read_text().split())


def bench(arguments: list[str]) -> None:
    _set_up(dev=True)
    _python("-m", "tools.programs", "redis", "chromium")
    page_build.install_packages(ROOT / "bench", PYTHON)
    _python("-m", "bench", *arguments)


def lint(_arguments: list[str]) -> None:
    _set_up(dev=True)
    _python("-m", "ruff", "check")
    _python("-m", "ruff", "format", "--check")
    _python("-m", "mypy")
    subprocess.run([BIN / "lint-imports"], cwd=ROOT, check=True)
    _python("-m", "tools.generate_types", "--check")
    _npm("run", "lint")
    _npm("exec", "--", "biome", "ci", "--error-on-warnings", *_SCRIPTS_OUTSIDE_THE_PAGE)


def format_code(_arguments: list[str]) -> None:
    _set_up(dev=True)
    _python("-m", "ruff", "check", "--fix-only")
    _python("-m", "ruff", "format")
    _npm("run", "format")
    _npm("exec", "--", "biome", "check", "--write", *_SCRIPTS_OUTSIDE_THE_PAGE)


def types(_arguments: list[str]) -> None:
    _set_up(dev=True)
    _python("-m", "tools.generate_types")


def wheels(_arguments: list[str]) -> None:
    _set_up(dev=True)
    _python("-m", "tools.check_wheels")


def dictionary(_arguments: list[str]) -> None:
    _install_python_packages(dev=False)


def _set_up(*, dev: bool) -> None:
    _install_python_packages(dev=dev)
    _build_page()


def _install_python_packages(*, dev: bool) -> None:
    if not (BIN / "pip").with_suffix(".exe" if os.name == "nt" else "").exists():
        _say("Making a Python environment in .venv")
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    _install("dev" if dev else "run", ["-e", ".[dev]" if dev else "."])
    _build_dictionary()


def _build_dictionary() -> None:
    recipe = _fingerprint([Path(build_dictionary.__file__)], "")
    is_built = (ROOT / build_dictionary.DICTIONARY).exists()
    if _is_stale(stamp := VENV / "built-dictionary", recipe) or not is_built:
        _say("Building the dictionary")
        _pip_install(*build_dictionary.SOURCES)
        _python("-m", "tools.build_dictionary")
        stamp.write_text(recipe)


def _install(name: str, wanted: list[str]) -> None:
    packages = _fingerprint([ROOT / "pyproject.toml", ROOT / "constraints.txt"], str(wanted))
    if _is_stale(stamp := VENV / f"installed-{name}", packages):
        _say("Installing packages. The first time takes a minute or two")
        _pip_install(*wanted)
        stamp.write_text(packages)


def _build_page() -> None:
    if not page_build.has_node():
        _install("node", [page_build.NODE_PACKAGE])
    page_build.install_packages(WEB, PYTHON)
    sources = _fingerprint(_page_sources(), "")
    if _is_stale(stamp := VENV / "built-page", sources) or not (PAGE / "index.html").exists():
        _say("Building the page")
        page_build.build_page(WEB, PAGE, PYTHON)
        stamp.write_text(sources)


def _page_sources() -> Iterable[Path]:
    yield from (ROOT / "LICENSE", ROOT / "thaibingo" / "__init__.py")
    unbuilt = {"node_modules", "tests", "__pycache__"}
    for top in (WEB, *(ROOT / "thaibingo" / name for name in _IN_THE_PAGE)):
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = sorted(set(subfolders) - unbuilt)
            yield from (Path(folder, name) for name in sorted(names))


def _fingerprint(paths: Iterable[Path], extra: str) -> str:
    digest = hashlib.sha256(extra.encode())
    for path in paths:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _is_stale(stamp: Path, fingerprint: str) -> bool:
    return not stamp.exists() or stamp.read_text() != fingerprint


def _pip_install(*wanted: str) -> None:
    # The package's hook would build the page, which `_build_page` does only when it must.
    no_hooks = {"HATCH_BUILD_NO_HOOKS": "true"}
    _python("-m", "pip", "install", "--quiet", "-c", "constraints.txt", *wanted, **no_hooks)


def _python(*arguments: str, **variables: str) -> None:
    command = [shutil.which(PYTHON) or PYTHON, *arguments]
    subprocess.run(command, cwd=ROOT, env=os.environ | variables, check=True)


def _npm(*arguments: str) -> None:
    page_build.npm(WEB, *arguments, python=PYTHON)


def _say(step: str) -> None:
    print(f"{step}...", flush=True)


TASKS: dict[str, Callable[[list[str]], None]] = {
    "run": run,
    "app": app,
    "dev": dev,
    "test": test,
    "test-rest": test_rest,
    "bench": bench,
    "lint": lint,
    "format": format_code,
    "types": types,
    "wheels": wheels,
    "dictionary": dictionary,
}

if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("Thai Bingo needs Python 3.11 or newer.")
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    try:
        TASKS[sys.argv[1]](sys.argv[2:])
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        pass
