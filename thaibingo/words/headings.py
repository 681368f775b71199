"""What people call their columns, and how they title their lists."""

import re
from enum import Enum, auto

from thaibingo.shared.text import tidy_word
from thaibingo.words.rows import has_thai


class Label(Enum):
    WORD = auto()
    MEANING = auto()
    SPOKEN = auto()
    THAI = auto()
    VIETNAMESE = auto()
    ENGLISH = auto()
    UNUSED = auto()
    ROMAN = auto()
    PICTURE = auto()


LANGUAGES = (Label.THAI, Label.VIETNAMESE, Label.ENGLISH)

_NAMES = {
    Label.WORD: (
        "word, words, term, terms, vocabulary, vocab, word list, phrase, front, question, "
        "thai word, thai words, vietnamese word, คำ, คำศัพท์, ศัพท์, คำไทย, คำภาษาไทย, "
        "คำศัพท์ภาษาไทย, คำศัพท์ไทย, คำพื้นฐาน, รายการคำ, từ, từ vựng, từ ngữ, từ mới"
    ),
    Label.MEANING: (
        "meaning, meanings, definition, translation, gloss, back, answer, english meaning, "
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
        "examples, sentence, tags, deck, audio, type, word class, part of speech, pos, classifier, "
        "ที่, ลำดับ, ลำดับที่, ข้อ, เลขที่, หมายเหตุ, หมวด, ตัวอย่าง, ประโยค, ชนิดของคำ, ลักษณนาม, "
        "stt, tt, ghi chú, ví dụ, loại từ, từ loại"
    ),
    Label.ROMAN: (
        "roman, romanization, romanisation, romanized, romanised, transliteration, transcription, "
        "phonetic, phonetics, ipa, rtgs, paiboon, karaoke, คาราโอเกะ, สัทอักษร, phiên âm"
    ),
    Label.PICTURE: "picture, image, emoji, icon, ภาพ, รูป, รูปภาพ, hình, hình ảnh",
}
NOTES = re.compile(
    "read ?me|notes?|tips?|instructions?|about|info|หมายเหตุ|คำชี้แจง|คำอธิบาย|ghi chú|hướng dẫn",
    re.IGNORECASE,
)
_BANNER = re.compile(r"#+ .*|([-=*~_#─═])(\1+ ?\w.*\1| .* )\1|\[\w[^\[\]]*\]|[^:,\t]+:\**")
_IGNORED = re.compile(r",\n|[\s_.:*\"\-]")
_ASIDE = re.compile(r"[(/]")
_LONGEST_LABEL = 60
_SECTION = re.compile(
    r"(lesson|unit|week|day|page|chapter|บทที่|บทเรียนที่|หน่วย(การเรียนรู้)?ที่|สัปดาห์ที่|ชุดที่|bài|tuần) ?\d"
    r"|(total|รวม|tổng):? ?\d+ ?(words|คำ|từ)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"vocab|word ?list|\swords\b|คำศัพท์|บัญชีคำ|คำพื้นฐาน|รายการคำ|từ vựng|danh sách từ|:$"
    r"|\s[ปม]\. ?\d"
    r"|^(exported|source|date|teacher|class|title|name|วันที่|ครู|ชั้น|ชื่อ|เรื่อง|วิชา) ?:",
    re.IGNORECASE,
)


def _normalised(text: str) -> str:
    return tidy_word(_IGNORED.sub("", text)).casefold()


_LABELS = {
    _normalised(name): label for label, names in _NAMES.items() for name in names.split(", ")
}
# In a name such as “English example”, the first of these decides.
_HINTS = {
    name: label
    for label in (Label.UNUSED, Label.ROMAN, Label.SPOKEN, Label.MEANING, *LANGUAGES, Label.WORD)
    for name in _NAMES[label].split(", ")
    if len(name) > 2 + has_thai(name)
}
# Names that are unlikely to be words on a beginner's list.
_ONLY_NAMES = re.compile(
    "vocab|word.|meaning|definition|translation|spoken|ศัพท์|ความหมาย|คำอ่าน|từvựng"
)


def label_of(cell: str) -> Label | None:
    """Also reads “Meaning (optional)” and “คำศัพท์ / Word”."""
    if len(cell) > _LONGEST_LABEL:
        return None
    return _LABELS.get(_normalised(_ASIDE.split(cell, 1)[0]))


def hinted_label(cell: str) -> Label | None:
    """For a cell that is known to be a name."""
    text = cell[:_LONGEST_LABEL].casefold().replace("_", " ")
    # A card's sides don't say which is the word.
    if text in ("front", "back", "question", "answer"):
        return None
    hints = (n for n in _HINTS if n in text and re.search(f"(?<![a-z]){n}(?![a-z])", text))
    return label_of(cell) or _HINTS.get(next(hints, ""))


def is_banner(text: str) -> bool:
    """Such as “=== Animals ===”."""
    return _BANNER.fullmatch(text) is not None


def is_everyday_word(cell: str) -> bool:
    return label_of(cell) is not None and not _ONLY_NAMES.search(_normalised(cell))


def is_section(text: str) -> bool:
    """Such as “บทที่ 2”, which may stand anywhere in a list."""
    return _SECTION.match(text) is not None


def is_title(text: str) -> bool:
    return bool(_SECTION.search(text) or _TITLE.search(text))
