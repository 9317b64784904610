"""The pieces, and how a game is set up."""

from collections import Counter

import pytest

from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.state import Setup
from game.rules import deal, new_game
from game.rules.base import EVIL_STIRS, OldOne, Relic, Role
from game.rules.setup import BadSetup
from game.rules.threats import DIE
from tests.table import base_rules, place

TEAM = ("detective", "doctor", "driver", "hunter")
SEEDS = range(20)


def start(seed=0, players=2, **details):
    return new_game(base_rules(), Setup(seed, players, **details)).state


def in_play(state):
    return state.deck + [card for member in state.team for card in member.hand]


def test_the_pieces():
    state, rules = start(difficulty="introductory"), base_rules()
    assert sum(state.cultists) + state.cultist_supply == 26
    assert len(state.shoggoths) + state.shoggoth_supply == 3
    assert in_play(state).count(EVIL_STIRS) == 4
    assert sorted(state.summoning_deck + state.summoning_discards) == list(range(24))
    assert [len(rules.deck(kind)) for kind in (Relic, OldOne, Role)] == [12, 12, 7]


def test_the_die_has_its_six_faces_and_is_fair():
    assert Counter(DIE) == {"blank": 2, "delirious": 2, "psychotic": 1, "paranoid": 1}
    chance = Chance(0)
    assert all(900 < count < 1100 for count in Counter(chance.roll(range(6)) for _ in range(6000)).values())


def test_six_random_old_ones_sleep_before_cthulhu():
    states = [start(seed) for seed in SEEDS]
    for state in states:
        assert len(set(state.old_ones)) == 7
        assert (state.old_ones[6], state.awake, state.effects) == ("cthulhu", 0, {})
    assert len({name for state in states for name in state.old_ones}) == 12


@pytest.mark.parametrize("seed", SEEDS)
def test_seven_summoning_cards_place_the_first_threats_and_their_stars_do_nothing(seed):
    dealt = deal(base_rules(), Setup(seed))
    top = dealt.summoning_deck[::-1][:7]
    Game(base_rules(), dealt).advance()
    assert dealt.summoning_discards == top
    assert [dealt.cultists[card] for card in top] == [3, 3, 2, 2, 1, 1, 0]
    assert dealt.cultist_supply == 14
    assert dealt.shoggoths == [top[6]]


def test_everyone_starts_sane_at_the_train_station_and_nobody_rolls_for_a_shoggoth_there():
    station = place("Train Station")
    state = next(state for state in map(start, range(500)) if state.shoggoths == [station])
    assert [(member.place, member.sanity) for member in state.team] == [(station, 4)] * 2
    assert state.chance.rolls == 0


def test_the_chosen_player_starts():
    game = new_game(base_rules(), Setup(0, 3, first=2))
    assert (game.state.turn, game.state.active, game.question.seat) == (1, 2, 2)


@pytest.mark.parametrize("pick", [0, 1])
def test_the_draft_shows_two_and_replaces_the_one_taken_round_the_table(pick):
    game = new_game(base_rules(), Setup(5, 4, draft=True, first=2))
    assert sum(game.state.cultists) == 12
    taken, left_over = {}, set()
    for seat in 2, 3, 0, 1:
        assert (game.question.tag, game.question.seat) == ("draft", seat)
        shown = {action.name for action in game.legal_actions()}
        assert len(shown) == 2
        assert left_over < shown
        assert shown.isdisjoint(taken.values())
        choice = game.legal_actions()[pick]
        game.apply(choice)
        taken[seat], left_over = choice.name, shown - {choice.name}
    assert {seat: member.role for seat, member in enumerate(game.state.team)} == taken
    assert (game.question.tag, game.question.seat) == ("take_action", 2)


def test_free_choice_and_random_deal():
    assert tuple(member.role for member in start(players=4, investigators=TEAM).team) == TEAM
    teams = [{member.role for member in start(seed, 4).team} for seed in SEEDS]
    assert {len(team) for team in teams} == {4}
    assert len(set().union(*teams)) == 7


@pytest.mark.parametrize(("difficulty", "clues"), [("introductory", 11), ("normal", 10), ("difficult", 9)])
@pytest.mark.parametrize(("players", "relics", "hand"), [(2, 4, 4), (3, 5, 3), (4, 6, 2)])
def test_the_player_deck(difficulty, clues, players, relics, hand):
    for seed in SEEDS:
        state = start(seed, players, difficulty=difficulty, investigators=TEAM[:players])
        assert [in_play(state).count(town) for town in range(4)] == [clues] * 4
        assert sum(card in base_rules().deck(Relic) for card in in_play(state)) == relics
        assert len(state.relic_pile) == 12 - relics
        assert [len(member.hand) for member in state.team] == [hand] * players

        left, from_bottom = 4 * clues + relics - players * hand, list(state.deck)
        assert len(state.deck) == left + 4
        for number in range(4):
            size = (left + number) // 4 + 1
            assert from_bottom[:size].count(EVIL_STIRS) == 1
            assert state.piles[number] == size
            del from_bottom[:size]


def test_evil_stirs_can_lie_anywhere_in_its_pile():
    depths = {start(seed, investigators=TEAM[:2]).deck[::-1].index(EVIL_STIRS) for seed in range(100)}
    assert depths == set(range(10))


@pytest.mark.parametrize(
    "details",
    [
        {"players": 1},
        {"players": 5},
        {"difficulty": "easy"},
        {"first": 2},
        {"investigators": ("doctor", "doctor")},
        {"investigators": ("doctor", "dentist")},
        {"investigators": TEAM},
    ],
)
def test_an_impossible_setup_is_refused(details):
    with pytest.raises(BadSetup):
        start(**details)
