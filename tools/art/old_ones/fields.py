"""The working raster: coordinates, colours, curves, masks and noise.

Scenes are laid out on a 1024-unit square and painted a little larger, in linear light.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw
from scipy import ndimage
from scipy.interpolate import CubicSpline

Field = NDArray[Any]
Path = str | Field | Sequence[Sequence[float]]
"""Rows of numbers, or the same as text: "x,y x,y" for an outline and "x,y,z,radius ..." for a limb."""

SIDE = 1024
PIXELS = 1408
ZOOM = PIXELS / SIDE
Y, X = (np.mgrid[:PIXELS, :PIXELS] / ZOOM).astype(np.float32)


def rgb(colour: str, strength: float = 1) -> Field:
    return (np.array(ImageColor.getrgb(colour), np.float32) / 255) ** 2 * strength


def rows(path: Path) -> Field:
    if isinstance(path, str):
        return np.array([[float(number) for number in row.split(",")] for row in path.split()])
    return np.array(path, float)


def spline(path: Path, steps: int = 8, *, closed: bool = False) -> Field:
    knots = rows(path)
    if closed:
        knots = np.vstack([knots, knots[:1]])
    along = np.append(0, np.cumsum(np.hypot(*np.diff(knots[:, :2], axis=0).T) ** 0.5 + 1e-3))
    samples = np.interp(
        np.linspace(0, len(knots) - 1, (len(knots) - 1) * steps + 1), range(len(knots)), along
    )
    return np.asarray(CubicSpline(along, knots, bc_type="periodic" if closed else "natural")(samples))


def spaced(curve: Field, count: int) -> Field:
    along = np.append(0, np.cumsum(np.hypot(*np.diff(curve[:, :2], axis=0).T)))
    return np.stack([np.interp(np.linspace(0, along[-1], count), along, column) for column in curve.T], 1)


def fade(value: Field, start: float, end: float) -> Field:
    """Ease from 0 at `start` to 1 at `end`."""
    share = np.clip((value - float(start)) / float(end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def spot(x: float, y: float, width: float, height: float) -> Field:
    across, down = np.exp(-(((X[:1] - x) / width) ** 2)), np.exp(-(((Y[:, :1] - y) / height) ** 2))
    return np.asarray(np.maximum(across, 1e-9) * np.maximum(down, 1e-9), np.float32)


def resize(field: Field, width: int, height: int) -> Field:
    return np.asarray(
        Image.fromarray(field.astype(np.float32)).resize((width, height), Image.Resampling.BICUBIC)
    )


def blur(field: Field, radius: float) -> Field:
    if field.ndim == 3:
        return np.stack([blur(field[..., channel], radius) for channel in range(3)], -1)
    if radius < 3:
        return np.asarray(ndimage.gaussian_filter(field.astype(np.float32), radius, truncate=2.5))
    step = int(radius / 1.5)
    small = np.asarray(Image.fromarray(field.astype(np.float32)).reduce(step))
    return resize(ndimage.gaussian_filter(small, radius / step), field.shape[1], field.shape[0])


def sample(field: Field, u: Field, v: Field) -> Field:
    """Look up a repeating field between its pixels."""
    height, width = field.shape
    left, top = np.floor(u), np.floor(v)
    across, down = u - left, v - top
    x0, y0 = left.astype(np.int32) % width, top.astype(np.int32) % height
    x1, y1 = (x0 + 1) % width, (y0 + 1) % height
    upper = field[y0, x0] * (1 - across) + field[y0, x1] * across
    return np.asarray(
        upper * (1 - down) + (field[y1, x0] * (1 - across) + field[y1, x1] * across) * down, np.float32
    )


@cache
def noise_tile(seed: int, largest: float, roughness: float = 1.9, stretch: float = 1) -> Field:
    """Seamless fractal noise of unit deviation, 512 pixels square."""
    frequency = np.hypot(np.fft.rfftfreq(512)[None] * stretch, np.fft.fftfreq(512)[:, None])
    spectrum = np.fft.rfft2(np.random.default_rng(seed).normal(size=(512, 512)))
    tile = np.fft.irfft2(spectrum / (frequency**2 + largest**-2) ** (roughness / 2))
    return np.asarray((tile - tile.mean()) / tile.std(), np.float32)


@cache
def noise(seed: int, largest: float, roughness: float = 1.9, stretch: float = 1) -> Field:
    return resize(noise_tile(seed, largest / 2, roughness, stretch), PIXELS, PIXELS)


class Stencil:
    """A full-frame mask drawn with polygons and lines."""

    def __init__(self) -> None:
        self.image = Image.new("L", (PIXELS, PIXELS))
        self.pen = ImageDraw.Draw(self.image)

    def fill(self, outline: Path, level: float = 1) -> None:
        self.pen.polygon((rows(outline) * ZOOM).ravel().tolist(), fill=int(level * 255))

    def line(self, path: Path, width: float = 1, level: float = 1) -> None:
        self.pen.line((rows(path) * ZOOM).ravel().tolist(), int(level * 255), max(1, round(width * ZOOM)))

    def dot(self, x: float, y: float, radius: float, level: float = 1) -> None:
        self.pen.circle((x * ZOOM, y * ZOOM), radius * ZOOM, int(level * 255))

    def mask(self, softness: float = 0.6) -> Field:
        return blur(np.asarray(self.image, np.float32) / 255, softness)
