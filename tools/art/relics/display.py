"""The materials, backdrop and lighting that the relics share. The origin is the middle of the picture."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, oval, sigil, spiral

SIDE = 512
BRASS = Stuff("#bf9a56", gloss=0.8, metal=0.9, rough=0.25)
BRONZE = Stuff("#a06f42", gloss=0.6, metal=0.8)
SILVER = Stuff("#adb4bd", gloss=0.9, metal=0.85, rough=0.2)
IRON = Stuff("#7f848a", gloss=0.6, metal=0.8, rough=0.6)
TARNISH = Stuff("#33302a", rough=0.7)
RUBY = Stuff("#a3122a", gloss=2, rough=0, glow=0.25)
VOID = Stuff("#040407", gloss=0, rough=0)


def bench() -> Clay:
    clay = Clay(SIDE, SIDE, 2)
    clay.origin += SIDE * clay.density
    return clay


def backdrop(hue: str, seed: int) -> Canvas:
    canvas = Canvas(SIDE, SIDE, "#07090b")
    canvas.origin += SIDE / 2 * canvas.density
    canvas.glow(0, -10, 200, hue, 0.62)
    canvas.rays(SIDE / 2, SIDE / 2, 150, hue, 0.22, 70 + seed)
    marks = [oval(0, 0, 206), oval(0, 0, 232), oval(0, 0, 237)]
    for index, (x, y) in enumerate(around(0, 0, 219, 219, 44)):
        marks += sigil(x, y, 7, seed * 50 + index)
    canvas.shine(canvas.lines(marks, 1), hue, 0.13)
    smoke = canvas.warped(canvas.noise(90, seed, 5), canvas.noise(60, seed + 1, 2) * 22, 0)
    canvas.light *= ((0.45 + 0.6 * ramp(smoke, -1.6, 1.2)) * ramp(canvas.distance(256, 250), 390, 130))[
        ..., None
    ]
    return canvas


def mount(canvas: Canvas, clay: Clay, rim: str, key: float = 1.7) -> None:
    lamps = [
        Lamp((-0.7, -0.6, 0.42), "#ffe6c0", key * 1.1, shadows=True),
        Lamp((0.9, -0.15, -0.38), rim, 2.4),
        Lamp((0.5, 0.7, 0.35), rim, 0.08),
    ]
    grime = 0.45 + 0.55 * ramp(clay.noise(26, 7, 6), -1.5, 0.7)
    clay.skin[..., :4] *= grime[..., None]
    sprite = clay.fire(lamps, "#2a2e34", ink=0.95, hatching=0.65)
    canvas.light *= 1 - 0.75 * np.clip(canvas.blur(sprite[..., 3], 1.4) * 2, 0, 1)[..., None]
    sprite[..., :3] *= (1.25 - 0.8 * ramp(canvas.x * 0.5 + canvas.y * 0.7, 150, 540))[..., None]
    canvas.lay(sprite)


def finish(canvas: Canvas) -> Image.Image:
    canvas.light += (canvas.light.mean(2, keepdims=True) - canvas.light) * 0.1
    return canvas.print(vignette=0.4, hatching=0.06)


def scroll(clay: Clay, x: float, y: float, z: float, radius: float, stuff: Stuff, start: float = 90) -> None:
    clay.wire(spiral(x, y, radius, 1.6, start), stuff, z, radius * 0.24, radius * 0.15)


def jewel(clay: Clay, x: float, y: float, z: float, radius: float, stone: Stuff, setting: Stuff) -> None:
    clay.wire(oval(x, y, radius * 1.1)[::3], setting, z, radius * 0.3)
    clay.ball(x, y, z, radius, stone)


def inscription(
    clay: Clay, places: list[tuple[float, float]], size: float, inlay: Stuff | None = None
) -> None:
    strokes = [stroke for x, y in places for stroke in sigil(x, y, size, int(abs(x * 7 + y * 13 + 4000)))]
    clay.engrave(clay.lines(strokes, size * 0.2), 1.5, inlay)


def crack(clay: Clay, path: str, width: float = 2.4) -> None:
    knots = points(path)
    line = np.linspace(knots[:-1], knots[1:], 4, endpoint=False, axis=1).reshape(-1, 2)
    clay.engrave(
        clay.lines([line + np.random.default_rng(1).normal(0, 1.8, line.shape)], width, taper=True), 4
    )
