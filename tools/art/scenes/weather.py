"""Storm."""

import numpy as np

from tools.art.easel.canvas import Canvas


def lightning(canvas: Canvas, x: float, top: float, bottom: float, seed: int) -> None:
    random = np.random.default_rng(seed)
    bolt = np.column_stack([x + np.cumsum(random.normal(0, 11, 44)), np.linspace(top, bottom, 44)])
    forks = [
        bolt[n] + np.cumsum(random.normal((random.choice([-8, 8]), 9), 7, (14, 2)), 0)
        for n in (8, 17, 24, 30)
    ]
    canvas.shine(canvas.lines([bolt], 40, 46), "#b8c4ff", 0.5)
    canvas.shine(canvas.lines([bolt], 3), "#e8ecff", 3)
    canvas.shine(canvas.lines(forks, 1.2), "#e8ecff", 1.4)


def rain(canvas: Canvas) -> None:
    drops = np.random.default_rng(1).uniform((0, -40, 14), (2000, 1080, 56), (1500, 3))
    streaks = [np.array([(x, y), (x - length * 0.3, y + length)]) for x, y, length in drops]
    canvas.shine(canvas.lines(streaks, 0.7), "#b0b8c0", 0.045)
