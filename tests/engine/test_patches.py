"""A patch is as large as what changed, and any released client can apply it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.table import Table
from tests.support.client import apply_patch
from thaibingo.engine import StateSerializer
from thaibingo.engine import intents as i
from thaibingo.room.patches import diff
from thaibingo.room.publisher import Publisher

WINNERS = [{"name": f"Guest {number}"} for number in range(400)]
items = st.integers(0, 3) | st.fixed_dictionaries({"n": st.integers(0, 3)})


def patched(old, ops):
    view = json.loads(json.dumps({**old, "seq": 0}))
    apply_patch(view, {"seq": 1, "ops": ops})
    del view["seq"]
    return view


@given(st.lists(items, max_size=16), st.lists(items, max_size=4), st.data())
def test_any_splice_of_a_list_is_patched_rightly(old, added, data):
    start = data.draw(st.integers(0, len(old)))
    end = data.draw(st.integers(start, len(old)))
    for new in (old[:start] + added + old[end:], old[start:] + added):
        assert patched({"list": old}, diff({"list": old}, {"list": new})) == {"list": new}


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        (WINNERS[:398], WINNERS, 2),
        (WINNERS, WINNERS[:397], 3),
        (WINNERS, WINNERS[:7] + WINNERS[8:], 1),
        (WINNERS[:50], WINNERS[2:52], 4),
        (WINNERS[:49], WINNERS[1:51], 3),
    ],
    ids=["two win", "a call is undone", "a win is taken back", "two chat", "the chat fills"],
)
def test_a_long_list_is_not_sent_again(old, new, count):
    ops = diff({"list": old}, {"list": new})
    assert patched({"list": old}, ops) == {"list": new}
    assert len(ops) == count
    assert len(json.dumps(ops)) < 40 * count


@pytest.mark.parametrize("is_automatic", [True, False])
def test_each_call_of_a_whole_game_leaves_every_card_as_a_fresh_view_has_it(is_automatic):
    table = Table(variant="loto", auto_mark=is_automatic)
    table.do(i.HoldCards(table.b, 4))
    state, serializer = table.state, StateSerializer()
    publisher = Publisher(state)
    views = {id_: json.loads(json.dumps(publisher.full_view(state, id_))) for id_ in state.seats}
    for _ in range(90):
        published = len(table.effects)
        table.do(i.MakeCall(state.host_id, state.turn))
        # A hand is one call behind, and marks in the same batch as the next.
        for at, board in enumerate(state.seats[table.b].boards):
            if cell := board.find(state.called[-2:][0]):
                table.do(i.Mark(table.b, state.turn, cell, board=at))
        update = publisher.publish(state, table.effects[published:], 0)
        for viewer, seq, ops in update.private:
            patch = json.loads(json.dumps({"seq": seq, "ops": update.public + ops}))
            apply_patch(views[viewer], patch)
            assert views[viewer] == json.loads(json.dumps(serializer.view(state, viewer, seq)))


def test_coming_one_away_does_not_resend_the_player():
    table = Table(variant="loto", auto_mark=True)
    publisher, ops = Publisher(table.state), []
    for _ in range(90):
        published = len(table.effects)
        table.do(i.MakeCall(table.state.host_id, table.state.turn))
        ops += publisher.publish(table.state, table.effects[published:], 0).public
    path = f"/players/{table.b}/waiting"
    assert {op for op in ops if op[0].startswith(f"/players/{table.b}")} == {(path, True), (path,)}
