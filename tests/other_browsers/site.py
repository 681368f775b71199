"""A copy of the built page, with the tests' scripts in it."""

import json
import re
import shutil
from pathlib import Path

from thaibingo.server.http.site import PAGE_DIR

_HERE = Path(__file__).parent
# Misspelt, these are to today's WebKit what they are to iOS 15 or to Firefox before 121.
_TOO_NEW_CSS = re.compile(
    r"(?<=\d)cq(?=[whibm])|container(?=-type|:|\s*\()|has(?=\()|color-mix|light-dark(?=\()"
)
_SCRIPTS = {"firefox": [], "webkit": ["gstreamer.js"], "ios15": ["gstreamer.js", "ios15.js"]}


def spied_on(folder, engine):
    shutil.copytree(PAGE_DIR, folder, ignore=shutil.ignore_patterns("*.gz", "*.br"))
    scripts = ["spy.js", *_SCRIPTS[engine]]
    (folder / "assets/spy.js").write_text("".join((_HERE / name).read_text() for name in scripts))
    _edit(folder / "index.html", "<script", '<script src="assets/spy.js"></script><script', 1)
    if engine == "ios15":
        for sheet in folder.glob("assets/*.css"):
            _edit(sheet, _TOO_NEW_CSS, "unknown")
        _edit(next(folder.glob("pyodide/*/pyodide.js")), "^", "syntax that is too new;")
    release = json.loads((folder / "release.json").read_text())
    names = [*release["files"], "assets/spy.js"]
    release["files"] = {name: (folder / name).stat().st_size for name in names}
    (folder / "release.json").write_text(json.dumps(release))
    return folder


def _edit(path, pattern, new, count=0):
    path.write_text(re.sub(pattern, new, path.read_text("utf-8"), count=count), "utf-8")
