from collections import Counter
from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import MakeCall, Select
from thaibingo.room.bots.brain import BotBrain
from thaibingo.room.bots.personalities import PERSONALITIES
from tools import simulate


def decisions(table, bot, personality, heard=None, times=200):
    view, brain = table.view(bot), BotBrain(PERSONALITIES[personality])
    return [brain.decide(view, view["you"], heard, Random(seed)) for seed in range(times)]


def table_with_bot(personality, **settings):
    table = Table(1, **settings)
    return table, table.add_bot(personality)


@pytest.mark.parametrize(("heard", "twin"), [("ฎ", "ฏ"), ("-า", "-ะ")])
def test_a_beginner_mixes_up_look_alikes_and_vowel_lengths(heard, twin):
    table, bot = table_with_bot("beginner", letters=("ฎ", "ฏ", "-า", "-ะ", *"งจฉม"), size=3)
    table.call(heard)
    chosen = Counter(
        table.symbol(bot, move.cell) for move in decisions(table, bot, "beginner", heard)
    )
    assert {symbol for symbol, _ in chosen.most_common(2)} == {heard, twin}
    assert chosen[twin] > 60


def test_the_brain_knows_only_what_it_hears():
    table, bot = table_with_bot("teacher")
    table.call(table.symbol(bot, (0, 0)))
    misheard = table.symbol(bot, (4, 4))
    assert decisions(table, bot, "teacher", misheard, 1) == [Select(bot, table.turn, (4, 4))]


def test_a_rival_calls_what_completes_its_line():
    table, bot = table_with_bot("rival")
    *most, last = table.row(bot)
    table.fill(bot, most)
    table.publish(next(s for s in table.state.pool if not table.board(bot).find(s)))
    assert set(decisions(table, bot, "rival")) == {
        MakeCall(bot, table.turn, table.symbol(bot, last))
    }


def test_a_teacher_calls_a_look_alike_of_what_was_just_revealed():
    table, bot = table_with_bot("teacher")
    table.publish("บ")
    calls = [move for move in decisions(table, bot, "teacher") if isinstance(move, MakeCall)]
    assert {call.symbol for call in calls} == {"ป", "ษ"}


def test_a_bot_reacts_in_character_and_never_while_a_call_is_hidden():
    table, bot = table_with_bot("hasty")
    brain = BotBrain(PERSONALITIES["hasty"])

    def reactions():
        moves = (brain.react(table.you(bot), Random(seed)) for seed in range(50))
        return {move.reaction for move in moves if move}

    table.call(table.symbol(bot, (0, 0)))
    table.select(bot, (0, 0))
    assert reactions() == set()
    table.reveal()
    assert reactions() == {"🔥", "😂"}


def test_games_among_bots_all_finish_and_personalities_differ():
    figures = simulate.bot_figures(40)
    accuracy = {kind: figures.right[kind] / figures.answers[kind] for kind in simulate.KINDS}
    assert figures.finished == 40
    assert accuracy["beginner"] < accuracy["hasty"] < accuracy["steady"] < accuracy["expert"]
    assert figures.wins["beginner"] < figures.wins["rival"]


@pytest.mark.parametrize(
    "settings",
    [
        {"variant": "loto", "calling": "rotating"},
        {"variant": "loto", "calling": "auto", "interval": 1},
        {"calling": "auto", "interval": 1},
        {"byEar": True, "sound": "caller"},
    ],
)
def test_bots_play_every_kind_of_game_to_its_end(settings):
    figures = simulate.BotFigures()
    state = simulate.play_among_bots(1, settings, figures)
    assert figures.finished == 1
    assert state.wins
