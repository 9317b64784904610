"""Surfaces as grids of points in space, and clay that takes their impression."""

import numpy as np
from scipy.spatial.transform import Rotation

from tools.art.common.curves import Points, spline
from tools.art.common.fields import Field, bell, unit
from tools.art.easel.clay import EMPTY, Clay, Stuff

Part = tuple[Field, Stuff]
ROUND = np.linspace(0, 2 * np.pi, 49)


def turned(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Field:
    """A matrix for rows of points. Positive degrees bow forwards, tip to the right and turn to the right."""
    return np.asarray(Rotation.from_euler("zxy", (-pitch, roll, -yaw), degrees=True).as_matrix().T)


def loft(sections: Points, angles: Field = ROUND) -> Field:
    """A skin over level ovals, each given as its y, its front and back x, and half its width."""
    y, front, back, half = spline(sections, steps=6, uniform=True).T[..., None]
    x = (front + back) / 2 + (front - back) / 2 * np.cos(angles)
    return np.dstack([x, y + 0 * x, half * np.sin(angles)])


def sweep(path: Points, crumple: float = 0, steps: int = 8) -> Field:
    """A closed tube along points of x, y, z and radius. Cloth crumples at its middle and its far end."""
    line = spline(path, steps=steps, uniform=True)
    line = np.vstack([line[0] * (1, 1, 1, 0), line, line[-1] * (1, 1, 1, 0)])
    along = unit(np.gradient(line[1:-1, :3], axis=0))
    along = np.vstack([along[0], along, along[-1]])
    side = unit(np.cross(along, np.linalg.svd(along)[2][-1]))
    angle = ROUND if crumple else ROUND[::3]
    t, phase = np.linspace(0, 1, len(line))[:, None], line.sum()
    wrinkles = np.abs(np.sin(t * 24 + 1.9 * np.sin(angle + t * 7 + phase) + np.sin(angle * 2 - t * 11))) - 0.6
    where = 0.3 + bell(t, 0.5, 0.16) + 0.7 * bell(t, 0.92, 0.12)
    radius = line[:, 3:] * (1 + crumple * (0.5 * np.sin(angle * 3 + t * 5 + phase) - wrinkles * where))
    ring = side[:, None] * np.cos(angle)[:, None] + np.cross(along, side)[:, None] * np.sin(angle)[:, None]
    return np.asarray(line[:, None, :3] + ring * radius[..., None])


def blob(centre: Field | tuple[float, float, float], long: float, tall: float, wide: float) -> Field:
    down = ROUND[:25:2, None]
    x, z = np.sin(down) * np.cos(ROUND[::2]), np.sin(down) * np.sin(ROUND[::2])
    return np.asarray(np.dstack([x * long, np.cos(down) * tall + 0 * x, z * wide]) + centre)


class Mould(Clay):
    def press(self, surface: Field, stuff: Stuff) -> None:
        """Take the near side of a grid of x, y and z."""
        rows = surface.reshape(-1, 3)
        placed = np.column_stack([self.pixels(rows), rows[:, 2] * self.zoom])
        down, across = window = self.window(placed[:, :2], 1)
        height = np.full_like(self.z[window], EMPTY)
        grid = (placed - (across.start, down.start, 0)).reshape(surface.shape).astype(np.float32)
        a, b, c = (
            np.concatenate(pair).reshape(-1, 3)
            for pair in ((grid[:-1, :-1], grid[1:, 1:]), (grid[1:, :-1],) * 2, (grid[:-1, 1:],) * 2)
        )
        low = np.ceil(np.min([a, b, c], 0)[:, :2]).clip(0).astype(int)
        high = np.minimum(np.floor(np.max([a, b, c], 0)[:, :2]).astype(int) + 1, height.shape[::-1])
        size = (high - low).clip(0)
        b, c = b - a, c - a
        area = b[:, 0] * c[:, 1] - b[:, 1] * c[:, 0]
        # Each triangle is tried at every pixel of its box.
        counts = size.prod(1) * (np.abs(area) > 1e-6)
        owner = np.repeat(np.arange(len(counts)), counts)
        y, x = np.divmod(np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner], size[owner, 0])
        x, y, a, b, c, area = x + low[owner, 0], y + low[owner, 1], a[owner], b[owner], c[owner], area[owner]
        u = ((x - a[:, 0]) * c[:, 1] - (y - a[:, 1]) * c[:, 0]) / area
        v = ((y - a[:, 1]) * b[:, 0] - (x - a[:, 0]) * b[:, 1]) / area
        hit = (u > -1e-3) & (v > -1e-3) & (u + v < 1.001)
        np.maximum.at(height, (y[hit], x[hit]), (a[:, 2] + u * b[:, 2] + v * c[:, 2])[hit].astype(np.float32))
        self._merge(window, height, stuff)
