"""Seeded whole games of arbitrary moves, legal or not."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import get_args, get_type_hints

import pytest

from tests.engine.table import Table
from tests.support.client import apply_patch
from thaibingo.engine import StateSerializer
from thaibingo.engine import intents as i
from thaibingo.engine.state import Answer, GameState
from thaibingo.engine.state_serializer import SCREEN, WATCHER
from thaibingo.room.publisher import Publisher
from thaibingo.room.stored.codec import plain, restore, tagged
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.types import Settings, Syllables, Word

ROOMS = [
    {},
    {"calling": "host", "host_plays": False, "sound": "caller", "mode": "vowels"},
    {"calling": "auto", "size": 3, "by_ear": True},
    {"auto_reveal": True, "size": 3},
    {"same_screen": True, "size": 3},
    {"fit": True, "tones": ("ปา",), "size": 4},
    {"variant": "loto"},
    {"variant": "loto", "calling": "rotating", "auto_mark": True},
    {"variant": "loto", "calling": "none"},
    {"variant": "loto", "calling": "auto", "interval": 1, "prizes": ("Gà", "", "Xe")},
    {"variant": "loto", "calling": "auto", "verses": "spoken", "auto_mark": True},
]
LISTS = {
    "syllables": [Syllables((), ()), Syllables(tuple("กขค"), ("-า", "-ี"), ("", "น"), ("", "-้"))],
    "tones": [(), ("ปา",)],
    "letters": [(), tuple("กจฎฏดตบปอ"), tuple(LETTERS)],
    "words": [(), tuple(Word(f"คำ{number}") for number in range(30))],
    "title": ["", "Tết 2027"],
    "prizes": [(), ("Bánh chưng", "", "Lì xì")],
    "focus": [(), ("ก", "ฎ", "7", "คำ1")],
}
games = pytest.mark.parametrize(("settings", "seed"), [(s, seed) for s in ROOMS for seed in (1, 2)])


def arbitrary_change(random):
    """Any setting, to any of its values, so that a new one is covered by itself."""
    hints, change = get_type_hints(Settings), {}
    for name in random.sample(list(hints), random.randint(1, 2)):
        if hints[name] is bool:
            change[name] = random.random() < 0.5
        elif hints[name] is int:
            change[name] = random.randint(-1, 12)
        else:
            change[name] = random.choice(LISTS.get(name) or get_args(hints[name]))
    return change


def arbitrary_move(table, random):
    state, turn = table.state, table.turn
    anyone = random.choice(list(state.seats))
    actor = state.seats[anyone].holder_id
    caller, host = state.caller_id and table.caller, state.host_id
    board = random.choice(state.seats[anyone].boards or [None])
    symbol = state.pending.symbol if state.pending else random.choice(state.called or [""])
    cell = (board and board.find(symbol)) or (random.randrange(5), random.randrange(5))
    moves = {
        i.MakeCall(caller, turn): 12,
        i.Reveal(caller, turn): 8,
        i.Select(actor, turn, cell): 25,
        i.Pass(actor, turn, helped=random.random() < 0.2): 3,
        i.ShowClue(host, turn, random.random() < 0.5): 1,
        i.Mark(actor, turn, cell, random.random() < 0.9): 25,
        i.Drop(actor): 2,
        i.Return(actor): 6,
        i.Join("Late", f"hash {random.random()}", capacity=6): 1,
        i.Leave(actor): 0.3 if state.next_human(actor) and not state.seats[actor].bot else 0,
        i.Remove(host, anyone): 0.3,
        i.HandOver(host, anyone): 0.3,
        i.AddBot(host, capacity=6): 0.3,
        i.GiveClue(host, anyone, random.random() < 0.5): 1,
        i.ChooseEasier(host, ("B", "Late")[: random.randrange(3)]): 1,
        i.Mute(host, anyone, random.random() < 0.2): 0.5,
        i.Chat(actor, "hello"): 3,
        i.React(actor, "👍"): 1,
        i.Undo(host, turn): 1,
        i.SkipCaller(host, turn, state.caller_id): 1,
        i.HoldCards(actor, random.randint(1, 4)): 1,
        i.SwapCard(actor): 0.3,
        i.AddPaper(host, 2): 0.5,
        i.ClearPaper(host): 0.3,
        i.CheckPaper(host, random.randint(1, 3)): 2,
        i.TakeBackPaper(host, random.randint(1, 3)): 0.5,
        i.BreakTie(host): 1,
        i.ClearRounds(host): 0.5,
        i.ChooseLook(actor, random.randrange(24)): 0.5,
        i.End(host): 0.2,
        i.HoldClock(host, 3, random.random() < 0.5): 0.5,
        i.ClearAbsent(host): 0.2,
        i.HandBack(
            host, anyone, next((s.id for s in state.seats.values() if not s.present), "")
        ): 0.5,
        i.Readmit(host, next(iter(state.removed), "")): 0.2,
        i.Pause(host, random.random() < 0.3): 0.5,
        i.Rematch(host): 5,
        i.AskForAnother(host): 1,
        i.Start(host): 5,
    }
    change = i.ChangeSettings(host, arbitrary_change(random))
    weights = [*moves.values(), 8 if state.phase == "lobby" else 3]
    return random.choices([*moves, change], weights)[0]


def play(settings, seed, steps=600):
    """Yields the table and its next move, and then makes that move."""
    table, random = Table(seed=seed, **settings), Random(seed)
    for _ in range(steps):
        table.wait(random.choice([0, 0, 0.5, 1, 1, 2, 30 * (random.random() < 0.1)]))
        move = arbitrary_move(table, random)
        yield table, move
        table.attempt(move)


def as_json(value):
    return json.loads(json.dumps(value, default=plain))


@games
def test_the_resolver_never_changes_its_input(settings, seed):
    for table, move in play(settings, seed, 220):
        table.resolve(move)
    assert len(table.effects) > 50


@games
def test_the_same_seed_and_intents_give_the_same_game(settings, seed):
    first, second, other = ([*play(settings, each)][-1][0] for each in (seed, seed, seed + 100))
    assert (first.effects, first.state) == (second.effects, second.state)
    assert first.effects != other.effects


@games
def test_stored_effects_and_snapshots_rebuild_the_state(settings, seed):
    table = [*play(settings, seed)][-1][0]
    assert restore(as_json(table.state), []) == table.state
    assert restore(as_json(GameState("ABCDEF")), [as_json(tagged(table.effects))]) == table.state


@games
def test_invariants(settings, seed):
    for table, _ in play(settings, seed):
        state = table.state
        assert all(times <= state.copies for times in Counter(state.called).values())
        assert state.seats[state.host_id].bot is None
        assert state.caller_id is None or state.caller_id in state.seats
        for board in (board for seat in state.seats.values() for board in seat.boards):
            assert len(set(board.marked)) == len(board.marked)
            if state.settings.calling != "none":
                assert Counter(map(board.symbol_at, board.marked)) <= Counter(state.called)


@games
def test_one_players_board_selection_and_token_never_reach_another_viewer(settings, seed):
    serializer, checked = StateSerializer(), 0
    for step, (table, _) in enumerate(play(settings, seed, 300)):
        seat = Random(step).choice(list(table.state.seats.values()))
        if step % 5 or not seat.boards:
            continue
        other = deepcopy(table.state)
        other.seat_by_token_hash = {f"other {k}": v for k, v in other.seat_by_token_hash.items()}
        for index, board in enumerate(seat.boards):
            symbols = iter([s for row in board.cells for s in row if s][::-1])
            cells = tuple(tuple(s and next(symbols) for s in row) for row in board.cells)
            answer = board.answer and Answer(None if board.answer.cell else (0, 0))
            other.seats[seat.id].boards[index] = replace(board, cells=cells, answer=answer)
        holders = {s.holder_id for s in other.seats.values()} - {seat.holder_id}
        for viewer in (*holders, WATCHER, SCREEN):
            views = [serializer.view(state, viewer) for state in (other, table.state)]
            # Once the call is revealed, friends are told who was right, and no more than that.
            for view in views:
                if view["friends"] and not other.pending and seat.id in view["friends"]["right"]:
                    view["friends"]["right"].remove(seat.id)
            assert views[0] == views[1]
            checked += 1
    assert checked > 20


@games
def test_patches_keep_every_view_equal_to_a_fresh_one(settings, seed):
    publisher, views, published = None, {}, 0
    for step, (table, _) in enumerate(play(settings, seed, 400)):
        state = table.state
        publisher = publisher or Publisher(state)
        present = {*(s.holder_id for s in state.seats.values()), WATCHER, SCREEN}
        for gone in views.keys() - present:
            publisher.forget(gone)
            del views[gone]
        news, published = table.effects[published:], len(table.effects)
        settled = step % 4 == 0
        for effects, now in [(news, step), *([([], step + 2)] if settled else [])]:
            update = publisher.publish(state, effects, now)
            for viewer, seq, ops in update.private:
                apply_patch(views[viewer], as_json({"seq": seq, "ops": update.public + ops}))
        for viewer in present - views.keys():
            views[viewer] = as_json(publisher.full_view(state, viewer))
        for viewer, view in views.items() if settled else ():
            assert view == as_json(StateSerializer().view(state, viewer, view["seq"]))
