"""The agents in whole games: they play fair, on any map, and their plans hold."""

import pickle
from random import Random

import pytest
from attrs import evolve

from game.ai.agents import AGENTS
from game.ai.hidden import redealt
from game.ai.planner import plan, prospects
from game.engine.board import Board, Location
from game.engine.state import Setup
from game.rules import build_rules, new_game
from game.rules.base import WIN
from game.rules.turn import END
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, base_rules


def ring(size):
    """Four towns in a ring, with a short cut at every third place."""
    quarter = size // 4
    locations = tuple(
        Location(f"Place {p}", p // quarter, p % quarter == 1, p % 5 == 0, p % 3 == 2, p % quarter == 2)
        for p in range(size)
    )
    roads = [(p, (p + 1) % size) for p in range(size)] + [(p, (p + 4) % size) for p in range(0, size, 3)]
    return build_rules(Board(("A", "B", "C", "D"), locations, tuple(roads), 0))


def positions(seed, players=3):
    game, chance = new_game(base_rules(), Setup(seed, players, draft=True)), Random(seed)
    while not game.outcome:
        yield game
        game.apply(AGENTS["greedy"](game, chance))


@pytest.mark.parametrize(("agent", "every"), [("greedy", 2), ("planner", 25)])
def test_an_agent_decides_the_same_whatever_is_hidden(agent, every):
    for seed in 1, 2:
        for count, game in enumerate(positions(seed, 2 * seed)):
            if count % every == 0:
                twin = redealt(game, Random(count))
                assert twin.state.chance != game.state.chance
                assert AGENTS[agent](twin, Random(5)) == AGENTS[agent](game, Random(5))


def test_plans_and_prospects_are_the_same_whatever_is_hidden():
    for count, game in enumerate(positions(3)):
        if count % 25 == 0:
            twin, before = redealt(game, Random(count)), game.state.copy()
            assert plan(twin, 1) == plan(game, 1)
            assert 0 <= prospects(twin) == prospects(game) <= 1
            assert game.state == before


@pytest.mark.parametrize("patient", [True, False])
def test_a_plan_is_legal_and_stops_where_something_is_revealed(patient):
    game = new_game(base_rules(), Setup(4 + patient, 3, draft=True))
    game.patient = patient
    while not game.outcome and game.state.turn < 6:
        found = pickle.loads(pickle.dumps(plan(game, 0)))
        assert len(found.reasons) <= 3
        for action in found.actions[:-1]:
            game.apply(action)
            assert not game.revealed
            assert action != END
        game.apply(found.actions[-1])


@pytest.mark.parametrize("agent", ["greedy", "planner"])
@pytest.mark.parametrize("size", [12, 500])
def test_games_end_on_any_map(agent, size):
    game, chance = new_game(ring(size), Setup(size, 4, draft=True)), Random(0)
    while not game.outcome:
        # The planner takes every third turn, which is slow enough.
        game.apply(AGENTS["greedy" if game.state.turn % 3 else agent](game, chance))


def test_an_agent_finds_its_way_from_wherever_careless_play_leads():
    for seed in range(15):
        game, chance = new_game(base_rules(), evolve(Setup(seed), players=2 + seed % 3)), Random(seed)
        game.patient = seed % 2 == 0
        while not game.outcome:
            game.apply(AGENTS[chance.choice(["greedy", "random"])](game, chance))


def test_greedy_wins_some_games():
    outcomes = []
    for seed in range(9):
        *_, game = positions(seed, 2)
        outcomes.append(game.outcome)
    assert outcomes.count(WIN) >= 2


def test_prospects_tell_a_won_game_from_a_lost_one():
    sealed = [INNSMOUTH, KINGSPORT, DUNWICH]
    assert prospects(Table(hands=[[ARKHAM] * 4], sealed=sealed).game) > 0.99
    assert prospects(Table(sealed=sealed, deck_size=0).game) < 0.01
