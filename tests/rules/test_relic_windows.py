"""When relics may be played: each relic in each window, in and out of turn."""

import pytest

from game.rules.base import EVIL_STIRS
from game.rules.threats import Awaken
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table

# What shows that each relic has acted, given the first answer to each of its questions.
SIGNS = {
    "alhazreds_flame": "cultists_removed",
    "alien_carving": "actions_gained",
    "bizarre_statue": "effect_began",
    "book_of_shadow": "arranged",
    "elder_sign": "effect_began",
    "last_hourglass": "retrieved",
    "mi_go_eye": "effect_began",
    "seal_of_leng": "effect_ended",
    "silver_key": "moved",
    "song_of_kadath": "sanity",
    "warded_box": "effect_began",
    "xaos_mirror": "gave",
}
NO_ROLL = ("song_of_kadath", "warded_box")
BEFORE_THE_DRAW = ("between_actions", "before_draw")
WINDOWS = (*BEFORE_THE_DRAW, "between_stirs", "hand_limit", "before_summoning", "between_summons")
# Keeps every window open, so that a test can see it open again.
SPARE = {relic: "warded_box" if relic == "mi_go_eye" else "mi_go_eye" for relic in SIGNS}


def window_of(table):
    if table.asked in ("relic_window", "after_actions"):
        return table.game.question.moment
    return "between_actions" if table.asked == "take_action" else table.asked


def reach(window, relic, holder, awake=("yig",)):
    """A position in which every relic has something to do."""
    hands = [[ARKHAM] * (5 if window == "hand_limit" else 1) + [SPARE[relic]], [DUNWICH]]
    hands[holder].append(relic)
    table = Table(
        hands=hands,
        sanity=[3, 3],
        sealed=[INNSMOUTH],
        awake=awake,
        cultists={"Theater": 1},
        discards=[KINGSPORT],
        deck=[EVIL_STIRS] * 2 if window == "between_stirs" else [],
        summons_bottom=["Wharf", "Boardwalk"],
    ).do("walk", "Cafe")
    while window_of(table) != window:
        assert table.state.turn == 1
        table.do("end" if table.asked == "take_action" else "pass")
    table.events.clear()
    return table


@pytest.mark.parametrize("holder", [0, 1], ids=["in_turn", "out_of_turn"])
@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("relic", SIGNS)
def test_each_relic_in_each_window(relic, window, holder):
    table = reach(window, relic, holder)
    if relic == "alien_carving" and window not in BEFORE_THE_DRAW:
        assert not table.can_play(relic)
        return
    actions = table.state.actions
    table.play(relic)
    while window_of(table) not in WINDOWS:
        assert not table.offers("relic"), "a card is resolving"
        table.events += table.game.apply(table.game.legal_actions()[0])

    assert table.seen(SIGNS[relic])
    assert relic in table.state.discards
    assert relic not in table.hand(holder)
    assert table.rolls == ([] if relic in NO_ROLL else [(holder, "relic")])
    assert table.state.actions == actions + 3 * (relic == "alien_carving")
    assert window_of(table) == ("between_actions" if relic == "alien_carving" else window)


@pytest.mark.parametrize("holder", [0, 1], ids=["in_turn", "out_of_turn"])
@pytest.mark.parametrize("window", WINDOWS)
def test_yog_sothoth_in_each_window(window, holder):
    assert reach(window, "silver_key", holder, ["yog_sothoth"]).can_play("silver_key") == (holder == 0)


def windows_in_a_turn(**position):
    table, windows = Table(hands=[[], ["silver_key"]], **position).do("end"), []
    while table.state.turn == 1:
        windows.append((window_of(table), len(table.seen("evil_stirs")), sum(table.cultists.values())))
        table.do("pass")
    return windows


def test_the_windows_of_a_turn_with_three_summoning_cards():
    assert windows_in_a_turn(awake=4) == [
        ("before_draw", 0, 0),
        ("before_summoning", 0, 0),
        ("between_summons", 0, 1),
        ("between_summons", 0, 2),
    ]


@pytest.mark.parametrize("deck", [[EVIL_STIRS, ARKHAM], [ARKHAM, EVIL_STIRS]])
def test_there_is_no_window_between_the_draw_and_one_evil_stirs(deck):
    assert windows_in_a_turn(deck=deck)[:2] == [("before_draw", 0, 0), ("before_summoning", 1, 0)]


def test_the_window_between_two_evil_stirs_comes_after_all_of_the_first():
    table = reach("between_stirs", "silver_key", 1)
    assert (table.state.awake, table.shoggoths, table.state.summoning_discards) == (2, ["Wharf"], [])


def test_a_relic_just_drawn_cannot_stop_the_evil_stirs_drawn_with_it():
    table = Table(deck=["warded_box", EVIL_STIRS], dice=["psychotic"]).do("end")
    assert (table.sanity, window_of(table)) == ([2, 4], "before_summoning")


@pytest.mark.parametrize("old_one", ["atlach_nacha", "shudde_mell", "tsathoggua", "hastur"])
def test_no_relic_is_played_while_an_old_one_resolves(old_one):
    table = Table(
        hands=[["warded_box", ARKHAM], ["silver_key"]],
        next_old_ones=[old_one],
        sealed=[ARKHAM],
        summons_bottom=["Park"],
    ).resolve(Awaken())
    assert window_of(table) not in WINDOWS
    assert not table.offers("relic")


def test_the_carving_at_a_hand_limit_before_the_draw_reopens_the_actions():
    table = Table(hands=[[ARKHAM] * 6 + ["alien_carving"], ["last_hourglass"]], discards=[DUNWICH]).do("end")
    assert table.play("last_hourglass").asked == "hand_limit"
    assert (table.play("alien_carving").asked, table.state.actions, table.seen("drew")) == (
        "take_action",
        3,
        [],
    )
