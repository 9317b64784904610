"""Wheeled things, which face -x, and boats."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve


def wheel(
    m: Model, x: float, y: float, z: float, radius: float, spokes: Material, rim: Material = mat.RUBBER
) -> None:
    m.hoop(rim, x, y, z, radius - 3, 3.6)
    m.ball(spokes, x, y, z, radius * 0.24)
    for dx, dz in around(radius - 3, 10):
        m.tube(spokes, [(x, y, z), (x + dx, y, z + dz)], 1 + radius / 22)


def _chassis(m: Model, paint: Material) -> None:
    m.box(mat.IRON, 0, -20, 14, 128, 40, 6)
    m.slab(paint, "-64,20 -24,20 -24,48 -60,46 -64,42", -15, 30)
    m.box(mat.STEEL, -66, -13, 20, 4, 26, 27)
    for y in (-24, 24):
        for x in (-46, 40):
            wheel(m, x, y, 16, 16, mat.TRIM)
        with m.at(0, y - 6):
            wing = curve("-66,23 -56,35 -40,36 -24,18 0,16 16,18 29,35 48,36 60,23", 3)
            m.slab(mat.IRON, np.vstack([wing, (wing - (0, 3))[::-1]]), 0, 12)


def van(m: Model, paint: Material, band: Material) -> None:
    """A 1920s panel van. Its near side is at y = -22, with room for an emblem at (32, 58)."""
    _chassis(m, paint)
    m.slab(paint, "-26,20 64,20 64,82 -20,82 -26,50", -22, 44)
    m.slab(band, "-32,81 67,81 65,87 20,90 -26,87", -25, 50)
    m.box(band, 19, -23, 30, 90, 2, 8)
    m.slab(mat.LIGHT, "-20,54 -2,54 -2,76 -16,76", -23)
    m.face(mat.LIGHT, "-26,-17,54 -26,17,54 -22,17,77 -22,-17,77")
    for y in (-18, 18):
        m.ball(mat.LIGHT, -69, y, 42, 6)


def wreck(m: Model, paint: Material) -> None:
    _chassis(m, paint)
    m.slab(paint, "-26,20 60,20 62,46 50,52 46,74 14,69 -16,76 -26,50", -22, 44)
    for pane in ("-19,51 8,51 8,65 -13,70", "14,51 43,53 41,68 14,65"):
        m.slab(mat.BLACK, pane, -23)
    m.slab(mat.STEEL, "-19,51 -4,51 -12,57 -12,68", -23.5)
    m.face(mat.BLACK, "-26,-17,52 -26,17,52 -18,17,73 -18,-17,73")
    m.slab(mat.RUST, "-18,24 10,22 6,34 12,44 -6,40 -14,46", -23)
    m.slab(mat.RUST, "-26,48 -58,70 -59,67 -27,45", -15, 30)
    m.ball(mat.TRIM, -69, -18, 40, 6)


def hull(m: Model, strakes: list[tuple[Material, float]], length: float, beam: float, height: float) -> None:
    """A hull with its bow at -x. Each strake is a paint and the share of the height that it reaches."""
    along = np.linspace(-1, 1, 31)
    breadth = np.where(along < 0, 1 - np.abs(along) ** 2.3, np.sqrt(1 - np.abs(along) ** 4)) * beam / 2 + 0.3
    sheer = 1 + along**2 * np.where(along < 0, 0.45, 0.15)

    def plank(level: float, side: int) -> Field:
        x = along * length / 2 * (0.86 + 0.14 * level)
        return np.column_stack([x, side * breadth * (0.72 + 0.28 * level**0.6), sheer * height * level])

    low = 0.0
    for paint, high in strakes:
        for side in (-1, 1):
            m.skin(paint, np.array([plank(low + (high - low) * step / 3, side) for step in range(4)]))
        low = high
    m.skin(mat.PLANKS, np.array([plank(0.88, -1), plank(0.88, 1)]))


def locomotive(m: Model) -> None:
    m.box(mat.IRON, 0, -22, 26, 220, 44, 26)
    m.box(mat.RED, 0, -31, 58, 224, 62, 5)
    with m.at(50, 0, 90, lean=-90):
        m.lathe(mat.GREEN, "31,0 31,120")
        m.lathe(mat.IRON, "32,120 32,154 24,161 0,165")
        for band in (12, 48, 84, 118):
            m.lathe(mat.BRASS, "32.5,0 32.5,5", z=band)
    m.lathe(mat.IRON, "12,0 10,20 22,46 22,52 15,57 0,52", -84, 0, 116)
    m.lathe(mat.BRASS, "23,0 23,5", -84, 0, 162)
    for x in (-30, 14):
        m.lathe(mat.BRASS, curve("16,0 12,8 12,18 8,25 0,27"), x, 0, 116)
    m.ball(mat.LIGHT, -117, 0, 96, 13)
    m.box(mat.GREEN, 80, -32, 63, 62, 64, 76)
    m.slab(mat.IRON, "40,137 120,137 116,145 80,150 44,145", -37, 74)
    for x in (67, 93):
        m.box(mat.LIGHT, x, -33, 104, 20, 2, 26)
    for x in (-20, 36, 90):
        wheel(m, x, -35, 31, 28, mat.RED, mat.STEEL)
    for x in (-96, -66):
        wheel(m, x, -31, 17, 14, mat.RED, mat.STEEL)
    m.box(mat.IRON, -82, -38, 34, 40, 16, 22)
    m.line(mat.CHINA, "-64,44 -12,22 98,22", -42, 3)
    for y in range(-30, 31, 10):
        m.tube(mat.RED, points([(-111, y, 50), (-148 + abs(y) * 0.6, y, 5)]), 3.4)
