"""An ivory die, seen from just above and to the right of face on. The faces that succeed have gold pips."""

import numpy as np
from PIL import Image

from tools.art.common.colour import GAMMA, cover, linear, to_image
from tools.art.common.fields import Field, blur, floats, grid, ramp, resized, unit
from tools.art.common.noise import fractal
from tools.art.tokens.cutout import SIDE

CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    1: ((0, 0),),
    2: CORNERS[2:],
    3: (*CORNERS[2:], (0, 0)),
    4: CORNERS,
    5: (*CORNERS, (0, 0)),
    6: (*CORNERS, (-1, 0), (1, 0)),
}
LOWEST_GOLD = 5
ROUNDING = 0.24
TILT = 0.075
# Rows are the picture's right, down and out, in the die's own frame.
VIEW = unit(floats([[1, 0, -TILT], [TILT**2, 1, TILT], [TILT, -TILT, 1]]))
LAMP = unit(floats((-0.5, -0.6, 0.65)))


def _beyond_core(point: Field) -> Field:
    """A rounded cube is all that lies within `ROUNDING` of a smaller, sharp one."""
    return np.asarray(point - point.clip(ROUNDING - 1, 1 - ROUNDING))


def _surface(side: int) -> tuple[Field, Field]:
    """Where each pixel's ray meets the die, and by how much it misses."""
    x, y = (axis / side * 2.3 - 1.15 for axis in grid((side, side)))
    point = np.dstack([x, y, np.full_like(x, 1.2)]) @ VIEW
    miss = np.full_like(x, 9)
    for _ in range(30):
        away = np.linalg.norm(_beyond_core(point), axis=2) - ROUNDING
        miss = np.minimum(miss, away)
        point -= np.minimum(away, 0.25)[..., None] * VIEW[2]
    return point, miss


def die(pips: int) -> Image.Image:
    shape, gold = (SIDE * 2, SIDE * 2), pips >= LOWEST_GOLD
    point, miss = _surface(SIDE * 2)
    normal = unit(_beyond_core(point))
    colour = np.zeros_like(point) + linear("#f2e4c4")
    cover(colour, linear("#c8a468"), 0.2 * ramp(fractal(shape, 9, pips, 3, 14), -0.5, 2))
    cover(colour, linear("#b88c50"), ramp(normal[..., 2], 1.02, 0.3) * 0.45)
    radius, sheen = (0.3 if pips == 1 else 0.215), np.full(shape, 0.3)
    for across, down in PIPS[pips]:
        offset = (point[..., :2] - (across * 0.47, down * 0.51)) / radius
        reach = np.linalg.norm(offset, axis=2)
        hollow = ramp(reach, 0.97, 0.91)
        cover(colour, linear("#8c6838"), ramp(reach, 1.35, 0.9) * 0.4)
        cover(colour, linear("#1d120c"), ramp(reach, 1.06, 1))
        if gold:
            cover(colour, linear("#eba414"), ramp(reach, 0.86, 0.8))
        sheen += hollow * (0.6 if gold else -0.2)
        # Gold is a domed stud; black is a painted pit.
        normal[..., :2] += offset * hollow[..., None] * (0.9 if gold else -0.9)
    normal = unit(normal) @ VIEW.T
    light = colour * (0.16 + 1.9 * (normal @ LAMP).clip(0) ** 1.5)[..., None]
    light *= (1 - 0.16 * (point[..., 0] + point[..., 1]).clip(-2, 2))[..., None]
    light += (sheen * 3 * (normal @ unit(LAMP + floats((0, 0, 1)))).clip(0) ** 70)[..., None]
    light += ramp(normal[..., 0], 0.6, 1)[..., None] * linear("#b8d0f0", 0.16)
    solid = blur(miss < 0.004, 1)
    tone = (1 - np.exp(-1.5 * light.clip(0))) ** (1 / GAMMA) * solid[..., None]
    return to_image(
        resized(np.dstack([np.maximum(tone, 0.07), ramp(blur(solid, 4), 0.03, 0.15)]), (SIDE, SIDE))
    )
