"""The two decks' backdrops, materials and lighting. The origin is the middle of the picture."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import empty
from tools.art.common.colour import glaze
from tools.art.common.curves import points
from tools.art.common.fields import blur, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval

MOON, VIOLET, BLACK, SEPIA = "#d0d4ff", "#6c60c8", "#0a0818", "#3c2014"
PALE = Stuff("#c8c4e4", gloss=0.2, rough=0.1)
COAT = Stuff("#444070", gloss=0.05, rough=0.4)
SLATE = Stuff("#706c9c", rough=1.3)
SHADE = Stuff("#141024", gloss=0.05)
PEWTER = Stuff("#9894bc", gloss=1, metal=0.8, rough=0.2)
FLESH = Stuff("#cc9468", gloss=0.15, rough=0.12)
IVORY = Stuff("#f0e0b8", gloss=0.25, rough=0.3)
GAUZE = Stuff("#f8f0dc", gloss=0, rough=0.5)
SORE = Stuff("#a82c20", gloss=0.2)
UMBER = Stuff("#38201a", gloss=0.1)


def night(seed: int, x: float = 0, y: float = -30, strength: float = 0.8) -> Canvas:
    """Violet murk, brightest about (x, y)."""
    canvas = empty("#0c0a20")
    canvas.glow(x, y, 210, VIOLET, strength * 0.8)
    canvas.glow(x, y, 110, "#98b8f0", strength * 0.65)
    smoke = canvas.warped(canvas.noise(100, seed, 5), canvas.noise(60, seed + 1, 2) * 24, 0)
    canvas.light *= (0.55 + 0.55 * ramp(smoke, -1.6, 1.2))[..., None]
    return canvas


def plate(seed: int, x: float = 0, y: float = 0) -> Canvas:
    """Foxed paper with a ruled border, and a graduated disc of red wash about (x, y)."""
    canvas = empty("#dcb474")
    reach = canvas.distance(256 + x, 256 + y)
    disc = ramp(reach, 186, 184)
    canvas.paint(canvas.everywhere(disc * (0.92 + 0.012 * canvas.noise(60, seed, 5))), "#601a14")
    canvas.paint(canvas.everywhere(disc * ramp(np.sin(canvas.y * 1.3), 0, 1)), SEPIA, 0.35)
    ticks = zip(around(x, y, 192, 192, 72), around(x, y, 201, 201, 72), strict=True)
    rules = [oval(x, y, 186), oval(x, y, 192), *map(points, ticks), box(-235, -235, 235, 235)]
    canvas.paint(canvas.lines(rules, 1.4), SEPIA, 0.9)
    canvas.paint(canvas.lines([box(-242, -242, 242, 242)], 3.5), SEPIA, 0.9)
    glaze(canvas.light, "#a87040", 0.6 * ramp(canvas.noise(90, seed + 20, 6), -0.6, 2))
    glaze(canvas.light, "#784020", 0.5 * ramp(canvas.noise(9, seed + 40, 2), 2, 3))
    return canvas


def _lay(canvas: Canvas, clay: Clay, lamps: list[Lamp], ambient: str, cast: float) -> None:
    clay.skin[..., :3] *= (0.75 + 0.25 * ramp(clay.noise(26, 7, 6), -1.5, 0.7))[..., None]
    sprite = clay.fire(lamps, ambient, ink=0.95, hatching=0.75)
    canvas.light *= 1 - cast * canvas.warped(blur(sprite[..., 3], 6), -12, -8)[..., None]
    canvas.light *= 1 - 0.9 * np.clip(blur(sprite[..., 3], 1.3) * 3, 0, 1)[..., None]
    canvas.lay(sprite)


def moonlight(canvas: Canvas, clay: Clay, key: float = 1.7, rim: str = "#90a8ff", cast: float = 0) -> None:
    lamps = [Lamp((-0.7, -0.55, 0.42), "#e8e8ff", key * 1.5, shadows=True), Lamp((0.9, -0.2, -0.3), rim, 2.2)]
    _lay(canvas, clay, lamps, "#302c50", cast)


def lamplight(canvas: Canvas, clay: Clay) -> None:
    lamps = [
        Lamp((-0.62, -0.55, 0.52), "#ffecd0", 1.75, shadows=True),
        Lamp((0.9, -0.2, -0.35), "#f0d8c0", 1),
    ]
    _lay(canvas, clay, lamps, "#58403a", 0.45)


def ache(canvas: Canvas, x: float, y: float, radius: float, start: float = 0, end: float = 360) -> None:
    """Strokes that radiate from a pain, between two bearings."""
    angles = np.radians(np.arange(start, end, 15))
    rays = [
        np.outer(np.linspace(radius, radius + 46 - index % 2 * 20, 9), (np.cos(angle), np.sin(angle)))
        + np.array((x, y))
        for index, angle in enumerate(angles)
    ]
    canvas.paint(canvas.lines(rays, 7, taper=True), SEPIA, 0.8)
    canvas.paint(canvas.lines(rays, 4, taper=True), "#ffc870")


def develop(canvas: Canvas) -> Image.Image:
    return canvas.print(vignette=0.45, hatching=0.08)
