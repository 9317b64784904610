"""Solid modelling. Units are pixels; x runs right, y away from the viewer and z up.

Outlines and paths may be written like SVG points: "0,0 10,5" or "0,0,0 10,5,20".
"""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from attrs import frozen
from scipy.spatial.transform import Rotation

from tools.art.common.curves import Points, ellipse, points, smooth
from tools.art.common.fields import Field, unit
from tools.art.landmarks.materials import Material


def curve(source: Points, steps: int = 5) -> Field:
    return smooth(source, steps, uniform=True)


def mirrored(half: Points) -> Field:
    """A symmetric outline from its right half."""
    right = points(half)
    return np.vstack([right, (right * (-1, 1))[right[:, 0] != 0][::-1]])


def around(radius: float, count: int, start: float = 0, sweep: float = 360) -> list[tuple[float, float]]:
    degrees = start + sweep * np.arange(count) / count
    return [(x, y) for x, y in ellipse(0, 0, radius, radius, degrees).tolist()]


def _triangulate(outline: Field) -> list[tuple[int, int, int]]:
    """Ear clipping, since signs and gables are often concave."""
    corners = outline.tolist()

    def turn(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = corners[a], corners[b], corners[c]
        return float((bx - ax) * (cy - ay) - (by - ay) * (cx - ax))

    left = list(range(len(corners)))
    if sum(turn(0, index - 1, index) for index in left[2:]) < 0:
        left.reverse()
    ears = []
    while len(left) > 2:
        for index in range(len(left)):
            a, b, c = left[index - 2], left[index - 1], left[index]
            others = (p for p in left if p not in (a, b, c))
            if turn(a, b, c) >= 0 and not any(
                min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) >= 0 for p in others
            ):
                break
        ears.append((a, b, c))
        left.remove(b)
    return ears


@frozen(eq=False)
class Surface:
    """Triangles that share an ink outline. A corner is position (3), normal (3) and pattern coordinates (2)."""

    material: Material
    corners: Field


@frozen(eq=False)
class Vapour:
    """Fog, steam or a beam of light: washed over the finished picture, with no contour."""

    colour: str
    path: Field
    radii: tuple[float, float]
    opacity: float


class Model:
    def __init__(self, seed: str) -> None:
        self.surfaces: list[Surface] = []
        self.random = random.Random(seed)
        self.vapours: list[Vapour] = []
        self.mist = 0.0
        self._basis: Field = np.eye(3)
        self._origin: Field = np.zeros(3)

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        turn: float = 0,
        *,
        lean: float = 0,
        tip: float = 0,
        size: float | tuple[float, float, float] = 1,
    ) -> Iterator[None]:
        """Work in a moved frame: `turn` swings its front right, `lean` its top right, `tip` its top forward."""
        saved = self._basis, self._origin
        rotation = Rotation.from_euler("ZYX", [turn, lean, tip], degrees=True).as_matrix()
        self._origin = self._origin + self._basis @ (x, y, z)
        self._basis = self._basis @ (rotation * np.asarray(size))
        yield
        self._basis, self._origin = saved

    def _placed(self, local: Field) -> Field:
        return np.asarray(local @ self._basis.T + self._origin)

    def face(self, material: Material, outline: Points) -> None:
        """A flat polygon, with its pattern's courses level."""
        corners = self._placed(points(outline))
        normal = unit(np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0))
        across = unit(np.cross((0, 0, 1), normal)) if abs(normal[2]) < 0.99 else unit(self._basis[:, 0])
        up = np.cross(normal, across)
        flat = np.column_stack([corners @ across, corners @ up])
        data = np.hstack([corners, np.broadcast_to(normal, corners.shape), flat])
        self.surfaces.append(Surface(material, data[np.array(_triangulate(flat))]))

    def skin(self, material: Material, grid: Field) -> None:
        """A smooth surface through rows of points."""
        grid = self._placed(grid)
        along, across = np.gradient(grid, axis=0), np.gradient(grid, axis=1)
        u = np.cumsum(np.linalg.norm(across, axis=2), axis=1).mean(axis=0)
        v = np.cumsum(np.linalg.norm(along, axis=2), axis=0).mean(axis=1)
        shifted = np.meshgrid(u + grid[0, 0, 0], v + grid[0, 0, 2])
        data = np.dstack([grid, unit(np.cross(across, along)), *shifted])
        a, b, c, d = data[:-1, :-1], data[:-1, 1:], data[1:, 1:], data[1:, :-1]
        self.surfaces.append(Surface(material, np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3, 8)))

    def slab(self, material: Material, outline: Points, y: float = 0, depth: float = 2) -> None:
        """An upright (x, z) outline, pushed back from y."""
        front = np.insert(points(outline), 1, y, axis=1)
        back = front + np.array([0, depth, 0])
        self.face(material, front)
        self.face(material, back)
        if len(front) > 18:
            self.skin(material, np.array([np.vstack([ring, ring[:1]]) for ring in (front, back)]))
            return
        for index in range(len(front)):
            self.face(material, np.array([front[index - 1], front[index], back[index], back[index - 1]]))

    def box(
        self, material: Material, x: float, y: float, z: float, width: float, depth: float, height: float
    ) -> None:
        """Placed by the middle of its bottom front edge."""
        left, right, top = x - width / 2, x + width / 2, z + height
        self.slab(material, [(left, z), (right, z), (right, top), (left, top)], y, depth)

    def disc(self, material: Material, x: float, y: float, z: float, radius: float, depth: float = 2) -> None:
        self.slab(material, [(x + dx, z + dz) for dx, dz in around(radius, 32)], y, depth)

    def lathe(
        self, material: Material, profile: Points, x: float = 0, y: float = 0, z: float = 0, sides: int = 28
    ) -> None:
        """A (radius, z) profile spun upright. Few sides give facets, and a short profile keeps its creases."""
        shape = points(profile)
        ring = points(around(1, sides, 90 + 180 / sides))[[*range(sides), 0]]
        grid = np.array([np.insert(ring * radius, 2, height, axis=1) for radius, height in shape])
        grid += (x, y, z)
        if len(shape) > 9:
            self.skin(material, grid)
            return
        for row in range(len(shape) - 1):
            if sides > 8:
                self.skin(material, grid[row : row + 2])
                continue
            for side in range(sides):
                self.face(material, grid[[row, row, row + 1, row + 1], [side, side + 1, side + 1, side]])

    def ball(self, material: Material, x: float, y: float, z: float, radius: float, lumpy: float = 0) -> None:
        rows = 9 if radius < 8 else 17
        latitude, longitude = np.meshgrid(
            np.linspace(-1.56, 1.56, rows), np.linspace(1.57, 1.57 + math.tau, rows * 2), indexing="ij"
        )
        sphere = np.dstack([np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude)])
        sphere = np.dstack([sphere, np.sin(latitude)])
        swell = sum(
            np.sin(sphere @ [self.random.gauss(0, 4.5) for _ in range(3)] + wave) for wave in range(5)
        )
        self.skin(material, sphere * radius * (1 + lumpy * np.asarray(swell)[..., None] / 3) + (x, y, z))

    def tube(self, material: Material, path: Points, radius: float, tip: float | None = None) -> None:
        """A rod along a path, tapering to `tip`."""
        spine = points(path)
        heading = unit(np.gradient(spine, axis=0))
        side = np.array([0.13, 0.97, 0.21])
        ring = points(around(1, 10, 0))[[*range(10), 0]]
        rows = []
        radii = np.linspace(radius, radius if tip is None else tip, len(spine))
        for centre, forward, width in zip(spine, heading, radii, strict=True):
            side = unit(side - forward * (side @ forward))
            rows.append(centre + ring @ np.array([side, np.cross(forward, side)]) * width)
        self.skin(material, np.array(rows))

    def vapour(self, colour: str, path: Points, radius: float, tip: float, opacity: float) -> None:
        self.vapours.append(Vapour(colour, self._placed(curve(path, 24)), (radius, tip), opacity))

    def line(self, material: Material, outline: Points, y: float, radius: float) -> None:
        """Straight rods joining (x, z) points in an upright plane."""
        path = np.insert(points(outline), 1, y, axis=1)
        for index in range(len(path) - 1):
            self.tube(material, path[index : index + 2], radius)

    def hoop(self, material: Material, x: float, y: float, z: float, radius: float, thickness: float) -> None:
        ring = around(radius, 36)
        self.tube(material, [(x + dx, y, z + dz) for dx, dz in ring + ring[:2]], thickness)
