"""Open country."""

import numpy as np

from tools.art.common.colour import linear
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import drawn


def hill(canvas: Canvas, skyline: str, colour: str, light: str, seed: int) -> None:
    """Rough ground below a skyline, with light grazing its top."""
    below = canvas.y - np.interp(canvas.x, *drawn(skyline).T).astype(np.float32)
    below = below + canvas.noise(16, seed, 4) * 2
    turf = canvas.noise(22, seed + 9, 5, stretch=4)
    ledges = ramp(turf - np.roll(turf, 3 * canvas.density, 0), -0.3, 0.8)
    lit = (0.2 + ledges) * np.exp(-np.maximum(below, 0) / 60)
    canvas.paint(canvas.everywhere(ramp(below, -1, 1)), linear(colour) + lit[..., None] * linear(light))
