"""The win, the five losses, and that nothing follows them."""

import pytest

from game.engine.records import IllegalAction
from game.rules.base import EVIL_STIRS, team_score
from game.rules.turn import END
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table


def assert_over(table, ending):
    assert table.game.outcome == ending
    assert (table.events[-1].kind, table.events[-1].name) == ("ended", ending)
    assert (table.asked, list(table.game.legal_actions()), table.game.advance()) == ("", [], [])
    with pytest.raises(IllegalAction, match="game_over"):
        table.game.apply(END)


def last_seal(**position):
    return Table(at="Park", hands=[[ARKHAM] * 4], sealed=[INNSMOUTH, KINGSPORT, DUNWICH], **position).do(
        "seal"
    )


def test_the_fourth_seal_wins_at_once():
    assert_over(last_seal(deck_size=0), "sealed")


def test_the_third_seal_does_not_win():
    assert not Table(at="Park", hands=[[ARKHAM] * 4], sealed=[INNSMOUTH, DUNWICH]).do("seal").game.outcome


def test_the_fourth_seal_wins_before_any_cure():
    table = last_seal(sanity=[0])
    assert_over(table, "sealed")
    assert (table.sanity, table.where()) == ([0, 4], "Park")


@pytest.mark.parametrize(("awake", "sanity", "score"), [(0, [4, 1], 19), (5, [2, 0], 13)])
def test_the_team_score(awake, sanity, score):
    assert team_score(last_seal(awake=awake, sanity=sanity).game) == score


def test_cthulhu_wakes_by_a_ritual():
    table = Table(awake=6, cultists={"Docks": 3}, summons=["Docks"], shoggoths=["Theater"]).end_turn()
    assert_over(table, "cthulhu")
    assert (table.cultists, table.shoggoths) == ({"Docks": 3}, ["Theater"])


def test_cthulhu_wakes_by_evil_stirs():
    table = Table(awake=6, deck=[EVIL_STIRS] * 2).end_turn()
    assert_over(table, "cthulhu")
    assert (table.shoggoths, len(table.rolls)) == ([], 1)


def test_an_empty_cultist_supply_alone_is_no_loss():
    assert not Table(supply=2).end_turn().game.outcome


def test_a_cultist_that_cannot_be_placed_loses():
    table = Table(supply=0, summons=["Docks"], shoggoths=["Theater"]).end_turn()
    assert_over(table, "cultists")
    assert (table.shoggoths, len(table.state.summoning_discards)) == (["Theater"], 1)


@pytest.mark.parametrize(
    ("before", "supply", "ending"), [(0, 1, "cultists"), (2, 0, "cultists"), (2, 1, ""), (3, 0, "")]
)
def test_paranoid_with_a_short_supply(before, supply, ending):
    table = Table(at="Park", cultists={"Hospital": before}, supply=supply, dice=["paranoid"])
    assert table.do("gate", "Hospital").game.outcome == ending


def test_a_fourth_shoggoth_loses_and_is_no_ritual():
    table = Table(shoggoths=["Cafe", "Woods", "Swamp"], deck=[EVIL_STIRS]).end_turn()
    assert_over(table, "shoggoths")
    assert (table.state.awake, table.seen("ritual", "regrouped")) == (1, [])


@pytest.mark.parametrize("cards", [0, 1])
def test_fewer_than_two_cards_to_draw_loses(cards):
    table = Table(deck_size=cards).end_turn()
    assert_over(table, "deck")
    assert (table.hand(), table.cultists) == ([], {})


def test_an_empty_deck_alone_is_no_loss():
    table = Table(deck_size=2).end_turn().do("walk", "Cafe")
    assert (table.state.deck, table.game.outcome) == ([], "")


def test_everyone_insane_loses_even_with_the_song_in_hand():
    table = Table(sanity=[1, 0], hands=[["song_of_kadath"]], deck=[EVIL_STIRS], dice=["delirious"]).end_turn()
    assert_over(table, "insanity")
    assert table.state.awake == 0


def test_a_loss_in_the_rolls_stops_the_rituals_that_were_waiting():
    table = Table(
        at="Market", sanity=[1, 0], shoggoths=["Park", "Theater"], summons=["Docks"], dice=["psychotic"]
    )
    assert_over(table.end_turn(), "insanity")
    assert (table.state.awake, len(table.rolls)) == (0, 1)
