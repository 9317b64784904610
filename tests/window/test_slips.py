"""A slip of the hand costs nothing: whatever is costly is announced, or asks first."""

import pygame
import pytest

from game.rules.base import EVIL_STIRS
from game.ui.board.targets import Target, button
from tests.table import ARKHAM, DUNWICH, KINGSPORT, Table, place
from tests.window.test_mouse import at


@pytest.mark.parametrize(
    ("place_name", "own", "held"), [("Train Station", 1, 0), ("Park", 1, 7), ("Park", 4, 0)]
)
def test_a_clue_that_could_pay_or_overfill_a_hand_is_not_given_unasked(sit, place_name, own, held):
    player = sit(Table(at=[place_name] * 2, hands=[[ARKHAM] * own, [DUNWICH] * held]))
    player.click(Target("card", 0, ARKHAM))
    assert "Give to the" in player.words
    assert player.state.team[0].hand == [ARKHAM] * own


def test_a_relic_that_cannot_be_played_is_not_discarded_unasked(sit):
    player = sit(Table(hands=[[*[ARKHAM] * 5, "elder_sign"]], deck=[DUNWICH] * 2, actions=0))
    player.click(button("end"))
    player.wait()
    player.click(Target("card", 0, "elder_sign"))
    assert "Discard Elder Sign" in player.words
    assert "elder_sign" in player.state.team[0].hand


def test_late_taps_on_space_make_no_move(sit):
    player = sit(Table())
    player.press(*[pygame.K_SPACE] * 3)
    assert (player.app.pointer.focused, player.state.actions) == (None, 4)


def test_paying_the_spider_with_a_ritual_asks_first(sit):
    table = Table(
        at="Cafe",
        cultists={"Cafe": 3},
        deck=[EVIL_STIRS],
        next_old_ones=["atlach_nacha"],
        dice=["blank"],
        actions=0,
    )
    player = sit(table)
    player.click(button("end"))
    player.wait()
    player.click(at("Cafe"))
    assert "Complete a ritual at the Cafe" in player.words
    assert player.state.awake == 1


def test_ending_a_turn_with_actions_left_asks_once(sit):
    player = sit(Table())
    player.click(button("end"))
    assert player.state.turn == 1
    player.click(("option", 0))
    assert player.state.turn == 2


@pytest.mark.parametrize(
    ("position", "first", "second"),
    [
        ({"at": "University"}, at("Park"), at("Graveyard")),
        ({"at": "University", "hands": [[ARKHAM] * 4]}, at("Park"), at("Park")),
        ({"shoggoths": ["Church"]}, at("Cafe"), at("Church")),
    ],
)
def test_a_click_that_skips_an_animation_does_nothing_costly(sit, position, first, second):
    player = sit(Table(**position), speed="normal")
    player.click(first, second)
    assert player.play.session.history.played == 2


def test_a_quick_player_loses_no_harmless_click(sit):
    player = sit(Table(cultists={"Cafe": 2}), speed="normal")
    player.click(at("Cafe"), Target("cultist", place("Cafe")), Target("cultist", place("Cafe")))
    assert player.state.cultists[place("Cafe")] == 0


def test_clicking_on_and_on_to_skip_does_not_answer_the_prompt_that_follows(sit):
    table = Table(hands=[[ARKHAM] * 3, [DUNWICH]], deck=[EVIL_STIRS], next_old_ones=["tsathoggua"], actions=0)
    player = sit(table, speed="normal")
    pixel = player.find(Target("card", 0, ARKHAM))
    player.click(button("end"))
    for _ in range(12):
        player.click_at(pixel)
        player.look(0.2)
    assert (player.game.question.tag, player.state.discards) == ("share_discards", [])


@pytest.mark.parametrize(
    ("position", "target"),
    [
        ({"at": "Park", "cultists": {"Graveyard": 1}}, Target("cultist", place("Graveyard"))),
        ({"hands": [[KINGSPORT]], "cultists": {"Wharf": 1}}, Target("cultist", place("Wharf"))),
        ({"at": "Park", "hands": [[ARKHAM] * 4]}, Target("pawn", 1)),
    ],
)
def test_a_click_on_a_piece_never_spends_a_card_or_a_roll_unasked(sit, position, target):
    player = sit(Table(**position))
    player.click(target)
    assert player.play.session.history.played == 1


def test_every_roll_is_announced_beforehand(sit):
    player = sit(Table("hunter", "doctor", sanity=[0], hands=[["silver_key"]]))
    player.hover(at("Cafe"))
    assert "1 sanity roll" in player.words
    player.click(Target("card", 0, "silver_key"))
    assert "no action · 1 sanity roll" in player.words
    player = sit(Table("occultist", "doctor", shoggoths=["Cafe"]))
    player.click(Target("shoggoth", place("Cafe")))
    if player.play.menu:
        player.click(("option", len(player.play.menu.options) - 1))
    player.hover(at("Train Station"))
    assert "2 sanity rolls" in player.words
