"""The sheet itself: fibre, foxing, folds, stains, lamplight and a scorched edge."""

import random

import numpy as np

from tools.art.common.colour import rgb
from tools.art.common.fields import Field, Size, blur, floats, grid, ramp
from tools.art.common.noise import clouds
from tools.art.common.palette import NIGHT
from tools.art.common.svg import layer, line, oval, shape
from tools.art.survey.geography import SIZE
from tools.art.survey.pen import cover, fine, glaze, inked, shine


def blank(size: Size) -> Field:
    canvas = fine(np.tile(rgb("#e0d0a8"), (size[1], size[0], 1)))
    glaze(canvas, "#c9a572", ramp(clouds(size, 420, 10, 7), -1, 2.6) * 0.45)
    return canvas


def _stain(canvas: Field, size: Size) -> None:
    x, y = grid(size)
    damp = clouds(size, 520, 11, 7)
    glaze(canvas, "#a8804c", ramp(damp, 1.38, 1.42) * (0.05 + 0.16 * ramp(damp, 1.6, 1.4)))
    ragged = clouds(size, 60, 12)
    for cup_x, cup_y in (1400, 1650), (1428, 1634), (170, 330):
        ring = np.abs(np.hypot(x - cup_x, y - cup_y) - 104 + ragged)
        glaze(canvas, "#8a5c30", ramp(ring, 6, 1) * ramp(ragged, -1.2, 1.5) * 0.22)
    rng = random.Random(13)
    spots = []
    for _ in range(60):
        cx, cy = rng.uniform(0, size[0]), rng.uniform(0, size[1])
        for _ in range(rng.randint(2, 12)):
            spot = oval(rng.gauss(cx, 30), rng.gauss(cy, 30), 1 + rng.expovariate(0.6))
            spots.append(shape(spot, "#000", opacity=rng.uniform(0.1, 0.5)))
    glaze(canvas, "#8a5c30", blur(layer("".join(spots), size)[1], 1.3) * 0.6)


def _fold(canvas: Field, size: Size) -> None:
    x, y = grid(size)
    wander, wear = clouds(size, 200, 14) * 1.1, ramp(clouds(size, 22, 15, 3), -1, 1.4)
    for across in [x - size[0] * quarter / 4 for quarter in (1, 2, 3)] + [y - size[1] / 2]:
        offset = across + wander
        distance = np.abs(offset)
        slope = np.tanh(offset / 2) * (np.exp(-distance / 110) * 0.035 + np.exp(-distance / 7) * 0.05)
        canvas *= fine(1 - slope)[..., None]
        cover(canvas, "#e6d9b8", ramp(distance, 3, 0) * wear * 0.4)


def _scorch(canvas: Field, size: Size) -> None:
    x, y = grid(size)
    inside = floats(np.minimum(np.minimum(x, size[0] - 1 - x), np.minimum(y, size[1] - 1 - y)))
    ragged = blur(inside, 12) + clouds(size, 110, 16, 6) * 4.5
    glaze(canvas, "#9c7444", ramp(ragged + clouds(size, 70, 17) * 12, 130, 10) * 0.5)
    glaze(canvas, "#4a2a14", ramp(ragged, 50, 12) ** 1.5)
    shine(canvas, "#6a4c2c", ramp(np.abs(ragged - 16), 2, 0) * 0.16)
    cover(canvas, NIGHT, np.maximum(ramp(ragged, 16, 12), ramp(inside, 9, 3)))


def age(canvas: Field) -> None:
    size = SIZE
    x, y = grid(size)
    neat_line = f"M46,46H{size[0] - 46}V{size[1] - 46}H46Z"
    inner_line = f"M53,53H{size[0] - 53}V{size[1] - 53}H53Z"
    scale_bars = f"M49.5,49.5H{size[0] - 49.5}V{size[1] - 49.5}H49.5Z"
    frame = (
        line(neat_line, "#000", 1.8) + line(inner_line, "#000") + line(scale_bars, "#000", 5, 0.6, "75 85")
    )
    glaze(canvas, "#4a3622", inked(frame)[1] * 0.34)
    _stain(canvas, size)
    _fold(canvas, size)
    cockle = np.gradient(clouds(size, 170, 18, 4), axis=1)
    tooth = clouds(size, 3, 19, 2) * 0.014 + clouds(size, 2, 20, 1, stretch=7) * 0.007
    canvas *= fine(1 + cockle * 0.7 + tooth)[..., None]
    from_lamp = np.hypot((x / size[0] - 0.44) * 1.1, y / size[1] - 0.44)
    glaze(canvas, "#9a917f", ramp(from_lamp, 0.2, 0.95) * 0.62)
    _scorch(canvas, size)
