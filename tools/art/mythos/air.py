"""Fire, smoke and cloud, grown from noise. The origin is the middle of the picture."""

import numpy as np

from tools.art.common.colour import GAMMA, gradient, linear
from tools.art.common.curves import points, spaced, spline
from tools.art.common.fields import Field, ramp
from tools.art.easel.canvas import Canvas
from tools.art.learning.scenery import MIDDLE


def _curdled(canvas: Canvas, cell: float, seed: int) -> Field:
    """Noise of rounded lumps upon lumps."""
    return np.asarray(sum((np.abs(canvas.noise(cell / 2**n, seed + n, 1)) - 0.7) * 0.42**n for n in range(4)))


def plume(
    canvas: Canvas, path: str, shade: str, lit: str, light: tuple[float, float] = (-3, -4), opacity: float = 1
) -> None:
    """Smoke or cloud along points of x, y and radius, lit from the direction of `light`."""
    spine = spaced(spline(points(path)), 40)
    body = np.max([1 - canvas.distance(x + MIDDLE, y + MIDDLE) / size for x, y, size in spine], 0)
    girth = float(spine[:, 2].mean())
    thick = body.clip(-2) + _curdled(canvas, girth * 1.2, len(path)) * 0.3
    slope = (thick - canvas.warped(thick, *light)) * girth / np.hypot(*light)
    facing = ramp(canvas.blur(slope, 0.8), -1.6, 2.6)[..., None] ** 1.6
    canvas.paint(
        canvas.everywhere(ramp(thick, 0, 0.3)), linear(shade) * (1 - facing) + linear(lit) * facing, opacity
    )


def fire(canvas: Canvas, x: float, y: float, wide: float, tall: float) -> None:
    """Flames that stand on (x, y)."""
    rise = (y + MIDDLE - canvas.y) / tall
    sway = canvas.noise(tall * 0.25, int(wide), 3) * tall * 0.035
    licks = canvas.warped(canvas.noise(tall * 0.5, int(tall), 5, 0.2), sway, 0)
    across = (canvas.x - MIDDLE - x + sway) / wide
    heat = (1 - across**2 - rise + licks * (0.1 + 0.2 * rise.clip(0, 0.8))) * ramp(rise, -0.07, 0.02)
    colour = gradient(heat, {0: "#901808", 0.2: "#e85410", 0.5: "#ffb040", 0.85: "#fff4d0"}) ** GAMMA
    canvas.paint(canvas.everywhere(ramp(heat, 0, 0.12)), colour * (1 + heat.clip(0)[..., None] * 1.2))
