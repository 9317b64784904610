"""Eyes, teeth and maws, set into modelled flesh."""

import math

import numpy as np

from tools.art.common.colour import gradient, rgb
from tools.art.common.fields import Field, ramp
from tools.art.pieces.clay import EMPTY, Ball, Clay

HIDE = "#0f1c17"
IVORY = "#d4c494"
GREEN_EYE = {0: "#faffc8", 0.38: "#a0ffa0", 0.62: "#2cd088", 0.72: "#0c5a38", 1: "#1c7a4c"}
SICK_EYE = {0: "#fff0a0", 0.42: "#d0c030", 0.52: "#3c4010", 0.6: "#d8d8a0", 0.85: "#a89060", 1: "#601820"}


def eye(
    clay: Clay,
    ball: Ball,
    opening: float,
    gaze: tuple[float, float],
    tilt: float,
    iris: dict[float, str],
    hide: str = HIDE,
) -> None:
    x, y, z, radius = ball
    clay.ball((x, y, z, radius * 1.25), hide, 0.8, 4, 0.7)
    window, dx, dy = clay.around(x, y, radius * 1.3)
    across = (dx * math.cos(tilt) + dy * math.sin(tilt)) / radius
    down = (dy * math.cos(tilt) - dx * math.sin(tilt)) / radius
    gap = 0.78 * opening * (1 - across**2) - np.abs(down - 0.15 * (1 - opening))
    seen = ramp(gap, 0, 0.08) * (np.abs(across) < 1)
    crease = ramp(np.abs(gap), 0.16, 0.02) * (np.abs(across) < 1.1)
    look_x, look_y = across - gaze[0], down - gaze[1]
    colour = gradient(np.hypot(look_x, look_y) + 0.05 * np.sin(np.arctan2(look_y, look_x) * 13), iris)
    colour *= (ramp(np.hypot(look_x / 0.17, look_y / 0.56), 0.85, 1.15) * (0.35 + 0.65 * ramp(gap, 0, 0.3)))[
        ..., None
    ]
    clay.z[window] -= seen * radius * 0.12 + crease * 0.5 * (clay.z[window] > EMPTY)
    clay.colour[window] *= (1 - np.maximum(seen, crease))[..., None]
    clay.colour[window] += colour * seen[..., None] * 0.3
    clay.oil[window] *= 1 - np.maximum(seen, crease)
    clay.gloss[window] *= 1 - 0.5 * seen
    clay.glow[window] += colour * seen[..., None] * 0.85


def maw(clay: Clay, x: float, y: float, wide: float, tall: float, tilt: float, teeth: int) -> None:
    level = max(clay.height_at(x, y), 10)
    cos, sin = math.cos(tilt), math.sin(tilt)

    def sag(across: Field | float) -> Field:
        """The corners droop and the lips buckle, or it would grin."""
        return np.asarray(0.36 * across**2 / wide + 0.09 * tall * np.sin(across / wide * 6))

    def place(across: float, down: float) -> tuple[float, float]:
        down += float(sag(across))
        return x + across * cos - down * sin, y + across * sin + down * cos

    window, dx, dy = clay.around(x, y, max(wide, tall) * 1.3)
    across = dx * cos + dy * sin
    radius = np.hypot(across / wide, (dy * cos - dx * sin - sag(across)) / tall)
    inside = radius < 1
    clay.z[window][inside] = level - 14
    for layer in (clay.colour, clay.gloss, clay.oil):
        layer[window][inside] = 0
    throat = gradient(radius + 0.07 * np.sin(radius * 24), {0.25: "#030102", 0.65: "#30060e", 1: "#5c121c"})
    clay.glow[window][inside] = throat[inside]
    lip = [
        (
            *place(wide * math.cos(turn), tall * math.sin(turn)),
            level - 2,
            wide * (0.1 + 0.02 * math.sin(turn * 9)),
        )
        for turn in np.linspace(0, math.tau, 110)
    ]
    clay.limb(lip, "#2a1a1e", 1, 7, 0.7)
    dice = np.random.default_rng(teeth)
    for index in range(teeth):
        turn = (index + dice.uniform(0.2, 0.8)) / teeth * math.tau
        reach, hook = 0.3 + 0.85 * dice.random() ** 1.6, dice.uniform(-0.15, 0.15)
        fang = [
            (
                *place(
                    wide * math.cos(turn) * (0.95 - 0.25 * part) + hook * wide * part**2,
                    tall * math.sin(turn) * (0.93 - reach * part),
                ),
                level + 3,
                0.4 + wide * 0.085 * (0.5 + reach * 0.6) * (1 - part),
            )
            for part in np.linspace(0, 1, 22)
        ]
        clay.limb(fang, IVORY, 0.4)
    ivory = (clay.colour[window] == rgb(IVORY)).all(axis=2)
    clay.glow[window][ivory] = rgb("#302c1e")
