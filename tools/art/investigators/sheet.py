"""Flat painting: soft-edged shapes and tapered strokes on a float image."""

import numpy as np
from attrs import frozen
from PIL import Image, ImageDraw, ImageFilter

from tools.art.common.colour import cover, rgb
from tools.art.common.curves import Points, ribbon
from tools.art.common.fields import Field, floats
from tools.art.investigators.geometry import FINE, PIXELS, spline


def paint(colour: str, gloss: float = 0, glow: float = 0) -> Field:
    """Red, green, blue, gloss and the share of the colour that shows with no light on it."""
    return floats([*rgb(colour), gloss, glow])


@frozen(eq=False)
class Patch:
    window: tuple[slice, slice]
    mask: Field

    def tint(self, image: Field, colour: Field, alpha: float = 1, within: Field | None = None) -> None:
        mask = self.mask * alpha * (1 if within is None else within[self.window])
        cover(image[self.window], colour[: image.shape[2]], mask)

    def lift(self, height: Field, amount: float) -> None:
        height[self.window] += self.mask * amount

    def spread(self, shape: tuple[int, ...]) -> Field:
        whole = np.zeros(shape[:2], "f4")
        whole[self.window] = self.mask
        return whole


@frozen
class Sheet:
    """Turns outlines into patches of an image whose top left pixel lies at `corner`."""

    size: tuple[int, int]
    density: float
    corner: tuple[float, float] = (0, 0)

    def shape(self, outline: Points, blur: float = 0) -> Patch:
        return self._fill(spline(outline, closed=True), blur)

    def stroke(self, path: Points, width: float, blur: float = 0, taper: float = 0.7) -> Patch:
        line = spline(path)
        reach = np.sin(np.linspace(0.05, 3.09, len(line))) ** taper * width / 2
        return self._fill(ribbon(line, reach), blur)

    def _fill(self, polygon: Field, blur: float) -> Patch:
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
