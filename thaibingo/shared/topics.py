"""Everyday words by topic, with meanings and pictures. They are model-written."""

import csv
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class TopicWord:
    word: str
    # A respelling, where the reader needs one.
    spoken: str
    en: str
    vi: str
    # Emoji, for where only text will do. The page shows the picture that `image` names.
    picture: str
    image: str


def _read_table() -> dict[str, tuple[TopicWord, ...]]:
    table = (files("thaibingo.shared") / "data" / "topics.tsv").read_text(encoding="utf-8")
    topics: dict[str, list[TopicWord]] = {}
    for row in csv.DictReader(table.splitlines(), delimiter="\t"):
        topics.setdefault(row.pop("topic"), []).append(TopicWord(**row))
    return {topic: tuple(words) for topic, words in topics.items()}


TOPICS = _read_table()
