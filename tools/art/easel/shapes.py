"""Outlines and strokes, as rows of points."""

import math

import numpy as np

from tools.art.common.curves import ellipse, spline
from tools.art.common.fields import Field

Shape = str | Field


def drawn(shape: Shape, closed: bool = False, steps: int = 10) -> Field:
    """Text gives the knots of a spline; an array is already the line."""
    return spline(shape, closed, steps) if isinstance(shape, str) else shape


def box(left: float, top: float, right: float, bottom: float) -> Field:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], float)


def oval(x: float, y: float, wide: float, tall: float = 0, arc: tuple[float, float] = (0, 360)) -> Field:
    return ellipse(x, y, wide, tall or wide, np.linspace(*arc, 73))


def around(x: float, y: float, wide: float, tall: float, count: int) -> list[tuple[float, float]]:
    """Even places on an oval, clockwise from the top."""
    return [(a, b) for a, b in ellipse(x, y, wide, tall, np.arange(count) * 360 / count - 90).tolist()]


def spiral(x: float, y: float, radius: float, turns: float, start: float = 0) -> Field:
    """Wind inwards from `start` degrees; negative turns wind the other way."""
    t = np.linspace(0, 1, int(24 * abs(turns)) + 8)
    angle, reach = math.radians(start) + t * turns * math.tau, radius * (1 - 0.93 * t)
    return np.column_stack([x + reach * np.cos(angle), y + reach * np.sin(angle)])


def tendril(start: tuple[float, float], heading: float, length: float, seed: int, curl: float = 7) -> Field:
    """A wandering line that sets off at `heading` degrees and curls at its tip."""
    random = np.random.default_rng(seed)
    t = np.linspace(0, 1, 56)
    sway = np.sin(t * random.uniform(6, 11) + random.uniform(0, 6)) * (0.2 + 0.65 * t)
    angle = math.radians(heading) + sway + curl * t**6
    pace = (1.35 - 0.8 * t) * length / len(t)
    line: Field = np.cumsum(np.column_stack([np.cos(angle) * pace, np.sin(angle) * pace]), 0) + start
    return line


def sigil(x: float, y: float, size: float, seed: int) -> list[Field]:
    """The strokes of a mark that belongs to no alphabet."""
    random = np.random.default_rng(seed)
    stem = spline(np.column_stack([random.uniform(-0.45, 0.45, 3), (-1, 0, 1)]), steps=4)
    across, down = random.uniform(-0.4, 0.4, 2)
    hook = spiral(across, down, 0.55, random.choice([-0.9, 0.9]), random.uniform(0, 360))
    barb = np.column_stack([(-0.65, 0, 0.65), random.uniform(-0.9, 0.9, 3)])
    return [stroke * size + (x, y) for stroke in (stem, hook, barb)]
