"""Arrays of pixels, rows first, with or without a last axis of channels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Field = NDArray[Any]
Window = tuple[slice, slice]
Size = tuple[int, int]  # Width and height, whereas a `shape` is numpy's height and width.


def floats(values: object) -> Field:
    return np.asarray(values, dtype=np.float32)


def grid(size: Size) -> tuple[Field, Field]:
    """The x and y of every pixel."""
    y, x = np.indices(size[::-1], np.float32)
    return x, y


def ramp(values: Field | float, zero: float, one: float) -> Field:
    """A smooth step that is 0 at `zero` and 1 at `one`, in either order."""
    t = np.clip((values - float(zero)) / float(one - zero), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def bell(values: Field, centre: float | Field, width: float | Field) -> Field:
    """A Gaussian that peaks at 1. Its tails stop short of denormal numbers, which are slow."""
    return np.asarray(np.exp(-np.minimum(((values - centre) / width) ** 2, 20)))


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / (np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + 1e-9))


def resized(field: Field, shape: tuple[int, ...]) -> Field:
    if field.ndim == 3:
        return np.dstack([resized(channel, shape) for channel in np.moveaxis(field, 2, 0)])
    shrinking = shape[0] <= field.shape[0] and shape[1] <= field.shape[1]
    method = Image.Resampling.HAMMING if shrinking else Image.Resampling.BICUBIC
    return np.array(Image.fromarray(floats(field)).resize((shape[1], shape[0]), method))


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur; a wide one is worked out small, for speed."""
    step = int(radius / 2.5)
    if step < 2:
        return floats(ndimage.gaussian_filter(floats(field), radius, axes=(0, 1)))
    small = resized(field, (max(2, field.shape[0] // step), max(2, field.shape[1] // step)))
    small = blur(small, radius / step)
    return floats(resized(small, field.shape).clip(small.min(), small.max()))


def sample(field: Field, x: Field, y: Field, edge: str = "grid-wrap") -> Field:
    """Look a field up between its pixels. It repeats, unless `edge` names another of scipy's modes."""
    if field.ndim == 3:
        return np.stack([sample(channel, x, y, edge) for channel in np.moveaxis(field, 2, 0)], -1)
    return np.asarray(ndimage.map_coordinates(field, np.broadcast_arrays(y, x), order=1, mode=edge))
