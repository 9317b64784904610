"""Scatter each town's scenery over the ground that the game leaves free."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np

from tools.art.common.curves import Point, curve
from tools.art.common.fields import Field, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import line, place, shape
from tools.art.survey import glyphs
from tools.art.survey.geography import BROOKS, SIZE, Geography
from tools.art.survey.pen import fine, glaze, inked

Glyph = Callable[[Random], str]

CROWNED_HILLS = [(590, 1085), (1250, 1085), (130, 1380), (800, 1660), (1400, 1570)]
HILLS = [(500, 1030), (690, 1010), (1350, 1110), (1160, 1020), (1440, 1130), (235, 1350), (90, 1320), (1330, 1660), (570, 1610), (1290, 1730), (1130, 1290), (690, 1630)]  # fmt: skip
CRAGS = [(2560, 1290), (2640, 1275), (2030, 1065), (2100, 990), (1690, 1090), (2300, 1620), (2210, 1640), (1640, 1420), (2470, 1190)]  # fmt: skip
ORCHARDS = [(200, 330), (730, 150), (1060, 760), (1280, 300)]
HAMLETS = [(510, 650), (760, 430), (1010, 470), (1420, 800), (110, 450), (1430, 420), (2020, 620), (2430, 130), (2590, 440), (1960, 190), (2600, 780), (2120, 740), (2420, 400), (2020, 1400), (2560, 1440), (2080, 1210), (800, 1380), (1500, 250)]  # fmt: skip


class Plot:
    """The glyphs placed so far, which later ones must keep clear of."""

    def __init__(self, geography: Geography) -> None:
        self.geography = geography
        self.rng = Random(40)
        self.brooks = np.concatenate([curve(brook) for brook in BROOKS])
        self.placed: list[tuple[float, float, float, str]] = []

    def put(self, glyph: Glyph, x: float, y: float, radius: float, scale: float = 1) -> None:
        self.placed.append((x, y, radius, place(glyph(self.rng), x, y, scale * self.rng.uniform(0.9, 1.15))))

    def offer(self, glyph: Glyph, x: float, y: float, radius: float, scale: float = 1) -> None:
        if not self.geography.has_room(x, y - 16, self.rng.uniform(0.4, 0.9), shore=34):
            return
        if np.hypot(*(self.brooks - (x, y - 14)).T).min() < radius + 8:
            return
        if all(math.hypot(x - px, (y - py + pr / 3) * 1.3) > radius + pr for px, py, pr, _ in self.placed):
            self.put(glyph, x, y, radius, scale)

    def drawing(self) -> str:
        return "".join(glyph for *_, glyph in sorted(self.placed, key=lambda item: item[1]))


def _settle(plot: Plot) -> None:
    for x, y in CROWNED_HILLS:
        plot.put(partial(glyphs.hill, crowned=True), x, y, 66, 1.25)
    for x, y in HILLS:
        plot.put(glyphs.hill, x, y, 56)
    for x, y in CRAGS:
        plot.put(glyphs.crag, x, y, 52)
    for x, y in ORCHARDS:
        for row in range(-2, 2):
            for column in range(-3, 3):
                spot = x + column * 36 + row * 15, y + row * 34 - column * 6
                plot.offer(partial(glyphs.tree, fruit=True), *spot, 12, 0.85)
    for x, y in HAMLETS:
        town = plot.geography.town_at(x, y)
        house = partial(glyphs.house, rotten=town == "innsmouth", gambrel=town in {"arkham", "dunwich"})
        for _ in range(26 if town == "arkham" else 12):
            plot.offer(house, plot.rng.gauss(x, 48), plot.rng.gauss(y, 36), 22, 1.05)


def _grow(plot: Plot) -> None:
    woodland = clouds(SIZE, 210, 41, 2)
    for _ in range(11000):
        x, y = plot.rng.uniform(40, 3000), plot.rng.uniform(80, 1770)
        town, density, luck = plot.geography.town_at(x, y), woodland[int(y), int(x)], plot.rng.random()
        if town == "innsmouth":
            if luck < 0.12:
                plot.offer(glyphs.pool, x, y, 30)
            elif luck < 0.15:
                plot.offer(glyphs.dead_tree, x, y, 18)
            elif luck < 0.8:
                plot.offer(glyphs.reeds, x, y, 15)
        elif density > {"arkham": 0.35, "kingsport": -0.1, "dunwich": 1.1}[town]:
            plot.offer(glyphs.pine if town == "kingsport" else glyphs.tree, x, y, 10)
        elif luck < 0.22:
            plot.offer(glyphs.grass, x, y, 12)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _fields(plot: Plot) -> Iterator[str]:
    """Dunwich's walled fields, a warped patchwork with the furrows turning from one to the next."""
    rng = Random(42)
    corners = {
        (column, row): (
            column * 84 - row * 26 + 26 * math.sin(row * 0.7) + rng.uniform(-12, 12),
            760 + row * 54 + column * 9 + 20 * math.sin(column * 0.6) + rng.uniform(-8, 8),
        )
        for column in range(28)
        for row in range(20)
    }
    for column in range(27):
        for row in range(19):
            quad = [corners[column + dx, row + dy] for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
            x, y = _between(quad[0], quad[2], 0.5)
            if plot.geography.town_at(x, y) != "dunwich" or not plot.geography.has_room(x, y, 0.3, 62):
                continue
            if rng.random() < 0.15 or any(
                math.hypot(x - hx, y - hy) < 70 for hx, hy in HILLS + CROWNED_HILLS
            ):
                continue
            yield shape(quad, rng.choice(["#fff", "#efe4c8", "#e2e4c4", "#e9d8bd"]), "#a08c70", 1.2)
            a, b, c, d = quad if rng.random() < 0.5 else quad[1:] + quad[:1]
            count, dashes = int(math.dist(a, d) / 7), rng.choice(["none", "none", "1 5", "7 4"])
            for share in ((furrow + 1) / (count + 1) for furrow in range(count)):
                ends = _between(a, d, share), _between(b, c, share)
                yield line([_between(*ends, 0.07), _between(*ends, 0.93)], glyphs.SEPIA, 0.9, 0.42, dashes)


def paint(canvas: Field, geography: Geography) -> None:
    plot = Plot(geography)
    _settle(plot)
    _grow(plot)
    colour, coverage = inked(glyphs.DEFINITIONS + "".join(_fields(plot)) + plot.drawing())
    glaze(canvas, colour, coverage * fine((0.14 + 0.56 * geography.room) * ramp(geography.shore, 0, 8)))
