"""Flat painting: soft-edged shapes and tapered strokes on a float image."""

import numpy as np
from attrs import frozen
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from tools.art.investigators.geometry import FINE, PIXELS, Array, Path, spline, unit


def paint(colour: str, gloss: float = 0, glow: float = 0) -> Array:
    """Red, green, blue, gloss and the share of the colour that shows with no light on it."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return np.asarray([red / 255, green / 255, blue / 255, gloss, glow], np.float32)


def soften(mask: Array, radius: float) -> Array:
    image = Image.fromarray((np.clip(mask, 0, 1) * 255).astype("u1"))
    return np.asarray(np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), "f4") / 255)


@frozen(eq=False)
class Patch:
    window: tuple[slice, slice]
    mask: Array

    def tint(self, image: Array, colour: Array, alpha: float = 1, within: Array | None = None) -> None:
        mask = self.mask * alpha * (1 if within is None else within[self.window])
        image[self.window] += (colour[: image.shape[2]] - image[self.window]) * mask[..., None]

    def lift(self, height: Array, amount: float) -> None:
        height[self.window] += self.mask * amount

    def spread(self, shape: tuple[int, ...]) -> Array:
        whole = np.zeros(shape[:2], "f4")
        whole[self.window] = self.mask
        return whole


@frozen
class Sheet:
    """Turns outlines into patches of an image whose top left pixel lies at `corner`."""

    size: tuple[int, int]
    density: float
    corner: tuple[float, float] = (0, 0)

    def shape(self, outline: Path, blur: float = 0) -> Patch:
        return self._fill(spline(outline, closed=True), blur)

    def stroke(self, path: Path, width: float, blur: float = 0, taper: float = 0.7) -> Patch:
        line = spline(path)
        side = unit(np.gradient(line, axis=0))[:, ::-1] * [1, -1]
        swell = np.sin(np.linspace(0.05, 3.09, len(line)))[:, None] ** taper * width / 2
        return self._fill(np.concatenate([line + side * swell, (line - side * swell)[::-1]]), blur)

    def _fill(self, polygon: Array, blur: float) -> Patch:
        pixels = (polygon - self.corner) * self.density
        margin = blur * self.density * 3 + 3
        low = np.clip(pixels.min(axis=0) - margin, 0, np.array(self.size) - 4).astype(int)
        high = np.clip(pixels.max(axis=0) + margin, low + 4, self.size).astype(int)
        fine = 1 if blur > 1 else 2
        image = Image.new("L", (int(high[0] - low[0]) * fine, int(high[1] - low[1]) * fine))
        ImageDraw.Draw(image).polygon(((pixels - low) * fine).ravel().tolist(), fill=255)
        image = image.reduce(fine)
        if blur:
            image = image.filter(ImageFilter.GaussianBlur(blur * self.density))
        return Patch((slice(low[1], high[1]), slice(low[0], high[0])), np.asarray(image, "f4") / 255)


CANVAS = Sheet((PIXELS, PIXELS), FINE)
