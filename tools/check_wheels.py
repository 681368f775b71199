"""Checks with the registry that the pins need no compiler, on each Python and system."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
_TO_HOST = ("redis", "app")
# For the systems with less, Piper or cryptography publishes no wheel.
EXTRAS = {
    "x86_64-manylinux_2_28": (*_TO_HOST, "dev"),
    "aarch64-manylinux_2_28": (*_TO_HOST, "dev"),
    "aarch64-apple-darwin": (*_TO_HOST, "dev"),
    "x86_64-apple-darwin": _TO_HOST,
    "x86_64-pc-windows-msvc": (*_TO_HOST, "dev"),
    "aarch64-pc-windows-msvc": _TO_HOST,
}


def fault(python: str, system: str) -> str:
    """Why the pins don't resolve to wheels there, or nothing."""
    # orjson's wheels for 3.15 need a newer glibc.
    platform = system.replace("2_28", "2_39") if python == "3.15" else system
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"),
        *("--constraints", "constraints.txt", "--python", sys.executable),
        *("--python-version", python, "--python-platform", platform),
        # bogo, which only the tests use, is plain Python that comes as source.
        *("--only-binary", ":all:", "--no-binary", "bogo"),
        *(f"--extra={extra}" for extra in EXTRAS[system]),
    ]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": "14.0"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    return done.stderr if done.returncode else ""


def main() -> None:
    faults = []
    for system in EXTRAS:
        for python in PYTHONS:
            faults.append(fault(python, system))
            print(f"{system:24} {python}  {faults[-1] or 'wheels'}", flush=True)
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
