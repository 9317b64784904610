"""A map in miniature, with a game's pieces on it. It is drawn from the save, which stores no picture."""

from functools import lru_cache

from pygame import FRect

from game.engine.state import State
from game.storage.scenery import GameMap
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.roads import Roads
from game.ui.board.terrain import Terrain
from game.ui.canvas import Canvas


@lru_cache(maxsize=8)
def _terrain_of(game_map: GameMap) -> Terrain:
    camera = Camera.over(game_map, game_map.board.start)
    return Terrain(game_map, camera, Roads(game_map.board, game_map.scenery, camera.site_in_map))


def draw_thumbnail(canvas: Canvas, box: FRect, game_map: GameMap, state: State | None = None) -> None:
    terrain = _terrain_of(game_map)
    camera = terrain.camera
    camera.frame(box)
    camera.zoom_by(-20, box.center)
    dot = max(3, min(9, camera.site * 0.7))
    with canvas.clipped_to(box):
        terrain.draw(canvas, False, 0)
        for place in camera.land.places:
            location, centre = game_map.board.locations[place], camera.at(place)
            if location.gate:
                canvas.disc(
                    centre, dot * 2, theme.LAMP if state and state.sealed[location.town] else "#12b47a"
                )
            canvas.disc(centre, dot, theme.TOWN_DARKS[location.town])
            if state and state.cultists[place]:
                canvas.disc(centre, dot * (0.5 + 0.3 * state.cultists[place]), theme.BLOOD)
        for member in state.team if state else ():
            centre = camera.at(member.place)
            centre.x = max(centre.x, box.x + dot)  # Whoever is in the hills waits at the western edge.
            canvas.disc(centre, dot * 1.6, theme.WHITE)
            canvas.disc(centre, dot * 1.2, theme.ROLE_COLOURS[member.role])
