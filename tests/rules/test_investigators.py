"""The seven investigators, sane and insane."""

import pytest

from game.engine.state import Setup
from game.rules import new_game
from game.rules.hands import hand_limit
from tests.rules.test_board import EVERYWHERE
from tests.table import ARKHAM, DUNWICH, KINGSPORT, Table, base_rules

ROLES = ("detective", "doctor", "driver", "hunter", "magician", "occultist", "reporter")
BOTH_SIDES = pytest.mark.parametrize("sanity", [4, 0], ids=["sane", "insane"])


def sane(role, **position):
    return Table(role, "doctor", **position)


def insane(role, **position):
    return Table(role, "doctor", sanity=[0], **position)


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize(("sanity", "actions"), [(4, 4), (1, 4), (0, 3)])
def test_actions_in_a_turn(role, sanity, actions):
    table = Table("driver" if role == "doctor" else "doctor", role, sanity=[4, sanity]).end_turn()
    assert table.state.actions == actions + (role == "doctor")


@pytest.mark.parametrize("role", ROLES)
@BOTH_SIDES
def test_powers_stay_with_their_owner(role, sanity):
    others = [other for other in ROLES if other != role]
    for team in others[:3], others[3:]:
        table = Table(
            role,
            *team,
            at="Park",
            sanity=[sanity],
            hands=[[ARKHAM] * 4],
            cultists={"Park": 2},
            discards=[ARKHAM],
        )
        assert bool(table.offers("seal")) == (role == "detective")
        assert bool(table.offers("walk", "Diner")) == (role == "driver")
        assert bool(table.offers("lure_cultist")) == (role == "occultist")
        assert bool(table.offers("scoop")) == (role == "reporter" and not sanity)
        assert hand_limit(table.game, 0) == (8 if role == "magician" and sanity else 7)
        assert table.do("defeat_cultist").cultists == ({} if role == "hunter" else {"Park": 1})


# The Detective.


@BOTH_SIDES
def test_the_detective_seals_with_four_clues(sanity):
    assert not Table(at="Park", sanity=[sanity], hands=[[ARKHAM] * 3]).offers("seal")
    assert Table(at="Park", sanity=[sanity], hands=[[ARKHAM] * 5]).do("seal").hand() == [ARKHAM]


@pytest.mark.parametrize("active", [0, 1])
@pytest.mark.parametrize("giver", [0, 1])
@pytest.mark.parametrize(("sanity", "card", "cost"), [(0, ARKHAM, 2), (0, "elder_sign", 1), (1, ARKHAM, 1)])
def test_a_clue_trade_with_the_insane_detective_costs_two(active, giver, sanity, card, cost):
    hands = [[card] if seat == giver else [] for seat in (0, 1)]
    assert Table(active=active, sanity=[sanity], hands=hands, actions=2).do("trade").state.actions == 2 - cost


def test_the_insane_detective_does_not_slow_the_trades_of_others():
    table = Table("driver", "doctor", "detective", sanity=[4, 4, 0], hands=[[ARKHAM]], actions=1)
    assert [trade.other for trade in table.offers("trade")] == [1]


# The Driver.


def test_the_driver_walks_one_or_two_roads():
    table = sane("driver")
    assert table.destinations("walk") == {"University", "Cafe", "Police Station", "Park", "Church"}
    assert table.do("walk", "Church").state.actions == 3


@pytest.mark.parametrize(
    ("origin", "ends"),
    [
        ("Train Station", {"Police Station", "Park", "Church"}),
        ("Graveyard", {"Market"}),
        ("Hospital", {"Pawn Shop", "Factory", "Junkyard", "Boardwalk"}),
    ],
)
def test_the_insane_driver_walks_exactly_two_roads_to_somewhere_new(origin, ends):
    assert insane("driver", at=origin).destinations("walk") == ends


@BOTH_SIDES
def test_the_driver_rolls_only_where_the_walk_ends(sanity):
    table = Table("driver", "doctor", sanity=[sanity], shoggoths=["Cafe", "Cafe", "Church"])
    assert table.do("walk", "Church").rolls == [(0, "shoggoth")]


@BOTH_SIDES
def test_the_driver_ignores_ithaqua(sanity):
    table = Table(
        "driver", "doctor", sanity=[sanity], awake=["ithaqua"], cultists={"Train Station": 3, "Cafe": 3}
    )
    assert table.do("walk", "Church").where() == "Church"


def test_the_insane_side_applies_in_the_middle_of_a_turn():
    table = sane("driver", sanity=[1], shoggoths=["Cafe"], dice=["delirious"]).do("walk", "Cafe")
    assert table.destinations("walk") == {"University", "Old Mill", "Historic Inn", "Farmstead"}


# The Hunter.


@BOTH_SIDES
def test_the_hunter_defeats_every_cultist_on_her_location(sanity):
    table = Table("hunter", "doctor", sanity=[sanity], cultists={"Train Station": 3, "Cafe": 1}, actions=3)
    assert (table.do("defeat_cultist").cultists, table.state.actions) == ({"Cafe": 1}, 2)


def test_once_a_turn_a_shoggoth_costs_the_hunter_one_action():
    table = sane("hunter", shoggoths=["Train Station"] * 3)
    assert table.do("defeat_shoggoth").state.actions == 3
    assert table.do("defeat_shoggoth").state.actions == 0
    assert len(table.hand()) == 2
    assert table.end_turn().end_turn().do("defeat_shoggoth").state.actions == 3


def test_a_shoggoth_at_the_full_price_leaves_the_hunter_her_cheap_one():
    table = insane("hunter", shoggoths=["Train Station"] * 2, hands=[["song_of_kadath"]], relics_left=0)
    table.do("defeat_shoggoth").play("song_of_kadath").do("soothe")
    assert table.do("defeat_shoggoth", cost=1).shoggoths == []


def test_the_insane_hunter_has_no_cheap_shoggoth():
    assert insane("hunter", shoggoths=["Train Station"]).do("defeat_shoggoth").state.actions == 0


@pytest.mark.parametrize(
    ("face", "cultists"),
    [("blank", {}), ("paranoid", {}), ("delirious", {"Cafe": 1}), ("psychotic", {"Cafe": 1})],
)
def test_the_insane_hunter_rolls_on_entering_a_location_with_no_cultist(face, cultists):
    table = insane("hunter", dice=[face]).do("walk", "Cafe")
    assert (len(table.rolls), table.cultists) == (1, cultists)


def test_the_insane_hunter_rolls_only_the_first_time_each_turn():
    table = insane("hunter", cultists={"Cafe": 1}, summons=["Wharf", "Theater", "Diner", "Market"])
    assert [len(table.do("walk", step).rolls) for step in ("Cafe", "Church", "Old Mill")] == [0, 1, 1]
    assert len(table.end_turn().end_turn().do("walk", "Church").rolls) == 2


def test_the_insane_hunter_rolls_after_a_bus_too():
    assert len(insane("hunter", hands=[[KINGSPORT]]).do("bus", "Wharf").rolls) == 1


def test_the_sane_hunter_does_not_roll_on_entering():
    assert sane("hunter").do("walk", "Cafe").rolls == []


# The Magician.


def test_the_magician_starts_with_an_extra_relic_from_the_pile():
    plain, magic = (
        new_game(base_rules(), Setup(3, investigators=("doctor", role))).state
        for role in ("driver", "magician")
    )
    assert magic.team[1].hand == plain.team[1].hand + plain.relic_pile[-1:]
    assert magic.relic_pile == plain.relic_pile[:-1]


@pytest.mark.parametrize(("sanity", "limit"), [(4, 8), (0, 7)])
def test_the_hand_limit_of_the_magician(sanity, limit):
    table = Table("magician", "doctor", sanity=[sanity], hands=[[ARKHAM] * 7], deck=[ARKHAM] * 2)
    assert len(table.end_turn().hand()) == limit


@pytest.mark.parametrize("active", [0, 1, 2])
@pytest.mark.parametrize("giver", [0, 1])
def test_the_magician_trades_relics_for_no_action_in_any_action_step(active, giver):
    hands = [["elder_sign"] if seat == giver else [] for seat in (0, 1)]
    table = Table("magician", "doctor", "driver", at=["Cafe", "Cafe"], hands=hands, active=active, actions=0)
    assert (table.do("trade").hand(1 - giver), table.state.actions) == (["elder_sign"], 0)


def test_the_magician_pays_for_clues_and_needs_company():
    assert sane("magician", hands=[[ARKHAM]]).do("trade").state.actions == 3
    assert not sane("magician", at=["Cafe"], hands=[["elder_sign"]]).offers("trade")


def test_each_relic_changes_hands_for_free_only_once_a_turn():
    table = sane("magician", hands=[["elder_sign", "seal_of_leng"]])
    table.do("trade", cards=["elder_sign"]).do("trade", cards=["seal_of_leng"])
    assert table.state.actions == 4
    assert table.do("trade", cards=["elder_sign"]).state.actions == 3
    assert table.end_turn().do("trade", cards=["elder_sign"]).state.actions == 5


def test_a_relic_cannot_go_back_in_the_turn_of_a_third():
    table = Table("driver", "magician", "doctor", at=["Cafe"], hands=[[], ["elder_sign"]])
    assert not table.do("trade").offers("trade")


def test_there_are_no_free_trades_outside_the_action_step():
    table = sane("magician", hands=[["mi_go_eye"]]).do("end")
    assert {action.kind for action in table.game.legal_actions()} == {"pass", "relic"}


@pytest.mark.parametrize("active", [0, 1])
def test_the_insane_magician_parts_with_no_relic_and_pays_for_one(active):
    table = insane("magician", hands=[["elder_sign", ARKHAM], ["seal_of_leng"]], active=active)
    assert {(trade.cards, trade.cost) for trade in table.offers("trade")} == {
        ((ARKHAM,), 1),
        (("seal_of_leng",), 1),
    }


def test_the_insane_magician_must_play_one_relic_of_his_own_each_turn():
    table = insane("magician", hands=[["mi_go_eye", "warded_box"], ["bizarre_statue"]])
    assert not table.offers("end")
    assert not table.play("bizarre_statue").offers("end")
    assert not table.play("mi_go_eye").end_turn().end_turn().offers("end")


def test_the_insane_magician_need_not_play_what_cannot_be_played():
    assert insane("magician", hands=[["elder_sign"], ["mi_go_eye"]]).offers("end")


def test_the_relic_that_drove_the_magician_insane_counts():
    table = sane("magician", sanity=[1], hands=[["mi_go_eye", "warded_box"]], dice=["delirious"])
    assert table.play("mi_go_eye").sanity == [0, 4]
    assert table.offers("end")


@pytest.mark.parametrize("active", [0, 1])
def test_the_insane_magician_does_not_roll_for_his_relics(active):
    table = insane("magician", hands=[["mi_go_eye"], ["bizarre_statue"]], active=active)
    assert table.play("mi_go_eye").play("bizarre_statue").rolls == [(1, "relic")]


# The Occultist.


def test_the_occultist_moves_any_cultist_up_to_two_roads():
    table = sane("occultist", cultists={"Graveyard": 2})
    assert table.destinations("lure_cultist") == {"Wharf", "Market"}
    table.do("lure_cultist", "Market")
    assert (table.cultists, table.state.actions, table.asked) == (
        {"Graveyard": 1, "Market": 1},
        3,
        "take_action",
    )


def test_a_cultist_may_pass_three_others_but_not_join_them():
    table = sane("occultist", cultists={"Graveyard": 1, "Wharf": 3})
    assert table.destinations("lure_cultist", origin="Graveyard") == {"Market"}


def test_the_occultist_moves_any_shoggoth_one_road_for_two_actions():
    table = sane("occultist", at=["Cafe", "Market"], shoggoths=["Wharf"], cultists={"Market": 3}, actions=3)
    assert table.destinations("lure_shoggoth") == {"Market", "Graveyard"}
    table.do("lure_shoggoth", "Market")
    assert (table.shoggoths, table.state.actions, table.rolls) == (["Market"], 1, [(1, "shoggoth")])
    assert not table.offers("lure_shoggoth")


def test_the_insane_occultist_moves_two_cultists_one_road_each_and_no_shoggoth():
    table = insane("occultist", cultists={"Graveyard": 1, "Old Mill": 1}, shoggoths=["Cafe"])
    assert not table.offers("lure_shoggoth")
    assert table.destinations("lure_cultist") == {"Wharf", "Church"}
    table.do("lure_cultist", "Wharf")
    assert table.destinations("lure_cultist") == {"Church"}
    table.do("lure_cultist", "Church")
    assert (table.cultists, table.state.actions, table.asked) == ({"Wharf": 1, "Church": 1}, 2, "take_action")


def test_the_insane_occultist_may_stop_at_one():
    table = insane("occultist", cultists={"Graveyard": 2}).do("lure_cultist", "Wharf").do("pass")
    assert (table.cultists, table.state.actions) == ({"Graveyard": 1, "Wharf": 1}, 2)


def test_the_second_cultist_may_start_where_the_first_arrived_but_not_join_three():
    table = insane("occultist", cultists={"Graveyard": 2, "Wharf": 2}).do("lure_cultist", "Wharf")
    assert table.destinations("lure_cultist") == {"Market", "Graveyard"}


# The Reporter.


def test_any_clue_takes_the_reporter_anywhere_from_a_bus_stop():
    table = sane("reporter", hands=[[DUNWICH]])
    assert table.destinations("bus", cards=[DUNWICH]) == EVERYWHERE - {"Train Station"}
    assert table.do("bus", "Wharf").hand() == []
    assert not sane("reporter", at="Cafe", hands=[[DUNWICH]]).offers("bus")


@pytest.mark.parametrize("hand", [[], [DUNWICH]])
def test_the_reporter_rides_between_bus_stops_with_no_card(hand):
    table = sane("reporter", hands=[hand])
    assert table.destinations("bus", cards=[]) == {"Diner", "Factory", "Market", "Historic Inn"}
    assert (table.do("bus", "Market", cards=[]).hand(), table.state.actions) == (hand, 3)


def test_the_insane_reporter_takes_no_bus():
    assert not insane("reporter", hands=[[ARKHAM]]).offers("bus")


def test_the_insane_reporter_takes_a_discarded_clue_of_her_town_once_a_turn():
    table = insane("reporter", discards=[ARKHAM, DUNWICH, ARKHAM]).do("scoop")
    assert (table.hand(), table.state.actions) == ([ARKHAM], 2)
    assert not table.offers("scoop")
    assert table.end_turn().end_turn().offers("scoop")
    assert not insane("reporter", discards=[DUNWICH]).offers("scoop")


def test_the_clue_of_the_insane_reporter_counts_against_the_limit():
    assert insane("reporter", hands=[[DUNWICH] * 7], discards=[ARKHAM]).do("scoop").asked == "hand_limit"
