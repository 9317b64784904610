"""The planner uses each module when that pays, and plays fair with all of them on."""

from random import Random

import pytest

from game.ai.agents import AGENTS
from game.ai.hidden import redealt
from game.ai.planner import plan
from game.engine.state import Setup
from game.expansion.town.visits import Visit
from game.modules import EXPANSION, rules_for
from game.rules import new_game
from game.twists.tide import Tide
from tests.ai.playing import kinds, play_actions
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, place, valley


def first(table):
    return plan(table.game, 0).actions[0]


@pytest.mark.parametrize(("money", "kind"), [(6, "ability"), (0, "encounter")])
def test_it_shops_with_money_and_has_an_encounter_without(money, kind):
    assert first(Table(modules="town", at="University").having(money=money).resolve(Visit(0))).kind == kind


def test_it_heals_its_last_stamina_at_the_hospital():
    table = Table(modules="scars", at="Hospital").having(stamina=1)
    play_actions(table)
    assert table.sheet().stamina == 4


def test_it_ends_its_actions_on_a_tasks_last_stop_and_says_so():
    table = Table(modules="town", at="Secret Lodge", kits=["lost_letters"], discards=[ARKHAM] * 2, actions=1)
    table.town.progress["lost_letters"] = 2
    found = plan(table.game, 0)
    assert found.actions[0].place == place("Diner")
    assert found.intent.kind == found.reasons[0].kind == "errand"


def test_it_goes_through_the_last_gate_when_no_more_clues_can_be_had():
    table = Table(
        "doctor",
        "driver",
        modules="otherworlds",
        at="Park",
        hands=[[ARKHAM] * 3],
        discards=[ARKHAM] * 8,
        sealed=[INNSMOUTH, KINGSPORT, DUNWICH],
    )
    assert "enter_world" in kinds(play_actions(table))


def test_it_stays_out_with_a_full_set():
    table = Table("doctor", "driver", modules="otherworlds", at="Park", hands=[[ARKHAM] * 5])
    played = kinds(play_actions(table))
    assert "seal" in played and "enter_world" not in played


@pytest.mark.parametrize(("agent", "every"), [("greedy", 2), ("planner", 30)])
def test_an_agent_decides_the_same_whatever_the_modules_hide(agent, every):
    modules = tuple(EXPANSION)
    game, chance = new_game(rules_for(valley().board, modules), Setup(4, 3, modules=modules)), Random(4)
    for count in range(150):
        if game.outcome:
            break
        if count % every == 0:
            assert AGENTS[agent](redealt(game, Random(count)), Random(5)) == AGENTS[agent](game, Random(5))
        game.apply(AGENTS["greedy"](game, chance))
    assert game.state.turn > 4


def test_it_plans_a_turn_after_which_a_wave_may_end_the_game():
    table = Table(twist=(Tide, "Docks", "Wharf"), supply=0, cultists={"Cafe": 1})
    assert plan(table.game, 0).actions[0] in table.game.legal_actions()
