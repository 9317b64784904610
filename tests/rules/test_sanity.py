"""The die, when it is rolled, insanity and the cure."""

import pytest

from game.rules.base import EVIL_STIRS
from tests.table import ARKHAM, INNSMOUTH, Table


def meet_a_shoggoth(*dice, **position):
    return Table(shoggoths=["Cafe"], dice=dice, **position).do("walk", "Cafe")


@pytest.mark.parametrize(
    ("face", "sanity", "cultists"),
    [("blank", 4, {}), ("delirious", 3, {}), ("psychotic", 2, {}), ("paranoid", 4, {"Cafe": 2})],
)
def test_the_faces(face, sanity, cultists):
    table = meet_a_shoggoth(face)
    assert (table.sanity, table.cultists) == ([sanity, 4], cultists)


@pytest.mark.parametrize(("before", "rituals"), [(1, 0), (2, 1), (3, 1)])
def test_paranoid_fills_the_location_and_causes_at_most_one_ritual(before, rituals):
    table = meet_a_shoggoth("paranoid", cultists={"Cafe": before})
    assert (table.cultists, table.state.awake) == ({"Cafe": 3}, rituals)


@pytest.mark.parametrize("means", ["walk", "bus", "key"])
def test_ending_a_move_of_any_kind_is_a_roll_for_each_shoggoth(means):
    table = Table(shoggoths=["University"] * 2, hands=[[ARKHAM], ["silver_key"]])
    if means == "key":
        table.play("silver_key")
    assert table.do(means, "University").rolls.count((0, "shoggoth")) == 2


def test_everyone_rolls_when_a_shoggoth_appears_on_them():
    table = Table(
        "detective",
        "doctor",
        "driver",
        at=["Cafe", "Wharf", "Wharf"],
        deck=[EVIL_STIRS],
        summons_bottom=["Wharf"],
    ).end_turn()
    assert table.rolls == [(0, "evil_stirs"), (1, "shoggoth"), (2, "shoggoth")]


def test_each_shoggoth_that_moves_to_you_is_a_roll_even_out_of_turn():
    table = Table(at=["Cafe", "Market"], shoggoths=["Woods", "Theater", "Market"], summons=["Docks"])
    assert table.end_turn().rolls == [(1, "shoggoth")] * 2


def test_those_who_meet_a_shoggoth_together_roll_from_the_active_player_on():
    table = Table(at="Market", active=1, shoggoths=["Theater"], summons=["Docks"])
    assert table.end_turn().rolls == [(1, "shoggoth"), (0, "shoggoth")]


def test_staying_beside_a_shoggoth_or_leaving_it_is_no_roll():
    assert Table(shoggoths=["Train Station"]).end_turn().do("walk", "Cafe").rolls == []


def test_a_second_shoggoth_appearing_is_one_roll():
    table = Table(at=["Cafe", "Wharf"], shoggoths=["Wharf"], deck=[EVIL_STIRS], summons_bottom=["Wharf"])
    assert table.end_turn().rolls.count((1, "shoggoth")) == 1


def test_sanity_stops_at_zero_and_insanity_takes_an_action_at_once():
    table = meet_a_shoggoth("psychotic", sanity=[1])
    assert (table.sanity, table.state.actions) == ([0, 4], 2)


@pytest.mark.parametrize("actions", [1, 2])
def test_insanity_late_in_the_turn_ends_the_actions_but_relics_may_still_be_played(actions):
    table = meet_a_shoggoth("delirious", sanity=[1], actions=actions, hands=[["mi_go_eye"]])
    assert {action.kind for action in table.game.legal_actions()} == {"end", "relic"}


def test_recovering_does_not_give_back_an_action_that_insanity_never_took():
    table = meet_a_shoggoth("delirious", sanity=[1], actions=1, hands=[["song_of_kadath"]])
    assert not table.play("song_of_kadath").do("soothe", seat=0).offers("walk")


def test_insanity_out_of_turn_costs_an_action_only_in_your_own_turn():
    table = Table("detective", "hunter", sanity=[4, 1], hands=[[], ["mi_go_eye"]], dice=["delirious"])
    assert table.play("mi_go_eye").state.actions == 4
    assert table.end_turn().state.actions == 3


@pytest.mark.parametrize(
    ("face", "cultists"), [("delirious", {}), ("psychotic", {}), ("paranoid", {"Cafe": 2})]
)
def test_the_insane_still_roll_and_only_paranoid_matters(face, cultists):
    table = meet_a_shoggoth(face, sanity=[0])
    assert (len(table.rolls), table.sanity, table.cultists, table.state.actions) == (1, [0, 4], cultists, 2)


@pytest.mark.parametrize("refuge", ["Church", "Hospital"])
def test_a_seal_cures_the_insane_sealer(refuge):
    table = Table("detective", "doctor", "driver", at="Park", sanity=[0, 0], hands=[[ARKHAM] * 4]).do("seal")
    assert table.destinations("cure") == {"Church", "Hospital"}
    table.do("cure", refuge)
    assert (table.where(), table.sanity, table.state.actions) == (refuge, [4, 0, 4], 3)


def test_a_seal_does_nothing_for_a_sane_sealer():
    table = Table(at="Park", sanity=[1], hands=[[ARKHAM] * 4]).do("seal")
    assert (table.where(), table.sanity, table.asked) == ("Park", [1, 4], "take_action")


@pytest.mark.parametrize(("refuge", "sanity"), [("Church", 3), ("Hospital", 4)])
def test_the_cure_is_a_move_unless_you_already_stand_there(refuge, sanity):
    table = Table(at="Hospital", sanity=[0], hands=[[INNSMOUTH] * 4], shoggoths=[refuge], dice=["delirious"])
    assert table.do("seal").do("cure", refuge).sanity == [sanity, 4]
