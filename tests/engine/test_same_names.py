import json
from pathlib import Path

from thaibingo.shared.text import appearance

GROUPS = json.loads((Path(__file__).parents[1] / "support/same-names.json").read_text("utf-8"))


def test_names_have_one_appearance_if_they_look_the_same_and_only_then():
    keys = [set(map(appearance, group)) for group in GROUPS]
    assert [each for each in keys if len(each) > 1] == []
    assert len(set().union(*keys)) == len(GROUPS)
