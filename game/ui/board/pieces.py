"""Where pieces stand on a location, and how they are drawn. Offsets are in locations' widths."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.state import State
from game.ui import art, shapes, theme, widgets
from game.ui.board.camera import Camera
from game.ui.board.walks import monsters_in
from game.ui.canvas import Canvas, around

CULTIST_HEIGHT = 0.72
SHOGGOTH_SIDE = 0.84
PAWN_SIDE = 0.48
GATE_SIDE, GATE_RISE = 1.5, 0.12
SEAL_SIDE = 0.6
CULTIST_FEET = ((0.42, 0.36), (0.67, 0.42), (0.92, 0.36))
SHOGGOTH_FEET = ((-0.56, 0.36), (-1.0, 0.32), (-0.04, 0.36))
# By how many investigators share the location.
PAWN_CENTRES = (
    ((-0.42, -0.36),),
    ((-0.42, -0.36), (0.4, -0.48)),
    ((-0.48, -0.44), (0.0, -0.58), (0.48, -0.5)),
    ((-0.72, -0.5), (-0.28, -0.52), (0.16, -0.54), (0.6, -0.5)),
)
# The Horror fills its location, and the investigators there stand to either side of it.
GIANT, GIANT_FEET = "dunwich_horror", (0.04, 0.22)
FLANKS = (-1.05, 0.0), (1.05, -0.04), (-1.25, -0.5), (1.25, -0.54)
WARNING_CENTRE, WARNING_SIDE = (0.98, -0.3), 0.36
LONE_WARNING_CENTRE = 0.6, 0.1  # For a Shoggoth on a gate with no cultists.
_PIN = ((0.0, 0.0), (1.0, 0.0), (0.5, 1.0))

Offset = tuple[float, float]
Box = tuple[float, float, float, float]
# All that each piece covers, from the point where it stands.
CULTIST_BODY: Box = -0.17, -0.66, 0.34, 0.64
SHOGGOTH_BODY: Box = -0.33, -0.62, 0.66, 0.62
PAWN_BODY: Box = -0.28, -0.3, 0.56, 0.68
WARNING_BODY: Box = -0.18, -0.18, 0.36, 0.36
LANDMARK_BODY: Box = -0.36, -0.4, 0.72, 0.7
GATE_BODY: Box = -0.66, -0.8, 1.32, 1.2
# Where else a piece may stand. Pawns stay above the enemies' heads.
_NUDGES = sorted(((x / 20, y / 20) for x in range(-4, 5) for y in range(-6, 4)), key=lambda n: math.hypot(*n))
_PERCHES = sorted(
    ((x / 20, y / 20) for x in range(-20, 21) for y in range(-21, -4)),
    key=lambda perch: math.hypot(perch[0], (perch[1] + 0.5) * 1.5),
)


def body_at(point: Point, body: Box, site: float = 1) -> FRect:
    return FRect(point[0] + body[0] * site, point[1] + body[1] * site, body[2] * site, body[3] * site)


def _is_clear(point: Offset, body: Box, names: tuple[Box, ...]) -> bool:
    return body_at(point, body).collidelist(names) < 0


@lru_cache(1024)
def _nudged(usual: tuple[Offset, ...], body: Box, names: tuple[Box, ...]) -> tuple[Offset, ...]:
    """The group, moved as one by the least that clears the names. Failing that, it closes ranks."""
    inner = min((x for x, _y in usual), key=abs)
    best, least = usual, math.inf
    for spread, (across, down) in product((1, 0.66), _NUDGES):
        moved = tuple((inner + (x - inner) * spread + across, y + down) for x, y in usual)
        shared = (body_at(point, body).clip(name) for point in moved for name in names)
        covered = sum(part.w * part.h for part in shared)
        if covered < 1e-6:
            return moved
        if covered < least - 0.01:
            best, least = moved, covered
    return best


@lru_cache(256)
def _pawn_centres(count: int, names: tuple[Box, ...]) -> tuple[Offset, ...]:
    usual = PAWN_CENTRES[count - 1]
    if all(_is_clear(point, PAWN_BODY, names) for point in usual):
        return usual
    free = [perch for perch in _PERCHES if _is_clear(perch, PAWN_BODY, names)]
    # Lower perches hide the landmark, and those further right lie under the warning.
    high = [(x, y) for x, y in free if y <= -0.4 and x <= 0.6]
    # The first pawn's best perch may leave no room for the last.
    for first, perches in ((first, tier) for tier in (high, free) for first in tier[:60]):
        taken = [first]
        for perch in perches:
            if len(taken) < count and all(math.dist(perch, other) >= PAWN_SIDE * 0.9 for other in taken):
                taken.append(perch)
        if len(taken) == count:
            return tuple(sorted(taken, key=lambda perch: perch[::-1]))
    return usual


@lru_cache(256)
def _warning_centre(names: tuple[Box, ...], over_cultists: bool) -> Offset:
    x, y = WARNING_CENTRE if over_cultists else LONE_WARNING_CENTRE
    points = ((x + across * 3, y + down * 3) for across, down in _NUDGES)
    return next((point for point in points if _is_clear(point, WARNING_BODY, names)), (x, y))


def _standing(camera: Camera, place: int, usual: tuple[Offset, ...], body: Box, index: int) -> Vector2:
    offset = _nudged(usual, body, camera.names_near.get(place, ()))[index]
    return camera.at(place) + Vector2(offset) * camera.site


def cultist_feet(camera: Camera, place: int, index: int) -> Vector2:
    return _standing(camera, place, CULTIST_FEET, CULTIST_BODY, index)


def shoggoth_feet(camera: Camera, place: int, index: int) -> Vector2:
    return _standing(camera, place, SHOGGOTH_FEET, SHOGGOTH_BODY, index)


def warning_centre(camera: Camera, state: State, place: int) -> Vector2:
    offset = _warning_centre(camera.names_near.get(place, ()), state.cultists[place] > 0)
    return camera.at(place) + Vector2(offset) * camera.site


def _pawns_on(camera: Camera, state: State, place: int) -> tuple[Offset, ...]:
    count = sum(member.place == place for member in state.team)
    if not count or monsters_in(state).get(GIANT) == place:
        return FLANKS[:count]
    return _pawn_centres(count, camera.names_near.get(place, ()))


def pawn_centre(camera: Camera, state: State, seat: int) -> Vector2:
    place = state.team[seat].place
    company = [other for other, member in enumerate(state.team) if member.place == place]
    centres = _pawns_on(camera, state, place)
    return camera.at(place) + Vector2(centres[company.index(seat)]) * camera.site


def bodies_on(camera: Camera, state: State, place: int) -> Iterator[Box]:
    """What the pieces on a location cover, from its centre."""
    names = camera.names_near.get(place, ())
    for points, body in (
        (_pawns_on(camera, state, place), PAWN_BODY),
        (_nudged(SHOGGOTH_FEET, SHOGGOTH_BODY, names)[: state.shoggoths.count(place)], SHOGGOTH_BODY),
        (_nudged(CULTIST_FEET, CULTIST_BODY, names)[: state.cultists[place]], CULTIST_BODY),
        (
            [_warning_centre(names, state.cultists[place] > 0)]
            * (state.cultists[place] > 2 or place in state.shoggoths),
            WARNING_BODY,
        ),
    ):
        yield from ((x + body[0], y + body[1], body[2], body[3]) for x, y in points)


def draw_cultist(canvas: Canvas, feet: Point, site: float, motion: str, progress: float) -> FRect:
    """Gives the box that a click finds."""
    height = site * CULTIST_HEIGHT
    canvas.put(
        art.frame(f"cultist_{motion}", progress, canvas.px(height)), (feet[0], feet[1] - height * 0.4375)
    )
    return around((feet[0], feet[1] - height * 0.42), site * 0.24, height * 0.88)


def draw_shoggoth(
    canvas: Canvas, feet: Point, site: float, motion: str, progress: float, mirrored: bool = False
) -> FRect:
    side = site * SHOGGOTH_SIDE
    picture = art.frame(f"shoggoth_{motion}", progress, canvas.px(side), mirrored)
    canvas.put(picture, (feet[0], feet[1] - side * 0.379))
    return around((feet[0], feet[1] - side * 0.27), side * 0.58, side * 0.56)


def draw_pawn(canvas: Canvas, state: State, seat: int, centre: Point, site: float) -> FRect:
    member, side = state.team[seat], site * PAWN_SIDE
    if seat == state.active:
        side *= 1.14
        canvas.glow(centre, (side * 1.7, side * 1.7), "#fff6cf", core=0.55)
        canvas.disc(centre, side * 1.2, theme.INK)
        canvas.disc(centre, side * 1.15, "#ffc933")
    for colour, size in (theme.INK, 0.62), (theme.ROLE_COLOURS[member.role], 0.48):
        pin = shapes.polygon((canvas.px(side * size), canvas.px(side * size * 0.8)), colour, _PIN)
        canvas.put(pin, (centre[0], centre[1] + side * (0.32 + size * 0.4)))
    widgets.portrait(canvas, member.role, member.sanity > 0, centre, side)
    return around(centre, side * 0.9, side * 0.9)


def draw_gate(canvas: Canvas, centre: Vector2, site: float, place: int) -> None:
    picture = art.frame("gate", canvas.time / 2 + place * 0.3, canvas.px(site * GATE_SIDE))
    canvas.put(picture, centre - Vector2(0, site * GATE_RISE))


def draw_seal(canvas: Canvas, centre: Vector2, site: float, alpha: float = 1) -> None:
    canvas.picture("pieces/seal", around(centre, site * SEAL_SIDE, site * SEAL_SIDE), alpha=alpha)


def strips(canvas: Canvas, site: float) -> list[tuple[str, int]]:
    """Those that may not be on the board yet, each with its height."""
    cultist, shoggoth = canvas.px(site * CULTIST_HEIGHT), canvas.px(site * SHOGGOTH_SIDE)
    return [
        *((f"cultist_{motion}", cultist) for motion in ("rise", "burn")),
        *((f"shoggoth_{motion}", shoggoth) for motion in ("rise", "crawl", "die", "idle")),
    ]


def draw_marker(canvas: Canvas, tip: Vector2, site: float, turn: int = 0) -> None:
    """A bobbing arrow that says: click here. It points down, unless turned by so many degrees."""
    heading = Vector2(0, 1).rotate(turn)
    centre = tip - heading * site * (0.2 + 0.05 * math.sin(canvas.time * 5))
    middle = Vector2(0.5, 0.5)
    corners = tuple((x, y) for x, y in (middle + (corner - middle).rotate(turn) for corner in _PIN))
    for colour, size in (theme.INK, 0.46), ("#ffd23f", 0.32):
        side = canvas.px(site * size)
        canvas.put(shapes.polygon((side, side), colour, corners), centre + heading * site * size * 0.2)


def draw_warning(canvas: Canvas, centre: Vector2, site: float) -> None:
    """A shape as well as a colour, for a place that is one card from a ritual."""
    canvas.disc(centre, site * WARNING_SIDE, theme.WHITE)
    canvas.disc(centre, site * 0.32, "#b5160d")
    canvas.icon("warning", centre - Vector2(0, site * 0.01), site * 0.23, theme.WHITE)
