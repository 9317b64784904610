"""Whole heads of hair, for sitters with no hat, and beards."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp, unit
from tools.art.common.noise import blotches
from tools.art.investigators.body import (
    strays,
)
from tools.art.investigators.geometry import Pose
from tools.art.investigators.head import Head
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage

# Hairlines, as "angle from the nose,y".
CROP = "0,-66 0.55,-66 0.8,-56 1.0,-30 1.2,-16 1.3,8 1.42,8 1.5,-12 1.85,-10 2.2,42 3.2,56"
SWEPT = "0,-66 0.3,-60 0.7,-42 1.0,-14 1.3,8 1.8,26 2.3,50 3.2,56"
BOB = "0,-31 0.8,-29 0.95,-20 1.05,62 1.5,72 3.2,66"


class Hooded(Head):
    """A head whose ears are covered."""

    def _ear(self, stage: Stage, pose: Pose) -> None:
        pass


def coiffure(
    stage: Stage,
    head: Head,
    colour: Field,
    hairline: str,
    bulk: float = 8,
    parting: float | None = None,
    waves: float = 0,
    curls: float = 0,
    strands: float = 1,
) -> None:
    """A shell over the skull. Its strands fall from the crown, or from a parting at that x."""
    hem = points(hairline)
    turn, down = np.linspace(-np.pi, np.pi, 520)[None], np.linspace(0, 1, 130)[:, None]
    ragged = strands * np.interp(turn, np.linspace(-4, 4, 260), stage.rng.normal(0, 0.9, 260))
    ends = np.interp(np.abs(turn), hem[:, 0], hem[:, 1]) + ragged * ramp(down, 0.8, 1)
    level = -112 + (ends + 112) * down**1.4
    grid = head.on_skull(turn + 0 * level, np.minimum(level, 15))
    out = unit(grid - np.array([0, -10, 0]))
    out[..., 1] = np.minimum(out[..., 1], 0)
    grid[..., 1] = level * head.face.length
    x, y, z = np.moveaxis(grid, -1, 0)
    lock = turn + 0 * level
    thickness = bulk * np.sqrt(np.clip((ends - level) / 22, 0, 1))
    if parting is not None:
        from_parting = np.hypot(x - parting, y + 112) - np.maximum(z, 0) * 0.3
        lock = np.arctan2(z, 60 - y) * 1.6 + waves * 0.014 * np.cos(from_parting / 5.5)
        thickness *= 1 - 0.8 * bell(x, parting, 4)
        thickness += waves * (1 + np.sin(from_parting / 5.5)) * ramp(ends - level, 0, 10)
    grain = strands * np.interp(lock, np.linspace(-4, 4, 330), stage.rng.uniform(-1, 1, 330))
    if curls:
        grain = curls * blotches(level.shape, 60, 200)
    grid += out * (3.5 + thickness + 0.5 * grain)[..., None]
    dyed = np.tile(colour, (*level.shape, 1))
    dyed[..., :4] *= (1 + 0.24 * grain)[..., None]
    stage.surface(head.pose(grid), dyed)


def moustache(stage: Stage, head: Head, colour: Field, droop: float = 14, size: float = 3.2) -> None:
    path = f"1,53,103 14,56,104 27,{56 + droop * 0.5},97 38,{56 + droop},88"
    for side in (-1, 1):
        strays(
            stage,
            head.pose.at(0, 56 * (head.face.length - 1)).mirrored(side),
            colour,
            path,
            30,
            size * 0.7,
            size,
        )


def beard(stage: Stage, head: Head, colour: Field, length: float, wild: float = 2, grey: float = 0) -> None:
    rng = stage.rng
    for _ in range(760):
        turn = rng.uniform(-1.5, 1.5)
        level = rng.uniform(np.interp(abs(turn), [0, 0.42, 0.7, 1.5], [88, 82, 54, 8]), 116)
        root = head.on_skull(np.array(turn), np.array(level)) * [1, head.face.length, 1]
        fall = np.array(
            [-root[0] * (0.12 if level > 80 else -0.04), length * (0.6 + 0.4 * ramp(level, 60, 110)), 4]
        ) + rng.normal(0, wild, 3)
        out = np.array([np.sin(turn), 0, np.cos(turn)]) * 7
        path = np.array([root, root + fall * 0.45 + out, root + fall + out])
        tone = paint("#c9c2b4") if rng.random() < grey * (1.6 - abs(turn)) else colour
        stage.tube(
            head.pose,
            np.column_stack([path, [1, 2.7, 0.2]]),
            tone * rng.uniform(0.75, 1.05),
            0.3,
            0.4,
            joined=True,
        )
    moustache(stage, head, colour, 22)
