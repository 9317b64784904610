"""What stands near the eye out of doors, seen against the light: elms, grass, fences and instruments."""

import math
from itertools import pairwise

import numpy as np

from tools.art.actors.staging import Lighting
from tools.art.common.colour import linear
from tools.art.common.curves import ribbon, spline
from tools.art.common.fields import Field, unit
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import oval
from tools.art.story import props
from tools.art.story.brushes import sculpted


def elm(canvas: Canvas, x: float, y: float, height: float, seed: int, sun: Lighting, shade: str) -> None:
    random, boughs, twigs = np.random.default_rng(seed), [], []

    def grow(start: Field, heading: float, length: float, girth: float, order: int) -> None:
        bends = heading + np.cumsum(random.normal((heading + math.pi / 2) * 0.1, 0.13, 3))
        joints = np.cumsum([start, *np.column_stack([np.cos(bends), np.sin(bends)]) * length / 3], 0)
        line = spline(joints, steps=4)
        foot = np.exp(-np.arange(len(line)) / 1.5) * (order == 0) * girth * 0.7
        boughs.append(ribbon(line, np.linspace(girth, girth * 0.72, len(line)) + foot))
        if order > 3:
            twigs.append(joints[-1])
        for way in (-1, 0.1, 1)[:: 1 if order in (1, 3) else 2] if order < 5 else ():
            turn = way * random.uniform(0.2, 0.5)
            grow(line[-2], bends[-1] + turn, length * random.uniform(0.6, 0.88), girth * 0.62, order + 1)

    grow(np.array([x, y]), -math.pi / 2, height * 0.27, height * 0.027, 0)
    sunward = unit(np.subtract(sun.source, (x, y - height * 0.8)))
    canvas.paint(canvas.area(*(bough + sunward * (height / 330, 0) for bough in boughs)), sun.rim, 0.6)
    canvas.paint(canvas.area(*boughs), shade)
    leaf = oval(0, 0, 1, 0.55)[::12] * (1.4 + height / 230)
    for shift, spread, count, glow in (
        (0.016, 1, 40, 0.4),
        (0.004, 1, 60, 0.1),
        (-0.008, 0.9, 90, 0),
        (0.014, 0.5, 12, 0.07),
    ):
        places = np.repeat(twigs, count, 0) + sunward * height * shift
        places += random.normal(0, 1, places.shape).clip(-1.9, 1.9) * (0.036, 0.021) * height * spread
        leaves = [leaf @ (np.eye(2) + random.normal(0, 0.45, (2, 2))) + place for place in places]
        canvas.paint(canvas.area(*leaves), linear(shade) + linear(sun.rim, glow) * (0.8, 0.9, 0.35))


def grass(
    canvas: Canvas,
    rows: tuple[float, float],
    horizon: float,
    count: int,
    light: Field,
    towards: float,
    bare: Field | None = None,
) -> None:
    """Tufts between two rows, which lean `towards` a column and keep off the `bare` ground."""
    random = np.random.default_rng(count)
    for shade in 0.12, 0.5, 1.5:
        blades = []
        for x, y, size in random.uniform((0, rows[0], 0.25), (1919, rows[1], 1), (count // 4, 3)):
            if bare is not None and canvas.units(bare)[int(y), int(x)] > 0.5:
                continue
            for splay in random.normal(np.tanh((towards - x) / 200) * 0.4, 0.35, 4):
                tall = (y - horizon) * 0.16 * size * random.uniform(0.5, 1)
                blade = np.array(
                    [(0, 0), (splay * 0.3, -0.6), (splay, -1), (splay * 0.3 + 0.045, -0.6), (0.06, 0)]
                )
                blades.append(blade * tall + (x + splay * 5, y))
        patch = canvas.area(*blades)
        canvas.paint(patch, light[patch.window] * shade)


def fence(canvas: Canvas, posts: Field, sun: Lighting, shade: str) -> None:
    """Split rails between posts, each a row of x, y and a person's size there."""
    random = np.random.default_rng(len(posts))
    tops = posts[:, :2] + random.normal((0, -104), (5, 6), (len(posts), 2)) * posts[:, 2:]
    timbers = [
        ribbon(np.array([post[:2], top]), np.array([6, 4.6]) * post[2])
        for post, top in zip(posts, tops, strict=True)
    ]
    for share in 0.42, 0.8:
        ends = np.column_stack([posts[:, :2] + (tops - posts[:, :2]) * share, posts[:, 2]])
        for a, b in pairwise(ends):
            rail = spline([a, (a + b) / 2 + (0, random.normal(1, 2) * a[2], 0), b])
            timbers.append(ribbon(rail[:, :2], rail[:, 2] * random.normal(3, 0.2, len(rail))))
    side = np.sign(sun.source[0] - posts[:, 0].mean())
    canvas.paint(canvas.area(*(timber + np.array([side * 1.6, -1.4]) for timber in timbers)), sun.rim, 0.7)
    canvas.paint(canvas.area(*timbers), shade)


def set_theodolite(canvas: Canvas, x: int, y: int, size: float, lighting: Lighting, side: int = 1) -> None:
    bounds = x - round(50 * size), y - round(180 * size), x + round(50 * size), y + round(8 * size)
    lamps = lighting.lamps(x, y - 120 * size)
    with sculpted(canvas, bounds, lamps, lighting.ambient) as clay, clay.at(x, y, size, side=side):
        props.theodolite(clay)
