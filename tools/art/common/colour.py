"""Colours from 0 to 1, and ways to lay them on a canvas in place. A mask says how much lands."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageColor

from tools.art.common.fields import Field, floats

GAMMA = 2.2


def rgb(colour: str | Field) -> Field:
    """A colour as the screen shows it. An array is already one."""
    return floats(ImageColor.getrgb(colour)[:3]) / 255 if isinstance(colour, str) else colour


def linear(colour: str, strength: float = 1, gamma: float = GAMMA) -> Field:
    """A colour as an amount of light."""
    return floats(rgb(colour) ** gamma * strength)


def gradient(values: Field, stops: Mapping[float, str]) -> Field:
    channels = np.array([rgb(colour) for colour in stops.values()]).T
    return floats(np.stack([np.interp(values, list(stops), channel) for channel in channels], -1))


def cover(canvas: Field, colour: str | Field, mask: Field | float) -> None:
    """Opaque paint."""
    canvas += (rgb(colour) - canvas) * np.asarray(mask)[..., None]


def glaze(canvas: Field, colour: str | Field, mask: Field) -> None:
    """Transparent paint, which only darkens."""
    canvas *= 1 - (1 - rgb(colour)) * mask[..., None]


def shine(canvas: Field, colour: str, mask: Field) -> None:
    """Light, which only brightens."""
    canvas += (1 - canvas) * rgb(colour) * np.clip(mask, 0, 1)[..., None]


def sepia(canvas: Field, amount: float) -> None:
    cover(canvas, canvas.mean(-1, keepdims=True) * floats([1.08, 1, 0.86]), amount)


def to_image(canvas: Field) -> Image.Image:
    return Image.fromarray((np.clip(canvas, 0, 1) * 255 + 0.5).astype(np.uint8))
