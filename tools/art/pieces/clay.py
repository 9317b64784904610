"""A height field to model in, lit by a lamp at the upper left and a cold light from behind."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from tools.art.common.colour import cover, rgb
from tools.art.common.fields import Field, Window, ramp
from tools.art.common.relief import fillet, surface_normals
from tools.art.pieces.sheet import SCALE, Sheet, soften, tint

Ball = tuple[float, float, float, float]  # x, y, z, radius
EMPTY = -200.0


def tendril(
    root: Ball, heading: float, length: float, curl: float, phase: float, wave: float = 0.7
) -> list[Ball]:
    """A tapering limb that curls at the tip, with a wave that runs along it once in 2π of phase."""
    x, y, z, radius = root
    steps = max(int(length * 1.1), 4)
    balls = []
    for step in range(steps):
        along = step / steps
        angle = heading + curl * along**3 + wave * (0.25 + along) * math.sin(along * 7 - phase)
        x += math.cos(angle) * length / steps
        y += math.sin(angle) * length / steps
        balls.append((x, y, z, 0.9 + radius * (1 - along) ** 1.05))
    return balls


def confined(balls: list[Ball], sheet: Sheet) -> list[Ball]:
    """Bend a limb away from the edges of the frame, which would cut it off."""

    def eased(at: float, side: int) -> float:
        out = at - side / 2
        excess = max(abs(out) - (side / 2 - 34), 0)
        return at - math.copysign(excess - 25 * math.tanh(excess / 25), out)

    return [(eased(x, sheet.width), eased(y, sheet.height), z, radius) for x, y, z, radius in balls]


class Clay:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.z = sheet.blank() + EMPTY
        self.colour = np.zeros((*self.z.shape, 3), np.float32)
        self.glow = np.zeros_like(self.colour)
        self.gloss = sheet.blank()
        self.oil = sheet.blank()

    def around(self, x: float, y: float, reach: float) -> tuple[Window, Field, Field]:
        """The pixels near a point, and their offsets from it."""
        rows, columns = (
            slice(max(int((at - reach) * SCALE), 0), max(int((at + reach) * SCALE) + 2, 0)) for at in (y, x)
        )
        across, down = self.sheet.grid()
        return (rows, columns), across[rows, columns] - x, down[rows, columns] - y

    def height_at(self, x: float, y: float) -> float:
        return float(self.z[min(int(y * SCALE), len(self.z) - 1), int(x * SCALE)])

    def dome(self, ball: Ball) -> tuple[Window, Field]:
        x, y, z, radius = ball
        window, dx, dy = self.around(x, y, radius)
        inside = radius * radius - dx * dx - dy * dy
        return window, np.where(inside > 0, z + np.sqrt(np.abs(inside)), EMPTY)

    def add(self, window: Window, z: Field, colour: str, gloss: float, weld: float, oil: float) -> None:
        old = self.z[window]
        front = z > old
        self.z[window] = np.maximum(old, z) + fillet(old, z, weld) * (z > EMPTY)
        self.colour[window][front] = rgb(colour)
        self.glow[window][front] = 0
        self.gloss[window][front] = gloss
        self.oil[window][front] = oil

    def ball(self, ball: Ball, colour: str, gloss: float = 1, weld: float = 0.1, oil: float = 0) -> None:
        self.add(*self.dome(ball), colour, gloss, weld, oil)

    def limb(
        self, balls: Sequence[Ball], colour: str, gloss: float = 1, weld: float = 0.1, oil: float = 0
    ) -> None:
        low, high = np.min(balls, axis=0), np.max(balls, axis=0)
        bounds, _, _ = self.around(
            (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, max(high[:2] - low[:2]) / 2 + high[3]
        )
        z = np.full_like(self.z, EMPTY)
        for ball in balls:
            window, dome = self.dome(ball)
            np.maximum(z[window], dome, out=z[window])
        self.add(bounds, z[bounds], colour, gloss, weld, oil)

    def slab(self, mask: Field, z: Field, colour: str, gloss: float = 0) -> None:
        self.add((slice(None), slice(None)), np.where(mask > 0.5, z, EMPTY), colour, gloss, 0.1, 0)

    def stain(self, mask: Field, colour: str | Field) -> None:
        cover(self.colour, colour, np.clip(mask, 0, 1))

    def lit(self, hatch: float = 0.3, back: float = 0.4, polish: float = 40, ink: float = 0.8) -> Field:
        solid = (self.z > EMPTY).astype(np.float32)
        z = np.where(solid > 0, self.z, ndimage.maximum_filter(self.z, 7) - 4)
        nx, ny, nz = np.moveaxis(surface_normals(soften(z, 0.45), 1 / SCALE), 2, 0)
        hollow = soften(z * solid, 4) / (soften(solid, 4) + 1e-4) - z
        open_air = 1 - 0.75 * ramp(hollow, -0.5, 6)
        blocked = np.max(
            [np.roll(self.z, (far * SCALE, far * SCALE), (0, 1)) - z - far * 1.5 for far in (1, 2, 4, 7, 11)],
            axis=0,
        )
        sunny = 1 - 0.7 * soften(ramp(blocked, 0, 3), 0.9)
        lamp = np.clip(-0.52 * nx - 0.56 * ny + 0.64 * nz, 0, 1) * sunny
        x, y = self.sheet.grid()
        lines = ramp(np.sin((x + y * 0.8) * 1.9 + self.sheet.noise(6, 1)) - lamp * 2.6, -0.9, 0)
        light = (0.2 + 1.1 * lamp) * open_air * (1 - hatch * lines) * (1 + 0.035 * self.sheet.noise(0.4, 2))
        colour = self.colour * light[..., None] * rgb("#fff5e4")
        if self.oil.any():
            film = nz * 7 + nx * 2 + z * 0.04 + self.sheet.noise(14, 3) * 0.8
            sheen = 1.0 * self.oil * ramp(nz, 1.05, 0.6) * open_air**2 * (0.3 + 0.7 * lamp)
            colour += (
                np.dstack(
                    [0.10 + 0.11 * np.sin(film), 0.2 - 0.17 * np.sin(film), 0.19 + 0.09 * np.sin(film + 1)]
                )
                * sheen[..., None]
            )
        glint = np.clip(-0.31 * nx - 0.36 * ny + 0.88 * nz, 0, 1)
        colour += ((glint**polish + 0.1 * glint**8) * self.gloss * sunny * open_air)[..., None] * rgb(
            "#f4ecd0"
        )
        colour += (ramp(0.85 * nx - 0.1 * ny, 0.5, 0.85) * open_air**2 * back)[..., None] * rgb("#6fa8b4")
        colour *= (1 - ink * ramp(nz, 0.33, 0.16))[..., None]
        return tint(colour + self.glow, soften(solid, 0.3))
