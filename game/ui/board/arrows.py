"""The black and white arrows of the hills' streets, and the ways that they take to the vortices."""

from collections.abc import Iterator

from pygame import Vector2

from game.engine.board import STREET, VORTEX
from game.ui import shapes, theme
from game.ui.board.pieces import Box
from game.ui.board.roads import along
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas

# Each colour's fill and rim.
INKS = ("#0a0a0c", theme.BONE), (theme.WHITE, "#0a0a0c")
REACH = 0.19  # From an arrow's centre to its tip, in locations.
_OUTLINE = (-1, -0.24), (0, -0.24), (0, -0.66), (1, 0), (0, 0.66), (0, 0.24), (-1, 0.24)


def draw_arrow(canvas: Canvas, centre: Vector2, heading: Vector2, reach: float, colour: int) -> None:
    ahead = heading.normalize() * reach
    corners = [(centre + ahead * x + ahead.rotate(90) * y) * canvas.scale for x, y in _OUTLINE]
    fill, rim = INKS[colour]
    for turn in range(0, 360, 45):
        shift = Vector2(reach * 0.12 * canvas.scale, 0).rotate(turn)
        shapes.fill_smoothly(canvas.surface, rim, [corner + shift for corner in corners])
    shapes.fill_smoothly(canvas.surface, fill, corners)


def _arrows_of(stage: Stage, place: int) -> Iterator[tuple[Vector2, Vector2, int]]:
    """A street's own: the centre, heading and colour of each."""
    site, locations = stage.camera.site, stage.game_map.board.locations
    street = locations[place]
    for goal in dict.fromkeys(street.arrows if street.ground == STREET else ()):
        course = stage.course(place, goal)
        length = course[0].distance_to(course[-1]) / site
        # Where roads fan out, an arrow must be far enough along to belong to one of them.
        share = min(0.58, 1.1 / max(length, 0.1)) if locations[goal].ground == VORTEX else 0.52
        centre = along(course, share)
        heading = along(course, share + 0.05) - centre
        colours = [colour for colour, end in enumerate(street.arrows) if end == goal]
        for index, colour in enumerate(colours if heading else ()):
            aside = heading.normalize().rotate(90) * site * 0.3 * (index - (len(colours) - 1) / 2)
            yield centre + aside, heading, colour


def arrows_near(stage: Stage, place: int) -> Iterator[Box]:
    """What the arrows round a location cover, from its centre."""
    camera = stage.camera
    for street in place, *stage.game.routes.neighbours[place]:
        for centre, _heading, _colour in _arrows_of(stage, street):
            x, y = (centre - camera.at(place)) / camera.site
            yield round(x - REACH, 2), round(y - REACH, 2), 2 * REACH, 2 * REACH


def draw_arrows(canvas: Canvas, stage: Stage) -> None:
    camera, locations = stage.camera, stage.game_map.board.locations
    for place, street in enumerate(locations):
        if street.ground != STREET or not camera.sees(place, 3):
            continue
        for goal in dict.fromkeys(street.arrows):
            if locations[goal].ground == VORTEX:
                course = stage.course(place, goal)
                dots = round(course[0].distance_to(course[-1]) / camera.site * 7)
                for dot in range(dots):
                    canvas.disc(along(course, dot / dots), camera.site * 0.11, "#2a1038")
                    canvas.disc(along(course, dot / dots), camera.site * 0.065, theme.UNSTABLE)
        for centre, heading, colour in _arrows_of(stage, place):
            draw_arrow(canvas, centre, heading, camera.site * REACH, colour)
