"""Roofs, windows and the other parts that buildings share. Fronts face -y."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from tools.art.common.curves import Points, points
from tools.art.common.fields import Field
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, mirrored


def arch(width: float, height: float) -> Field:
    half = width / 2
    crown = points(around(half, 19, 0, 190)) + np.array([0, height - half])
    return np.vstack([[(-half, 0), (half, 0)], crown])


def house(
    m: Model,
    wall: Material,
    roof: Material,
    gable: Points,
    depth: float,
    y: float = 0,
    edge: Material = mat.TRIM,
) -> None:
    """A gable-fronted block. `gable` runs from the right eave up to the ridge."""
    slope = points(gable)
    m.slab(wall, mirrored(np.vstack([(slope[0, 0], 0), slope])), y, depth)
    slope[0] += (slope[0] - slope[1]) / np.linalg.norm(slope[0] - slope[1]) * 9
    for flip in (-1, 1):
        thickness = points([(0, 0), (0, 0), (0, 5), (flip * 2, 4)])
        for low, high in pairwise(slope * (flip, 1)):
            m.slab(roof, np.array([low, high, high, low]) + thickness, y - 6, depth + 12)
            m.line(edge, np.array([low, high]), y - 6, 2.4)


def block(m: Model, wall: Material, x: float, y: float, width: float, depth: float, height: float) -> None:
    """A flat-roofed block with a plinth and a toothed cornice."""
    m.box(wall, x, y, 0, width, depth, height)
    m.box(mat.STONE, x, y - 2, 0, width + 4, depth + 4, 11)
    m.box(mat.TRIM, x, y - 5, height, width + 10, depth + 10, 6)
    m.box(mat.SLATE, x, y - 1, height + 6, width + 2, depth + 2, 1)
    for offset in np.arange(4 - width / 2, width / 2, 11):
        m.box(mat.TRIM, x + float(offset), y - 3, height - 5, 5, 3, 5)


def windows(
    m: Model,
    xs: Iterable[float],
    y: float,
    z: float,
    width: float = 15,
    height: float = 24,
    *,
    arched: bool = False,
    frame: Material = mat.TRIM,
    dark: float = 0,
) -> None:
    """A row of windows, each unlit with the chance `dark`."""
    for x in xs:
        glass = mat.IRON if m.random.random() < dark else mat.LIGHT
        with m.at(x, y, z):
            if arched:
                m.slab(frame, arch(width + 5, height + 2.5), -1.5)
                m.slab(glass, arch(width, height), -2)
            else:
                m.box(frame, 0, -1.5, 0, width + 5, 2, height + 3)
                m.box(glass, 0, -2, 0, width, 2, height)
            m.box(frame, 0, -4, -3, width + 7, 4, 3)
            m.line(mat.TIMBER, [(0, 0), (0, height)], -2.2, 0.6)
            m.line(mat.TIMBER, [(-width / 2, height * 0.55), (width / 2, height * 0.55)], -2.2, 0.6)


def door(m: Model, x: float, y: float, z: float, width: float, height: float, leaf: Material) -> None:
    with m.at(x, y, z):
        m.slab(mat.TRIM, arch(width + 9, height + 5), -3, 3)
        m.slab(mat.LIGHT, arch(width, height), -3.5)
        for side in (-1, 1):
            m.box(leaf, side * width / 4, -4.5, 0, width / 2 - 1.5, 2, height - width / 2)


def steps(m: Model, y: float, width: float, count: int, x: float = 0) -> None:
    """Stairs, 5 high each, that climb to y."""
    for step in range(count):
        reach = (count - step) * 8
        m.box(mat.TOMBSTONE, x, y - reach, step * 5, width + reach, reach + 2, 5)


def column(m: Model, x: float, y: float, z: float, radius: float, height: float) -> None:
    m.lathe(mat.TRIM, [(radius, 0), (radius * 0.84, height)], x, y, z)
    for level in (z, z + height - 6):
        m.box(mat.TRIM, x, y - radius * 1.3, level, radius * 2.6, radius * 2.6, 6)


def chimney(m: Model, x: float, y: float, z: float, height: float) -> None:
    m.box(mat.BRICK, x, y, z, 18, 18, height)
    m.box(mat.STONE, x, y - 2, z + height, 23, 22, 5)
    m.lathe(mat.RUST, "5,0 4,9 0,8", x, y + 9, z + height + 5)


def awning(
    m: Model, colour: Material, x: float, y: float, z: float, width: float, reach: float, stripes: int
) -> None:
    """Striped canvas with a scalloped edge, sloping forward from its top at (y, z)."""
    step, front, low = width / stripes, y - reach, z - reach * 0.7
    for stripe in range(stripes):
        cloth, left = mat.TRIM if stripe % 2 else colour, x - width / 2 + stripe * step
        m.face(cloth, [(left, y, z), (left + step, y, z), (left + step, front, low), (left, front, low)])
        scallop = [
            (left + step / 2 + dx, front, low - 4 + dz * 0.8) for dx, dz in around(step / 2, 7, 180, 210)
        ]
        m.face(cloth, [(left, front, low), *scallop, (left + step, front, low)])
    for end in (x - width / 2, x + width / 2):
        m.face(colour, [(end, y, z), (end, front, low), (end, y, low)])


def cross(
    m: Model, material: Material, arm: float, half: float, foot: float, y: float = 0, depth: float = 5
) -> None:
    """A cross centred on its crossing."""
    outline = [(half, -foot), (half, -half), (arm, -half), (arm, half), (half, half), (half, arm)]
    m.slab(material, mirrored(outline), y, depth)


def clock(m: Model, x: float, y: float, z: float, radius: float) -> None:
    m.disc(mat.WHITE_LIGHT, x, y - 3, z, radius)
    m.hoop(mat.BRASS, x, y - 3, z, radius, 2.4)
    m.line(
        mat.BLACK,
        [(x - radius * 0.45, z + radius * 0.3), (x, z), (x + radius * 0.2, z + radius * 0.75)],
        y - 4,
        1.4,
    )


def bulbs(m: Model, outline: Points, y: float, radius: float = 3) -> None:
    for x, z in points(outline):
        m.ball(mat.Material(mat.LIGHT.colour, glow=1, inked=False), x, y, z, radius)
