"""Flat faces in perspective, lit per pixel by the sky and by lamps."""

from typing import Any

import numpy as np
from attrs import define, field, frozen
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.common.colour import linear
from tools.art.common.fields import Field, floats, ramp, resized, unit
from tools.art.common.noise import fractal
from tools.art.easel.clay import Lamp
from tools.art.easel.sizes import density

WIDTH, HEIGHT = 1920, 1080
FINE = 1.4
GRID = (round(HEIGHT * FINE), round(WIDTH * FINE))
FAR = 1e5
Point = tuple[float, float, float]


def _grid() -> tuple[int, int]:
    return GRID[0] * density(), GRID[1] * density()


@frozen
class Finish:
    """`course` is the height of boards, shingles or stones; `joint` is their length, if they have one."""

    colour: str
    course: float = 0
    joint: float = 0
    glow: float = 0


@define
class Stage:
    """The camera stands at (0, eye, 0) and looks along z; y is up and lengths are metres."""

    eye: float
    horizon: float
    focal: float = 1400
    centre: float = WIDTH / 2
    fine: float = field(init=False, factory=lambda: FINE * density())
    depth: Field = field(factory=lambda: np.full(_grid(), FAR, np.float32))
    owner: Field = field(factory=lambda: np.zeros(_grid(), np.int32))
    faces: list[list[float]] = field(factory=lambda: [[0.0] * 9])
    lights: list[tuple[Point, Field, float]] = field(factory=list)

    def project(self, points: Any) -> Field:
        x, y, z = np.asarray(points, float).T
        return np.stack(
            [self.centre + x / z * self.focal, self.horizon - (y - self.eye) / z * self.focal], -1
        )

    def _rays(self, rows: Field, columns: Field) -> tuple[Field, Field]:
        return (columns / self.fine - self.centre) / self.focal, (
            self.horizon - rows / self.fine
        ) / self.focal

    def face(self, corners: Any, finish: Finish) -> None:
        points = np.asarray(corners, float)
        if points[:, 2].min() < 0.2:
            return
        flat = self.project(points) * self.fine
        left, top = np.maximum(flat.min(0), 0).astype(int)
        right, bottom = np.minimum(flat.max(0) + 1, _grid()[::-1]).astype(int)
        if right <= left or bottom <= top:
            return
        normal = unit(np.cross(points[1] - points[0], points[2] - points[0]))
        offset = normal @ (points[0] - (0, self.eye, 0))
        if offset > 0:
            normal, offset = -normal, -offset
        mask = Image.new("1", (right - left, bottom - top))
        ImageDraw.Draw(mask).polygon((flat - (left, top)).ravel().tolist(), 1)
        x, y = self._rays(np.arange(top, bottom)[:, None] + 0.5, np.arange(left, right)[None, :] + 0.5)
        depth = offset / np.minimum(normal[0] * x + normal[1] * y + normal[2], -1e-6)
        depth = np.clip(depth, points[:, 2].min(), points[:, 2].max())
        window = slice(top, bottom), slice(left, right)
        nearer = np.asarray(mask) & (depth < self.depth[window])
        self.depth[window][nearer] = depth[nearer]
        self.owner[window][nearer] = len(self.faces)
        self.faces.append([*normal, *linear(finish.colour), finish.course, finish.joint, finish.glow])

    def block(self, low: Point, high: Point, finish: Finish) -> None:
        (x0, y0, z0), (x1, y1, z1) = low, high
        self.face([(x0, y0, z0), (x1, y0, z0), (x1, y1, z0), (x0, y1, z0)], finish)
        for x in (x0, x1):
            self.face([(x, y0, z0), (x, y0, z1), (x, y1, z1), (x, y1, z0)], finish)
        for y in (y0, y1):
            self.face([(x0, y, z0), (x1, y, z0), (x1, y, z1), (x0, y, z1)], finish)

    def light(self, place: Point, colour: str, strength: float, reach: float) -> None:
        self.lights.append((place, linear(colour, strength), reach))

    def _lamplight(self, place: Field, normal: Field, total: Field) -> None:
        for source, colour, reach in self.lights:
            x, y = self.project(source) * self.fine
            span = reach / max(source[2] - reach, 0.1) * self.focal * self.fine
            window = tuple(slice(max(0, int(mid - span)), max(0, int(mid + span))) for mid in (y, x))
            near = np.abs(place[window][..., 2] - source[2]) < reach
            towards = np.array(source, np.float32) - place[window][near]
            away = np.linalg.norm(towards, axis=1) + 1e-3
            facing = np.clip((towards * normal[window][near]).sum(1) / away * 0.85 + 0.15, 0, 1)
            total[window][near] += (facing * np.clip(1 - away / reach, 0, 1) ** 2.6)[:, None] * colour

    def render(self, sky: Lamp, ambient: str, haze: str | Field, visibility: float) -> Field:
        """Premultiplied RGBA. Here `sky.towards` is right, up and away."""
        solid = self.owner > 0
        table = np.array(self.faces, np.float32)
        normal, colour = table[:, :3][self.owner], table[:, 3:6][self.owner]
        course, joint, glow = (table[:, band][self.owner] for band in (6, 7, 8))
        x, y = self._rays(*(axis.astype(np.float32) for axis in np.indices(_grid(), sparse=True)))
        place = np.dstack([x * self.depth, y * self.depth + self.eye, self.depth])
        towards = unit(floats(sky.towards))
        skylight = np.clip(table[:, :3] @ towards, 0, 1)[:, None] ** 2 * linear(sky.colour, sky.strength)
        total = (skylight + linear(ambient) * (1 + 0.45 * table[:, :1]))[self.owner]
        self._lamplight(place, normal, total)
        wear = 1 + 0.16 * fractal(GRID, 50, 4, 6, stretch=0.5, density=density())
        shade = wear * self._masonry(place, normal, course, joint)
        pen = density()
        edge = (self.owner != np.roll(self.owner, pen, 0)) | (self.owner != np.roll(self.owner, pen, 1))
        gap = ramp(1 - ndimage.minimum_filter(self.depth, 4 * pen) / self.depth, 0.012, 0.04)
        shade *= (1 - 0.55 * edge) * (1 - 0.7 * gap)
        light = colour * (total * shade[..., None] + (glow * wear)[..., None])
        fog = (1 - np.exp(-((self.depth / visibility) ** 1.6))) * np.where(glow > 0, 0.75, 1).astype(
            np.float32
        )
        sprite = resized(
            np.dstack([light * ((1 - fog) * solid)[..., None], solid, fog * solid]),
            (HEIGHT * pen, WIDTH * pen),
        )
        sprite[..., :3] += sprite[..., 4:] * (linear(haze) if isinstance(haze, str) else haze)
        return sprite[..., :4]

    def _masonry(self, place: Field, normal: Field, course: Field, joint: Field) -> Field:
        laid = course > 0
        (x, y, z), facing, size, length = place[laid].T, np.abs(normal[laid]), course[laid], joint[laid]
        row = np.where(facing[:, 1] > 0.97, z, y) / size
        column = (
            np.where(facing[:, 0] > facing[:, 2], z, x) / np.where(length > 0, length, 1e4) + row // 1 * 0.43
        )
        patchy = (np.sin(row // 1 * 12.9 + column // 1 * 78.2) * 437.5) % 1
        pattern = (0.75 + 0.6 * patchy) * (0.3 + 0.7 * ramp(row % 1, 0.02, 0.25))
        pattern *= 1 - 0.65 * (length > 0) * ramp(column % 1, 0.12, 0.02)
        shade = np.ones(_grid(), np.float32)
        shade[laid] = 0.85 + (pattern - 0.85) * ramp(size / z * self.focal * self.fine, 1.2, 4)
        return shade
