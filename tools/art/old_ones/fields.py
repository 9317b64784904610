"""The working raster: coordinates, colours, masks and noise.

Scenes are laid out on a 1024-unit square and painted larger than the largest file, in linear light.
"""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from tools.art.common.colour import linear
from tools.art.common.curves import Points, points
from tools.art.common.fields import Field, bell, blur, floats, resized
from tools.art.common.noise import fine_tile

GAMMA = 2
SIDE = 1024
FINE = 2  # Pixels to each step in which softness and pen widths are given.
PIXELS = 1408 * FINE
ZOOM = PIXELS / SIDE
Y, X = (np.mgrid[:PIXELS, :PIXELS] / ZOOM).astype(np.float32)


def rgb(colour: str, strength: float = 1) -> Field:
    return linear(colour, strength, GAMMA)


def soften(field: Field, steps: float) -> Field:
    return blur(field, steps * FINE)


def spot(x: float, y: float, width: float, height: float) -> Field:
    return floats(bell(X[:1], x, width) * bell(Y[:, :1], y, height))


@cache
def noise(seed: int, largest: float, roughness: float = 1.9, stretch: float = 1) -> Field:
    return resized(fine_tile(seed, largest / 2, roughness, stretch), X.shape)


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
