"""Height fields, with x right, y down and z towards the viewer: shaping them and finding their shade."""

from collections.abc import Iterator, Sequence

import numpy as np

from tools.art.common.fields import Field, unit


def rounded(share: Field) -> Field:
    """The profile of a cushion's edge: a quarter circle from 0 to 1, and level after that."""
    share = np.clip(share, 0, 1)
    return np.asarray(np.sqrt(share * (2 - share)))


def fillet(first: Field, second: Field, width: float) -> Field:
    """What to add to the higher of two surfaces to weld them where they meet."""
    return np.asarray(np.maximum(width - np.abs(first - second), 0) ** 2 / (4 * width))


def surface_normals(height: Field, pitch: float = 1) -> Field:
    """`pitch` is the width of a pixel, in the units of the height."""
    down, across = np.gradient(height, pitch)
    return unit(np.dstack([-across, -down, np.ones_like(down)]))


def overhangs(
    height: Field, towards: Sequence[float], steps: Sequence[int], pitch: float
) -> Iterator[tuple[int, Field]]:
    """March towards a lamp. For each step, in pixels, give how far the surface there stands above the ray."""
    margin, run = max(steps), float(np.hypot(towards[0], towards[1]))
    padded = np.pad(height, margin, constant_values=-1e4)
    for step in steps:
        x, y = (margin + round(step * part / run) for part in towards[:2])
        there = padded[y : y + height.shape[0], x : x + height.shape[1]]
        yield step, there - height - step * pitch * towards[2] / run
