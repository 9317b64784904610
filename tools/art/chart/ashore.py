"""The islands' washes, cliffs, woods and villages."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from tools.art.common.fields import Field, ramp
from tools.art.common.noise import clouds
from tools.art.common.svg import place
from tools.art.survey import glyphs, land
from tools.art.survey.geography import SIZE, Geography
from tools.art.survey.pen import fine, glaze, inked

Glyph = Callable[[Random], str]

HILLS = [(560, 1460), (690, 1430), (900, 1340), (150, 270), (1110, 1670)]
CRAGS = [(2520, 1460), (2390, 1400), (2580, 1640), (3030, 1370), (3040, 1600)]
HAMLETS = [(900, 380), (470, 250), (2640, 490), (2330, 520), (2660, 200), (2850, 1660), (2310, 1310), (2760, 1220), (430, 1380), (760, 1390)]  # fmt: skip


def _scenery(islands: Geography) -> str:
    rng, placed = Random(61), list[tuple[float, float, float, str]]()

    def put(glyph: Glyph, x: float, y: float, radius: float) -> None:
        placed.append((x, y, radius, place(glyph(rng), x, y, rng.uniform(0.95, 1.2))))

    def offer(glyph: Glyph, x: float, y: float, radius: float) -> None:
        if islands.has_room(x, y - 16, rng.uniform(0.4, 0.9), shore=radius + 22) and all(
            math.hypot(x - px, (y - py + pr / 3) * 1.3) > radius + pr for px, py, pr, _ in placed
        ):
            put(glyph, x, y, radius)

    for index, (x, y) in enumerate(HILLS):
        put(partial(glyphs.hill, crowned=index % 2 == 0), x, y, 58)
    for x, y in CRAGS:
        put(glyphs.crag, x, y, 52)
    for x, y in HAMLETS:
        house = partial(glyphs.house, rotten=islands.town_at(x, y) == "innsmouth", gambrel=x < 1600)
        for _ in range(18):
            offer(house, rng.gauss(x, 52), rng.gauss(y, 38), 22)
    woodland = clouds(SIZE, 190, 62, 2)
    for _ in range(9000):
        column, row = rng.randrange(60, 3140), rng.randrange(90, 1750)
        town, luck = islands.town_at(column, row), rng.random()
        if woodland[row, column] > {"arkham": -0.1, "innsmouth": 9, "kingsport": 0.1, "dunwich": 0.8}[town]:
            offer(glyphs.tree if town == "dunwich" else glyphs.pine, column, row, 10)
        elif town in ("kingsport", "dunwich"):
            if luck < 0.35:
                offer(glyphs.grass, column, row, 12)
        elif luck < 0.12:
            offer(glyphs.pool, column, row, 30)
        else:
            offer(glyphs.dead_tree if luck < 0.2 else glyphs.reeds, column, row, 16)
    return "".join(glyph for *_, glyph in sorted(placed, key=lambda item: item[1]))


def _cliffs(canvas: Field, islands: Geography) -> None:
    """Hachured where the land faces south, to the viewer; stippled sand where it does not."""
    facing = ramp(-np.gradient(islands.shore, axis=0), -0.1, 0.6)
    height = islands.shore / (24 + clouds(SIZE, 40, 63, 3) * 4).clip(8)
    strokes = ramp(clouds(SIZE[::-1], 2.5, 64, 1, stretch=12).T, 0, 0.8)
    face = ramp(height, 1.03, 0.97) * (0.22 + strokes * 0.6) + ramp(np.abs(height - 1), 0.09, 0) * 0.4
    sand = ramp(clouds(SIZE, 2.2, 65, 1), 1, 1.6) * ramp(islands.shore, 34, 0) * 0.6
    glaze(canvas, land.SEPIA, ramp(islands.shore, 0, 2) * (face * facing + sand * (1 - facing)))


def paint(canvas: Field, islands: Geography) -> None:
    land.wash(canvas, islands)
    land.relief(canvas, islands)
    _cliffs(canvas, islands)
    colour, coverage = inked(glyphs.DEFINITIONS + _scenery(islands))
    glaze(canvas, colour, coverage * fine((0.14 + 0.6 * islands.room) * ramp(islands.shore, 0, 8)))
