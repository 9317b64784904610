"""Flesh sculpted in the Old Ones' clay, to be set in a scene."""

import numpy as np
from scipy import ndimage

from tools.art.common.fields import Field, blur, resized
from tools.art.easel.canvas import Canvas
from tools.art.old_ones.clay import EMPTY, Clay
from tools.art.old_ones.lighting import Lights, reveal


def cast(clay: Clay, lights: Lights, mist: float = 0) -> Field:
    """Light the clay and return it as a square of premultiplied RGBA."""
    light = np.zeros_like(clay.colour)
    reveal(light, clay, lights, mist)
    return np.dstack([light, blur(ndimage.maximum_filter(clay.z > EMPTY / 2, 3), 0.8)])


def placed(canvas: Canvas, sprite: Field, left: int, side: int) -> Field:
    """A layer as large as the canvas, with the square hung from its top edge."""
    left, side = left * canvas.density, side * canvas.density
    square = resized(sprite, (side, side))[: canvas.shape[0]].clip(0)
    layer = np.zeros((*canvas.shape, 4), np.float32)
    layer[: len(square), left : left + side] = square
    return layer
