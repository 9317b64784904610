"""The ground: each town's wash, shaded relief with its contours, and the surveyor's lines."""

import numpy as np
from scipy import ndimage

from tools.art.common.curves import curve
from tools.art.common.fields import Field, blur, floats, grid, ramp, resized
from tools.art.common.noise import clouds
from tools.art.common.svg import line, oval, shape
from tools.art.survey.geography import NORTH_BOUNDARY, SIZE, SOUTH_BOUNDARY, Geography
from tools.art.survey.pen import fine, glaze, inked

SEPIA = "#4f3a26"
# Glazes that come out as the towns' colours once the yellow paper shows through.
WASHES = {"arkham": "#5f9a7c", "innsmouth": "#7458d4", "kingsport": "#c4565a", "dunwich": "#e0b040"}


def wash(canvas: Field, geography: Geography) -> None:
    wobble = clouds(SIZE, 40, 30)
    dry = ramp(geography.shore, -7, -4)
    blooms = clouds(SIZE, 300, 31, 7)
    backruns = ramp(blooms, 0.55, 0.6) * ramp(blooms, 1.1, 0.55) - ramp(blooms, 0.7, 1.8)
    body = 0.29 + clouds(SIZE, 240, 32, 6) * 0.04 + backruns * 0.07 + clouds(SIZE, 4, 33, 2) * 0.016
    for town, colour in WASHES.items():
        region = geography.towns[town] * dry
        wetted = ramp(blur(region, 9) + wobble * 0.045, 0.55, 0.66)
        pooling = (1 - blur(wetted, 52)) * 0.72 + (1 - blur(wetted, 4)) * 0.55
        glaze(canvas, colour, wetted * (body + pooling) * ramp(geography.shore, -1, 1))


def relief(canvas: Field, geography: Geography) -> None:
    lowland = blur(ramp(geography.shore, 0, 330), 30)
    rugged = 1 - 0.6 * blur(geography.towns["innsmouth"], 90)
    height = blur(floats(lowland * rugged * (3 + clouds(SIZE, 330, 34, 4))), 4)
    down, across = np.gradient(height)
    slope = np.hypot(across, down) + 1e-4
    clear = (0.4 + 0.6 * geography.room) * ramp(geography.shore, 12, 40)
    canvas *= fine(1 + np.tanh((across + down) * 32) * 0.085 * clear)[..., None]
    for interval, width, strength in (0.3, 1.6, 0.22), (1.5, 2.2, 0.16):
        gap = np.abs(fine(height) % interval - interval / 2) / fine(slope)
        glaze(canvas, SEPIA, ramp(gap, width, 0.2) * strength * fine(clear))


def _sea_cliffs(canvas: Field, geography: Geography) -> None:
    """Hachures that fall from a broken brow to Kingsport's shore."""
    inland = blur(floats(ndimage.distance_transform_edt(geography.sea[::4, ::4] < 0.5)), 1)
    height = resized(inland * 4, SIZE[::-1]) / (34 + clouds(SIZE, 30, 35, 3) * 5)
    cliff = geography.towns["kingsport"] * ramp(geography.shore, 0, 2) * (0.35 + 0.65 * geography.room)
    strokes = ramp(clouds(SIZE, 2.5, 36, 1, stretch=12), 0, 0.8)
    face = ramp(height, 1.03, 0.97) * (0.15 + strokes * 0.6 * ramp(height, -0.4, 1))
    glaze(canvas, SEPIA, cliff * (face + ramp(np.abs(height - 1), 0.07, 0) * 0.4))


def paint(canvas: Field, geography: Geography) -> None:
    wash(canvas, geography)
    relief(canvas, geography)
    _sea_cliffs(canvas, geography)
    x, y = map(fine, grid(SIZE))
    graticule = np.minimum(np.abs(x % 400 - 200), np.abs(y % 400 - 300))
    glaze(canvas, SEPIA, ramp(graticule, 1.6, 0) * 0.12)
    marks = []
    for boundary in NORTH_BOUNDARY, SOUTH_BOUNDARY:
        marks.append(line(curve(boundary, 120), "#000", 5.5, dashes="0.1 14"))
        marks += [shape(oval(*stone, 7), "none", "#000", 1.8) for stone in boundary[1:-1:2]]
    glaze(canvas, SEPIA, inked("".join(marks))[1] * 0.8)
