"""Ranges of domed hills, with the forest, fields and ruins between them."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from tools.art.common.curves import ellipse
from tools.art.common.fields import Field, blur, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import line, place, shape
from tools.art.survey import glyphs
from tools.art.survey.geography import SIZE
from tools.art.survey.pen import cover, glaze, inked
from tools.art.survey.scenery import Glyph
from tools.art.uplands.country import WIDTH, Country

# Where each stands, and how large.
CROWNED = [(1230, 540, 1.25), (140, 935, 1.3), (1500, 1400, 1.8), (2260, 1760, 1.4), (560, 480, 1.2)]
DOMES = [
    (110, 190, 1.3), (190, 125, 0.9), (520, 115, 0.9), (900, 125, 1.0), (120, 370, 1.0), (1470, 140, 1.1), (1500, 400, 1.3),
    (1330, 470, 0.9), (1780, 540, 0.9), (560, 740, 1.1), (660, 790, 1.3), (290, 950, 1.0), (420, 490, 1.0),
    (1350, 1350, 1.15), (1600, 1300, 1.1), (1220, 1380, 1.1), (2110, 1780, 0.9), (2335, 1670, 1.0),
    (120, 1750, 1.3), (110, 1500, 1.1), (1190, 1770, 1.1), (1580, 1640, 1.0), (1330, 1775, 0.9),
    (2310, 420, 1.25), (2230, 365, 0.9), (2090, 385, 1.0), (1740, 190, 0.7), (540, 1760, 0.9),
]  # fmt: skip
CRAGS = [(100, 780), (2110, 1500)]
# Darker on the side away from the lamp than the valley's hills.
DOME_SHADING = '<linearGradient id="dome" x2="1" y2=".2"><stop offset=".25" stop-color="#fff"/><stop offset=".6" stop-color="#cdc2a4"/><stop offset=".9" stop-color="#7f7466"/></linearGradient>'
HAMLETS = [(2010, 900), (2270, 970), (2290, 1380), (1800, 1250)]
RUINS = [(560, 1220), (150, 1300), (1000, 1440), (470, 1400)]


class Plot:
    """The glyphs placed so far, which later ones must keep clear of."""

    def __init__(self, country: Country) -> None:
        self.rng = Random(92)
        self.free = country.room * ramp(blur(country.gorges + country.brook, 14), 0.2, 0.03)
        self.placed: list[tuple[float, float, float, str]] = []

    def put(self, glyph: Glyph, x: float, y: float, radius: float, scale: float = 1) -> None:
        self.placed.append((x, y, radius, place(glyph(self.rng), x, y, scale)))

    def has_room(self, x: float, y: float, radius: float) -> bool:
        return bool(self.free[int(y) - 14, int(x)] > self.rng.uniform(0.5, 0.9)) and all(
            math.hypot(x - px, (y - py + pr / 2.2) * 1.4) > radius + pr for px, py, pr, _ in self.placed
        )

    def offer(self, glyph: Glyph, x: float, y: float, radius: float, scale: float = 1) -> None:
        if self.has_room(x, y, radius):
            self.put(glyph, x, y, radius, scale * self.rng.uniform(0.9, 1.2))


def _menhir(rng: Random) -> str:
    tall = rng.uniform(26, 40)
    stone = shape(f"M-8,0l1,{6 - tall} 6,-6 7,4 3,{tall - 4}q-8,4 -17,0Z", glyphs.LIT, glyphs.SEPIA, 1.6)
    shade = shape(f"M2,1l-1,{3 - tall} 5,0 3,{tall - 4}l16,5 -8,3Z", glyphs.SEPIA, opacity=0.55)
    return place(stone + shade, 0, 0, turn=rng.uniform(-9, 9))


def _settle(plot: Plot, country: Country) -> None:
    for x, y, size in CROWNED:
        plot.put(partial(glyphs.hill, crowned=True), x, y, 62 * size, size)
    for x, y, size in DOMES:
        plot.put(glyphs.hill, x, y, 58 * size, size)
    summit_x, summit_y = country.sites["Sentinel Hill"]
    for x, y in ellipse(summit_x, summit_y + 50, 290, 215, np.arange(8, 360, 18)):
        plot.put(_menhir, x, y, 14)
    for x, y in CRAGS:
        plot.put(glyphs.crag, x, y, 52)
    for x, y in RUINS:
        plot.offer(partial(glyphs.house, rotten=True), x, y, 26, 1.2)
    for x, y in HAMLETS:
        for _ in range(14):
            house = partial(glyphs.house, rotten=plot.rng.random() < 0.3)
            plot.offer(house, plot.rng.gauss(x, 46), plot.rng.gauss(y, 34), 22)


def _fields(plot: Plot) -> Iterator[str]:
    """A few stony strips round the village."""
    for column in range(9):
        for row in range(13):
            x, y = 1760 + column * 86 - row * 17, 700 + row * 54 + column * 8 + 14 * math.sin(column)
            if (
                x > WIDTH
                or plot.rng.random() < 0.2
                or not all(plot.has_room(x + dx, y + 14, 6) for dx in (-36, 0, 36))
            ):
                continue
            strip = shape(
                "M-32,-28l80,7 -15,48 -80,-7Z",
                plot.rng.choice(["#fff", "#efe4c8", "#dfe2c0"]),
                "#8c7860",
                1.4,
            )
            rows = (f"M{-29 - n * 2.2},{-21 + n * 7}l70,6" for n in range(6))
            columns = (f"M{-25 + n * 8},{-23 + n * 0.7}l-12,39" for n in range(9))
            furrows = line(
                "".join(plot.rng.choice([rows, columns])),
                glyphs.SEPIA,
                0.9,
                0.45,
                plot.rng.choice(["none", "1 5", "7 4"]),
            )
            yield place(strip + furrows, x, y)
            plot.placed.append((x, y + 14, 14, ""))


def _grow(plot: Plot, country: Country) -> None:
    woodland = clouds(SIZE, 200, 93, 2)
    summit = country.sites["Sentinel Hill"]
    for _ in range(12000):
        x, y, luck = plot.rng.uniform(50, WIDTH), plot.rng.uniform(90, 1770), plot.rng.random()
        heath, eastward = country.heath[int(y), int(x)], (x + (y - 900) * 0.42) / WIDTH
        if heath > 0.2:
            if luck < (0.3 if heath < 0.6 else 0.035):
                plot.offer(glyphs.dead_tree, x, y, 17, 1.15)
        elif math.hypot(x - summit[0], (y - summit[1]) / 0.8) < 370:
            continue
        elif woodland[int(y), int(x)] > eastward * 2 - 1.3:
            plot.offer(glyphs.pine if luck * 0.5 + 0.3 > eastward else glyphs.tree, x, y, 10)
        elif luck < 0.2:
            plot.offer(glyphs.grass, x, y, 12)


def paint(canvas: Field, country: Country) -> None:
    plot = Plot(country)
    _settle(plot, country)
    fields = "".join(_fields(plot))
    _grow(plot, country)
    standing = "".join(glyph for *_, glyph in sorted(plot.placed, key=lambda item: item[1]))
    colour, coverage = inked(DOME_SHADING + fields + standing)
    cover(canvas, blur(canvas, 14) * 1.16, coverage * 0.9)  # Nothing shows through what stands in front.
    glaze(canvas, colour, coverage * (0.6 + 0.3 * country.room))
