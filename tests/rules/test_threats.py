"""Summoning, rituals and Shoggoths."""

import pytest

from game.rules.base import EVIL_STIRS
from tests.rules.test_board import EVERYWHERE
from tests.table import ARKHAM, KINGSPORT, Table, name_of

STAR = "Docks"


def test_summoning_discards_each_card_and_places_a_cultist():
    table = Table(summons=["Cafe", "Wharf", "Diner"], cultists={"Cafe": 2}).end_turn()
    assert table.cultists == {"Cafe": 3, "Wharf": 1}
    assert list(map(name_of, table.state.summoning_discards)) == ["Cafe", "Wharf"]
    assert table.state.awake == 0


@pytest.mark.parametrize(("awake", "cards"), list(enumerate([2, 2, 2, 2, 3, 3, 3])))
def test_three_cards_are_flipped_once_four_old_ones_are_awake(awake, cards):
    assert sum(Table(awake=awake).end_turn().cultists.values()) == cards


def test_the_number_of_cards_is_fixed_when_the_summoning_begins():
    table = Table(awake=3, next_old_ones=["yig"], cultists={"Cafe": 3}, summons=["Cafe"]).end_turn()
    assert (table.state.awake, len(table.state.summoning_discards)) == (4, 2)


def test_a_fourth_old_one_from_the_draw_counts_for_this_summoning():
    table = Table(awake=3, next_old_ones=["yig"], deck=[EVIL_STIRS], summons_bottom=["Cafe"]).end_turn()
    assert sum(table.cultists.values()) == 3


def test_each_card_places_its_cultist_then_moves_the_shoggoths():
    table = Table(summons=[STAR, "Woods"], shoggoths=["Theater"]).end_turn()
    kinds = ["flipped", "cultist_placed", "shoggoth_moved"]
    assert [event.kind for event in table.seen(*kinds)] == kinds * 2
    assert table.shoggoths == ["Wharf"]


def test_a_star_acts_even_when_its_cultist_causes_a_ritual():
    table = Table(summons=[STAR], cultists={STAR: 3}, shoggoths=["Theater"]).end_turn()
    assert [event.kind for event in table.seen("awakened", "shoggoth_moved")] == [
        "awakened",
        "shoggoth_moved",
    ]


def test_an_empty_summoning_deck_is_made_anew_for_a_top_card():
    table = Table(summons=["Cafe"], summons_discards=sorted(EVERYWHERE - {"Cafe"})).end_turn()
    assert sum(table.cultists.values()) == 2
    assert (len(table.state.summoning_deck), len(table.state.summoning_discards)) == (23, 1)


def test_an_empty_summoning_deck_is_made_anew_for_a_bottom_card():
    table = Table(summons_discards=sorted(EVERYWHERE), deck=[EVIL_STIRS]).end_turn()
    assert [event.amount for event in table.seen("regrouped")] == [24, 1]
    assert len(table.seen("shoggoth_placed")) == 1


def test_the_summoning_deck_is_not_made_anew_until_a_card_is_needed():
    table = Table(summons_discards=sorted(EVERYWHERE - {"Cafe", "Wharf"})).end_turn()
    assert table.state.summoning_deck == []


def test_sealed_towns_still_receive_cultists_and_shoggoths():
    table = Table(sealed=[KINGSPORT], deck=[EVIL_STIRS], summons_bottom=["Graveyard"]).end_turn()
    assert (table.cultists["Graveyard"], table.shoggoths) == (1, ["Graveyard"])


@pytest.mark.parametrize("supply", [0, 10])
def test_a_fourth_cultist_is_a_ritual_that_spreads_nothing_and_needs_no_figure(supply):
    cultists = {"Cafe": 3, "Wharf": 3}
    table = Table(cultists=cultists, summons=list(cultists), supply=supply).end_turn()
    assert (table.cultists, table.state.cultist_supply) == (cultists, supply)
    assert (table.state.awake, table.game.outcome) == (2, "")
    assert [event.kind for event in table.seen("flipped", "awakened")] == ["flipped", "awakened"] * 2


@pytest.mark.parametrize(
    ("origin", "goal"),
    [
        ("Train Station", "University"),
        ("University", "Park"),
        ("Diner", "Secret Lodge"),
        ("Junkyard", "Pawn Shop"),
        ("Docks", "Boardwalk"),
        ("Woods", "Market"),
        ("Great Hall", "Market"),
        ("Swamp", "Farmstead"),
        ("Cafe", "Church"),
    ],
)
def test_a_shoggoth_moves_one_road_toward_the_nearest_open_gate(origin, goal):
    table = Table(shoggoths=[origin], summons=[STAR]).end_turn()
    assert (table.shoggoths, table.state.awake) == ([goal], 0)


def test_a_shoggoth_walks_away_from_a_sealed_gate():
    table = Table(shoggoths=["Graveyard"], sealed=[KINGSPORT], summons=[STAR]).end_turn()
    assert (table.shoggoths, table.state.awake) == (["Wharf"], 0)


def test_the_active_player_breaks_the_tie_for_each_shoggoth_before_any_moves():
    table = Table(active=1, shoggoths=["Park", "Park"], sealed=[ARKHAM], summons=[STAR]).end_turn()
    for way in "University", "Secret Lodge":
        assert (table.game.question.seat, table.shoggoths) == (1, ["Park", "Park"])
        assert table.destinations("steer") == {"University", "Secret Lodge"}
        table.do("steer", way)
    assert table.shoggoths == ["Secret Lodge", "University"]


def test_a_shoggoth_on_an_open_gate_leaves_and_causes_a_ritual():
    table = Table(shoggoths=["Park", "University"], summons=[STAR]).end_turn()
    assert (table.shoggoths, table.state.shoggoth_supply, table.state.awake) == (["Park"], 2, 1)


def test_shoggoths_move_or_leave_then_come_the_rolls_then_the_rituals_one_by_one():
    table = Table(at="Market", shoggoths=["Park", "Theater", "Hospital"], summons=[STAR]).end_turn()
    kinds = [
        event.kind for event in table.seen("shoggoth_left", "shoggoth_moved", "rolled", "ritual", "awakened")
    ]
    assert sorted(kinds[:3]) == ["shoggoth_left", "shoggoth_left", "shoggoth_moved"]
    assert kinds[3:] == ["rolled", "rolled", "ritual", "awakened", "ritual", "awakened"]


def test_a_shoggoth_that_left_is_in_the_supply_for_its_own_ritual():
    table = Table(shoggoths=["Park", "Swamp", "Theater"], summons=[STAR], next_old_ones=["hastur"]).end_turn()
    assert (table.game.outcome, len(table.shoggoths)) == ("", 3)
