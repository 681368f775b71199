"""A verse hides its number, and the ball always comes."""

from copy import deepcopy

import pytest

from tests.engine.table import Table
from thaibingo.engine import StateSerializer, intents, paper_sets
from thaibingo.engine.state_serializer import SCREEN, WATCHER
from thaibingo.shared.errors import ErrorCode
from thaibingo.shared.types import Action, Phase
from thaibingo.shared.verses import COUPLETS, OPENINGS, rhyme_of

VERSE_SECONDS = 9.6


def party(**settings):
    return Table(**{"variant": "loto", "verses": "spoken", **settings})


def test_without_verses_a_number_is_called_at_once():
    table = Table(variant="loto")
    table.call("63")
    assert (table.state.called, table.view(table.b)["verse"]) == (["63"], None)


@pytest.mark.parametrize("verses", ["spoken", "sung"])
@pytest.mark.parametrize("words", ["plain", "southern", "northern"])
def test_no_view_tells_apart_two_numbers_that_rhyme(verses, words):
    start = party(verses=verses, number_words=words, auto_mark=True, host_plays=False)
    start.publish("3", "24", "50")
    seen = {}
    for symbol in start.state.callable_symbols():
        table = deepcopy(start)
        table.call(symbol)
        views = [table.view(viewer) for viewer in (*table.state.seats, WATCHER, SCREEN)]
        rhyme = rhyme_of(int(symbol), words)
        assert seen.setdefault(rhyme, views) == views
        opening, *couplet = views[0]["verse"]["lines"]
        assert opening in OPENINGS
        assert tuple(couplet) in COUPLETS[rhyme]


@pytest.mark.parametrize("words", ["southern", "northern"])
def test_no_couplet_comes_twice_in_two_whole_rounds(words):
    table, sung = party(number_words=words), set()
    for _ in range(2):
        while table.state.in_play:
            table.call()
            sung.add(table.state.verse.lines[1:])
            table.reveal()
        table.do(intents.Rematch(table.a), intents.Start(table.a))
    assert len(sung) == 180


def test_marks_and_wins_wait_for_the_ball():
    table = party(auto_mark=True)
    *first, last = (table.symbol(table.b, cell) for cell in table.row(table.b))
    table.publish(*first)
    table.call(last)
    table.wait(VERSE_SECONDS - 0.1)
    assert (table.state.phase, table.places()) == (Phase.SINGING, [])
    assert table.refusal(intents.Mark(table.b, table.turn, table.row(table.b)[-1])) == "not_called"
    table.wait(0.2)
    assert (table.state.called[-1], table.places()) == (last, [(table.b, 1)])


def test_a_slow_hand_crosses_during_the_verse_and_ranks_before_its_number():
    table = party()
    table.publish(*(table.symbol(p, cell) for p in (table.b, table.c) for cell in table.row(p)))
    table.call()
    assert table.you(table.b)["boards"][0]["hints"]
    table.mark(table.b, *table.row(table.b))
    table.reveal()
    table.mark(table.c, *table.row(table.c))
    assert table.places() == [(table.b, 1), (table.c, 2)]


def test_the_timer_counts_from_the_ball():
    table = party(calling="auto", interval=5)
    table.wait(5 + VERSE_SECONDS + 4.9)
    assert (len(table.state.called), table.state.phase) == (1, Phase.CALLING)
    table.wait(0.2)
    assert (len(table.state.called), table.state.phase) == (1, Phase.SINGING)


@pytest.mark.parametrize("calling", ["host", "auto", "rotating"])
@pytest.mark.parametrize("verses", ["spoken", "sung"])
def test_the_ball_comes_when_everybody_has_gone(calling, verses):
    table = party(calling=calling, verses=verses)
    table.wait(5) if calling == "auto" else table.call()
    table.do(*map(intents.Drop, table.state.seats))
    table.wait(VERSE_SECONDS + 0.1)
    assert len(table.state.called) == 1


def test_a_singer_takes_her_time_and_may_reload():
    table = party(verses="sung")
    table.call()
    table.wait(60)
    table.do(intents.Drop(table.a))
    table.wait(4)
    table.do(intents.Return(table.a))
    table.wait(60)
    assert table.view(SCREEN)["verse"]["singerId"] == table.a
    assert table.refusal(intents.Reveal(table.b, table.turn)) == ErrorCode.NOT_CALLER
    assert Action.REVEAL in table.you(table.a)["actions"]
    table.reveal()
    assert len(table.state.called) == 1


@pytest.mark.parametrize(("verses", "offered"), [("spoken", False), ("sung", True)])
def test_under_a_timer_only_a_host_who_sings_brings_out_the_ball(verses, offered):
    table = party(calling="auto", verses=verses)
    table.wait(6)
    assert (Action.REVEAL in table.you(table.a)["actions"]) == offered


@pytest.mark.parametrize(("for_tap", "seconds"), [(False, 20), (True, 10)])
def test_a_slow_voice_delays_the_ball_a_little_and_a_silent_one_not_at_all(for_tap, seconds):
    table = party()
    table.call()
    for _ in range(seconds):
        assert not table.state.called
        table.do(intents.HoldClock(table.a, 2, for_tap))
        table.wait(1)
    assert table.state.called


def test_a_paper_claim_is_held_for_the_ball_and_goes_with_it():
    table = party()
    table.do(intents.AddPaper(table.a, 1))
    *first, last = filter(None, paper_sets.board(table.state.settings, table.state.paper, 1)[0])
    table.publish(*first)
    table.call(last)
    table.do(intents.CheckPaper(table.a, 1))
    assert (table.view(SCREEN)["check"], table.places()) == (None, [])
    table.wait(10)
    assert table.state.wins["paper-1"].calls == 5
    table.do(intents.Undo(table.a, table.turn))
    assert (table.places(), table.view(SCREEN)["claims"]) == ([], [])


def test_a_game_that_ends_in_a_verse_never_shows_its_number():
    table = party()
    table.publish("1")
    table.call("2")
    table.do(intents.End(table.a))
    table.wait(60)
    view = StateSerializer().view(table.state, SCREEN)
    assert (view["called"], view["verse"], table.state.calls) == (["1"], None, 1)


def test_her_own_verses_come_first_and_nobody_sees_them_before():
    table = party()
    before = table.view(table.b)
    own = [("7", ["  Công ty ta  cùng nhảy"]), ("8", ["Cờ ra con mấy", "Ai có gan thì dám"])]
    table.do(intents.BringVerses(table.a, own))
    assert table.view(table.b) == before
    table.call("7")
    assert table.state.verse.lines == (OPENINGS[0], "Công ty ta cùng nhảy")
    table.reveal()
    table.call("8")
    assert table.state.verse.lines == tuple(own[1][1])


@pytest.mark.parametrize(
    "verse", [("91", ["a"]), ("1", []), ("1", [" "]), ("1", ["a" * 61]), ("1", ["a"] * 7)]
)
def test_a_bad_verse_is_refused(verse):
    table = party()
    assert table.refusal(intents.BringVerses(table.a, [verse])) == ErrorCode.BAD_PAYLOAD
