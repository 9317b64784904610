"""The ground: its washes, hachured slopes, gorges and water, and where it has been blighted."""

import math
from random import Random

import numpy as np
from scipy import ndimage

from tools.art.common.colour import gradient
from tools.art.common.curves import Point
from tools.art.common.fields import Field, bell, blur, floats, grid, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import line, place, shape, swell
from tools.art.survey.geography import SIZE, mask
from tools.art.survey.land import SEPIA
from tools.art.survey.pen import cover, glaze
from tools.art.uplands.country import GORGES, WIDTH, Country

SUMMITS = {"Sentinel Hill": (250, 5.0), "Wizard's Hill": (170, 3.2), "Whateley Farm": (190, 1.8)}


def _from(centre: Point, squash: float = 0.8) -> Field:
    x, y = grid(SIZE)
    return np.hypot(x - centre[0], (y - centre[1]) / squash)


def _wash(canvas: Field, country: Country) -> None:
    """Moss in the backwoods, heather on the heights, and the towns' ochre where the village's fields begin."""
    x, y = grid(SIZE)
    blooms = clouds(SIZE, 260, 82, 7)
    eastward = x + (y - 900) * 0.42 + clouds(SIZE, 240, 83, 5) * 70
    colour = gradient(eastward, {300: "#3f8078", 950: "#5c8c6c", 1450: "#a49a50", 2050: "#dc9c40"})
    backruns = ramp(blooms, 0.55, 0.6) * ramp(blooms, 1.1, 0.55) - ramp(blooms, 0.7, 1.8)
    summit = _from(country.sites["Sentinel Hill"])
    cover(colour, "#5c5094", ramp(summit + blooms * 36, 470, 200))
    wetted = 1 - ramp(country.heath, 0.4, 0.46)
    pooling = (1 - blur(wetted, 40)) * 0.5 + (1 - blur(wetted, 4)) * 0.4
    body = 0.35 + backruns * 0.08 + clouds(SIZE, 4, 84, 2) * 0.016 + pooling
    glaze(canvas, colour, wetted * body * (0.4 + 0.6 * ramp(summit, 60, 250)))


def _hachures(height: Field, room: Field) -> str:
    """Rows of short strokes down the fall of the land, heavier where it is steep and away from the lamp."""
    rng, strokes = Random(85), []
    down, across = np.gradient(height)
    slope = np.hypot(across, down) + 1e-6
    rows, columns = np.nonzero((np.abs(height % 0.3 - 0.15) < slope * 0.6) & (slope > 0.0062))
    taken = np.zeros(height.shape, bool)
    for y, x in zip(rows.tolist(), columns.tolist(), strict=True):
        if taken[y, x] or x > WIDTH:
            continue
        taken[max(y - 5, 0) : y + 6, max(x - 5, 0) : x + 6] = True
        dx, dy = -across[y, x] / slope[y, x], -down[y, x] / slope[y, x]
        length = min(0.26 / slope[y, x], 30) * rng.uniform(0.8, 1)
        weight = min(slope[y, x] * 62, 1.3) * (1.15 + (dx + dy) * 0.42)
        outline = [(x - dy * weight, y + dx * weight), (x + dx * length, y + dy * length), (x + dy * weight, y - dx * weight)]  # fmt: skip
        strokes.append(shape(outline, "#000", opacity=0.6 + 0.4 * room[y, x]))
    return "".join(strokes)


def _relief(canvas: Field, country: Country) -> None:
    height = clouds(SIZE, 300, 86, 3) * 0.42 * (1 - country.heath * 0.8) - blur(country.brook, 70) * 5
    for name, (reach, rise) in SUMMITS.items():
        east, south = country.sites[name]
        height += bell(_from((east, south + 30)), 0, reach) * rise
    height = floats(ndimage.gaussian_filter(blur(height, 8), 3))
    down, across = np.gradient(height)
    canvas *= (1 + np.tanh((across + down) * 44) * 0.17)[..., None]
    gap = np.abs(height % 0.3 - 0.15) / (np.hypot(across, down) + 1e-4)
    glaze(canvas, SEPIA, ramp(gap, 1.5, 0.2) * 0.2)
    glaze(canvas, SEPIA, mask(_hachures(height, country.room)) * 0.62)
    x, y = grid(SIZE)
    glaze(canvas, SEPIA, ramp(np.minimum(np.abs(x % 400 - 200), np.abs(y % 400 - 300)), 1.6, 0) * 0.12)


def _gorges(canvas: Field, country: Country) -> None:
    """Seen a little from the south, so that the north wall shows its fluted face."""
    inside = country.gorges > 0.5
    fall = np.zeros(inside.shape, np.float32)
    for row in range(1, len(fall)):
        fall[row] = (fall[row - 1] + 1) * inside[row]
    brink = floats(ndimage.distance_transform_edt(inside))
    flutes = ramp(clouds(SIZE[::-1], 4, 87, 2, stretch=14).T, -0.2, 0.9)
    cover(canvas, "#9c8460", country.gorges * 0.85)
    glaze(canvas, "#4a3826", country.gorges * flutes * 0.5)
    glaze(canvas, "#2c302c", country.gorges * (0.2 + ramp(fall + brink * 0.5 + flutes * 12, 10, 80) * 0.66))
    threads = mask("".join(shape(swell(gorge, [0, 4, 5, 4, 0], 200), "#000") for gorge in GORGES))
    cover(canvas, "#7fa4a8", np.roll(threads, 14, axis=0) * ramp(brink, 4, 10) * 0.5)
    glaze(canvas, SEPIA, blur(country.gorges, 16) * (1 - country.gorges) * 0.6)
    glaze(canvas, "#2c2016", ramp(np.abs(blur(country.gorges, 1.6) - 0.5), 0.42, 0.1) * 0.8)


def brook(canvas: Field, country: Country) -> None:
    wet = blur(country.brook, 4) + clouds(SIZE, 26, 88, 2) * 0.07 > 0.5
    depth = blur(floats(ndimage.distance_transform_edt(wet) - ndimage.distance_transform_edt(~wet)), 1.2)
    cover(canvas, "#84a098", ramp(depth, -1, 1) * 0.92)
    glaze(canvas, "#1b3438", ramp(np.abs(depth - 6), 1.5, 0.2) * 0.4)
    glaze(canvas, "#33281c", ramp(np.abs(depth), 2.4, 0.6) * 0.8)


def paint(canvas: Field, country: Country) -> None:
    _wash(canvas, country)
    _relief(canvas, country)
    _gorges(canvas, country)


def _crack(rng: Random, x: float, y: float, heading: float, weight: float) -> str:
    parts = []
    while weight > 0.5:
        heading += rng.uniform(-0.55, 0.55)
        reach = rng.uniform(10, 22)
        end = x + math.cos(heading) * reach, y + math.sin(heading) * reach * 0.7
        parts.append(line([(x, y), end], "#000", weight))
        (x, y), weight = end, weight * 0.88
        if rng.random() < 0.22:
            parts.append(_crack(rng, x, y, heading + rng.choice([-1, 1]), weight * 0.7))
    return "".join(parts)


def _whirl(rng: Random) -> str:
    """Furrows that wind in to the origin."""
    furrows = []
    for _ in range(46):
        start, reach = rng.uniform(0, math.tau), rng.uniform(120, 200)
        turns = [(start + step * 0.3, reach * 0.85**step) for step in range(rng.randint(4, 9))]
        furrow = [(math.cos(turn) * radius, math.sin(turn) * radius) for turn, radius in turns]
        furrows.append(shape(swell(furrow, [0.2, rng.uniform(2, 6), 0.4]), "#000"))
    return "".join(furrows)


def blight(canvas: Field, country: Country) -> None:
    """The heath has lost all its colour, and the vortices have burnt the very paper."""
    rng, ragged = Random(89), clouds(SIZE, 34, 90, 4)
    grey = canvas.mean(-1, keepdims=True) * floats([0.9, 0.885, 0.87]) * (1 + ragged[..., None] * 0.022)
    cover(canvas, grey, ramp(country.heath, 0.36, 0.6))
    glaze(canvas, "#4c484c", bell(country.heath, 0.47, 0.13) * 0.42)
    glaze(canvas, "#38343c", ramp(clouds(SIZE, 3, 91, 1) + ragged * 0.3, 1.5, 2.2) * country.heath * 0.45)
    cracks = [
        _crack(rng, x + math.cos(heading) * 100, y + 60 + math.sin(heading) * 60, heading, 4.6)
        for x, y in (country.sites["Blasted Heath"], country.sites["Gardners' Place"])
        for heading in np.linspace(0, math.tau, 11, endpoint=False)
    ]
    glaze(canvas, "#2c2834", mask("".join(cracks)) * ramp(country.heath, 0.3, 0.6) * 0.7)
    for centre in country.vortices:
        reach = _from(centre, 0.62) + ragged * 9
        glaze(canvas, "#8a5c30", ramp(reach, 215, 90) * 0.7)
        glaze(canvas, "#30241e", ramp(reach, 150, 30) * 0.85)
    whirls = "".join(place(_whirl(rng), *centre, squash=0.62) for centre in country.vortices)
    glaze(canvas, "#2c2016", mask(whirls) * 0.55)
