"""A wash of the sitter's colour, pale behind the head, and the things painted into it."""

import numpy as np

from tools.art.common.colour import cover
from tools.art.common.curves import Points, normals, ribbon
from tools.art.common.fields import Field, ramp
from tools.art.common.noise import blotches
from tools.art.common.palette import BONE, ELDRITCH, NIGHT
from tools.art.investigators.geometry import box, oval, spline
from tools.art.investigators.lighting import SHAPE, X, Y
from tools.art.investigators.sheet import CANVAS, paint

GREEN = paint(ELDRITCH)
BLACK = paint(NIGHT)


class Backdrop:
    def __init__(self, colour: str, mad: bool) -> None:
        self.rng = np.random.default_rng(int(colour[1:], 16) + mad)
        self.hue = paint(colour)[:3]
        self.pale = self.hue * 0.48 + paint("#dcf8d4" if mad else BONE)[:3] * 0.57
        # A dark hue gets a paler halo, or the head would not stand out in greyscale.
        self.pale += max(0.76 - float(self.pale @ [0.3, 0.59, 0.11]), 0) * np.array([0.6, 1.3, 0.9])
        self.dark = self.hue**1.8 * 0.24 + BLACK[:3] * 0.5
        seed = int(self.rng.integers(999))
        self.cloud = sum(
            blotches(SHAPE, size, size, seed + size) / size**0.7 for size in (5, 11, 27, 70)
        ) * np.float32(2)
        far = np.hypot(X - 320, Y - 255) + np.asarray(self.cloud) * (34 if mad else 26)
        self.image: Field = self.pale + (self.hue * 0.94 - self.pale) * ramp(far, 135, 275)[..., None]
        cover(self.image, self.dark, ramp(far, 225, 385 if mad else 470) * 0.88)

    def shape(self, outline: Points, colour: Field, alpha: float = 1, blur: float = 0) -> None:
        CANVAS.shape(outline, blur).tint(self.image, colour, alpha)

    def line(
        self, path: Points, width: float, colour: Field, alpha: float = 1, blur: float = 0, taper: float = 0.5
    ) -> None:
        CANVAS.stroke(path, width, blur, taper).tint(self.image, colour, alpha)

    def ring(self, x: float, y: float, radius: float, width: float, colour: Field, alpha: float) -> None:
        self.image += (colour[:3] - self.image) * (
            ramp(np.abs(np.hypot(X - x, Y - y) - radius), width / 2 + 0.5, width / 2 - 0.5) * alpha
        )[..., None]

    def skyline(self, top: float, alpha: float, lean: float = 0) -> None:
        x = -20.0
        while x < 640:
            width, y = self.rng.uniform(36, 62), top + self.rng.uniform(-50, 50) - abs(x - 300) * 0.35
            tower = spline(
                f"0,560! 0,26! {width * 0.18},26! {width * 0.18},0! {width * 0.44},0! {width / 2},{-self.rng.uniform(0, 50)}! {width * 0.56},0! {width * 0.82},0! {width * 0.82},26! {width},26! {width},560!"
            ) + np.array([x, y])
            sway = lean * (320 - x) / 320
            tower[:, 0] += sway * (560 - tower[:, 1]) ** 2 / 1000
            self.shape(tower, self.dark, alpha)
            for _ in range(22):
                wx, wy = (
                    x + 6 + 9 * self.rng.integers(int(width / 9) - 1),
                    y + 36 + 15 * self.rng.integers(18),
                )
                wx += sway * (560 - wy) ** 2 / 1000
                self.shape(box(wx, wy, wx + 4, wy + 7), GREEN if lean else paint("#ffe2a0"), alpha * 0.9)
            x += width + self.rng.uniform(-4, 8)

    def pines(self, top: float, alpha: float) -> None:
        for x in np.arange(-10, 670, 52) + self.rng.normal(0, 12, 14):
            tip = top - abs(x - 320) * 0.7 + self.rng.uniform(-30, 30)
            self.line(f"{x},{tip - 14} {x},700", 6, self.dark, alpha)
            for y in np.arange(tip, 560, 11):
                for side in (-1, 1):
                    reach = side * min(6 + (y - tip) * 0.26, 52) * self.rng.uniform(0.6, 1.2)
                    self.line(
                        f"{x},{y} {x + reach * 0.55},{y + abs(reach) * 0.42} {x + reach},{y + abs(reach) * 0.5}",
                        7,
                        self.dark,
                        alpha,
                    )

    def eye(self, x: float, y: float, size: float, slant: float = 0) -> None:
        lens = spline("-1,0! -0.45,-0.42 0.4,-0.44 1,0! 0.45,0.4 -0.4,0.42", closed=True)
        lens[:, 1] += lens[:, 0] * slant
        centre = np.array([x, y])
        self.shape(lens * size * [1.6, 2.2] + centre, BLACK, 0.85, size / 3)
        upper, lower = lens[: len(lens) // 2 + 1], lens[len(lens) // 2 :]
        for fold in (1.25, 1.6, 2):
            for lid in (upper, lower):
                self.line(
                    lid * size * [0.9 + fold / 6, fold] + centre,
                    size / 11,
                    GREEN * 0.5,
                    0.8 / fold**2,
                    size / 50,
                )
        opening = CANVAS.shape(lens * size + centre)
        across, down = (X[opening.window] - x) / size, (Y[opening.window] - y) / size
        far, turn = np.hypot(across, down), np.arctan2(down, across)
        fibres = 0.82 + 0.1 * np.sin(turn * 31 + far * 9) + 0.1 * np.sin(turn * 17 + 2)
        light = np.where(far < 0.5, ramp(far, 0.56, 0.3) * fibres, 0.4 * ramp(far, 1.15, 0.4))
        light *= ramp(down - across * slant + 0.5 - 0.4 * across**2, 0.05, 0.45)
        light *= ramp(np.abs(across) + down**2 * 0.75, 0.09, 0.14)
        glow = light[..., None] * GREEN[:3] + light[..., None] ** 3 * np.array([0.45, 0.1, 0])
        cover(self.image[opening.window], glow, opening.mask)
        self.shape(oval(x - size * 0.2, y - size * 0.12, size * 0.06, size * 0.04), paint("#f0fff6"), 0.9)
        self.shape(oval(x, y, size * 0.8, size * 0.5), GREEN, 0.16, size / 3)

    def tentacle(self, path: Points, radius: float, alpha: float = 0.9) -> None:
        line = spline(path, steps=7)
        reach = radius * np.linspace(1, 0.02, len(line)) ** 0.8
        side, outline = -normals(line) * reach[:, None], ribbon(line, reach)
        self.shape(outline, GREEN, 0.4 * alpha, 8)
        self.shape(outline, BLACK)
        self.line(line - side * 0.25, radius * 0.75, paint("#27594a"), alpha, radius / 8, 0.8)
        self.line(line - side * 0.5, radius * 0.12, paint("#a8f0cc"), 0.6 * alpha, 0.8)
        for index, (centre, across) in enumerate(zip(line, side, strict=True)):
            wrinkle = np.array([centre - across, centre + across[::-1] * [0.25, -0.25], centre + across])
            self.line(wrinkle + self.rng.normal(0, 0.8, (3, 2)), 1.8, BLACK, 0.7)
            (x, y), size = (
                centre + across * (0.85 if index % 2 else 0.4),
                float(np.hypot(*across)) * self.rng.uniform(0.18, 0.3),
            )
            self.shape(oval(x, y, size + 1), BLACK)
            self.shape(oval(x, y, size), GREEN * self.rng.uniform(0.3, 0.65), alpha)
            self.shape(oval(x + size * 0.15, y - size * 0.2, size * 0.62), BLACK, alpha)

    def fog(self, top: float = 330) -> None:
        bands = ramp(Y + 45 * blotches(SHAPE, 16, 4, 6) + 20 * np.asarray(self.cloud), top, top + 220)
        cover(self.image, self.hue * 0.6 + self.pale * 0.25, bands * 0.7)

    def finished(self) -> Field:
        """Pool the wash and engrave its darker parts."""
        cloud = np.asarray(self.cloud)
        lines = 0.5 + 0.5 * np.sin((Y - X * 0.3 + cloud * 1.5) * 1.5)
        engraved = ramp(ramp(self.image.mean(axis=2), 0.62, 0.15) * 0.7 - lines, 0, 0.4)
        brushed = 0.022 * blotches(SHAPE, 12, 150, 8)
        return np.asarray(
            self.image
            * (1 + brushed - 0.26 * engraved + 0.07 * ramp(np.sin(cloud * 4), -0.3, 0.3) - 0.03)[..., None],
            "f4",
        )
