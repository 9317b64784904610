"""What the players have seen. Undo and the agents depend on it."""

import pytest

from game.rules.base import EVIL_STIRS
from game.rules.threats import Awaken
from tests.rules.test_board import EVERYWHERE
from tests.table import ARKHAM, DUNWICH, Table, base_rules
from tools.soak import positions


@pytest.mark.parametrize(
    ("kind", "fields", "reveals"),
    [
        ("walk", {"to": "University"}, False),
        ("trade", {"cards": [ARKHAM]}, False),
        ("seal", {}, False),
        ("relic", {"cards": ["warded_box"]}, False),
        ("relic", {"cards": ["mi_go_eye"]}, True),
        ("relic", {"cards": ["book_of_shadow"]}, True),
        ("gate", {"to": "Hospital"}, True),
        ("defeat_shoggoth", {}, True),
    ],
)
def test_an_action_says_whether_it_rolled_or_showed_a_card(kind, fields, reveals):
    hands = [[ARKHAM] * 4, ["warded_box", "mi_go_eye", "book_of_shadow"]]
    assert Table(at="Park", hands=hands, shoggoths=["Park"]).do(kind, **fields).game.revealed == reveals


def test_the_draw_a_summoning_card_and_an_old_one_are_each_a_reveal():
    table = Table(hands=[["silver_key"]])
    assert [table.do(kind).game.revealed for kind in ("end", "pass", "pass", "pass")] == [False, *[True] * 3]
    assert not table.do("walk", "Cafe").game.revealed
    assert table.resolve(Awaken()).game.revealed


def test_cards_seen_through_the_book_are_known_until_they_are_drawn():
    table = Table(hands=[["book_of_shadow"]], deck=[DUNWICH] * 4).play("book_of_shadow")
    assert table.state.foreseen == 4
    assert [table.end_turn().state.foreseen for _ in range(3)] == [2, 0, 0]


def test_regrouped_summoning_cards_are_a_layer_until_they_are_used_up():
    table = Table(deck=[EVIL_STIRS], summons_discards=["Cafe", "Wharf"], summons_bottom=["Theater"])
    assert table.end_turn().state.summoning_layers == [21, 1]
    assert table.end_turn().state.summoning_layers == [20]


def test_the_last_bottom_card_ends_its_layer():
    table = Table(deck=[EVIL_STIRS], summons_discards=sorted(EVERYWHERE - {"Cafe"}))
    assert table.end_turn().state.summoning_layers == [22]


def test_the_layers_always_make_up_the_summoning_deck():
    for seed in range(72):
        for game in positions(base_rules(), seed):
            assert all(size > 0 for size in game.state.summoning_layers)
            assert sum(game.state.summoning_layers) == len(game.state.summoning_deck)
