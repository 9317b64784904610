"""Projection and a depth-buffered triangle rasteriser."""

import math

import numpy as np
from numpy.typing import NDArray

from tools.art.common.fields import Field, unit

SIZE = 384
PLATE_CENTRE = (192, 285)
ELEVATION = math.asin(62 / 175)  # A circle on the ground then matches the game's plate.
EYE = np.array([0, -math.cos(ELEVATION), math.sin(ELEVATION)])
_INDEX_BITS = 24


def project(positions: Field, towards: Field, scale: float) -> Field:
    """Column, row and nearness of each position, as seen from the direction `towards`."""
    right = unit(np.cross((0, 0, 1), towards))
    axes = np.array([right, np.cross(right, towards), towards])
    return np.asarray((positions @ axes.T + (*PLATE_CENTRE, 0)) * (scale, scale, 1))


def _runs(starts: Field, stops: Field, limit: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Every whole number in each interval, and which interval it came from."""
    first, last = (np.ceil(ends).clip(0, limit).astype(np.int64) for ends in (starts, stops))
    counts = np.maximum(last - first, 0)
    owner = np.repeat(np.arange(len(counts)), counts)
    return first[owner] + np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner], owner


def planes(triangles: Field, values: Field) -> Field:
    """For each triangle, the factors of (column, row, 1) that interpolate its corners' values."""
    corners = np.dstack([triangles[..., :2], np.ones(triangles.shape[:2])])
    corners[np.abs(np.linalg.det(corners)) < 1e-7] = np.eye(3)
    return np.asarray(np.linalg.solve(corners, values))


def nearest(triangles: Field, side: int) -> tuple[NDArray[np.int64], Field]:
    """The nearest triangle at each pixel (-1 for none), and its nearness."""
    rows, owner = _runs(triangles[..., 1].min(axis=1), triangles[..., 1].max(axis=1), side)
    start = triangles[owner]
    step = np.roll(start, 1, axis=1) - start
    share = (rows[:, None] - start[..., 1]) / np.where(step[..., 1] == 0, 1e-12, step[..., 1])
    crossing, crosses = start[..., 0] + share * step[..., 0], (share >= 0) & (share <= 1)
    columns, span = _runs(
        np.where(crosses, crossing, side).min(1), np.where(crosses, crossing, 0).max(1), side
    )
    rows, owner = rows[span], owner[span]
    slope = planes(triangles, triangles[..., 2:])[owner, :, 0]
    nearness = slope[:, 0] * columns + slope[:, 1] * rows + slope[:, 2]
    # Packing depth above the index lets one maximum pick both.
    packed = np.zeros(side * side, dtype=np.int64)
    np.maximum.at(
        packed, rows * side + columns, ((nearness + 1000) * 64).astype(np.int64) << _INDEX_BITS | owner + 1
    )
    image = packed.reshape(side, side)
    return (image & (1 << _INDEX_BITS) - 1) - 1, ((image >> _INDEX_BITS) / 64 - 1000).astype(np.float32)
