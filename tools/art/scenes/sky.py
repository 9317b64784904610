"""Moon, stars, cloud and water."""

import numpy as np

from tools.art.common.colour import linear
from tools.art.common.fields import Field, blur, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import oval


def stars(canvas: Canvas, bottom: float, count: int = 260) -> None:
    random = np.random.default_rng(2)
    for x, y, size in random.uniform((0, 0, 0.5), (1920, bottom, 1.3), (count, 3)):
        canvas.glow(x, y, size, "#cfe0dc", random.random() ** 3 * (1 - y / bottom))


def moon(canvas: Canvas, x: float, y: float, radius: float, colour: str, strength: float = 1.2) -> None:
    away = canvas.distance(x, y) / radius
    seas = ramp(canvas.noise(radius * 0.4, 12, 7), -0.2, 1)
    face = (1 - 0.42 * seas) * (0.8 + 0.3 * away.clip(0, 1) ** 3)
    random = np.random.default_rng(4)
    for across, down, size in random.uniform((-0.9, -0.9, 0.1), (0.9, 0.9, 0.33), (60, 3)):
        crater = canvas.area(oval(x + across * radius, y + down * radius, size**2 * radius), soft=1.5)
        face[crater.window] *= (
            1 - 0.1 * crater.alpha + 0.25 * (np.roll(crater.alpha, 3 * canvas.density, 1) - crater.alpha)
        )
    canvas.paint(
        canvas.everywhere((1 - away) * radius * canvas.scale / 2), face[..., None] * linear(colour, strength)
    )


def clouds(
    canvas: Canvas, cover: Field, source: tuple[float, float], body: str, lining: str, seed: int
) -> None:
    """Banks of cloud where `cover` is high, with their edges lit towards `source`."""
    swirl = canvas.noise(90, seed + 1, 4, stretch=1.6)
    density = canvas.warped(
        canvas.noise(120, seed, 7, stretch=3.4), swirl * 22, swirl * 9 + (canvas.x - 960) * 0.02
    )
    density += cover
    away = canvas.distance(*source) + 1
    thick = canvas.blur(ramp(density, -0.1, 1.6), 1.5)
    sunward = canvas.warped(thick, (source[0] - canvas.x) / away * 13, (source[1] - canvas.y) / away * 13)
    lit = (np.clip(thick - sunward, 0, 1) * 2.2 + 0.22 * (1 - thick) ** 2) * np.exp(-away / 330)
    canvas.paint(
        canvas.everywhere(ramp(density, -0.1, 0.55)), linear(body) + lit[..., None] * linear(lining), 0.93
    )


def sea(canvas: Canvas, horizon: int, waterline: int, colour: str, gleam: float = 0.6) -> None:
    """Flood the canvas below the horizon, mirroring whatever stands above `waterline`."""
    below = np.maximum(canvas.y - horizon, 0) + 45
    ripples = canvas.noise(9, 21, 3, stretch=4.5)
    across = (canvas.x - 960) * (70 / below) ** 0.6 + 960 - canvas.x
    waves = canvas.warped(ripples, across, np.log(below / 45) * 330 - canvas.y)
    drop = 2 * np.minimum(waterline - canvas.y, 0) + waves * below * 0.22
    mirrored = np.dstack(
        [canvas.warped(canvas.light[..., band], waves * below * 0.05, drop) for band in range(3)]
    )
    crests = (0.2 + ramp(waves, -0.3, 1.5) * 1.3)[..., None]
    water = (blur(mirrored, 1) * gleam + linear(colour)) * crests
    canvas.paint(canvas.everywhere(ramp(canvas.y, waterline - 5, waterline + 5)), water)


def surf(canvas: Canvas, x: float, y: float, wide: float, colour: str) -> None:
    away = canvas.distance(x, y, wide / 16)
    spray = canvas.noise(11, 3, 4, stretch=2.4) * 0.3 + np.exp(-((away / 15) ** 2)) * 0.8
    canvas.paint(canvas.everywhere(ramp(spray, 0.45, 1.3) * ramp(away, 40, 16)), colour, 0.55)
