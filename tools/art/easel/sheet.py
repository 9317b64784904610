"""Soft masks, drawn in a movable frame."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
from attrs import frozen
from PIL import Image, ImageDraw

from tools.art.common.fields import Field, Window, blur
from tools.art.common.noise import fractal
from tools.art.easel.shapes import Shape, drawn
from tools.art.easel.sizes import density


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
        self.density = density()
        self.size = (height * self.density, width * self.density)
        self._plain_shape = (round(height * scale), round(width * scale))
        self.shape = (self._plain_shape[0] * self.density, self._plain_shape[1] * self.density)
        scale *= self.density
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
        return self._trace([self.pixels(drawn(outline, closed=True)) for outline in outlines], 0, soft, False)

    def lines(self, strokes: Iterable[Shape], width: float, soft: float = 0, taper: bool = False) -> Patch:
        return self._trace([self.pixels(drawn(stroke)) for stroke in strokes], width * self.zoom, soft, taper)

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
        cell *= self.scale / self.density
        return fractal(self._plain_shape, cell, seed, octaves, stretch, self.density)

    def blur(self, field: Field, radius: float) -> Field:
        """Blur by a radius in units, so that it is the same in both sizes."""
        return blur(field, radius * self.scale)

    def units(self, field: Field) -> Field:
        """A view of the field with one value to each unit, to be indexed by y and x."""
        return field[:: self.density, :: self.density]
