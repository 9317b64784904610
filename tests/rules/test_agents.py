"""The two agents that do not try to win."""

from collections import Counter
from random import Random

import pytest

from game.ai.agents import AGENTS
from game.engine.state import Setup
from game.rules import new_game
from game.rules.base import PASS
from game.rules.threats import Awaken
from game.rules.turn import END
from tests.table import ARKHAM, DUNWICH, Table, base_rules


def picks(agent, table, times=200):
    chance = Random(0)
    return Counter(AGENTS[agent](table.game, chance) for _ in range(times))


def test_random_picks_evenly_among_the_legal_actions():
    table = Table(hands=[[DUNWICH, "silver_key"]])
    options = table.game.legal_actions()
    counts = picks("random", table, 1000 * len(options))
    assert set(counts) == set(options)
    assert all(880 < count < 1120 for count in counts.values())


def test_idle_ends_its_actions_at_once_and_passes_the_windows():
    table = Table(hands=[["silver_key"], ["warded_box"]])
    assert set(picks("idle", table)) == {END}
    assert set(picks("idle", table.do("end"))) == {PASS}
    assert set(picks("idle", table.do("pass"))) == {PASS}


def test_idle_discards_at_random_at_the_hand_limit_and_plays_no_relic():
    table = Table(hands=[[ARKHAM] * 6 + ["silver_key"]], deck=[DUNWICH] * 2).end_turn()
    assert set(picks("idle", table)) == set(table.offers("discard"))


def test_idle_plays_a_relic_when_it_is_forced():
    table = Table("magician", "doctor", sanity=[0], hands=[["silver_key", "mi_go_eye"], ["warded_box"]])
    assert set(picks("idle", table)) == set(table.offers("relic", seat=0))


def test_idle_answers_other_questions_at_random():
    table = Table(next_old_ones=["atlach_nacha"]).resolve(Awaken())
    assert set(picks("idle", table)) == set(table.game.legal_actions())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_idle_does_nothing_in_whole_games_and_loses(players):
    for seed in range(30):
        game, chance = new_game(base_rules(), Setup(seed, players)), Random(seed)
        while not game.outcome:
            action = AGENTS["idle"](game, chance)
            assert action.cost == 0
            assert action.kind != "trade"
            if action.kind == "relic":
                player = game.state.team[action.seat]
                assert (player.role, player.sanity, action.seat) == ("magician", 0, game.state.active)
            game.apply(action)
        assert game.outcome != "sealed"
