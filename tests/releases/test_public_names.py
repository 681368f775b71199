"""A program written against a release keeps working: see tools/public_names.py."""

from pathlib import Path

import pytest

from tools.public_names import broken_promises

LISTINGS = sorted(Path(__file__).parent.glob("*/names.txt"))


def test_every_released_name_is_still_there_and_takes_the_same_calls():
    assert LISTINGS
    faults = [
        fault for path in LISTINGS for fault in broken_promises(path.read_text().splitlines())
    ]
    assert not faults, "\n".join(faults)


def test_no_listing_was_renamed_along_with_a_module():
    lines = [line for path in LISTINGS for line in path.read_text().splitlines()]
    assert not [line for line in lines if line.startswith("[") and "._" in line]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Lost", "is gone"),
        ("Room.lost", "is gone"),
        ("Room.serve(self, request)", "is now Room.serve(self, request, now)"),
        ("Room.serve(self, now, request)", "is now"),
        ("Room.serve(self, request, when)", "is now"),
        ("Room.serve(self, request, now=)", "is now"),
        ("Room.serve(self, request, now, *, lost=)", "is now"),
        ("Room.serve(self, request, now, **more)", "is now"),
        ("async Room.serve(self, request, now)", "is no longer called that way"),
        ("Room.links()", "is no longer called that way"),
    ],
)
def test_a_break_is_named(line, fault):
    (found,) = broken_promises(["[thaibingo.room.room]", line])
    assert found.startswith(f"thaibingo.room.room: `{line}` {fault}")


def test_a_new_abstract_method_is_a_break():
    (found,) = broken_promises(["[thaibingo.engine.variants.variant]", "Variant"])
    assert "can't be subclassed as before" in found


def test_a_new_optional_parameter_is_no_break():
    assert not list(broken_promises(["[thaibingo.room.room]", "Room(state, random)", "Room.links"]))
