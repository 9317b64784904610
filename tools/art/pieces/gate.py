"""The gate: a vortex whose arms wind inward for ever."""

import math

import numpy as np

from tools.art.common.colour import gradient
from tools.art.common.fields import Field, ramp, sample
from tools.art.common.palette import ELDRITCH
from tools.art.pieces.clay import Clay, confined, tendril
from tools.art.pieces.sheet import Sheet, rimmed, soften, stack, tint

SHEET = Sheet(320, 320)
FIRE = {0: "#02060c", 0.2: "#04222a", 0.42: "#0a6650", 0.65: "#22c888", 0.82: ELDRITCH, 1: "#ecfff0"}


def swirl(angle: Field, inward: Field, size: float, seed: int) -> Field:
    """Noise that repeats when either coordinate grows by 1."""
    noise = SHEET.noise(size, seed)
    return sample(noise, inward % 1 * len(noise), angle % 1 * len(noise))


def stars(phase: float) -> Field:
    field = SHEET.blank()
    for turn, out, offset in np.random.default_rng(3).random((46, 3)):
        x, y = (int(2 * (160 + 66 * math.sqrt(out) * wave(turn * math.tau))) for wave in (math.cos, math.sin))
        field[y, x] = (5 + 30 * offset**3) * (1 + 0.6 * math.sin(phase + offset * 40))
    return soften(field, 0.65)


def limbs(phase: float) -> Field:
    clay = Clay(SHEET)
    for index in range(11):
        turn = index / 11 * math.tau + 0.14 * math.sin(index * 4)
        length = 88 + 9 * math.sin(index * 2.6)
        root = (160 + 76 * math.cos(turn), 160 + 76 * math.sin(turn), 0, 10 + 1.5 * math.sin(index * 2.6))
        balls = tendril(
            root,
            turn + 0.35,
            length,
            (2.6 if index % 4 else -3.2) * (1 + 0.25 * math.sin(phase + index)),
            phase + index * 2.4,
            0.55,
        )
        balls = confined(balls, SHEET)
        clay.limb(balls, "#0f2c24", 0.7, oil=0.8)
        for x, y, z, girth in balls[10:-16:7]:
            clay.ball(
                (
                    x + girth * 0.5 * math.sin(turn),
                    y - girth * 0.5 * math.cos(turn),
                    z + girth * 0.7,
                    girth * 0.36,
                ),
                "#5fe0a0",
            )
    return rimmed(clay.lit(0), 1, 0)


def frame(time: float) -> Field:
    phase = time * math.tau
    x, y = SHEET.grid()
    radius, angle = np.hypot(x - 160, y - 160), np.arctan2(y - 160, x - 160)
    wound = angle - 2.6 * np.log(radius + 6)
    # Each layer drifts and is replaced while it is faded out, so the loop has no seam.
    cloud = SHEET.blank()
    for shift in (0, 0.5):
        age = (time + shift) % 1
        turns, inward = (wound + age * 0.9) / math.tau, radius / 620 + age * 0.05 + shift
        cloud += math.sin(age * math.pi) * (
            swirl(turns, inward, 3.5, 1) + 0.55 * swirl(turns, inward, 1.1, 2)
        )
    tear = (
        101
        + 3.2 * np.sin(angle * 7 + phase)
        + 2.2 * np.sin(angle * 12 - phase)
        + 2.2 * SHEET.noise(2.2, 4)
        + cloud * 1.6
    )
    out = radius - tear
    energy = ramp(radius, 20, 84) * (0.54 + 0.14 * cloud + 0.2 * np.sin(wound * 4 + phase)) + 0.42 * np.exp(
        -(((out + 3) / 4.5) ** 2)
    )
    vortex = stack(
        tint(gradient(energy, FIRE), ramp(out, 0.6, -0.6)),
        tint("#e0f4ff", stars(phase) * ramp(energy, 0.4, 0.1)),
    )
    shreds = ramp(out - 4.5 * cloud - 0.8 * SHEET.noise(1.5, 5), 13, 10)
    arms = limbs(phase) * ramp(radius, 74, 94)[..., None]
    return SHEET.framed(
        stack(
            tint(ELDRITCH, ramp(radius, 158, 100) * (0.55 + 0.07 * cloud)),
            tint("#04130f", shreds),
            vortex,
            arms,
        )
    )
