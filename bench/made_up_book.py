"""A class book's file, full of made-up pupils who get better as the weeks go by."""

import random
from typing import Any

from thaibingo.shared.letters import LETTERS

Json = dict[str, Any]

DAY_MS = 86_400_000
CALLS_IN_A_GAME = 24
NICKNAMES = ["น้ำฝน", "ต้นกล้า", "ใบเตย", "ข้าวปั้น", "Mali", "Oliver", "Ngọc", "Minh", "Sofia", "Kenji"]
WORDS = {
    "แมว": "cat",
    "หมา": "dog",
    "ปลา": "fish",
    "นก": "bird",
    "ช้าง": "elephant",
    "น้ำ": "water",
    "โรงเรียน": "school",
    "ขอบคุณ": "thank you",
    "โรงพยาบาล": "hospital",
    "กรุงเทพมหานคร": "Bangkok",
}


def made_up_book(classes: int, pupils: int, lessons: int, now_ms: int) -> Json:
    """Each class has three lessons a week until now: letters, words, and letters as homework."""
    chance = random.Random(1)
    groups = [_class(number, pupils, now_ms) for number in range(1, classes + 1)]
    words = [[word, {"spoken": word, "meaning": meaning}] for word, meaning in WORDS.items()]
    return {
        "format": "thaibingo-class-book",
        "version": 1,
        "classes": groups,
        "results": [
            result
            for group in groups
            for number in range(lessons)
            for result in _lesson(group, number, lessons, now_ms, chance)
        ],
        "glossaries": [{"id": group["id"], "words": words} for group in groups],
        "assignments": [],
        "lessons": [],
    }


def _class(number: int, size: int, now_ms: int) -> Json:
    pupils = [
        {"id": f"c{number}p{each}", "name": f"{NICKNAMES[each % len(NICKNAMES)]} {each + 1}"}
        for each in range(size)
    ]
    return {"id": f"c{number}", "name": f"Class {number}", "pupils": pupils, "changed": now_ms}


def _lesson(
    group: Json, number: int, lessons: int, now_ms: int, chance: random.Random
) -> list[Json]:
    is_words, is_homework = number % 3 == 1, number % 3 == 2
    pool = list(WORDS if is_words else LETTERS)
    symbols = chance.sample(pool, min(len(pool), CALLS_IN_A_GAME))
    skill = 0.55 + 0.35 * number / lessons
    rows = [_row(pupil, symbols, skill, chance) for pupil in group["pupils"]]
    game = {
        "id": f"{group['id']}-{number}",
        "classId": group["id"],
        "kind": "game",
        "lessonName": f"{'Words' if is_words else 'Letters'} {number + 1}",
        "at": now_ms - (lessons - 1 - number) * 7 * DAY_MS // 3,
        "language": "th",
        "deck": "words" if is_words else "letters",
        "symbols": symbols,
        "rows": rows,
    }
    if not is_homework:
        return [game]
    homework = game | {"kind": "homework", "assignmentId": game["id"]}
    return [homework | {"id": f"{game['id']}-{row['key']}", "rows": [row]} for row in rows]


def _row(pupil: Json, symbols: list[str], skill: float, chance: random.Random) -> Json:
    marks = chance.choices("rwu", [skill, 0.7 * (1 - skill), 0.3 * (1 - skill)], k=len(symbols))
    return {
        "key": pupil["id"],
        "name": pupil["name"],
        "pupilId": pupil["id"],
        "marks": ",".join(marks),
        "mistakes": [
            [symbols[at], symbols[at - 1]] for at, mark in enumerate(marks) if mark == "w"
        ],
    }
