"""Where pieces stand on a location, and how they are drawn. Offsets are in locations' widths."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.state import State
from game.ui import art, shapes, theme, widgets
from game.ui.board.camera import Camera
from game.ui.canvas import Canvas, around

CULTIST_HEIGHT = 0.62
SHOGGOTH_SIDE = 0.8
PAWN_SIDE = 0.45
GATE_SIDE, GATE_RISE = 1.36, 0.1
SEAL_SIDE = 0.6
CULTIST_FEET = ((0.43, 0.39), (0.63, 0.26), (0.82, 0.39))
SHOGGOTH_FEET = ((-0.56, 0.4), (-0.86, 0.08), (-0.1, 0.41))
PAWN_CENTRES = ((-0.4, -0.36), (0.4, -0.46), (0.0, -0.56), (-0.84, -0.54))
_PIN = ((0.0, 0.0), (1.0, 0.0), (0.5, 1.0))


def cultist_feet(camera: Camera, place: int, index: int) -> Vector2:
    return camera.at(place) + Vector2(CULTIST_FEET[index]) * camera.site


def shoggoth_feet(camera: Camera, place: int, index: int) -> Vector2:
    return camera.at(place) + Vector2(SHOGGOTH_FEET[index]) * camera.site


def pawn_centre(camera: Camera, state: State, seat: int) -> Vector2:
    place = state.team[seat].place
    index = sum(member.place == place for member in state.team[:seat])
    return camera.at(place) + Vector2(PAWN_CENTRES[index]) * camera.site


def draw_cultist(canvas: Canvas, feet: Point, site: float, motion: str, progress: float) -> FRect:
    """Gives the box that a click finds."""
    height = site * CULTIST_HEIGHT
    canvas.put(
        art.frame(f"cultist_{motion}", progress, canvas.px(height)), (feet[0], feet[1] - height * 0.4375)
    )
    return around((feet[0], feet[1] - height * 0.42), site * 0.22, height * 0.88)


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
        canvas.glow(centre, (side * 1.75, side * 1.75), "#fff6cf", core=0.55)
    for colour, size in (theme.INK, 0.62), (theme.ROLE_COLOURS[member.role], 0.48):
        pin = shapes.polygon((canvas.px(side * size), canvas.px(side * size * 0.8)), colour, _PIN)
        canvas.put(pin, (centre[0], centre[1] + side * (0.32 + size * 0.4)))
    widgets.portrait(canvas, member.role, member.sanity > 0, centre, side)
    return around(centre, side * 0.9, side * 0.9)


def draw_gate(canvas: Canvas, centre: Vector2, site: float, place: int, share: float = 1) -> None:
    picture = art.frame("gate", canvas.time / 2 + place * 0.3, canvas.px(site * GATE_SIDE * share))
    canvas.put(picture, centre - Vector2(0, site * GATE_RISE))


def draw_seal(canvas: Canvas, centre: Vector2, site: float, alpha: float = 1) -> None:
    canvas.picture("pieces/seal", around(centre, site * SEAL_SIDE, site * SEAL_SIDE), alpha=alpha)
