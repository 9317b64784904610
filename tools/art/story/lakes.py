"""What the Other Worlds share: still water and towers of many sides."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np

from tools.art.common.colour import cover, linear
from tools.art.common.fields import Field, floats, ramp
from tools.art.easel.canvas import Canvas
from tools.art.scenes.stage import Finish, Point, Stage
from tools.art.story.brushes import grain


def _mirrored(canvas: Canvas, field: Field, horizon: float, waterline: float) -> tuple[Field, Field]:
    """The field upside down in the ripples, and how much of it each ripple returns."""
    near = np.maximum(canvas.y - horizon, 0) + 30
    waves = grain((canvas.x - 960) / near**0.6 * 7, np.log(near) * 760, 3, 1.7)
    sway = waves * (2 + np.maximum(canvas.y - waterline, 0) * 0.05)
    image = canvas.warped(field, sway, 2 * np.minimum(waterline - canvas.y, 0) + sway * 1.3)
    return image, (0.55 + 0.5 * ramp(waves, -1, 1))[..., None]


def lake(canvas: Canvas, horizon: float, shore: float, colour: str) -> None:
    image, gleam = _mirrored(canvas, canvas.light, horizon, shore)
    cover(canvas.light, (image * 0.6 + linear(colour)) * gleam, ramp(canvas.y, shore - 2, shore + 2))


@contextmanager
def wading(canvas: Canvas, horizon: float, waterline: float) -> Iterator[None]:
    """Whatever is painted within sinks to `waterline` and is mirrored there."""
    before = canvas.light.copy()
    yield
    drawn = floats((canvas.light != before).any(2))
    image, gleam = _mirrored(canvas, np.dstack([canvas.light, drawn]), horizon, waterline)
    cover(before, image[..., :3] * gleam * 0.5, image[..., 3] * 0.85)
    lapping = canvas.y + np.sin(canvas.x / 13) * 1.2
    cover(canvas.light, before, ramp(lapping, waterline - 1, waterline + 1))


def prism(
    stage: Stage,
    foot: Point,
    profile: list[tuple[float, float]],
    finish: Finish,
    sides: int = 6,
    lean: float = 0,
    broken: float = 0,
) -> None:
    """Turn radii and heights about `foot`. The top is jagged by as much as `broken`."""
    random = np.random.default_rng(int(abs(foot[0] * 31 + foot[2])))
    angles = np.arange(sides) * 2 * np.pi / sides + random.random()
    heights = np.array([np.full(sides, y, float) for _, y in profile])
    heights[-1] -= random.random(sides) * broken
    rings = [
        np.column_stack([np.cos(angles) * radius + y * lean, y, np.sin(angles) * radius]) + foot
        for (radius, _), y in zip(profile, heights, strict=True)
    ]
    for low, high in pairwise(rings):
        for n in range(sides):
            stage.face([low[n - 1], low[n], high[n], high[n - 1]], finish)
    if not broken:
        stage.face(rings[-1], Finish(finish.colour))
