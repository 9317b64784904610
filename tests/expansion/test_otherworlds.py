from collections import Counter

import pytest

from game.expansion.common.encounters import Encounter
from game.expansion.otherworlds.rules import Reach
from game.rules.threats import Awaken, PlaceShoggoth, Roll
from tests.table import ARKHAM, INNSMOUTH, Table, place


def at_the_gate(*team, modules="", **details):
    """The Park and the Hospital lead to Another Time, where no story is waiting."""
    table = Table(*team, modules=f"otherworlds {modules}", **{"at": "Park"} | details).roll()
    table.worlds.behind.sort()
    table.worlds.encounters.clear()
    return table


def beyond(area=1, **details):
    return at_the_gate(**details).resolve(Reach(0, area))


def kinds(table):
    return {action.kind for action in table.game.legal_actions()}


def test_two_gates_lead_to_each_world_and_each_keeps_eight_stories_without_the_town():
    table = Table(modules="otherworlds")
    assert Counter(table.worlds.behind) == {"another_time": 2, "lost_carcosa": 2}
    stories = Counter(table.game.rules.deck(Encounter)[card].where for card in table.worlds.encounters)
    assert min(stories["another_time"], stories["lost_carcosa"]) >= 8
    assert "meet_the_prompter" not in table.worlds.encounters


def test_there_and_back():
    table = at_the_gate(cultists={"Park": 1}).do("enter_world")
    assert (table.away(), kinds(table), table.rolls) == ("another_time", {"end"}, [])
    assert table.seen("doom")
    assert kinds(table.next_turn()) == {"go_deeper", "end"}
    assert table.do("go_deeper").destinations("go_home") == {"Park", "Hospital"}
    table.do("go_home", "Hospital")
    assert (table.away(), table.where(), table.rolls, table.state.actions) == (
        "",
        "Hospital",
        [(0, "gate")],
        2,
    )


def test_each_area_gives_an_encounter():
    table = at_the_gate()
    table.worlds.encounters.append("meet_the_last_beach")
    assert table.do("enter_world").do("way").next_turn().do("go_deeper").asked == "meet"


@pytest.mark.parametrize("early", [False, True])
def test_any_return_takes_two_clues_off_while_you_stay(early):
    table = beyond(1 if early else 2, hands=[[ARKHAM] * 2])
    assert (table.befall(home=1) if early else table).do("go_home", "Park").offers("seal")
    assert not table.do("walk", "University").do("walk", "Park").offers("seal")


def test_the_discount_is_only_for_whoever_explored():
    table = beyond(2, hands=[[], [ARKHAM] * 4]).do("go_home", "Park").next_turn(1)
    assert (table.where(1), table.offers("seal")) == ("Park", [])


def test_nothing_on_the_board_reaches_you_and_a_cultist_costs_sanity():
    table = beyond(hands=[[ARKHAM], []]).resolve(PlaceShoggoth(place("Park")))
    assert table.rolls == [(1, "shoggoth")]
    table.roll("paranoid").resolve(Roll(0, "relic"))
    assert (table.cultists, table.sanity[0], table.next_turn(1).offers("trade")) == ({}, 3, [])


@pytest.mark.parametrize(("sanity", "after"), [(3, 2), (1, 1), (0, 0)])
def test_atlach_nacha_takes_sanity_there_but_never_the_last(sanity, after):
    table = beyond(sanity=[sanity], next_old_ones=["atlach_nacha"]).resolve(Awaken())
    assert (table.game.question.seat, table.sanity[0], table.away()) == (1, after, "another_time")


@pytest.mark.parametrize("loss", ["sanity", "stamina"])
@pytest.mark.parametrize("modules", ["", "scars"])
def test_the_lost_miss_their_actions_and_return_anywhere_unexplored(loss, modules):
    table = beyond(modules=modules, hands=[[ARKHAM] * 2, ["silver_key", "alien_carving"]])
    table.befall(**{loss: -4})
    if modules:
        table.on_top("amnesia", "jinxed").do("take_scar")
    assert (table.away(), kinds(table), kinds(table.next_turn())) == ("lost", {"end"}, {"end"})
    assert len(table.do("end").destinations("key")) == 24
    table.do("key", "Park")
    assert (table.away(), table.worlds.explored[0]) == ("", False)
    assert table.sheet().stamina >= 1
    assert len(table.end_turn().hand()) == 4


def test_with_no_open_gate_home_you_are_lost():
    table = beyond(2)
    table.state.sealed[ARKHAM] = table.state.sealed[INNSMOUTH] = True
    assert table.resolve().do("go_home").away() == "lost"


def test_a_gate_that_opens_pulls_in_everyone_on_it_and_coming_home_ends_no_delay():
    table = at_the_gate(sealed=[ARKHAM]).befall(open_gate=1)
    assert (table.away(0), table.away(1), table.tracks.doom) == ("another_time", "another_time", 1)
    assert not table.next_turn(1).offers("go_deeper")
    assert not table.befall(home=1).do("go_home", "Park").next_turn().offers("walk")


def test_nyarlathotep_bars_only_entering_by_choice():
    assert not at_the_gate(awake=["nyarlathotep"]).offers("enter_world")
    assert beyond(2, awake=["nyarlathotep"]).offers("go_home")
    assert at_the_gate(awake=["nyarlathotep"], sealed=[ARKHAM]).befall(open_gate=1).away()


def test_the_silver_key_brings_you_back_unexplored():
    table = beyond(hands=[[ARKHAM, ARKHAM, "silver_key"]]).play("silver_key").do("key", "Park")
    assert (table.away(), table.offers("seal"), table.rolls) == ("", [], [(0, "relic")])


def test_a_turn_that_began_in_a_world_began_in_no_town():
    table = beyond(2, modules="scars", kits=["claustrophobia"]).next_turn()
    assert table.do("go_home", "Park").do("end").sanity[0] == 4


def test_a_successor_is_not_in_the_world():
    table = beyond(sanity=[1]).having(stamina=1).befall(ordeal=1, lost=1).do("succeed", name="hunter")
    assert (table.away(), table.next_turn().where()) == ("arriving", "Train Station")
