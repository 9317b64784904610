"""Layers of premultiplied RGBA floats, at twice the final size, and the masks that paint them."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from attrs import frozen
from PIL import Image
from scipy import ndimage

from tools.art.common import svg
from tools.art.common.colour import rgb, to_image
from tools.art.common.fields import Field, bell, blur, grid, ramp, sample
from tools.art.common.noise import smooth_tile
from tools.art.common.palette import BONE
from tools.art.easel.sizes import density

SCALE = 2


def soften(field: Field, radius: float) -> Field:
    """Blur by a radius in pixels of the finished picture."""
    return blur(field, radius * SCALE)


def depth(mask: Field) -> Field:
    """How far each point lies inside the mask."""
    return soften(ndimage.distance_transform_edt(mask > 0.5).astype(np.float32) / SCALE, 0.6)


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
    away = soften(ndimage.distance_transform_edt(~solid).astype(np.float32) / SCALE, 0.4)
    rim = tint(BONE, ramp(away, ink + pale + 0.5, ink + pale - 0.5) * (0.92 if pale else 0))
    return stack(rim, tint("#0a0708", ramp(away, ink + 0.5, ink - 0.3)), layer)


def warp(layer: Field, x: Field, y: Field) -> Field:
    """Give each point the colour found at (x, y)."""
    return sample(layer, x * SCALE - 0.5, y * SCALE - 0.5, "constant")


def finish(layer: Field) -> Image.Image:
    height, width = layer.shape[:2]
    image = Image.frombytes("RGBa", (width, height), to_image(layer).tobytes())
    return image.resize(
        (width * density() // SCALE, height * density() // SCALE), Image.Resampling.LANCZOS
    ).convert("RGBA")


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
        return smooth_tile((self.height * SCALE, self.width * SCALE), size * SCALE, seed)

    def paint(self, body: str) -> Field:
        return tint(*svg.layer(body, (self.width * SCALE, self.height * SCALE), SCALE))

    def fill(self, path: str) -> Field:
        return self.paint(f'<path d="{path}"/>')[..., 3]

    def line(self, path: str, width: float) -> Field:
        return self.paint(f'<path d="{path}" fill="none" stroke="#000" stroke-width="{width}"/>')[..., 3]

    def spot(self, x: float, y: float, wide: float, tall: float) -> Field:
        across, down = self.grid()
        return np.asarray(bell(across, x, wide) * bell(down, y, tall))

    def framed(self, layer: Field) -> Field:
        """Fade the last few pixels, so that no glow ends in a straight cut."""
        x, y = self.grid()
        margin = np.minimum(np.minimum(x, self.width - x), np.minimum(y, self.height - y))
        return layer * ramp(margin, 0.5, 5)[..., None]


@cache
def _grid(sheet: Sheet) -> tuple[Field, Field]:
    x, y = grid((sheet.width * SCALE, sheet.height * SCALE))
    return (x + 0.5) / SCALE, (y + 0.5) / SCALE
