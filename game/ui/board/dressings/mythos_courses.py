"""Arrows on the map: where a monster will go, and where a location's black and white arrows lead."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from game.engine.board import COLOURS, STREET
from game.expansion.mythos.monsters import SKY, Mythos
from game.ui import cards, shapes
from game.ui.board import arrows
from game.ui.board.dressings.mythos_tips import courses_on_a_star
from game.ui.board.roads import along
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, around

# The line and its edge: for a black star, a white one, and either.
INKS = *arrows.INKS, ("#ff5a3c", "#0a0a0c")
EITHER = len(COLOURS)
SHORT_OF_A_PLACE = 0.6
FLIGHT_STEPS = 24


def _path(stage: Stage, places: Sequence[int]) -> list[Vector2]:
    camera = stage.camera
    if SKY in places:
        sky = Vector2(stage.anchor("sky").x, camera.view.top + 14)
        start, end = (sky if place == SKY else camera.at(place) for place in places)
        points = [start.lerp(end, step / FLIGHT_STEPS) for step in range(FLIGHT_STEPS + 1)]
    else:
        points = [point for road in pairwise(places) for point in stage.course(*road)[1:]]
    goal, reach = places[-1], camera.site * SHORT_OF_A_PLACE
    clear = [point for point in points if goal == SKY or point.distance_to(camera.at(goal)) > reach]
    return clear if len(clear) > 2 else points


def _clear_of_names(
    canvas: Canvas, course: list[Vector2], size: tuple[float, float], *shares: float
) -> float:
    """The first of these shares of the way where a mark of this size covers no name."""
    names = [written.box for written in canvas.written]
    clear = (share for share in shares if around(along(course, share), *size).collidelist(names) < 0)
    return next(clear, shares[0])


def draw_course(
    canvas: Canvas, stage: Stage, places: Sequence[int], ink: int, stars: Sequence[int] = (), aside: float = 0
) -> list[FRect]:
    """Gives what it covers. `aside` parts two arrows that share a road."""
    points, site = _path(stage, places), stage.camera.site
    if points[-1] == points[0]:
        return []
    shift = (points[-1] - points[0]).normalize().rotate(90) * site * aside
    points = [point + shift for point in points]
    pixels, unit = [point * canvas.scale for point in points], site * canvas.scale
    for colour, width, head in (INKS[ink][1], 0.15, 0.27), (INKS[ink][0], 0.09, 0.2):
        for start in range(0, len(pixels) - 1, 4):  # In short lengths, since a stroke cannot turn a corner.
            shapes.stroke(canvas.surface, colour, pixels[start : start + 6], unit * width)
        shapes.arrowhead(canvas.surface, colour, pixels[-1], pixels[-1] - pixels[-2], unit * head)
    side = max(20, site * 0.34)
    centre = along(points, _clear_of_names(canvas, points, (side * 2, side), 0.6, 0.7, 0.5, 0.8, 0.4))
    for index, star in enumerate(stars):
        canvas.icon(cards.STARS[star], centre + Vector2((index - (len(stars) - 1) / 2) * side, 0), side)
    return [around(point, side * 1.5, side * 1.5) for point in points]


def draw_courses(canvas: Canvas, stage: Stage, name: str) -> Iterator[FRect]:
    origin = Mythos.of(stage.state).monsters[name]
    ways = courses_on_a_star(stage.game, name)
    if ways[0] == ways[1]:
        for way in ways[0]:
            yield from draw_course(canvas, stage, (origin, *way), EITHER, COLOURS)
        return
    shared = ways[0][0][0] == ways[1][0][0]
    for colour, (way,) in enumerate(ways):
        yield from draw_course(
            canvas, stage, (origin, *way), colour, (colour,), shared * (colour - 0.5) * 0.34
        )


def draw_arrows_of(canvas: Canvas, stage: Stage, place: int) -> None:
    """A street of the hills always shows its own."""
    site, location = stage.camera.site, stage.game.rules.board.locations[place]
    for colour, goal in enumerate(location.arrows if location.ground != STREET else ()):
        course = stage.course(place, goal)
        share = _clear_of_names(canvas, course, (site * 0.4, site * 0.4), 0.5, 0.6, 0.4, 0.7, 0.3)
        centre = along(course, share)
        if heading := along(course, share + 0.05) - centre:
            aside = (
                heading.normalize().rotate(90)
                * site
                * 0.3
                * (colour - 0.5)
                * (len(set(location.arrows)) == 1)
            )
            arrows.draw_arrow(canvas, centre + aside, heading, site * 0.2, colour)
