"""The grassy crag in the foreground."""

import numpy as np

from tools.art.common.curves import spline
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import drawn


def bluff(canvas: Canvas, crest: str, rim: str, lantern: tuple[float, float]) -> None:
    random = np.random.default_rng(1)
    edge = drawn(crest, steps=16)
    edge += random.normal(0, 1.8, edge.shape)
    patch = canvas.area(np.vstack([edge, [(edge[-1, 0], 1100), (edge[0, 0], 1100)]]))
    rock = np.zeros(canvas.shape, np.float32)
    rock[patch.window] = patch.alpha
    strata = np.abs(canvas.noise(46, 14, 6, stretch=2.2))
    ledges = ramp(strata - np.roll(strata, (-2 * canvas.density, 2 * canvas.density), (0, 1)), -0.1, 0.6)
    nearness = np.exp(-canvas.distance(*lantern, 2.4) / 60)
    canvas.paint(patch, "#070a0b")
    canvas.shine(
        canvas.everywhere(rock * (ledges + 0.1) * (1 - canvas.blur(rock, 45)) * (nearness + 0.06)), rim, 0.6
    )
    canvas.shine(canvas.everywhere(rock * (ledges + 0.25) * nearness**3), "#ffa64a", 0.5)
    for colour, count in (("#070a0b", 700), ("#11140f", 200)):
        blades = []
        for index in random.integers(0, len(edge) - 1, count):
            root = edge[index] + (edge[index + 1] - edge[index]) * random.random() + (0, 4)
            tall, lean = random.uniform(5, 17), random.normal(-4, 4)
            blades.append(
                spline(root + np.array([(0, 0), (lean * 0.3, -tall * 0.6), (lean, -tall)]), steps=2)
            )
        canvas.paint(canvas.lines(blades, 1.1), colour)
