"""Sculpting in relief: forms are pressed into one depth buffer, with z towards the viewer."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.common.curves import Points, smooth
from tools.art.common.fields import Field, Window, ramp, sample
from tools.art.common.noise import fine_tile
from tools.art.common.relief import fillet, rounded
from tools.art.old_ones.fields import FULL, Raster, rgb
from tools.art.old_ones.skins import Skin, relief_tile

EMPTY = -2000.0


def _sweep(raster: Raster, spine: Field, flat: float) -> tuple[Window, Field, Field, Field]:
    """The front of a ball swept along rows of x, y, z and radius, with texture coordinates."""
    window = raster.window((spine[:, :2] - spine[:, 3:]).min(0), (spine[:, :2] + spine[:, 3:]).max(0))
    height = np.full_like(raster.x[window], EMPTY)
    u, v = np.zeros_like(height), np.zeros_like(height)
    travelled, girth = 0.0, float(spine[:, 3].max()) * 0.8
    for (x, y, z, r), (x1, y1, z1, r1) in pairwise(spine.tolist()):
        reach, length = max(r, r1), math.hypot(x1 - x, y1 - y) + 1e-4
        xs, ys = raster.x[0, window[1]], raster.y[window[0], 0]
        across = slice(*np.searchsorted(xs, (min(x, x1) - reach, max(x, x1) + reach)))
        down = slice(*np.searchsorted(ys, (min(y, y1) - reach, max(y, y1) + reach)))
        dx, dy, cos, sin = xs[None, across] - x, ys[down, None] - y, (x1 - x) / length, (y1 - y) / length
        along, aside = dx * cos + dy * sin, dy * cos - dx * sin
        climb = (z1 - z) / length
        # On a rising or swelling limb the ball that shows is a little further on than the nearest.
        lead = (
            np.sqrt(np.maximum(r * r - aside**2, 0)) * (climb / math.hypot(1, climb)) + r * (r1 - r) / length
        )
        share = np.clip((along + lead) / length, 0, 1)
        radius = r + (r1 - r) * share
        inside = radius**2 - aside**2 - (along - share * length) ** 2
        front = z + (z1 - z) * share + np.sqrt(np.maximum(inside, 0)) * flat
        wins = (inside > 0) & (front > height[down, across])
        np.copyto(height[down, across], front, where=wins)
        np.copyto(u[down, across], travelled + along + (front - z - climb * along) * 0.3, where=wins)
        np.copyto(v[down, across], np.arcsin(np.clip(aside / radius, -1, 1)) * girth, where=wins)
        travelled += length
    return window, height, u, v


class Clay:
    """One depth layer of a scene. Coordinates are those of the current frame."""

    def __init__(self, seed: int, raster: Raster = FULL) -> None:
        self.raster = raster
        self.rng = np.random.default_rng(seed)
        self.z = np.full_like(self.raster.x, EMPTY)
        self.bump, self.gloss, self.fur = np.zeros((3, self.raster.pixels, self.raster.pixels), np.float32)
        self.colour, self.glow = np.zeros((2, self.raster.pixels, self.raster.pixels, 3), np.float32)
        self.frame()

    def frame(self, x: float = 0, y: float = 0, z: float = 0, scale: float = 1, tilt: float = 0) -> None:
        """Move the origin; `tilt` is in degrees, clockwise."""
        cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
        self.origin, self.scale = np.array([x, y, z]), scale
        self.axes = np.array([[cos, sin], [-sin, cos]]) * scale

    def both_sides(self) -> Iterator[int]:
        """Run the loop's body twice, the second time mirrored."""
        for side in (1, -1):
            yield side
            self.axes[0] *= -1

    def place(self, points: Field) -> Field:
        return np.asarray(points[..., :2] @ self.axes + self.origin[:2])

    def surface(self, x: float, y: float) -> float:
        column, row = np.clip(
            self.place(np.array([x, y])) * self.raster.zoom, 0, self.raster.pixels - 1
        ).astype(int)
        return float((self.z[row, column] - self.origin[2]) / self.scale)

    def ellipse(
        self, x: float, y: float, rx: float, ry: float, tilt: float = 0, reach: float = 1
    ) -> tuple[Window, Field, Field]:
        """The pixels round an ellipse, in coordinates that make it the unit circle."""
        centre, extent = self.place(np.array([x, y])), max(rx, ry) * self.scale * reach
        window = self.raster.window(centre - extent, centre + extent)
        cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
        (a, b), (c, d) = np.linalg.inv(
            np.array([[cos * rx, sin * rx], [-sin * ry, cos * ry]]) @ self.axes
        ).tolist()
        dx, dy = self.raster.x[window] - float(centre[0]), self.raster.y[window] - float(centre[1])
        return window, dx * a + dy * c, dx * b + dy * d

    def _dress(self, window: Window, share: Field, u: Field, v: Field, skin: Skin) -> None:
        shown = share > 0.004
        weight, u, v = share[shown], u[shown] / skin.size, v[shown] / skin.size
        relief = sample(relief_tile(skin.relief), u * 2, v * 2)
        stain = sample(
            fine_tile(9, 90, 1.5), self.raster.x[window][shown] * 2, self.raster.y[window][shown] * 2
        )
        colour = rgb(skin.colour)
        other = rgb(skin.mottle) if skin.mottle else colour * 0.55
        colour = colour + (other - colour) * ramp(stain, -0.9, 1.4)[:, None]
        colour *= np.clip(1 + relief * min(skin.depth, 1.2) * 0.3, 0.2, 2)[:, None]
        for layer, value in ((self.colour, colour), (self.glow, colour * skin.glow)):
            layer[window][shown] += (value - layer[window][shown]) * weight[:, None]
        for layer, amount in (
            (self.bump, relief * skin.depth),
            (self.gloss, skin.gloss),
            (self.fur, skin.fur),
        ):
            layer[window][shown] += (amount - layer[window][shown]) * weight

    def _press(self, window: Window, height: Field, u: Field, v: Field, skin: Skin, blend: float) -> None:
        old, inside = self.z[window], height > EMPTY
        share = (height > old).astype(np.float32)
        top = np.maximum(old, height)
        if blend:
            # The fillet dies away at either outline, where it would otherwise leave a step.
            overlap = self.raster.soften(inside & (old > EMPTY), min(blend * 0.3, 2.9))
            top += fillet(old, height, blend) * ramp(overlap, 0.5, 1) * inside
            share = ramp(height - old, -blend / 3, blend / 3) * inside
        self._dress(window, share, u, v, skin)
        self.z[window] = top

    def ball(
        self,
        x: float,
        y: float,
        z: float,
        rx: float,
        ry: float,
        skin: Skin,
        blend: float = 0,
        tilt: float = 0,
    ) -> None:
        window, a, b = self.ellipse(x, y, rx, ry, tilt)
        rise = np.sqrt(np.maximum(1 - a * a - b * b, 0))
        height = np.where(rise > 0, (z + rise * min(rx, ry)) * self.scale + float(self.origin[2]), EMPTY)
        wrap = self.scale * 1.6 / (1 + rise * 0.8)
        self._press(window, height, b * ry * wrap + y, a * rx * wrap + x, skin, blend)

    def limb(self, path: Points, skin: Skin, blend: float = 0, flat: float = 1, steps: int = 6) -> Field:
        """A tube through rows of x, y, z and radius; `steps=1` keeps its joints sharp. Returns its spine."""
        spine = smooth(path, steps)
        depth, radius = spine[:, 2] * self.scale + self.origin[2], np.maximum(spine[:, 3] * self.scale, 0.5)
        window, height, u, v = _sweep(self.raster, np.column_stack([self.place(spine), depth, radius]), flat)
        self._press(window, height, u + self.rng.uniform(0, 512), v, skin, blend)
        return spine

    def ridge(self, path: Points, skin: Skin, blend: float = 5, sunk: float = 0.3) -> None:
        """A limb through rows of x, y and radius that lies on whatever is already there."""
        knots = smooth(path, 3)
        depth = np.array([self.surface(x, y) for x, y, _ in knots])
        depth = ndimage.gaussian_filter1d(np.maximum(depth, np.median(depth) - 45), 1)
        if depth.min() > EMPTY / 4:
            self.limb(
                np.column_stack([knots[:, :2], depth - knots[:, 2] * sunk, knots[:, 2]]), skin, blend, steps=1
            )

    def weather(self, amount: float = 1) -> None:
        """Make all that is sculpted so far lumpy and lopsided, as flesh is."""
        down = np.clip(
            (self.raster.y + self.raster.noise(15, 90, 3.3) * 2.2 * amount) * self.raster.zoom,
            0,
            self.raster.pixels - 1,
        ).astype(np.int32)
        across = np.clip(
            (self.raster.x + self.raster.noise(16, 90, 3.3) * 2.2 * amount) * self.raster.zoom,
            0,
            self.raster.pixels - 1,
        ).astype(np.int32)
        for layer in (self.z, self.bump, self.gloss, self.fur, self.colour, self.glow):
            layer[:] = layer[down, across]
        self.bump += np.abs(self.raster.noise(17, 90, 2.8)) ** 0.8 * 3.2 * amount * (self.gloss > 0.05)

    def _outline(self, path: Points, steps: int, margin: float = 2) -> tuple[Window, Field]:
        points = self.place(smooth(path, steps, closed=True))
        window = self.raster.window(points.min(0) - margin, points.max(0) + margin)
        image = Image.new("1", self.raster.x[window].shape[::-1])
        ImageDraw.Draw(image).polygon(
            (points * self.raster.zoom - (window[1].start, window[0].start)).ravel().tolist(), 1
        )
        return window, np.asarray(image)

    def _dome(self, inside: Field, puff: float) -> Field:
        puff *= self.scale
        share = ndimage.distance_transform_edt(inside) / self.raster.zoom / puff
        return self.raster.soften(rounded(share) * puff, max(0.8, puff / 9))

    def slab(self, path: Points, z: float, puff: float, skin: Skin, blend: float = 0, steps: int = 8) -> None:
        """An outline inflated like a cushion; `steps=1` keeps its corners."""
        window, inside = self._outline(path, steps, 2 + puff / 3)
        dome = self._dome(inside, puff)
        height = np.where(inside, dome + float(z * self.scale + self.origin[2]), EMPTY)
        self._press(window, height, self.raster.y[window] + dome * 0.3, self.raster.x[window], skin, blend)

    def sheet(self, x: Field, y: Field, z: Field, skin: Skin) -> None:
        """A surface given as points, at least one to a pixel, in the picture's own coordinates."""
        height = np.full_like(self.raster.x, EMPTY)
        row, column = (
            np.clip(axis * self.raster.zoom, 0, self.raster.pixels - 1).astype(int) for axis in (y, x)
        )
        height[row, column] = z
        inside = height > EMPTY
        height = np.where(
            inside, self.raster.soften(height * inside, 1) / (self.raster.soften(inside, 1) + 1e-6), EMPTY
        )
        self._press((slice(None), slice(None)), height, self.raster.y, self.raster.x, skin, 0)

    def hollow(self, path: Points, depth: float, skin: Skin, steps: int = 8) -> None:
        """Dig out an outline and line it with `skin`, darkest in the middle."""
        window, inside = self._outline(path, steps)
        dome = self._dome(inside, depth) * inside
        self.z[window] -= dome * (self.z[window] > EMPTY)
        self._dress(window, inside.astype(np.float32), self.raster.y[window], self.raster.x[window], skin)
        self.colour[window] *= 1 - ramp(dome / (dome.max() + 1e-3), 0.4, 1)[..., None] * 0.96

    def cut(self, path: Points) -> None:
        window, inside = self._outline(path, 4)
        self.z[window][inside] = EMPTY

    def paint(self, path: Points, skin: Skin, softness: float = 0.7, steps: int = 8) -> None:
        window, inside = self._outline(path, steps, softness * 3)
        self._dress(
            window,
            np.clip(self.raster.soften(inside, softness), 0, 1),
            self.raster.y[window],
            self.raster.x[window],
            skin,
        )

    def dent(
        self, x: float, y: float, rx: float, ry: float, depth: float, tilt: float = 0, dark: float = 0
    ) -> None:
        """Push in with a thumb; a negative depth raises a swelling."""
        window, a, b = self.ellipse(x, y, rx, ry, tilt, 2.2)
        thumb = np.exp(-np.minimum((a * a + b * b) ** 1.3, 20))
        self.z[window] -= thumb * depth * self.scale * (self.z[window] > EMPTY)
        self.colour[window] *= 1 - thumb[..., None] * dark

    def shine(self, x: float, y: float, rx: float, ry: float, colour: str, strength: float) -> None:
        """Light from within, which is dimmer where the flesh is thick."""
        window, a, b = self.ellipse(x, y, rx, ry, 0, 2.6)
        veiled = np.exp(-np.minimum(a * a + b * b, 20)) * np.clip(0.7 - self.bump[window] * 0.3, 0.05, 2)
        self.glow[window] += veiled[..., None] * rgb(colour, strength)

    def crease(self, path: Points, width: float, depth: float | None = None, dark: float = 0.6) -> None:
        """A groove that thins at both ends; a negative depth raises a vein."""
        points = self.place(smooth(path, 5))
        radius = np.sin(np.linspace(0.15, 3, len(points))) ** 0.7 * width * self.scale
        window, height, _, _ = _sweep(self.raster, np.column_stack([points, radius * 0, radius]), 1)
        groove = (np.maximum(height, 0) / (width * self.scale)) ** 3
        self.z[window] -= groove * (width * 0.8 if depth is None else depth) * (self.z[window] > EMPTY)
        self.colour[window] *= 1 - groove[..., None] * dark
        self.glow[window] *= 1 - groove[..., None] * dark
