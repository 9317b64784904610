"""A card being painted, in card units: flat washes, light, and solids modelled from their outlines."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.common.colour import cover, glaze, gradient, rgb, sepia, shine, to_image
from tools.art.common.fields import Field, bell, blur, floats, grid, ramp, sample
from tools.art.common.noise import clouds
from tools.art.common.palette import INK
from tools.art.common.relief import rounded, surface_normals
from tools.art.common.svg import layer
from tools.art.easel.sizes import density

CARD = (360, 504)
ZOOM = 3
PEN = ZOOM / 2  # Pixels to each step in which the softness of ink and relief is given.
SIZE = (CARD[0] * ZOOM, CARD[1] * ZOOM)
LAMP_DIRECTION = floats([-0.55, -0.6, 0.58])
HIGHLIGHT_DIRECTION = floats([-0.31, -0.34, 0.888])

Carving = tuple[str, float, float]  # SVG elements, how soft their edge is, and how far they stand out.


def mask(body: str, soft: float = 0) -> Field:
    coverage = layer(body, SIZE, ZOOM)[1]
    return blur(coverage, soft * ZOOM) if soft else coverage


def noise(scale: float, seed: int, octaves: int = 5, stretch: float = 1) -> Field:
    return clouds(SIZE, scale * ZOOM, seed, octaves, stretch)


def shifted(values: Field, x: float, y: float) -> Field:
    return floats(ndimage.shift(values, (y * ZOOM, x * ZOOM), order=0, mode="nearest"))


def sampled(values: Field, x: Field, y: Field) -> Field:
    """Look a texture up at other places, in card units."""
    return sample(values, x * ZOOM, y * ZOOM, "mirror")


class Easel:
    def __init__(self, sky: dict[float, str], shade: str, rim: str) -> None:
        """`sky` gives colours by height; solids turn towards `shade` and catch `rim` from behind."""
        self.x, self.y = (axis / ZOOM for axis in grid(SIZE))
        self.canvas = gradient(self.y, sky)
        self.shade, self.rim = shade, rim
        self.mottle = noise(14, 1)
        self.lines = floats(0.5 + 0.5 * np.sin((self.x + self.y * 1.2 + noise(30, 2, 2) * 1.2) * 1.5))

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        return floats(np.hypot(self.x - x, (self.y - y) / squash))

    def flat(self, body: str, soft: float = 0, opacity: float | Field = 1) -> Field:
        colour, coverage = layer(body, SIZE, ZOOM)
        if soft:
            colour = blur(colour * coverage[..., None], soft * ZOOM)
            coverage = blur(coverage, soft * ZOOM)
            colour = np.clip(colour / (np.abs(coverage[..., None]) + 1e-3), 0, 1)
        cover(self.canvas, colour * (1 + self.mottle[..., None] * 0.04), coverage * opacity)
        return coverage

    def silhouette(self, body: str, rim: float = 0.5) -> None:
        coverage = self.flat(body)
        shine(self.canvas, self.rim, coverage * (1 - shifted(coverage, -0.5, 1)) * rim)

    def glow(self, x: float, y: float, reach: float, colour: str, strength: float, squash: float = 1) -> None:
        shine(self.canvas, colour, np.exp(-((self.distance(x, y, squash) / reach) ** 1.5)) * strength)

    def fog(self, y: float, depth: float, colour: str, strength: float) -> None:
        wisps = ramp(noise(26, int(y), stretch=5), -1.6, 1.6)
        cover(self.canvas, colour, bell(self.y, y, depth) * wisps * strength)

    def moon(self, x: float, y: float, radius: float, colour: str, seas: str) -> None:
        self.glow(x, y, radius * 1.7, seas, 0.7)
        disc = ramp(self.distance(x, y), radius + 0.6, radius - 0.6)
        cover(self.canvas, colour, disc)
        cover(self.canvas, seas, disc * ramp(noise(radius * 0.7, 3, 6), -0.3, 1.4) * 0.5)

    def cloud_bank(self, colour: str, seed: int) -> None:
        bank = ramp(noise(34, seed, 6, stretch=5), 0.1, 1.3)
        cover(self.canvas, colour, bank * (0.45 + 0.25 * self.lines))
        shine(self.canvas, self.rim, np.clip(bank - shifted(bank, 0, -2), 0, 1) * 0.4)

    def solid(
        self,
        body: str,
        bulge: float,
        carvings: Sequence[Carving] = (),
        *,
        gloss: float = 0.15,
        rough: float = 0.2,
        shadow: float = 5,
        ink: float = 1,
    ) -> Field:
        """Inflate a flat drawing, light it from the upper left, then hatch and outline it."""
        colour, coverage = layer(body, SIZE, ZOOM)
        inset = floats(ndimage.distance_transform_edt(coverage > 0.5)) / ZOOM
        height = blur(bulge * rounded(inset / bulge), min(1 + bulge * 0.35, 7) * PEN) + self.mottle * rough
        for elements, soft, lift in carvings:
            height += blur(mask(elements, soft), PEN) * lift
        normal = surface_normals(height, 1 / ZOOM)
        hollow = np.clip((blur(height, 7 * PEN) - height) * 0.4, 0, 0.6)
        light = np.clip(normal @ LAMP_DIRECTION * 0.85 + 0.2, 0, 1) * (1 - hollow)
        shade = rgb(self.shade)
        paint = colour * (shade + (floats([1.3, 1.22, 1.08]) - shade) * light[..., None])
        paint *= 1 + self.mottle[..., None] * 0.035
        glaze(paint, INK, ramp(self.lines - light * 1.7, -0.1, 0.35) * 0.42)
        shine(paint, "#fff2d4", np.clip(normal @ HIGHLIGHT_DIRECTION, 0, 1) ** 40 * gloss)
        shine(paint, self.rim, ramp(normal[..., 0] - normal[..., 1] * 0.2, 0.55, 1) * 0.5)
        if shadow:
            glaze(
                self.canvas,
                "#120d12",
                np.clip(shifted(blur(coverage, shadow * 1.4 * PEN), shadow * 0.8, shadow), 0, 1) * 0.8,
            )
        if ink:
            contour = np.maximum(
                blur(coverage, 1.5 * ink * PEN), shifted(blur(coverage, ink * PEN), 0.5 * ink, 0.7 * ink)
            )
            cover(self.canvas, "#0e0a09", ramp(contour, 0.04, 0.3))
        cover(self.canvas, paint, coverage)
        return coverage

    def finish(self, vignette: float = 0.7) -> Image.Image:
        glaze(
            self.canvas,
            self.shade,
            ramp(self.distance(185, 225, 1.35) + self.mottle * 3, 130, 280) * vignette,
        )
        # Age the print: duller colour, uneven ink, and pigment gathered along every edge.
        grey = self.canvas.mean(axis=2)
        sepia(self.canvas, 0.17)
        edges = np.clip(grey - blur(grey, 3 * PEN), -0.1, 0.05)
        self.canvas *= (1 + edges * 2.2 + noise(46, 6, 6) * 0.04)[..., None]
        darkness = ramp(self.canvas.mean(axis=2), 0.42, 0.1)
        self.canvas *= (1 + (0.5 - self.lines) * darkness * 0.16 * vignette + noise(1, 4, 1) * 0.028)[
            ..., None
        ]
        return to_image(self.canvas).resize(
            (SIZE[0] * density() // 2, SIZE[1] * density() // 2), Image.Resampling.LANCZOS
        )
