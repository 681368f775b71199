"""What people call their columns, and how they title their lists."""

import re
from enum import Enum, auto

from thaibingo.shared.text import tidy_word


class Label(Enum):
    WORD = auto()
    MEANING = auto()
    SPOKEN = auto()
    THAI = auto()
    VIETNAMESE = auto()
    ENGLISH = auto()
    UNUSED = auto()


LANGUAGES = (Label.THAI, Label.VIETNAMESE, Label.ENGLISH)

_NAMES = {
    Label.WORD: (
        "word, words, term, terms, vocabulary, vocab, word list, phrase, front, thai word, "
        "thai words, vietnamese word, คำ, คำศัพท์, ศัพท์, คำไทย, คำภาษาไทย, คำศัพท์ภาษาไทย, "
        "คำศัพท์ไทย, คำพื้นฐาน, รายการคำ, từ, từ vựng, từ ngữ, từ mới"
    ),
    Label.MEANING: (
        "meaning, meanings, definition, translation, gloss, back, english meaning, "
        "english translation, meaning in english, ความหมาย, คำแปล, แปล, แปลว่า, "
        "ความหมายภาษาอังกฤษ, คำแปลภาษาอังกฤษ, nghĩa, ý nghĩa, dịch, định nghĩa, nghĩa tiếng việt, "
        "nghĩa tiếng anh"
    ),
    Label.SPOKEN: (
        "spoken, spoken form, say, say as, read as, reading, pronunciation, คำอ่าน, อ่านว่า, "
        "เสียงอ่าน, การอ่าน, ออกเสียง, การออกเสียง, cách đọc, đọc là, phát âm, cách phát âm"
    ),
    Label.THAI: "thai, th, thai script, ไทย, ภาษาไทย, tiếng thái",
    Label.VIETNAMESE: "vietnamese, vi, เวียดนาม, ภาษาเวียดนาม, tiếng việt",
    Label.ENGLISH: "english, en, english word, อังกฤษ, ภาษาอังกฤษ, tiếng anh",
    Label.UNUSED: (
        "#, no, number, id, note, notes, remark, remarks, comment, comments, category, example, "
        "romanization, romanisation, transliteration, ipa, ที่, ลำดับ, ลำดับที่, ข้อ, เลขที่, "
        "หมายเหตุ, หมวด, ตัวอย่าง, stt, tt, ghi chú, ví dụ, phiên âm"
    ),
}
_IGNORED = re.compile(r"[\s_.:*\"\-]+")
_ASIDE = re.compile(r"[(/]")
_LONGEST_LABEL = 60
_SECTION = re.compile(
    r"(lesson|unit|week|chapter|บทที่|บทเรียนที่|หน่วย(การเรียนรู้)?ที่|สัปดาห์ที่|ชุดที่|bài|tuần) ?\d"
    r"|(total|รวม|tổng):? ?\d+ ?(words|คำ|từ)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"vocab|word ?list|\swords\b|คำศัพท์|บัญชีคำ|คำพื้นฐาน|รายการคำ|từ vựng|danh sách từ|:$"
    r"|^(exported|source|date|teacher|class|title|name|วันที่|ครู|ชั้น|ชื่อ|เรื่อง|วิชา) ?:",
    re.IGNORECASE,
)


def _normalised(text: str) -> str:
    return _IGNORED.sub("", tidy_word(text).casefold())


_LABELS = {
    _normalised(name): label for label, names in _NAMES.items() for name in names.split(", ")
}
# Labels that may also be words on a beginner's list.
_EVERYDAY_WORDS = {"คำ", "từ", "word", "words", "term", "front", "phrase"}


def label_of(cell: str) -> Label | None:
    """Also reads “Meaning (optional)” and “คำศัพท์ / Word”."""
    if len(cell) > _LONGEST_LABEL:
        return None
    return _LABELS.get(_normalised(_ASIDE.split(cell, 1)[0]))


def is_everyday_word(cell: str) -> bool:
    return label_of(cell) in LANGUAGES or _normalised(cell) in _EVERYDAY_WORDS


def is_section(text: str) -> bool:
    """Such as “บทที่ 2”, which may stand anywhere in a list."""
    return _SECTION.match(text) is not None


def is_title(text: str) -> bool:
    return bool(_SECTION.search(text) or _TITLE.search(text))
