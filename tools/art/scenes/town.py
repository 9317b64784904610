"""Gambrel-roofed houses, steeples and the streets they stand in."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np
from attrs import frozen

from tools.art.common.fields import Field
from tools.art.scenes.stage import Finish, Point, Stage

WALLS = ("#8d8572", "#77786f", "#7d5244", "#a39a82", "#5c6668", "#806c50")
ROOFS = ("#4b5054", "#574d47", "#414a4c", "#5a5a55")
PANES = ("#ffb84f", "#ffcf6b", "#ff9c3c")
BRICK = Finish("#6b4436", 0.2, 0.4)
TRIM = Finish("#aaa38c")
DARK_GLASS = Finish("#171d20")


@frozen
class Plot:
    """A building's own frame on the stage. `list_by` tips it over, as in a flood."""

    stage: Stage
    place: Point
    turn: float = 0
    size: float = 1
    list_by: float = 0

    def world(self, corners: list[Point]) -> Field:
        x, y, z = np.array(corners, float).T * self.size
        x, z = (
            x * math.cos(self.turn) + z * math.sin(self.turn),
            z * math.cos(self.turn) - x * math.sin(self.turn),
        )
        placed: Field = np.column_stack([x + y * self.list_by, y - x * self.list_by, z]) + self.place
        return placed

    def face(self, corners: list[Point], finish: Finish) -> None:
        self.stage.face(self.world(corners), finish)

    def turned(self, quarters: int) -> "Plot":
        return Plot(self.stage, self.place, self.turn + quarters * math.pi / 2, self.size, self.list_by)

    def faces_camera(self, z: float) -> bool:
        wall, outside = self.world([(0, 0, z), (0, 0, z - 1)])
        return bool((outside - wall)[::2] @ wall[::2] < 0)

    def panel(self, x: float, y: float, z: float, wide: float, tall: float, finish: Finish) -> None:
        self.face(
            [(x - wide, y, z), (x + wide, y, z), (x + wide, y + tall, z), (x - wide, y + tall, z)], finish
        )

    def tier(
        self, y: tuple[float, float], half: tuple[float, float], finish: Finish, x: float = 0, z: float = 0
    ) -> None:
        for (ax, az), (bx, bz) in pairwise([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]):
            ends = ((ax, az, 0), (bx, bz, 0), (bx, bz, 1), (ax, az, 1))
            self.face([(x + u * half[top], y[top], z + v * half[top]) for u, v, top in ends], finish)

    def window(self, x: float, y: float, z: float, random: Random, lit: float) -> None:
        glass = (
            Finish(random.choice(PANES), glow=random.uniform(0.5, 2.4))
            if random.random() < lit
            else DARK_GLASS
        )
        if self.place[2] < 170:
            self.panel(x, y - 0.12, z - 0.05, 0.56, 1.64, TRIM)
            self.panel(x, y, z - 0.14, 0.045, 1.4, DARK_GLASS)
            self.panel(x, y + 0.66, z - 0.14, 0.42, 0.09, DARK_GLASS)
        if self.place[2] < 75:
            for side in (-0.8, 0.8):
                self.panel(x + side, y - 0.05, z - 0.07, 0.2, 1.5, Finish("#2f3835", 0.12))
        if self.place[2] < 260 or glass.glow:
            self.panel(x, y, z - 0.1, 0.42, 1.4, glass)


def house(plot: Plot, random: Random, lit: float, storeys: int = 2) -> None:
    wide, long, eaves = random.uniform(3.2, 4.1), random.uniform(4.2, 5.6), storeys * 2.6 + random.random()
    wall, roof = Finish(random.choice(WALLS), 0.3), Finish(random.choice(ROOFS), 0.3, 0.55)
    knee, ridge = (0.62, 4.2) if random.random() < 0.75 else (0.45, 5.0)
    gable = [
        (-wide, eaves),
        (-wide * knee, eaves + 2.8),
        (0, eaves + ridge),
        (wide * knee, eaves + 2.8),
        (wide, eaves),
    ]
    for quarter in range(4):
        side = plot.turned(quarter)
        half, out = (long, -wide) if quarter % 2 else (wide, -long)
        if not side.faces_camera(out):
            continue
        top = [(-half, eaves), (half, eaves)] if quarter % 2 else gable
        side.face([(x, y, out) for x, y in [(half, -4), (-half, -4), *top]], wall)
        for storey in range(storeys):
            for bay in (-0.6, 0, 0.6):
                side.window(bay * half, 0.9 + storey * 2.6, out, random, lit)
        if not quarter % 2:
            side.window(0, eaves + 0.9, out, random, lit)
    for (ax, ay), (bx, by) in pairwise((x * 1.09, y + 0.1) for x, y in gable):
        end = long + 0.4
        plot.face([(ax, ay, -end), (bx, by, -end), (bx, by, end), (ax, ay, end)], roof)
        for z in (-end, end):
            plot.face([(ax, ay, z), (bx, by, z), (bx * 0.95, by - 0.3, z), (ax * 0.95, ay - 0.3, z)], TRIM)
    for z in random.choice([(0,), (-long * 0.6, long * 0.6), (long * 0.4,)]):
        plot.tier((eaves + 3, eaves + ridge + 1.5), (0.5, 0.48), BRICK, z=z)
        plot.tier((eaves + ridge + 1.5, eaves + ridge + 1.8), (0.62, 0.6), BRICK, z=z)


def steeple(plot: Plot, lit: bool = True) -> None:
    boards, slate = Finish("#b3ad98", 0.35), Finish("#565e5e", 0.4)
    for low, high, half in ((-4, 15, 2.6), (15, 20.5, 2), (20.5, 24, 1.4)):
        plot.tier((low, high), (half, half), boards)
        plot.tier((high - 0.6, high), (half, half + 0.45), TRIM)
        plot.tier((high, high + 0.7), (half + 0.45, half - 0.7), slate)
        for x in (-half, half):
            for z in (-half, half):
                plot.tier((high, high + 2), (0.25, 0.02), TRIM, x, z)
    plot.tier((24, 37), (1.25, 0.06), slate)
    plot.tier((37, 39.5), (0.08, 0.06), slate)
    plot.panel(0, 38.2, 0, 0.8, 0.18, slate)
    glass = Finish("#ffc860", glow=1.3) if lit else DARK_GLASS
    arch = [(-0.7, 0), (0.7, 0), (0.7, 2), (0.45, 2.6), (0, 2.9), (-0.45, 2.6), (-0.7, 2)]
    for quarter in range(4):
        side = plot.turned(quarter)
        side.face([(x, 16.4 + y, -2.1) for x, y in arch], DARK_GLASS)
        side.face([(x, 5 + y, -2.7) for x, y in arch], glass)
        if not quarter:
            side.face(
                [(math.cos(a) * 1.1, 12.2 + math.sin(a) * 1.1, -2.7) for a in np.linspace(0, 6, 14)], glass
            )
            side.face(
                [(0, 13.1, -2.9), (-0.15, 12.1, -2.9), (0.7, 11.8, -2.9), (0.1, 12.3, -2.9)], DARK_GLASS
            )


def quarter(
    stage: Stage,
    depths: range,
    ground: Callable[[float, float], float | None],
    lit: float,
    seed: int,
    wreck: float = 0,
) -> list[Point]:
    """Build wherever `ground` gives a height, and return the street lamps."""
    random, lamps = Random(seed), []
    for row in depths:
        reach = int(row * 1000 / stage.focal) + 12
        for column in range(-reach, reach, 12):
            x, z = column + random.uniform(-2.5, 2.5), row + random.uniform(-4, 4)
            y = ground(x, z)
            if y is None:
                continue
            turn = random.choice([0, 0, math.pi / 2]) + random.uniform(0.15, 0.65)
            plot = Plot(stage, (x, y, z), turn, random.uniform(0.85, 1.15), random.uniform(-wreck, wreck))
            house(plot, random, lit, random.choice([1, 2, 2, 2, 3]))
            if random.random() < lit * 1.3:
                lamps.append((x + 5.5, y + 3.5, z - 8))
                stage.light(lamps[-1], "#ffab4a", random.uniform(2.5, 6), 15)
    return lamps
