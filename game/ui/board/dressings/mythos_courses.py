"""Arrows on the map: where a monster will go, and where a location's black and white arrows lead."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.engine.board import COLOURS
from game.expansion.mythos.monsters import SKY, Mythos
from game.ui import cards, shapes, theme
from game.ui.board.dressings.mythos_tips import courses_on_a_star
from game.ui.board.roads import along
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas

# The line and its edge: for a black star, a white one, and either.
INKS = ("#0a0a0c", "#fff6dc"), (theme.WHITE, "#0a0a0c"), ("#ff5a3c", "#0a0a0c")
EITHER = len(COLOURS)
SHORT_OF_A_PLACE = 0.42


def _path(stage: Stage, places: Sequence[int]) -> list[Vector2]:
    camera = stage.camera
    if SKY in places:
        start, end = (stage.anchor("sky") if place == SKY else camera.at(place) for place in places)
        start.y, end.y = (max(point.y, camera.view.top + 4) for point in (start, end))
        points = [start.lerp(end, step / 16) for step in range(17)]
    else:
        points = [camera.to_screen(p) for road in pairwise(places) for p in stage.roads.course(*road)[1:]]
    reach = camera.site * SHORT_OF_A_PLACE
    clear = [
        p
        for p in points
        if all(end == SKY or p.distance_to(camera.at(end)) > reach * 1.3 for end in (places[0], places[-1]))
    ]
    return clear if len(clear) > 2 else points


def draw_arrow(canvas: Canvas, stage: Stage, places: Sequence[int], ink: int, aside: float = 0) -> None:
    """With the star that it answers to. `aside` parts two arrows that share a road."""
    points, site = _path(stage, places), stage.camera.site
    if points[-1] == points[0]:
        return
    shift = (points[-1] - points[0]).normalize().rotate(90) * site * aside
    points = [point + shift for point in points]
    pixels, unit = [point * canvas.scale for point in points], site * canvas.scale
    for colour, width, head in (INKS[ink][1], 0.15, 0.26), (INKS[ink][0], 0.09, 0.19):
        shapes.stroke(canvas.surface, colour, pixels, unit * width)
        shapes.arrowhead(canvas.surface, colour, pixels[-1], pixels[-1] - pixels[-2], unit * head)
    stars = COLOURS if ink == EITHER else (ink,)
    for index, star in enumerate(stars):
        centre = along(points, 0.4) + Vector2((index - (len(stars) - 1) / 2) * site * 0.3, 0)
        canvas.icon(cards.STARS[star], centre, max(20, site * 0.34))


def _draw_by_colour(canvas: Canvas, stage: Stage, origin: int, ways: list[list[tuple[int, ...]]]) -> None:
    if ways[0] == ways[1]:
        for way in ways[0]:
            draw_arrow(canvas, stage, (origin, *way), EITHER)
        return
    shared = ways[0][0][0] == ways[1][0][0]
    for colour, tied in enumerate(ways):
        draw_arrow(canvas, stage, (origin, *tied[0]), colour, shared * (colour - 0.5) * 0.34)


def draw_courses(canvas: Canvas, stage: Stage, name: str) -> None:
    if name in (where := Mythos.of(stage.state).monsters):
        _draw_by_colour(canvas, stage, where[name], courses_on_a_star(stage.game, name))


def draw_arrows_of(canvas: Canvas, stage: Stage, place: int) -> None:
    """Smaller than a monster's course, since they show on every location that the pointer crosses."""
    site, arrows = stage.camera.site, stage.game.rules.board.locations[place].arrows
    for colour, goal in enumerate(arrows):
        course = [stage.camera.to_screen(point) for point in stage.roads.course(place, goal)]
        share = 0.5 + (colour - 0.5) * 0.16 * (len(set(arrows)) == 1)
        tip = along(course, share) * canvas.scale
        heading = along(course, share + 0.05) * canvas.scale - tip
        for ink, size in (INKS[colour][1], 0.22), (INKS[colour][0], 0.155):
            shapes.arrowhead(canvas.surface, ink, tip, heading, site * canvas.scale * size)
