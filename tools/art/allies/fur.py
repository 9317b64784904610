"""Fur: a tufted slab, modelled by swellings and combed away from a point."""

import numpy as np

from tools.art.common.curves import points, spaced, travelled
from tools.art.common.fields import Field, blur, unit
from tools.art.investigators.geometry import FINE, Pose, oval, spline
from tools.art.investigators.sheet import CANVAS
from tools.art.investigators.stage import Stage


def pelt(
    stage: Stage,
    pose: Pose,
    outline: str,
    colour: Field,
    z: float,
    puff: float,
    crown: str,
    length: float,
    swells: str = "",
    blazes: tuple[tuple[str, Field], ...] = (),
) -> None:
    """`swells` are "x,y,across,down,height"; `blazes` are patches of another colour."""
    rng, centre = stage.rng, points(crown)[0]
    edge = spline(outline, closed=True)
    edge = spaced(edge, int(travelled(edge)[-1] / 4))
    tufts = edge[::2]
    tufts += (unit(tufts - centre) * 0.6 + unit(tufts - edge.mean(axis=0)) * 0.3) * rng.uniform(
        0, length * 0.7, (len(tufts), 1)
    )
    stage.slab(pose, np.repeat(edge, 2, axis=0), colour, z, puff, crumple=0.3)
    for patch, tone in blazes:
        stage.spot(pose, patch, tone, 0.95, 6)
    inside = stage.part == stage.parts
    relief = np.zeros_like(stage.depth)
    for x, y, across, down, height in points(swells) if swells else ():
        CANVAS.shape(pose(oval(x, y, across, down)), float(min(across, down)) * 0.4).lift(relief, height)
    relief = blur(relief, 6)
    rows, columns = np.nonzero(inside)
    roots, coat = rng.integers(len(rows), size=int(len(rows) / length / 6)), stage.colour.copy()
    for row, column in zip(rows[roots], columns[roots], strict=True):
        root = np.array([column, row]) / FINE
        fall = unit(unit(root - pose(centre)) + rng.normal(0, 0.14, 2)) * length * rng.uniform(0.7, 1.4)
        lock = CANVAS.stroke(
            np.array([root, root + fall / 2, root + fall + [0, length / 5]]), 1.2 + length / 12
        )
        lock.tint(stage.colour, coat[row, column] * rng.uniform(0.62, 1.25), 0.8, inside)
        lock.lift(relief, 0.3)
    down, across = np.gradient(blur(relief, 1) * FINE)
    normal = stage.normal[inside]
    stage.normal[inside] = unit(
        normal / normal[:, 2:] - np.column_stack([across[inside], down[inside], 0 * down[inside]])
    )
    stage.depth[inside] += relief[inside]
