"""Painting on float arrays: colours run from 0 to 1, and masks say how much of a colour lands."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

from tools.art.kit import rasterise

Field = NDArray[np.floating[Any]]
Size = tuple[int, int]


def field(values: object) -> Field:
    return np.asarray(values, dtype=np.float32)


def rgb(colour: str) -> Field:
    return field(ImageColor.getrgb(colour)[:3]) / 255


def grid(size: Size) -> tuple[Field, Field]:
    """The x and y of every pixel."""
    y, x = np.mgrid[: size[1], : size[0]]
    return field(x), field(y)


def resized(values: Field, size: Size) -> Field:
    return field(Image.fromarray(values).resize(size, Image.Resampling.BICUBIC))


def clouds(size: Size, scale: float, seed: int, octaves: int = 4, stretch: float = 1) -> Field:
    """Fractal noise with a deviation of 1, whose largest features are `scale` pixels tall."""
    rng = np.random.default_rng(seed)
    total = np.zeros(size[::-1], np.float32)
    for octave in range(octaves):
        step = max(1, scale / 2**octave)
        cells = rng.standard_normal((int(size[1] / step) + 2, int(size[0] / step / stretch) + 2))
        total += resized(field(cells), size) * 0.55**octave
    return field((total - total.mean()) / total.std())


def soften(values: Field, radius: float) -> Field:
    """A Gaussian blur; a wide one is worked out small, for speed."""
    if values.ndim == 3:
        return np.dstack([soften(values[..., channel], radius) for channel in range(values.shape[2])])
    if radius < 8:
        return field(ndimage.gaussian_filter(values, radius))
    height, width = values.shape
    small = resized(values, (width // 4, height // 4))
    return resized(field(ndimage.gaussian_filter(small, radius / 4)), (width, height))


def ramp(values: Field, zero: float, one: float) -> Field:
    """A smooth step that is 0 at `zero` and 1 at `one`, in either order."""
    t = np.clip((values - zero) / (one - zero), 0, 1)
    return field(t * t * (3 - 2 * t))


def cover(canvas: Field, colour: str | Field, mask: Field) -> None:
    """Opaque paint."""
    canvas += ((rgb(colour) if isinstance(colour, str) else colour) - canvas) * mask[..., None]


def glaze(canvas: Field, colour: str | Field, mask: Field) -> None:
    """Transparent paint, which only darkens."""
    canvas *= 1 - (1 - (rgb(colour) if isinstance(colour, str) else colour)) * mask[..., None]


def shine(canvas: Field, colour: str, mask: Field) -> None:
    """Light, which only brightens."""
    canvas += (1 - canvas) * rgb(colour) * np.clip(mask, 0, 1)[..., None]


def layer(body: str, size: Size, zoom: float = 1) -> tuple[Field, Field]:
    """The colour and coverage of some SVG elements, drawn at `zoom` pixels to the unit."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0] / zoom} {size[1] / zoom}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    pixels = field(rasterise(svg, size, oversample=1)) / 255
    return pixels[..., :3], pixels[..., 3]


def to_image(canvas: Field) -> Image.Image:
    return Image.fromarray((np.clip(canvas, 0, 1) * 255 + 0.5).astype(np.uint8))
