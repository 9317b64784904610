"""Scenery that more than one diorama needs."""

import numpy as np

from tools.art.common.curves import Points, points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import chimney, house, windows
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.scenery import bough, pine

SETTS = Material("#8c867c", "cobble")
MEGALITH = Material("#98968c", "rough")
WALLS = (mat.GREY_BOARDS, mat.SOOTY_BRICK, mat.WHITE_BOARDS, mat.DARK_STONE)


def level(material: Material, seed: str) -> Model:
    """A model that begins as ground, out to the horizon."""
    m = Model(seed)
    m.face(material, "-5000,10,0 5000,10,0 5000,6000,0 -5000,6000,0")
    return m


def dwelling(m: Model, x: float, y: float, turn: float, dark: float = 0.7, size: float = 1) -> None:
    gable = m.random.choice(("62,130 42,186 0,214", "58,150 0,226", "64,120 0,196"))
    with m.at(x, y, turn=turn, lean=m.random.uniform(-2, 2), size=size):
        house(m, m.random.choice(WALLS), mat.SLATE, gable, 130, edge=mat.TIMBER)
        chimney(m, 20, 40, 170, 66)
        m.box(mat.TIMBER, 0, -2, 0, 26, 2, 62)
        windows(m, (-36, 36), 0, 26, 17, 30, dark=dark)
        windows(m, (-34, 0, 34), 0, 86, 17, 28, dark=dark)
        windows(m, (0,), 0, 146, 15, 22, dark=dark)
        for side in (-1, 1):
            with m.at(side * 64, 65, turn=side * 90):
                windows(m, (-34, 34), 0, 76, 17, 28, dark=dark)


def street(m: Model, half: float, start: float, count: int, dark: float = 0.7) -> None:
    """Gables that face each other across the line of sight."""
    for side in (-1, 1):
        for n in range(count):
            dwelling(m, side * (half + n % 2 * 10), start + n * 138 + side * 24, side * -90, dark)


def forest(m: Model, left: float, right: float, y: float, count: int, height: float = 200) -> None:
    for x in np.linspace(left, right, count).tolist():
        tall = height * m.random.uniform(0.6, 1.2)
        pine(m, x + m.random.uniform(-20, 20), y + m.random.uniform(0, height), tall, tall * 0.24)


def dead_tree(m: Model, x: float, y: float, height: float, way: int) -> None:
    """It leans to the right if `way` is 1, and to the left if -1."""
    with m.at(x, y, size=(way * height / 200, height / 200, height / 200)):
        bough(m, "0,0,-6 5,0,50 -2,0,100 20,0,150 26,0,210", 11, 3)
        bough(m, "0,0,84 26,0,116 60,0,134 96,0,176", 6, 2)


def weeds(
    m: Model, material: Material, bounds: tuple[float, float, float, float], count: int, tall: float
) -> None:
    """Tufts within left, near, right and far."""
    for _ in range(count):
        x, y = m.random.uniform(*bounds[::2]), m.random.uniform(*bounds[1::2])
        for _ in range(4):
            sway, top, half = m.random.gauss(0, tall * 0.3), tall * m.random.uniform(0.4, 1), tall * 0.04
            m.face(
                material, [(x - half + sway / 3, y, 0), (x + half + sway / 3, y, 0), (x + sway, y + 1, top)]
            )


def monolith(m: Model, x: float, y: float, wide: float, tall: float, z: float = 0, lean: float = 0) -> None:
    ring = points(around(1, 20, 90))[[*range(20), 0]]
    ring /= np.abs(ring).max(1, keepdims=True) ** 0.7
    rows = []
    for girth, share in curve("1,-.05 1,.3 .9,.7 .74,.95 .4,1 .01,1", 5):
        worn = 1 + 0.4 * mat.noise(ring[:, 0] * 1.4 + x + y, ring[:, 1] * 2 + share * 6)
        rise = share * (tall + ring[:, 0] * girth * wide * 0.4 * np.sin(x))
        rows.append(np.column_stack([ring * (wide, wide * 0.6) * girth * worn[:, None], rise]))
    with m.at(x, y, z, m.random.uniform(-30, 30), lean=lean + m.random.uniform(-4, 4)):
        m.skin(MEGALITH, np.array(rows))


def feeler(m: Model, flesh: Material, path: Points, radius: float, suckers: Material | None = None) -> None:
    spine = curve(path, 9)
    m.tube(flesh, spine, radius, radius * 0.06)
    if suckers:
        for index in range(2, len(spine) - 4, 2):
            (x, y, z), girth = spine[index], radius * (1 - 0.94 * index / len(spine))
            m.hoop(suckers, x, y - girth * 0.95, z, girth * 0.3, girth * 0.13)


def wall(
    m: Model, material: Material, span: tuple[float, float], tall: float, gap: tuple[float, ...]
) -> None:
    """It runs along x, round an opening of left, bottom, right and top."""
    left, bottom, right, top = gap
    for a, b, low, high in (
        (span[0], left, 0, tall),
        (right, span[1], 0, tall),
        (left, right, -1, bottom),
        (left, right, top, tall),
    ):
        m.box(material, (a + b) / 2, 0, low, b - a, 5, high - low)


def glazing(m: Model, gap: tuple[float, ...], columns: int, rows: int) -> None:
    """The bars of a window in a wall's opening."""
    left, bottom, right, top = gap
    for x in np.linspace(left, right, columns + 1):
        m.line(mat.TIMBER, [(x, bottom), (x, top)], 0, 1.2)
    for z in np.linspace(bottom, top, rows + 1):
        m.line(mat.TIMBER, [(left, z), (right, z)], 0, 1.2)


def valise(m: Model, material: Material, x: float, y: float, z: float, wide: float) -> None:
    with m.at(x, y, z, size=wide / 40):
        m.box(material, 0, -7, 0, 40, 14, 27)
        m.hoop(mat.BLACK, 0, 0, 27, 5, 1.2)
        for strap in (-13, 13):
            m.box(mat.TIMBER, strap, -7.6, 0, 3, 15.2, 27.6)
