"""On the map no piece, badge or ribbon hides a name."""

from itertools import combinations

import pygame
import pytest
from attrs import evolve

from game.engine.state import Setup
from game.storage.folders import HILLS_MAP, SHIPPED_MAPS
from game.storage.maps import load_map
from game.storage.session import Session
from game.text.language import noun
from game.ui.board.targets import Target
from tests.table import Table, miskatonic, place
from tests.window import test_legibility
from tests.window.player import session_at
from tests.window.positions import FOUR, crowded
from tests.window.test_legibility import SCREENS, SIZES, SMALL_SCREENS, TEXT_SIZES, faults, on

sit = test_legibility.sit
TOWN_MAPS = sorted({*SHIPPED_MAPS.glob("*.tmx")} - {HILLS_MAP})


def crowds(player, game_map):
    """Shows each location in turn with all the pieces that it can hold."""
    player.open(Session.begin(game_map, Setup(0, 4)))
    player.wait()
    stage = player.play.table.stage
    for site in stage.game.routes.places:
        for pawns in 1, 2, 3, 4:
            state = player.state.copy()
            state.cultists[:] = [3 * (other == site) for other in stage.game.routes.places]
            state.shoggoths[:] = [site] * 3
            for member in state.team[:pawns]:
                member.place = site
            stage.show(state)
            stage.camera.bring_into_view(site)
            player.look_away()
            yield site


def names_on_the_map(player):
    names = {noun(location.name) for location in player.play.table.stage.game_map.board.locations}
    view = player.play.table.stage.camera.view
    return {w.text: w.box for w in player.app.canvas.written if w.text in names and view.contains(w.box)}


@on(SCREENS)
def test_the_odds_keep_off_the_names_and_each_other(sit):
    player = sit(crowded())
    player.click("odds")
    player.look_away()
    assert not faults(player)
    assert len(names_on_the_map(player)) == len(miskatonic().board.locations)


@on([screen for screen in SMALL_SCREENS if screen[0] == "en"])
@pytest.mark.parametrize("file", TOWN_MAPS, ids=lambda file: file.stem)
def test_no_piece_hides_a_name_or_another_piece(sit, file):
    player = sit()
    for site in crowds(player, load_map(file)):
        names, bodies = names_on_the_map(player), player.play.table.map_view.bodies
        assert names
        assert not faults(player)
        drawn = [written.text for written in player.app.canvas.written]
        pawns = [spot for seat in range(4) for spot in player.spots(Target("pawn", seat))]
        for name, box in names.items():
            assert not box.collidelistall([spot.box for spot in pawns]), (site, name)
            # The second time is in front of the pieces.
            assert not box.inflate(0, -4).collidelistall(bodies) or drawn.count(name) > 1, (site, name)
        for spot in *pawns, *player.spots(Target("cultist", site)), *player.spots(Target("shoggoth", site)):
            assert player.pixel_of(spot), spot.key


@on([("en", SIZES[1], text) for text in TEXT_SIZES])
@pytest.mark.parametrize("file", TOWN_MAPS, ids=lambda file: file.stem)
@pytest.mark.parametrize("modules", [(), ("mythos",)], ids=["base", "mythos"])
def test_no_ribbon_touches_another(sit, file, modules):
    player = sit(Session.begin(load_map(file), Setup(0, 4, modules=modules)))
    player.wait()
    view = player.play.table.map_view
    edges = [box.inflate(4, 3) for box in view._lettering[view._layer].ribbons.values()]
    assert edges
    assert not [pair for pair in combinations(edges, 2) if pair[0].colliderect(pair[1])]


@on([("en", SIZES[1], "normal")])
def test_a_name_goes_in_front_where_pieces_have_no_room(sit):
    game_map = miskatonic()
    positions = list(game_map.scenery.positions)
    church, inn = place("Church"), place("Historic Inn")
    positions[inn] = positions[church][0], positions[church][1] - 110
    player = sit(Table(*FOUR))

    def name_of_the_inn(table):
        session = session_at(table)
        session.game_map = evolve(game_map, scenery=evolve(game_map.scenery, positions=tuple(positions)))
        player.open(session)
        box = names_on_the_map(player)["Historic Inn"]
        area = player.app.canvas.surface.subsurface(player.app.canvas.pixels(box))
        return box, pygame.mask.from_threshold(area, "#17120e", (2, 2, 2)).count()

    _box, bare = name_of_the_inn(Table(*FOUR, at="Church"))
    box, beset = name_of_the_inn(Table(*FOUR, at="Church", cultists={"Church": 3}, shoggoths=["Church"] * 3))
    assert box.collidelistall(player.play.table.map_view.bodies)
    assert beset == bare > box.w * box.h / 3
