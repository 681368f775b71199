"""The wheel's build hook: it builds the dictionary and the page, so that the game needs no Node."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so `tools` can't be imported.
_page_build = runpy.run_path(str(Path(__file__).with_name("page_build.py")))
_dictionary = runpy.run_path(str(Path(__file__).with_name("build_dictionary.py")))


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    _out: Path | None = None

    def dependencies(self) -> list[str]:
        node = [] if _page_build["has_node"]() else [_page_build["NODE_PACKAGE"]]
        return [*node, *_dictionary["SOURCES"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # First, since the page ships it too.
        _dictionary["build_dictionary"](Path(self.root))
        build_data["artifacts"] += [
            _dictionary[name].as_posix() for name in ("DICTIONARY", "LICENCE")
        ]
        web = Path(self.root, "web")
        if version == "editable":
            _page_build["build_page"](web, Path(self.root, "thaibingo", "server", "page"))
            return
        self._out = Path(tempfile.mkdtemp(prefix="thaibingo-page-"))
        _page_build["build_page"](web, self._out)
        build_data["force_include"][str(self._out)] = "thaibingo/server/page"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._out:
            shutil.rmtree(self._out)
