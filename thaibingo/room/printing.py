"""What a page needs to print boards, of a room or of a lesson that has none."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from thaibingo.engine import paper_sets
from thaibingo.engine.state import GameState, PaperSet
from thaibingo.engine.variants import VARIANTS
from thaibingo.room.requests import Ack, Payload
from thaibingo.shared.constants import MAX_PAPER_SET
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Settings
from thaibingo.shared.views import NearAck, PaperBoard, SheetsAck


def numbered(settings: Settings, paper: PaperSet, numbers: Iterable[int]) -> list[PaperBoard]:
    return [{"number": n, "cells": paper_sets.board(settings, paper, n)} for n in numbers]


def sheets(settings: Settings, paper: PaperSet) -> SheetsAck:
    variant = VARIANTS[settings.variant]
    return {
        "set": paper.code,
        "boards": numbered(settings, paper, paper.numbers),
        "pool": list(paper.pool),
        "glossary": variant.deck(settings).glossary(paper.pool),
        "copies": variant.copies(settings, paper.pool),
    }


def lesson_sheets(settings: Settings, payload: Payload, random: Random) -> Ack:
    """A room that is later given the same set has these boards."""
    count, easier = payload["count"], payload.get("easier", 0)
    if refusal := paper_sets.bad_counts(settings, count, easier):
        return refusal
    if count > MAX_PAPER_SET:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"count: 1 to {MAX_PAPER_SET}.")
    code = paper_sets.tidy_code(payload.get("set", "").strip() or paper_sets.new_code(random))
    if code is None:
        return Refusal(ErrorCode.BAD_SET)
    return sheets(settings, replace(paper_sets.open_set(settings, code, count), easier=easier))


def near_a_win(state: GameState, paper: PaperSet) -> NearAck:
    checker = paper_sets.Checker(state)
    near: NearAck = {"complete": [], "waiting": []}
    for number in paper.numbers:
        _, missing = checker.best_line(paper_sets.board(state.settings, paper, number))
        if len(missing) < 2:
            near["waiting" if missing else "complete"].append(number)
    return near
