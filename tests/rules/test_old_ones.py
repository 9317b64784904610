"""The Old Ones. Cthulhu is with the endings."""

import pytest

from game.campaign.position import QUIET_OLD_ONES
from game.rules.threats import Awaken
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, name_of

TEAM = ("detective", "doctor", "driver", "hunter")
LASTING = {"azathoth", "ithaqua", "nyarlathotep", "yig", "yog_sothoth"}


def wake(name, *team, **position):
    return Table(*team, next_old_ones=[name], **position).resolve(Awaken())


@pytest.mark.parametrize("name", QUIET_OLD_ONES)
def test_five_old_ones_last_for_the_rest_of_the_game(name):
    table = wake(name)
    while table.asked != "take_action":
        table.game.apply(table.game.legal_actions()[0])
    assert table.end_turn().end_turn().state.effects.keys() & {name} == LASTING & {name}


@pytest.mark.parametrize(("before", "after"), [(26, 23), (3, 0)])
def test_azathoth_takes_three_cultists_from_the_supply(before, after):
    table = wake("azathoth", supply=before)
    assert (table.state.cultist_supply, table.game.outcome) == (after, "")


def test_azathoth_wins_against_a_supply_of_two():
    assert wake("azathoth", supply=2).game.outcome == "cultists"


@pytest.mark.parametrize(("cultists", "may_walk"), [(1, True), (2, False), (3, False)])
def test_ithaqua_stops_walking_out_of_two_cultists(cultists, may_walk):
    assert bool(wake("ithaqua", cultists={"Train Station": cultists}).offers("walk")) == may_walk


def test_ithaqua_lets_go_after_a_fight_for_the_length_of_that_visit():
    table = wake("ithaqua", cultists={"Train Station": 3}).do("defeat_cultist").end_turn()
    assert not table.offers("walk"), "the companion has not fought"
    table.end_turn().do("walk", "Cafe").do("walk", "Train Station")
    assert not table.offers("walk")


def test_a_fight_elsewhere_does_not_satisfy_ithaqua():
    table = wake("ithaqua", cultists={"Train Station": 1, "Cafe": 2}).do("defeat_cultist")
    assert not table.do("walk", "Cafe").offers("walk")


def test_ithaqua_stops_neither_bus_nor_gate():
    assert wake("ithaqua", cultists={"Train Station": 3}, hands=[[ARKHAM]]).offers("bus")
    assert wake("ithaqua", cultists={"Park": 3}, at="Park").offers("gate")


def test_nyarlathotep_stops_gate_travel_but_not_seals():
    table = wake("nyarlathotep", at="Park", hands=[[ARKHAM] * 4])
    assert not table.offers("gate")
    assert table.offers("seal")


@pytest.mark.parametrize(("role", "clues"), [("hunter", 5), ("detective", 4)])
def test_yig_asks_one_more_clue_of_a_connected_town(role, clues):
    def seals(*more):
        table = wake("yig", role, "doctor", at="Park", hands=[[ARKHAM] * clues + list(more)])
        return [sorted(seal.cards) for seal in table.offers("seal")]

    assert seals(ARKHAM, KINGSPORT) == []
    assert sorted(seals(INNSMOUTH, DUNWICH)) == [[ARKHAM] * clues + [town] for town in (INNSMOUTH, DUNWICH)]


def test_yog_sothoth_lets_only_the_active_player_play_relics():
    table = wake("yog_sothoth", hands=[["mi_go_eye"], ["warded_box"]])
    assert (table.can_play("mi_go_eye"), table.can_play("warded_box")) == (True, False)
    table.end_turn()
    assert (table.can_play("mi_go_eye"), table.can_play("warded_box")) == (False, True)


def test_under_yog_sothoth_a_full_hand_out_of_turn_can_only_discard():
    table = wake("yog_sothoth", hands=[["mi_go_eye"], [DUNWICH] * 7]).do("trade")
    assert {action.kind for action in table.game.legal_actions()} == {"discard"}


def test_atlach_nacha_asks_each_investigator_from_the_active_one_on():
    table = wake("atlach_nacha", *TEAM[:3], at=["Cafe", "Park", "Wharf"], active=1)
    for seat, choice in (1, "take_cultist"), (2, "lose_sanity"), (0, "take_cultist"):
        assert table.game.question.seat == seat
        table.do(choice)
    assert (table.cultists, table.sanity, table.asked) == ({"Park": 1, "Cafe": 1}, [4, 4, 3], "take_action")


def test_atlach_nacha_takes_neither_the_last_sanity_nor_none():
    table = wake("atlach_nacha", *TEAM[:3], sanity=[1, 0, 2])
    assert (table.cultists, table.game.question.seat) == ({"Train Station": 2}, 2)
    assert table.do("lose_sanity").sanity == [1, 0, 1]


def test_a_cultist_of_atlach_nacha_can_cause_a_ritual():
    assert wake("atlach_nacha", cultists={"Train Station": 3}).do("take_cultist").state.awake == 2


def test_dagon_places_a_cultist_on_each_gate_sealed_or_not():
    assert wake("dagon", sealed=[ARKHAM]).cultists == {
        "Park": 1,
        "Hospital": 1,
        "Graveyard": 1,
        "Old Mill": 1,
    }


def test_dagon_goes_on_after_the_rituals_that_he_causes():
    table = wake("dagon", cultists={"Park": 3, "Graveyard": 3})
    assert table.cultists == {"Park": 3, "Hospital": 1, "Graveyard": 3, "Old Mill": 1}
    assert table.state.awake == 3


def test_hastur_brings_a_shoggoth_and_then_they_all_move():
    table = wake("hastur", at=["Woods", "Market"], summons_bottom=["Woods"], shoggoths=["Cafe"])
    assert (table.shoggoths, table.cultists) == (["Church", "Market"], {})
    assert list(map(name_of, table.state.summoning_discards)) == ["Woods"]
    assert table.rolls == [(0, "shoggoth"), (1, "shoggoth")]


def test_the_shoggoth_of_hastur_leaves_at_once_from_an_open_gate():
    table = wake("hastur", summons_bottom=["Park"])
    assert (table.shoggoths, table.state.awake) == ([], 2)


def test_hastur_needs_his_shoggoth_before_any_leaves():
    assert wake("hastur", shoggoths=["Park"] * 3).game.outcome == "shoggoths"


def test_shub_niggurath_summons_from_the_bottom_four_cards_without_their_stars():
    bottom = ["Docks", "Cafe", "Woods", "Wharf"]
    table = wake("shub_niggurath", summons_bottom=bottom, shoggoths=["Theater"])
    assert (table.cultists, table.shoggoths) == (dict.fromkeys(bottom, 1), ["Theater"])
    assert list(map(name_of, table.state.summoning_discards)) == bottom


def test_the_cards_of_shub_niggurath_come_one_by_one():
    table = Table(
        next_old_ones=["shub_niggurath", "hastur"],
        cultists={"Docks": 3},
        summons_bottom=["Docks", "Theater", "Cafe", "Woods", "Wharf"],
    ).resolve(Awaken())
    assert (table.cultists, table.shoggoths) == ({"Docks": 3, "Cafe": 1, "Woods": 1, "Wharf": 1}, ["Market"])


@pytest.mark.parametrize(("players", "loss"), [(2, 3), (3, 4), (4, 5)])
def test_shudde_mell_takes_sanity_that_the_team_shares_out(players, loss):
    table = wake("shudde_mell", *TEAM[:players]).do("lose_sanity", seat=0)
    for _ in range(loss - 1):
        table.do("lose_sanity", seat=1)
    assert (table.sanity[:2], table.asked) == ([3, 5 - loss], "take_action")


def test_the_insane_have_nothing_to_give_shudde_mell():
    table = wake("shudde_mell", *TEAM[:3], sanity=[1, 0, 4])
    assert {action.seat for action in table.offers("lose_sanity")} == {0, 2}
    assert table.do("lose_sanity", seat=0).sanity == [0, 0, 1]


@pytest.mark.parametrize("sanity", [[1, 1], [2, 1], [0, 3]])
def test_shudde_mell_may_take_all_that_the_team_has(sanity):
    assert wake("shudde_mell", sanity=sanity).game.outcome == "insanity"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_tsathoggua_takes_cards_that_the_team_shares_out(players):
    table = wake("tsathoggua", *TEAM[:players], hands=[["mi_go_eye", ARKHAM], [DUNWICH] * 4])
    table.do("discard", cards=["mi_go_eye"])
    for _ in range(players - 1):
        table.do("discard", seat=1)
    assert (table.hand(0), table.hand(1), table.asked) == ([ARKHAM], [DUNWICH] * (5 - players), "take_action")
    assert (table.state.effects, table.rolls) == ({}, [])


@pytest.mark.parametrize("hands", [[], [[ARKHAM]], [[ARKHAM], ["mi_go_eye"]]])
def test_tsathoggua_may_take_all_that_the_team_has(hands):
    table = wake("tsathoggua", hands=hands)
    assert (table.hand(0), table.hand(1), table.asked) == ([], [], "take_action")
