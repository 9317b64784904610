"""The arrows and shelters that the Mythos needs, and what becomes of a map without them."""

import re
from random import Random

import pytest

from game.cli import main
from game.engine.board import BLACK, COLOURS, WHITE
from game.engine.state import Setup
from game.expansion.mythos.movement import star_colour
from game.modules import rules_for, with_needs
from game.rules import new_game
from game.rules.setup import BadSetup
from game.storage.audit import first_fault
from game.storage.folders import DEFAULT_MAP, SHIPPED_MAPS
from game.storage.hills import map_for
from game.storage.maps import load_map
from tests.table import miskatonic
from tools.large_map import write_large_map

COAST = SHIPPED_MAPS / "drowned-coast.tmx"


def play_out(game_map, *switches, seed=1):
    modules, chance = with_needs(switches), Random(seed)
    game = new_game(rules_for(map_for(game_map, modules).board, modules), Setup(seed, modules=modules))
    while not game.outcome:
        game.apply(chance.choice(game.legal_actions()))
    assert not first_fault(game.rules, game.state)
    return game


def ring_from(board, place, colour):
    """The loop that a walker comes to."""
    path = []
    while place not in path:
        path.append(place)
        place = board.locations[place].arrows[colour]
    return path[path.index(place) :]


def rings(board, colour):
    return {frozenset(ring_from(board, place, colour)) for place in range(len(board.locations))}


def assert_one_ring_joins_the_towns(board):
    [ring] = rings(board, BLACK)
    assert rings(board, WHITE) == {ring}
    assert {board.locations[place].town for place in ring} == {0, 1, 2, 3}
    for place in ring:
        assert board.locations[board.locations[place].arrows[BLACK]].arrows[WHITE] == place


def shelters(board):
    return {location.name for location in board.locations if location.shelter}


def test_the_valleys_arrows_run_opposite_ways_round_one_ring_of_the_towns():
    assert_one_ring_joins_the_towns(miskatonic().board)


def test_each_town_of_the_valley_has_a_shelter_and_a_star_of_each_colour():
    board = miskatonic().board
    assert shelters(board) == {"Police Station", "Church", "Great Hall", "Pawn Shop"}
    stars = [(one.town, star_colour(board, place)) for place, one in enumerate(board.locations) if one.star]
    assert sorted(stars) == [(town, colour) for town in range(4) for colour in COLOURS]


def test_a_towns_stars_take_their_colours_in_order_of_id_and_not_of_the_file(tmx):
    tmx.set("Diner", "star", "true")
    tmx.layer("Locations")[:] = tmx.locations[::-1]
    board = tmx.load().board
    colours = {one.name: star_colour(board, place) for place, one in enumerate(board.locations)}
    assert [colours[name] for name in ("University", "Secret Lodge", "Diner")] == [BLACK, WHITE, BLACK]


def test_on_the_drowned_coast_two_rings_meet_at_the_lighthouse():
    board = load_map(COAST).board
    [west], [east] = rings(board, BLACK), rings(board, WHITE)
    assert west & east == {board.start}
    assert {board.locations[place].town for place in west | east} == {0, 1, 2, 3}
    assert sorted(location.town for location in board.locations if location.shelter) == [0, 1, 2, 3]


@pytest.mark.parametrize("locations", [24, 59, 240, 500])
def test_a_large_map_has_one_ring_too(tmp_path, locations):
    assert_one_ring_joins_the_towns(load_map(write_large_map(tmp_path, locations)).board)


@pytest.mark.parametrize("module", ["mythos", "hills"])
@pytest.mark.parametrize("size", ["coast", 12, 13, 59])
def test_the_other_maps_play_with_the_mythos_and_the_hills(tmp_path, size, module):
    game_map = load_map(COAST if size == "coast" else write_large_map(tmp_path, size))
    for seed in range(4):
        assert module in play_out(game_map, module, seed=seed).state.parts


@pytest.mark.parametrize(("path", "counts"), [(DEFAULT_MAP, "24 locations, 29"), (COAST, "18 locations, 23")])
def test_check_finds_nothing_lacking_on_a_shipped_map(capsys, path, counts):
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out == f"The map is sound: {counts} roads.\n"


def test_an_arrow_may_name_its_location_in_any_case(tmx):
    plain = tmx.load()
    tmx.set("Cafe", "black", " train  STATION ")
    assert tmx.load() == plain


def strip(tmx, *keys):
    for found in tmx.locations:
        for key in keys:
            tmx.set(found.get("name"), key, None)


@pytest.mark.parametrize(
    ("edit", "lack", "advice"),
    [
        (lambda m: strip(m, "black", "white", "shelter"), "arrows", "'Train Station' needs a 'black' and"),
        (lambda m: m.set("Cafe", "black", None), "arrows", "'Cafe' needs"),
        (lambda m: m.set("Cafe", "white", "0"), "arrows", "'Cafe' needs"),
        (lambda m: m.set("Wharf", "white", "999"), "arrows", "'Wharf' needs"),
        (lambda m: m.set("Wharf", "black", "Park"), "arrows", "'Wharf' needs.* along one of its roads"),
        (lambda m: m.set("Wharf", "black", "Wharf"), "arrows", "'Wharf' needs"),
        (lambda m: strip(m, "shelter"), "shelters", "tick 'shelter'"),
    ],
)
def test_a_map_that_lacks_them_plays_the_base_game_and_says_what_a_module_needs(
    tmx, capsys, edit, lack, advice
):
    edit(tmx)
    game_map = tmx.load()
    assert play_out(game_map).state == play_out(miskatonic()).state
    for module in "mythos", "hills":
        with pytest.raises(BadSetup, match=f"'mythos' needs a map with {lack}"):
            play_out(game_map, module)
    assert main(["check", str(tmx.path)]) == 0
    assert re.fullmatch(f"The map is sound.*\nFor the module 'mythos', {advice}.*\n", capsys.readouterr().out)
