"""A card being painted, in card units: flat washes, light, and solids modelled from their outlines."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.kit import INK
from tools.art.pigment import (
    Field,
    clouds,
    cover,
    field,
    glaze,
    grid,
    layer,
    ramp,
    rgb,
    shine,
    soften,
    to_image,
)

CARD = (360, 504)
ZOOM = 2
SIZE = (CARD[0] * ZOOM, CARD[1] * ZOOM)
LAMP_DIRECTION = field([-0.55, -0.6, 0.58])
HIGHLIGHT_DIRECTION = field([-0.31, -0.34, 0.888])

Carving = tuple[str, float, float]  # SVG elements, how soft their edge is, and how far they stand out.


def mirrored(body: str, axis: float = 0) -> str:
    return f'{body}<g transform="translate({2 * axis} 0) scale(-1 1)">{body}</g>'


def mask(body: str, blur: float = 0) -> Field:
    coverage = layer(body, SIZE, ZOOM)[1]
    return soften(coverage, blur * ZOOM) if blur else coverage


def noise(scale: float, seed: int, octaves: int = 5, stretch: float = 1) -> Field:
    return clouds(SIZE, scale * ZOOM, seed, octaves, stretch)


def gradient(values: Field, stops: dict[float, str]) -> Field:
    colours = np.array([rgb(colour) for colour in stops.values()])
    return field(np.dstack([np.interp(values, list(stops), channel) for channel in colours.T]))


def shifted(values: Field, x: float, y: float) -> Field:
    return field(ndimage.shift(values, (y * ZOOM, x * ZOOM), order=0, mode="nearest"))


def sampled(values: Field, x: Field, y: Field) -> Field:
    """Look a texture up at other places, in card units."""
    return field(ndimage.map_coordinates(values, [y * ZOOM, x * ZOOM], order=1, mode="mirror"))


class Easel:
    def __init__(self, sky: dict[float, str], shade: str, rim: str) -> None:
        """`sky` gives colours by height; solids turn towards `shade` and catch `rim` from behind."""
        self.x, self.y = (axis / ZOOM for axis in grid(SIZE))
        self.canvas = gradient(self.y, sky)
        self.shade, self.rim = shade, rim
        self.mottle = noise(14, 1)
        self.lines = field(0.5 + 0.5 * np.sin((self.x + self.y * 1.2 + noise(30, 2, 2) * 1.2) * 1.5))

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        return field(np.hypot(self.x - x, (self.y - y) / squash))

    def flat(self, body: str, blur: float = 0, opacity: float | Field = 1) -> Field:
        colour, coverage = layer(body, SIZE, ZOOM)
        if blur:
            colour = soften(colour * coverage[..., None], blur * ZOOM)
            coverage = soften(coverage, blur * ZOOM)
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
        cover(self.canvas, colour, np.exp(-(((self.y - y) / depth) ** 2)) * wisps * strength)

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
        inset = field(ndimage.distance_transform_edt(coverage > 0.5)) / ZOOM
        dome = bulge * np.sqrt(1 - (1 - np.minimum(inset / bulge, 1)) ** 2)
        height = soften(field(dome), min(1 + bulge * 0.35, 7)) + self.mottle * rough
        for elements, blur, lift in carvings:
            height += soften(mask(elements, blur), 1) * lift
        down, across = np.gradient(height * ZOOM)
        normal = np.dstack([-across, -down, np.ones_like(down)]) / np.sqrt(1 + across**2 + down**2)[..., None]
        hollow = np.clip((soften(height, 7) - height) * 0.4, 0, 0.6)
        light = np.clip(normal @ LAMP_DIRECTION * 0.85 + 0.2, 0, 1) * (1 - hollow)
        shade = rgb(self.shade)
        paint = colour * (shade + (field([1.3, 1.22, 1.08]) - shade) * light[..., None])
        paint *= 1 + self.mottle[..., None] * 0.035
        glaze(paint, INK, ramp(self.lines - light * 1.7, -0.1, 0.35) * 0.42)
        shine(paint, "#fff2d4", np.clip(normal @ HIGHLIGHT_DIRECTION, 0, 1) ** 40 * gloss)
        shine(paint, self.rim, ramp(normal[..., 0] - normal[..., 1] * 0.2, 0.55, 1) * 0.5)
        if shadow:
            glaze(
                self.canvas,
                "#120d12",
                np.clip(shifted(soften(coverage, shadow * 1.4), shadow * 0.8, shadow), 0, 1) * 0.8,
            )
        if ink:
            contour = np.maximum(
                soften(coverage, 1.5 * ink), shifted(soften(coverage, ink), 0.5 * ink, 0.7 * ink)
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
        cover(self.canvas, grey[..., None] * field([1.08, 1, 0.86]), np.full_like(grey, 0.17))
        edges = np.clip(grey - soften(grey, 3), -0.1, 0.05)
        self.canvas *= (1 + edges * 2.2 + noise(46, 6, 6) * 0.04)[..., None]
        darkness = ramp(self.canvas.mean(axis=2), 0.42, 0.1)
        self.canvas *= (1 + (0.5 - self.lines) * darkness * 0.16 * vignette + noise(1, 4, 1) * 0.028)[
            ..., None
        ]
        return to_image(self.canvas).resize(CARD, Image.Resampling.LANCZOS)
