"""An Anki export, which says in its first lines how it is written."""

import html
import re
from collections.abc import Sequence

_HEADER = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MEDIA = re.compile(r"\[sound:[^\]]*\]|\[anki:play:[^\]]*\]|<style.*?</style>", re.DOTALL)
_LINE_BREAK = re.compile(r"<(?:br|hr|/?(?:div|p|li|td|th))\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_MARKUP = re.compile(r"<(?:div|br|img|span|table|font|p|[ou]l)\b|&nbsp;|<[biu]>[ก-๛]")
_CLOZE = re.compile(r"\{\{c\d+::([^:{}]*)[^{}]*\}\}")


class Anki:
    """Older exports have no `header`, and show only by their sounds and markup."""

    def __init__(self, lines: Sequence[str]) -> None:
        found = (_HEADER.fullmatch(line.lstrip("\ufeff")) for line in lines[:10])
        self.header = {line: match for line, match in enumerate(found, 1) if match}
        said = {match[1]: match[2].strip() for match in self.header.values()}
        name = said.get("separator", "tab" if said else "")
        self.separator = _SEPARATORS.get(name.lower(), name[:1])
        self.columns = said.get("columns", "")
        has_markup = any(_MARKUP.search(line, 0, 500) for line in lines[:500])
        self._is_html = said.get("html", "true" if has_markup else "") == "true"
        self._hidden = {value for key, value in said.items() if key.endswith(" column")}

    def fields(self, cells: Sequence[str]) -> list[str]:
        return [c and self._plain(c) for n, c in enumerate(cells, 1) if str(n) not in self._hidden]

    def _plain(self, cell: str) -> str:
        text = _CLOZE.sub(r"\1", _MEDIA.sub("", cell[:5000]))
        return html.unescape(_TAG.sub("", _LINE_BREAK.sub("\n", text))) if self._is_html else text
