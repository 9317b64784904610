"""What ships in the maps folder, and how a player's map looks in the window."""

import json
from xml.etree import ElementTree

import pygame
import pytest

from game.engine.board import survey
from game.engine.state import Setup
from game.storage.folders import SHIPPED_MAPS
from game.storage.maps import load_map
from game.storage.session import Session
from game.ui.board.camera import READABLE_SITE, Camera
from game.ui.board.roads import Roads
from game.ui.board.terrain import Terrain
from tests.storage.editing import SHEET
from tests.window.player import Player
from tools.large_map import write_large_map

CLASSES = {
    "location": {"town": "string", "ground": "string", "black": "object", "white": "object"}
    | dict.fromkeys(("start", "gate", "cure", "bus", "star", "shelter", "depot"), "bool"),
    "road": {"from": "object", "to": "object"},
    "town": {},
    "river": {},
}
VIEW = pygame.FRect(0, 0, 990, 560)


def test_the_project_defines_the_classes_for_new_and_old_tiled():
    project = json.loads((SHIPPED_MAPS / "reign-of-cthulhu.tiled-project").read_bytes())
    new = {kind["name"]: kind["members"] for kind in project["propertyTypes"]}
    old = {
        kind.get("name"): kind
        for kind in ElementTree.parse(SHIPPED_MAPS / project["objectTypesFile"]).getroot()
    }
    for kinds in new, old:
        assert {name: {own.get("name"): own.get("type") for own in kinds[name]} for name in kinds} == CLASSES
    # Tiled leaves a default out of the map, so it must mean the same as no property.
    assert not any(member["value"] for members in new.values() for member in members)


def test_on_the_drowned_coast_every_gate_is_beside_the_start():
    board = load_map(SHIPPED_MAPS / "drowned-coast.tmx").board
    routes = survey(board)
    assert board.towns == ("Mirefleet", "Blackreef", "Gullhaven", "Wrackham")
    assert set(routes.neighbours[board.start]) == set(routes.gates)
    assert (len(board.locations), len(routes.bus_stops), len(routes.cures)) == (18, 2, 1)


@pytest.mark.parametrize(("locations", "whole"), [(12, True), (24, True), (240, False)])
def test_a_map_opens_whole_if_its_names_can_be_read_and_else_at_the_start(tmp_path, locations, whole):
    game_map = load_map(write_large_map(tmp_path, locations))
    camera = Camera(game_map.scenery, game_map.board.start)
    camera.frame(VIEW)
    assert camera.site >= READABLE_SITE
    assert camera.sees(game_map.board.start)
    assert all(map(camera.sees, range(locations))) == whole
    camera.zoom_by(-20, VIEW.center)
    assert all(map(camera.sees, range(locations)))


def test_faint_tiles_meet_without_seams(tmx):
    tmx.add_sheet()
    for tile, opacity in (SHEET, "1"), (SHEET + 2, "0.5"):
        tmx.paint({(x, y): tile for x in range(80) for y in range(45)}).set("opacity", opacity)
    game_map = tmx.load()
    player = Player(Session.begin(game_map, Setup(1)))
    canvas, camera = player.app.canvas, Camera(game_map.scenery, 0)
    camera.frame(VIEW)
    Terrain(game_map, camera, Roads(game_map.board, game_map.scenery, camera.site_in_map)).draw(
        canvas, False, 0
    )
    bare_ground = [
        camera.to_screen((x, y)) * canvas.scale for x in range(50, 350) for y in range(200, 400, 3)
    ]
    colours = {tuple(canvas.surface.get_at(point))[:3] for point in bare_ground}
    player.close()
    assert all(colour == pytest.approx((96, 0, 96), abs=6) for colour in colours)
