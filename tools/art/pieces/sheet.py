"""Layers of premultiplied RGBA floats, at twice the final size, and the masks that paint them."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

from tools.art.kit import BONE, rasterise

Field = NDArray[np.floating]
SCALE = 2


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


def ramp(value: Field | float, low: float, high: float) -> Field:
    """A smooth step from 0 at `low` to 1 at `high`, which may come in either order."""
    part = np.clip((np.asarray(value, np.float32) - low) / (high - low), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def gradient(value: Field, stops: dict[float, str]) -> Field:
    channels = np.array([rgb(colour) for colour in stops.values()]).T
    return np.dstack([np.interp(value, list(stops), channel) for channel in channels]).astype(np.float32)


def blur(field: Field, radius: float) -> Field:
    if radius < 2:
        return np.asarray(ndimage.gaussian_filter(field, radius * SCALE))
    for _ in range(2):  # Two box passes look the same and cost far less.
        field = ndimage.uniform_filter(field, int(radius * SCALE * 1.2) * 2 + 1)
    return field


def depth(mask: Field) -> Field:
    """How far each point lies inside the mask."""
    return blur(ndimage.distance_transform_edt(mask > 0.5).astype(np.float32) / SCALE, 0.6)


def tint(colour: str | Field, alpha: Field) -> Field:
    alpha = np.clip(alpha, 0, 1)[..., None]
    paint = rgb(colour) if isinstance(colour, str) else np.clip(colour, 0, 1)
    return np.concatenate([paint * alpha, alpha], axis=2).astype(np.float32)


def stack(*layers: Field) -> Field:
    """Lay the layers over each other, the first at the back."""
    result = layers[0]
    for layer in layers[1:]:
        result = layer + result * (1 - layer[..., 3:])
    return result


def rimmed(layer: Field, ink: float = 1.2, pale: float = 2.4) -> Field:
    """Add an ink contour, and the pale rim that parts pieces which overlap."""
    solid = layer[..., 3] > 0.5
    if not solid.any():
        return layer
    away = blur(ndimage.distance_transform_edt(~solid).astype(np.float32) / SCALE, 0.4)
    rim = tint(BONE, ramp(away, ink + pale + 0.5, ink + pale - 0.5) * (0.92 if pale else 0))
    return stack(rim, tint("#0a0708", ramp(away, ink + 0.5, ink - 0.3)), layer)


def warp(layer: Field, x: Field, y: Field) -> Field:
    """Give each point the colour found at (x, y)."""
    where = np.array([y, x]) * SCALE - 0.5
    return np.dstack([ndimage.map_coordinates(layer[..., index], where, order=1) for index in range(4)])


def finish(layer: Field) -> Image.Image:
    height, width = layer.shape[:2]
    data = (np.clip(layer, 0, 1) * 255 + 0.5).astype(np.uint8).tobytes()
    image = Image.frombytes("RGBa", (width, height), data)
    return image.resize((width // SCALE, height // SCALE), Image.Resampling.LANCZOS).convert("RGBA")


def strip(layers: Iterable[Field]) -> Image.Image:
    return Image.fromarray(np.hstack([np.asarray(finish(layer)) for layer in layers]))


@frozen
class Sheet:
    """The area of one frame. All lengths are in pixels of the finished picture."""

    width: int
    height: int

    def grid(self) -> tuple[Field, Field]:
        return _grid(self)

    def blank(self) -> Field:
        return np.zeros((self.height * SCALE, self.width * SCALE), np.float32)

    def noise(self, size: float, seed: int) -> Field:
        """Smooth noise with a deviation of 1, which tiles."""
        return _noise(self, size, seed)

    def paint(self, body: str) -> Field:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
        pixels = np.asarray(rasterise(svg, (self.width * SCALE, self.height * SCALE), 1), np.float32) / 255
        return tint(pixels[..., :3], pixels[..., 3])

    def fill(self, path: str) -> Field:
        return self.paint(f'<path d="{path}"/>')[..., 3]

    def line(self, path: str, width: float) -> Field:
        return self.paint(f'<path d="{path}" fill="none" stroke="#000" stroke-width="{width}"/>')[..., 3]

    def spot(self, x: float, y: float, wide: float, tall: float) -> Field:
        across, down = self.grid()
        return np.asarray(np.exp(-(((across - x) / wide) ** 2) - ((down - y) / tall) ** 2))

    def framed(self, layer: Field) -> Field:
        """Fade the last few pixels, so that no glow ends in a straight cut."""
        x, y = self.grid()
        margin = np.minimum(np.minimum(x, self.width - x), np.minimum(y, self.height - y))
        return layer * ramp(margin, 0.5, 5)[..., None]


@cache
def _grid(sheet: Sheet) -> tuple[Field, Field]:
    y, x = (np.indices(sheet.blank().shape, np.float32) + 0.5) / SCALE
    return x, y


@cache
def _noise(sheet: Sheet, size: float, seed: int) -> Field:
    white = np.random.default_rng(seed).standard_normal(sheet.blank().shape, np.float32)
    smooth = np.fft.ifft2(ndimage.fourier_gaussian(np.fft.fft2(white), size * SCALE)).real
    return np.asarray((smooth - smooth.mean()) / smooth.std(), np.float32)
