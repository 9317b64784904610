"""Curves, noise and soft masks for the pictures that are painted straight into arrays."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw
from scipy import ndimage

Field = NDArray[Any]
Window = tuple[slice, slice]
Shape = str | Field
GAMMA = 2.2


def rgb(colour: str, strength: float = 1) -> Field:
    """A colour as linear light."""
    return (np.array(ImageColor.getrgb(colour), np.float32) / 255) ** GAMMA * np.float32(strength)


def ramp(value: Field, start: float, end: float) -> Field:
    """Ease from 0 at `start` to 1 at `end`."""
    t: Field = np.clip((value - start) / (end - start), 0, 1)
    eased: Field = t * t * (3 - 2 * t)
    return eased


def resized(field: Field, shape: tuple[int, ...]) -> Field:
    if field.ndim == 3:
        return np.dstack([resized(field[..., band], shape) for band in range(field.shape[2])])
    method = Image.Resampling.BICUBIC if shape[0] > field.shape[0] else Image.Resampling.HAMMING
    return np.array(Image.fromarray(field.astype(np.float32)).resize((shape[1], shape[0]), method))


def blur(field: Field, radius: float) -> Field:
    step = int(radius / 2.5)
    if step > 1:
        small = resized(field, (max(2, field.shape[0] // step), max(2, field.shape[1] // step)))
        return resized(blur(small, radius / step), field.shape)
    blurred: Field = ndimage.gaussian_filter(field, (radius, radius, 0)[: field.ndim])
    return blurred


def noise(shape: tuple[int, ...], cell: float, seed: int, octaves: int = 4, stretch: float = 1) -> Field:
    """Fractal noise of about unit spread, with features `stretch` times wider than tall."""
    random = np.random.default_rng(seed)
    total = np.zeros((2, 2), np.float32)
    for octave in range(octaves):
        size = max(1.5, cell / 2**octave)
        grid = (int(shape[0] / size) + 3, int(shape[1] / size / stretch) + 3)
        total = resized(total, grid) + random.standard_normal(grid, np.float32) * 0.55**octave
    return resized(total, shape)


def curve(shape: Shape, closed: bool = False, steps: int = 10) -> Field:
    """Spline through "x,y x,y! ...", where ! marks a corner. An array is already a curve."""
    if not isinstance(shape, str):
        return shape
    words = shape.split()
    knots = np.array([[float(part) for part in word.rstrip("!").split(",")] for word in words])
    return spline(knots, closed, steps, [word.endswith("!") for word in words])


def spline(knots: Any, closed: bool = False, steps: int = 10, corners: list[bool] | None = None) -> Field:
    knots = np.asarray(knots, float)
    before, after = np.roll(knots, 1, 0), np.roll(knots, -1, 0)
    if not closed:
        before[0], after[-1] = knots[0], knots[-1]
    behind, ahead = (np.hypot(*(other - knots)[:, :2].T)[:, None] for other in (before, after))
    slope = (after - before) / (behind + ahead + 1e-6)
    if corners:
        slope[np.array(corners)] = 0
    t = np.linspace(0, 1, steps, endpoint=False)[:, None, None]
    ease = t * t * (3 - 2 * t)
    bend = slope * t * (1 - t) ** 2 - np.roll(slope, -1, 0) * t * t * (1 - t)
    points: Field = (
        (knots * (1 - ease) + after * ease + bend * ahead).swapaxes(0, 1).reshape(-1, knots.shape[1])
    )
    return points if closed else points[: 1 - steps or None]


def polygon(text: str) -> Field:
    return curve(text, closed=True, steps=1)


def box(left: float, top: float, right: float, bottom: float) -> Field:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], float)


def oval(x: float, y: float, wide: float, tall: float = 0, arc: tuple[float, float] = (0, 360)) -> Field:
    angle = np.radians(np.linspace(*arc, 73))
    return np.column_stack([x + wide * np.cos(angle), y + (tall or wide) * np.sin(angle)])


def around(x: float, y: float, wide: float, tall: float, count: int) -> list[tuple[float, float]]:
    angles = (math.tau * index / count for index in range(count))
    return [(x + wide * math.sin(angle), y - tall * math.cos(angle)) for angle in angles]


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


@frozen
class Patch:
    """A soft mask over one window of a sheet."""

    window: Window
    alpha: Field

    def softened(self, radius: float) -> "Patch":
        return Patch(self.window, blur(self.alpha, radius)) if radius else self


class Sheet:
    """A pixel grid with a movable frame of drawing coordinates."""

    def __init__(self, width: int, height: int, scale: float = 1) -> None:
        self.size = (height, width)
        self.shape = (round(height * scale), round(width * scale))
        self.scale = self.zoom = scale
        self.matrix: Field = np.eye(2) * scale
        self.origin: Field = np.zeros(2)
        self.x: Field = np.arange(self.shape[1], dtype=np.float32)[None, :] / scale
        self.y: Field = np.arange(self.shape[0], dtype=np.float32)[:, None] / scale

    @contextmanager
    def at(self, x: float, y: float, zoom: float = 1, turn: float = 0, side: float = 1) -> Iterator[None]:
        """Draw about a new origin. `side` scales x alone, so -1 mirrors."""
        saved = self.matrix, self.origin, self.zoom
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        self.origin = self.pixels(np.array([[x, y]]))[0]
        self.matrix = np.array([[cos * side, sin * side], [-sin, cos]]) * zoom @ self.matrix
        self.zoom *= zoom
        yield
        self.matrix, self.origin, self.zoom = saved

    def mirrored(self) -> Iterator[int]:
        for side in (-1, 1):
            with self.at(0, 0, side=side):
                yield side

    def pixels(self, points: Field) -> Field:
        placed: Field = points[:, :2] @ self.matrix + self.origin
        return placed

    def window(self, pixels: Field, margin: float) -> Window:
        limit = np.array(self.shape[::-1])
        low = np.clip(pixels.min(0) - margin, 0, limit - 2).astype(int)
        high = np.clip(pixels.max(0) + margin + 1, low + 2, limit).astype(int)
        return slice(low[1], high[1]), slice(low[0], high[0])

    def area(self, *outlines: Shape, soft: float = 0) -> Patch:
        return self._trace([self.pixels(curve(outline, closed=True)) for outline in outlines], 0, soft, False)

    def lines(self, strokes: Iterable[Shape], width: float, soft: float = 0, taper: bool = False) -> Patch:
        return self._trace([self.pixels(curve(stroke)) for stroke in strokes], width * self.zoom, soft, taper)

    def _trace(self, paths: list[Field], width: float, soft: float, taper: bool) -> Patch:
        rows, columns = window = self.window(np.vstack(paths), width + 3 + soft * self.zoom * 3)
        image = Image.new("L", ((columns.stop - columns.start) * 2, (rows.stop - rows.start) * 2))
        pen = ImageDraw.Draw(image)
        for path in paths:
            points = [(x, y) for x, y in ((path - (columns.start, rows.start)) * 2).tolist()]
            if not width:
                pen.polygon(points, 255)
            elif taper:
                for index in range(len(points) - 1):
                    weight = math.sin(math.pi * (index + 0.5) / (len(points) - 1)) ** 0.7
                    pen.line(points[index : index + 2], 255, max(1, round(width * 2 * weight)))
            else:
                pen.line(points, 255, max(1, round(width * 2)), joint="curve")
        return Patch(window, np.asarray(image.reduce(2), np.float32) / 255).softened(soft * self.zoom)

    def everywhere(self, alpha: Field) -> Patch:
        return Patch((slice(None), slice(None)), np.broadcast_to(np.clip(alpha, 0, 1), self.shape))

    def noise(self, cell: float, seed: int, octaves: int = 4, stretch: float = 1) -> Field:
        return noise(self.shape, cell * self.scale, seed, octaves, stretch)
