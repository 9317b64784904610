"""Ground, plants, smoke and street furniture."""

import math

import numpy as np

from tools.art.common.curves import Points, points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve


def patch(
    m: Model, material: Material, x: float, y: float, z: float, radius: float, ragged: float = 0.1
) -> None:
    phase = m.random.uniform(0, 6)
    reach = (
        1 + ragged * (math.sin(step * 0.3927 + phase) + math.sin(step * 0.916)) / 2 for step in range(48)
    )
    m.face(
        material, [(x + dx * k, y + dy * k, z) for (dx, dy), k in zip(around(radius, 48), reach, strict=True)]
    )


def ground(m: Model, material: Material) -> None:
    """Narrower than the plate, so that the town's colour shows all round it."""
    patch(m, material, 0, 0, 0, 153, 0.03)


def tufts(m: Model, count: int, material: Material = mat.GRASS) -> None:
    for x, y in around(1, count, 170, 215):
        reach = m.random.uniform(112, 142)
        for spread in (-6, -2, 3, 7):
            tip = (x * reach + spread, y * reach, m.random.uniform(8, 16))
            m.tube(material, [(x * reach + spread / 3, y * reach, 0), tip], 2, 0.3)


def foliage(
    m: Model, leaves: Material, x: float, y: float, z: float, radius: float, squash: float = 0.85
) -> None:
    with m.at(x, y, z, size=(1, 1, squash)):
        m.ball(leaves, 0, 0, 0, radius * 0.75)
        for index in range(26):
            height = 1 - index / 15
            dx, dy = around(radius * 0.74 * math.sqrt(1 - height**2), 1, index * 137.5)[0]
            m.ball(leaves, dx, dy, height * radius * 0.74, radius * m.random.uniform(0.24, 0.38), 0.2)


def tree(m: Model, leaves: Material, x: float, y: float, height: float, radius: float) -> None:
    with m.at(x, y):
        m.tube(mat.BARK, curve([(0, 0, 0), (3, 0, height * 0.4), (-2, 0, height)]), radius * 0.2, 4)
        for side in (-1, 1):
            m.tube(mat.BARK, [(2, 0, height * 0.4), (side * radius * 0.5, -5, height * 0.8)], 5, 3)
            foliage(m, leaves, side * radius * 0.5, -8, height - radius * (0.3 + side * 0.1), radius * 0.62)
        foliage(m, leaves, 0, 4, height + radius * 0.2, radius * 0.85)


def pine(m: Model, x: float, y: float, height: float, radius: float) -> None:
    with m.at(x, y, lean=m.random.uniform(-3, 3)):
        m.tube(mat.BARK, [(0, 0, 0), (0, 0, height * 0.7)], radius * 0.17, 3)
        for tier in range(7):
            spread, low = radius * (1 - tier / 8), height * (0.2 + tier * 0.103)
            hem = points(around(spread, 30, m.random.uniform(0, 90)))
            jag = np.array([m.random.uniform(0.9, 1.15) if step % 2 else 0.7 for step in range(30)])[:, None]
            rows = [
                np.hstack([hem * jag, low + (1 - jag) * height * 0.11]),
                np.insert(hem * (0.25 + jag * 0.2), 2, low + height * 0.08, axis=1),
                np.insert(hem * 0.02, 2, low + height * 0.19, axis=1),
            ]
            m.skin(mat.NEEDLES, np.array(rows)[:, [*range(30), 0]])


def bough(m: Model, path: Points, radius: float, forks: int = 2) -> None:
    """A bare limb that forks into crooked twigs."""
    limb = curve(path)
    m.tube(mat.BARK, limb, radius, 0.8)
    if not forks:
        return
    length = float(np.linalg.norm(limb[-1] - limb[0])) * 0.38
    for index, share in enumerate((0.42, 0.58, 0.74)):
        at = int(share * len(limb))
        dx, _, dz = limb[at + 1] - limb[at]
        angle = math.atan2(dz, dx) + (-1) ** index * m.random.uniform(0.7, 1.1)
        twig = [limb[at]]
        for _ in range(3):
            twig.append(
                twig[-1]
                + np.array([math.cos(angle), m.random.uniform(-0.4, 0.4), math.sin(angle)]) * length / 3
            )
            angle += m.random.uniform(-0.6, 0.6)
        bough(m, np.array(twig), radius * (1 - share) * 0.85, forks - 1)


def smoke(m: Model, material: Material, path: Points, start: float, end: float) -> None:
    trail = curve(path, 5)
    for index, centre in enumerate(trail):
        radius = float(np.interp(index / len(trail), (0, 0.6, 1), (start, end, end * 0.5)))
        for _ in range(2):
            x, y, z = (axis + m.random.uniform(-0.45, 0.45) * radius for axis in centre)
            m.ball(material, x, y, z, radius * m.random.uniform(0.6, 0.9), 0.1)


def fog(m: Model, opacity: float) -> None:
    """Low banks that drift across the plot."""
    m.mist = opacity * 0.8
    for path in ("-150,-30,10 -90,-60,16 -30,-70,8 40,-80,12", "150,-40,14 100,-80,6 40,-120,6 -60,-120,4"):
        m.vapour("#c2d0cc", path, 9, 6, opacity)


def lantern(m: Model, x: float, y: float, z: float, size: float = 1) -> None:
    with m.at(x, y, z, 20, size=size):
        m.lathe(mat.LIGHT, "6,0 10,18", sides=4)
        m.lathe(mat.IRON, "13,18 3,26 1,32", sides=4)
        m.lathe(mat.IRON, "2,-5 7,0", sides=4)


def lamp_post(m: Model, x: float, y: float, height: float) -> None:
    m.lathe(mat.IRON, [(7, 0), (5, 14), (2.6, 20), (2, height)], x, y)
    lantern(m, x, y, height, 1.15)


def barrel(m: Model, x: float, y: float, z: float = 0, material: Material = mat.WOOD) -> None:
    m.lathe(material, "11,0 14,10 14,20 11,30 0,29", x, y, z)
    for level in (7, 21):
        m.lathe(mat.IRON, "14.3,0 14.3,2.5", x, y, z + level)


def crate(m: Model, x: float, y: float, z: float, side: float, turn: float = -25) -> None:
    half = side / 2
    with m.at(x, y, z, turn):
        m.box(mat.OCHRE_BOARDS, 0, -half, 0, side, side, side)
        for wall in (0, 90):
            with m.at(turn=wall):
                m.line(
                    mat.WOOD,
                    [(-half, 1), (half, 1), (half, side), (-half, side), (-half, 1), (half, side)],
                    -half,
                    2,
                )


def fence(
    m: Model, material: Material, radius: float, start: float, sweep: float, height: float, width: float
) -> None:
    """Crooked palings round part of the plot's edge."""
    posts = around(radius, int(math.radians(sweep) * radius / (width + 8)), start, sweep)
    for x, y in posts:
        top = height * m.random.uniform(0.88, 1.1)
        with m.at(x, y, lean=m.random.uniform(-6, 6)):
            m.slab(
                material, [(-width / 2, 0), (width / 2, 0), (width / 2, top), (0, top + 7), (-width / 2, top)]
            )
    for level in (0.3, 0.75):
        m.tube(material, [(x, y + 3, height * level) for x, y in posts], 1.6)


def bench(m: Model, paint: Material) -> None:
    for level in (25, 34, 43):
        m.box(paint, 0, 18, level, 76, 2, 6.5)
    m.box(paint, 0, -2, 18, 76, 20, 4)
    for x in (-34, 34):
        m.tube(mat.IRON, curve([(x, -3, 0), (x, 0, 16), (x, -2, 30), (x, 17, 32)]), 2.5)
        m.tube(mat.IRON, [(x, 20, 0), (x, 21, 50)], 2.5)
