"""The actions that every investigator has."""

import pytest

from tests.rules.test_board import EVERYWHERE, locations_of
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table

GATES = {ARKHAM: "Park", INNSMOUTH: "Hospital", KINGSPORT: "Graveyard", DUNWICH: "Old Mill"}
# The Magician changes nothing about moving, fighting, clues or seals.
PLAIN = ("magician", "doctor")


def test_a_turn_has_four_actions():
    table = Table()
    for step in "Cafe", "Church", "Farmstead", "Swamp":
        table.do("walk", step)
        assert table.where() == step
    assert [action.kind for action in table.game.legal_actions()] == ["end"]


def test_actions_may_be_left_unused_and_are_not_carried_over():
    table = Table("detective", "hunter").end_turn()
    assert (table.state.active, table.state.actions) == (1, 4)


def test_the_turn_goes_round_the_table():
    table = Table("detective", "doctor", "driver", active=1)
    assert [table.end_turn().state.active for _ in range(3)] == [2, 0, 1]


def test_a_bus_goes_anywhere_in_the_town_of_the_clue():
    table = Table(hands=[[KINGSPORT, KINGSPORT]])
    assert table.destinations("bus") == locations_of(KINGSPORT)
    table.do("bus", "Wharf")
    assert (table.where(), table.hand(), table.state.discards) == ("Wharf", [KINGSPORT], [KINGSPORT])
    assert table.state.actions == 3


def test_a_bus_goes_anywhere_at_all_for_a_clue_of_the_present_town():
    assert Table(at="Market", hands=[[KINGSPORT]]).destinations("bus") == EVERYWHERE - {"Market"}


def test_a_relic_is_no_fare():
    assert not Table(hands=[["silver_key"]]).offers("bus")


def test_a_gate_leads_to_another_open_gate_and_then_you_roll():
    table = Table(at="Park", sealed=[DUNWICH], dice=["paranoid"])
    assert table.destinations("gate") == {"Hospital", "Graveyard"}
    table.do("gate", "Graveyard")
    assert (table.where(), table.state.actions, table.rolls) == ("Graveyard", 3, [(0, "gate")])
    assert table.cultists == {"Graveyard": 2}


@pytest.mark.parametrize("sealed", [[ARKHAM], [INNSMOUTH, KINGSPORT, DUNWICH]])
def test_gate_travel_needs_two_open_gates(sealed):
    assert not Table(at="Park", sealed=sealed).offers("gate")


def test_a_shoggoth_beyond_the_gate_means_a_further_roll():
    table = Table(at="Park", shoggoths=["Hospital"], dice=["delirious", "psychotic"]).do("gate", "Hospital")
    assert table.rolls == [(0, "gate"), (0, "shoggoth")]
    assert table.sanity == [1, 4]


def test_defeating_a_cultist_returns_one_from_your_location_to_the_supply():
    table = Table(cultists={"Train Station": 3, "Cafe": 1}).do("defeat_cultist")
    assert table.cultists == {"Train Station": 2, "Cafe": 1}
    assert (table.state.cultist_supply, table.state.actions) == (23, 3)


def test_there_is_no_fight_at_a_distance():
    table = Table(cultists={"Cafe": 1}, shoggoths=["Cafe"])
    assert not table.offers("defeat_cultist") + table.offers("defeat_shoggoth")


def test_a_shoggoth_costs_three_actions_and_no_roll_and_gives_a_relic():
    table = Table(shoggoths=["Train Station"] * 2, relic_pile=["elder_sign"]).do("defeat_shoggoth")
    assert (table.shoggoths, table.state.shoggoth_supply) == (["Train Station"], 2)
    assert (table.state.actions, table.hand(), table.rolls) == (1, ["elder_sign"], [])


def test_even_the_last_relic_of_the_pile_counts_against_the_limit_at_once():
    table = Table(shoggoths=["Train Station"], relics_left=1, hands=[[ARKHAM] * 7]).do("defeat_shoggoth")
    assert (table.state.relic_pile, table.asked) == ([], "hand_limit")


def test_two_actions_are_too_few_for_a_shoggoth():
    assert not Table(shoggoths=["Train Station"], actions=2).offers("defeat_shoggoth")


def test_a_shoggoth_gives_nothing_when_the_relic_pile_is_empty():
    table = Table(shoggoths=["Train Station"], relics_left=0).do("defeat_shoggoth")
    assert (table.shoggoths, table.hand()) == ([], [])


@pytest.mark.parametrize(("giver", "taker"), [(0, 1), (1, 0)])
@pytest.mark.parametrize("card", [ARKHAM, "elder_sign"])
def test_giving_or_taking_a_relic_or_a_clue_of_this_town(card, giver, taker):
    table = Table(hands=[[card, DUNWICH] if seat == giver else [] for seat in (0, 1)]).do("trade")
    assert (table.hand(giver), table.hand(taker), table.state.actions) == ([DUNWICH], [card], 3)


def test_trading_needs_the_same_location():
    assert not Table(at=["Park", "Diner"], hands=[[ARKHAM, "elder_sign"], [ARKHAM]]).offers("trade")


def test_the_active_player_is_part_of_every_trade():
    table = Table("detective", "doctor", "driver", hands=[[], [ARKHAM, "elder_sign"]])
    assert {(trade.seat, trade.other) for trade in table.offers("trade")} == {(1, 0)}


@pytest.mark.parametrize(("town", "gate"), GATES.items())
def test_a_seal_takes_five_clues_of_its_town(town, gate):
    assert not Table(*PLAIN, at=gate, hands=[[town] * 4 + [(town + 1) % 4] * 3]).offers("seal")
    table = Table(*PLAIN, at=gate, hands=[[town] * 6]).do("seal")
    assert table.state.sealed == [other == town for other in range(4)]
    assert (table.hand(), table.state.discards, table.state.actions) == ([town], [town] * 5, 3)
    assert table.rolls == []


@pytest.mark.parametrize(("at", "sealed"), [("Diner", []), ("Hospital", []), ("Park", [ARKHAM])])
def test_a_seal_is_made_only_on_that_open_gate(at, sealed):
    assert not Table(at=at, sealed=sealed, hands=[[ARKHAM] * 5]).offers("seal")


def test_a_seal_removes_one_cultist_from_each_location_of_the_town():
    cultists = {"Park": 3, "Diner": 1, "University": 2, "Cafe": 2}
    table = Table(at="Park", hands=[[ARKHAM] * 5], cultists=cultists, shoggoths=["Diner"]).do("seal")
    assert table.cultists == {"Park": 2, "University": 1, "Cafe": 2}
    assert table.shoggoths == ["Diner"]
