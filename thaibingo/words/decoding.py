"""Bytes to text. A short list is too little for general detectors, so this goes by spelling."""

import codecs
import re

from thaibingo.words.refusals import Cause, WordListError

# UTF-32 comes first, because its byte order mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)
_OTHER_FORMATS = re.compile(
    r"\s*(%PDF-|\{\\rtf|<(!doctype|\?xml|html|table|meta)|\[\s*[{\"]|\{\s*\")", re.IGNORECASE
)
_BINARY_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_CONTROLS = re.compile("[\x01-\x08\x0e-\x19]")
# The high bytes of Latin, Vietnamese and Thai letters.
_UTF16_PAGES = b"\x00\x01\x03\x0e\x1e"
_UTF8_LETTERS = re.compile(rb"(?:\xe0[\xb8\xb9][\x80-\xbf]){2}|\xe1[\xba\xbb][\x80-\xbf]")
_HIGH_RUN = re.compile(rb"[\xa1-\xff]+")
_HIGH_BESIDE_LATIN = re.compile(rb"(?<=[A-Za-z])[\xa1-\xff]|[\xa1-\xff](?=[A-Za-z])")
_NOT_THAI_SPELLING = re.compile(
    "(?<![ก-ฮ\u0e31-\u0e3a\u0e47-\u0e4e-])[\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]"
    "|[เ-ไ](?![ก-ฮเ-])|[๐-๙][ะ-\u0e3a]|[ก-ฮ][๐-๙]+[ก-ฮ]|[ฃฅฦ\u0e3a\u0e4e๏๚๛][ก-๛]"
)
_TONES = "\u0300\u0301\u0303\u0309\u0323"
_VIETNAMESE_SPELLING = re.compile(f"[aăâeêioôơuưy][{_TONES}]|\\bđ|[ươ]|ă[cmnpt]", re.IGNORECASE)
_NOT_VIETNAMESE_SPELLING = re.compile(f"(?<![aăâeêioôơuưy])[{_TONES}]|[äëïöüçñßåø]", re.IGNORECASE)


def decode(data: bytes) -> str:
    if data.startswith(_BINARY_FORMATS):
        raise WordListError(Cause.WRONG_FORMAT)
    encoding = _unicode_form(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        _require_text(data.decode(encoding, "replace"))
        legacy = _decode_legacy(data) if encoding == "utf-8" else None
        if legacy is None:
            read = error.object[: error.start].decode(encoding, "replace")
            raise WordListError(Cause.UNKNOWN_ENCODING, line=read.count("\n") + 1) from None
        text = legacy
    _require_text(text)
    return text


def _require_text(text: str) -> None:
    if _OTHER_FORMATS.match(text) or len(_CONTROLS.findall(text)) > 1 + len(text) // 50:
        raise WordListError(Cause.WRONG_FORMAT)


def _unicode_form(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return encoding
    # Thai UTF-16 with no byte order mark is also valid UTF-8, so it has to be noticed first.
    even, odd = (sum(map(half.count, _UTF16_PAGES)) for half in (data[::2], data[1::2]))
    if max(even, odd) > len(data) * 0.4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _decode_legacy(data: bytes) -> str | None:
    """Windows' Thai, Vietnamese or Western code page, if the result is spelled like one."""
    if _UTF8_LETTERS.search(data):
        return None
    runs = _HIGH_RUN.findall(data)
    if len(_HIGH_BESIDE_LATIN.findall(data)) * 3 <= sum(map(len, runs)):
        thai = _decoded_or_none(data, "cp874")
        is_thai = thai and len(_NOT_THAI_SPELLING.findall(thai)) * 5 <= len(runs)
        return thai if is_thai else None
    vietnamese, western = _decoded_or_none(data, "cp1258"), _decoded_or_none(data, "cp1252")
    if vietnamese is None or vietnamese == western:
        return western
    if _NOT_VIETNAMESE_SPELLING.search(vietnamese) or not _VIETNAMESE_SPELLING.search(vietnamese):
        return None
    return vietnamese


def _decoded_or_none(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
