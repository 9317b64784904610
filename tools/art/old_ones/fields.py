"""The working raster: coordinates, colours, masks and noise.

Scenes are laid out on a 1024-unit square and painted larger than the largest file, in linear light.
"""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from tools.art.common.colour import linear
from tools.art.common.curves import Points, points
from tools.art.common.fields import Field, Window, bell, blur, floats, resized
from tools.art.common.noise import fine_tile

GAMMA = 2
SIDE = 1024


def rgb(colour: str, strength: float = 1) -> Field:
    return linear(colour, strength, GAMMA)


class Raster:
    """The square, at `fine` pixels to each step in which softness and pen widths are given."""

    def __init__(self, fine: float) -> None:
        self.fine, self.pixels = fine, round(1408 * fine)
        self.zoom = self.pixels / SIDE
        self.y, self.x = (np.mgrid[: self.pixels, : self.pixels] / self.zoom).astype(np.float32)
        self.noise = cache(self._noise)

    def soften(self, field: Field, steps: float) -> Field:
        return blur(field, steps * self.fine)

    def spot(self, x: float, y: float, width: float, height: float) -> Field:
        return floats(bell(self.x[:1], x, width) * bell(self.y[:, :1], y, height))

    def _noise(self, seed: int, largest: float, roughness: float = 1.9, stretch: float = 1) -> Field:
        return resized(fine_tile(seed, largest / 2, roughness, stretch), self.x.shape)

    def window(self, low: Field, high: Field) -> Window:
        left, top = (min(max(int(edge * self.zoom) - 1, 0), self.pixels - 2) for edge in low)
        right, bottom = (min(int(edge * self.zoom) + 3, self.pixels) for edge in high)
        return slice(top, max(bottom, top + 2)), slice(left, max(right, left + 2))


FINE = 2
FULL = Raster(FINE)
PIXELS, ZOOM, X, Y = FULL.pixels, FULL.zoom, FULL.x, FULL.y
soften, spot, noise = FULL.soften, FULL.spot, FULL.noise


class Stencil:
    """A full-frame mask drawn with polygons and lines."""

    def __init__(self) -> None:
        self.image = Image.new("L", (PIXELS, PIXELS))
        self.pen = ImageDraw.Draw(self.image)

    def fill(self, outline: Points, level: float = 1) -> None:
        self.pen.polygon((points(outline) * ZOOM).ravel().tolist(), fill=int(level * 255))

    def line(self, path: Points, width: float = 1, level: float = 1) -> None:
        self.pen.line((points(path) * ZOOM).ravel().tolist(), int(level * 255), max(1, round(width * ZOOM)))

    def dot(self, x: float, y: float, radius: float, level: float = 1) -> None:
        self.pen.circle((x * ZOOM, y * ZOOM), radius * ZOOM, int(level * 255))

    def mask(self, softness: float = 0.6) -> Field:
        # A softness under 1 only smooths the pixels' edges.
        return (blur if softness < 1 else soften)(np.asarray(self.image, np.float32) / 255, softness)
