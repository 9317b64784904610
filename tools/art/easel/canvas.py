"""A canvas of linear light: washes, glows, fog and the engraved finish."""

import numpy as np
from PIL import Image

from tools.art.common.colour import GAMMA, cover, gradient, linear, to_image
from tools.art.common.fields import Field, bell, blur, ramp, resized, sample
from tools.art.easel.shapes import Shape
from tools.art.easel.sheet import Patch, Sheet


class Canvas(Sheet):
    def __init__(self, width: int, height: int, colour: str = "#000") -> None:
        super().__init__(width, height)
        self.light: Field = np.zeros((*self.shape, 3), np.float32) + linear(colour)

    def gradient(self, stops: dict[float, str]) -> None:
        self.light[:] = gradient(self.y, stops) ** GAMMA

    def paint(self, patch: Patch, colour: str | Field, opacity: float = 1) -> None:
        light = linear(colour) if isinstance(colour, str) else colour
        cover(self.light[patch.window], light, patch.alpha * opacity)

    def shine(self, patch: Patch, colour: str, strength: float = 1) -> None:
        self.light[patch.window] += patch.alpha[..., None] * linear(colour, strength)

    def distance(self, x: float, y: float, stretch: float = 1) -> Field:
        reach: Field = np.hypot((self.x - float(x)) / stretch, self.y - float(y))
        return reach

    def glow(
        self, x: float, y: float, radius: float, colour: str, strength: float = 1, stretch: float = 1
    ) -> None:
        centre, reach = self.pixels(np.array([[x, y]])), float(radius * self.zoom)
        rows, columns = window = self.window(centre, reach * 4 * max(1, stretch))
        across = self.x[:, columns] * self.scale - float(centre[0, 0])
        down = self.y[rows] * self.scale - float(centre[0, 1])
        away = np.hypot(across / stretch, down) / reach
        self.shine(Patch(window, ramp(away, 4, 1) / (1 + 3 * away * away)), colour, strength)

    def lay(self, sprite: Field, left: int = 0, top: int = 0, visible: Field | None = None) -> None:
        """Composite premultiplied RGBA that lies within the canvas."""
        left, top = left * self.density, top * self.density
        window = slice(top, top + sprite.shape[0]), slice(left, left + sprite.shape[1])
        if visible is not None:
            sprite = sprite * np.broadcast_to(visible, self.shape)[window][..., None]
        self.light[window] *= 1 - sprite[..., 3:]
        self.light[window] += sprite[..., :3]

    def warped(self, field: Field, across: Field | float, down: Field | float) -> Field:
        return sample(field, (self.x + across) * self.scale, (self.y + down) * self.scale, "nearest")

    def mist(self, y: float, spread: float, colour: str | Field, opacity: float, seed: int) -> None:
        billows = self.noise(spread * 0.8, seed, 5, stretch=5)
        band = bell(self.y + billows * spread * 0.3, y, spread)
        self.paint(self.everywhere(band * (0.7 + 0.25 * billows)), colour, opacity)

    def flame(
        self, outline: Shape, edge: str, core: str, seed: int, flicker: float = 6, strength: float = 1
    ) -> None:
        body = np.zeros(self.shape, np.float32)
        patch = self.area(outline)
        body[patch.window] = patch.alpha
        licks = self.noise(flicker * 7, seed, 3, stretch=0.4) * flicker
        body = self.warped(body, licks * 0.6, licks * 1.6)
        heat = self.blur(body, flicker * 2)
        veins = np.exp(-((self.noise(flicker * 10, seed + 1, 3, stretch=0.3) * 2.2) ** 2))
        self.shine(self.everywhere(blur(body, 0.9) * (0.25 + 0.75 * veins) + heat * 0.3), edge, strength)
        self.shine(self.everywhere(body * ramp(heat + veins * 0.2, 0.8, 1.2)), core, strength * 1.3)

    def motes(
        self, x: float, y: float, wide: float, tall: float, colour: str, count: int, size: float = 1.6
    ) -> None:
        random = np.random.default_rng(count)
        for across, down in random.normal((x, y), (wide, tall), (count, 2)):
            self.glow(across, down, size * random.uniform(0.5, 1.4), colour, random.uniform(0.4, 2.5))

    def rays(self, x: float, y: float, reach: float, colour: str, strength: float, count: int = 90) -> None:
        beams = np.random.default_rng(count).random(count) ** 2.5
        angle = np.arctan2(self.y - y, self.x - x)
        fan = np.interp(angle, np.linspace(-np.pi, np.pi, count, endpoint=False), beams, period=2 * np.pi)
        self.shine(self.everywhere(fan * np.exp(-self.distance(x, y) / reach)), colour, strength)

    def print(self, vignette: float = 0.6, hatching: float = 0.1) -> Image.Image:
        """Develop the light into an aged print: bloom, pooled wash, engraved lines and grain."""
        height, width = self.units(self.light).shape[:2]
        bright = resized(np.clip(self.light - 0.55, 0, 3), (height // 4, width // 4))
        light = self.light + resized(blur(bright, 1.2) * 0.3 + blur(bright, 6) * 0.35, self.shape)
        edge = np.hypot(self.x / width - 0.5, self.y / height - 0.5)
        light *= (1 - vignette * ramp(edge, 0.3, 0.75))[..., None]
        tone = (1 - np.exp(-1.35 * np.maximum(light, 0))) ** (1 / GAMMA)
        value = tone.mean(2)
        wash = self.noise(70, 91, 6)
        lines = np.sin((self.y + self.x * 0.5 + self.blur(value, 6) * 34 + wash * 0.7) * 1.35)
        tone *= (1 + wash * 0.018 + lines * hatching * ramp(value, 0.75, 0.15))[..., None]
        grain = np.random.default_rng(5).standard_normal(self.shape, np.float32) * (0.005 + 0.014 * value)
        tone = tone * np.array([0.98, 0.965, 0.925]) + np.array([0.018, 0.022, 0.024]) + grain[..., None]
        return to_image(tone)
