"""Parts that many monsters share: limbs, hands, ribs, faces, rags and hair."""

import math
from itertools import pairwise

import numpy as np

from tools.art.common.curves import Points, points, ribbon, smooth, spaced
from tools.art.common.fields import Field
from tools.art.monsters.figure import Figure
from tools.art.old_ones.anatomy import eye, fang, finger, teeth
from tools.art.old_ones.skins import HORN, THROAT, TOOTH, VOID, Skin

BLOOD = Skin("#8c0c14", depth=0.2, gloss=1.5, glow=0.1)
GOLD = Skin("#f0b838", "stone", 0.3, gloss=1.6, glow=0.1, mottle="#b87c20")
LAPIS = Skin("#2850c8", "stone", 0.3, gloss=1, glow=0.06)
STONE = Skin("#88867c", "stone", 2, 1.6, 0.1, mottle="#50544c")


def sinewy(fig: Figure, path: Points, skin: Skin, bulge: float = 1.25) -> None:
    """An arm or leg through joints of x, y, z and radius, with a muscle that swells early on each bone."""
    for start, end in pairwise(points(path)):
        belly, tendon = start * 0.68 + end * 0.32, start * 0.2 + end * 0.8
        fig.limb([start, belly * (1, 1, 1, bulge), tendon * (1, 1, 1, 0.8), end], skin, 14, steps=4)
        fig.crease(np.linspace(start, end, 6)[1:5, :2], start[3] * 0.16, dark=0.35)


def hand(fig: Figure, wrist: str, heading: float, skin: Skin, grip: float = 0.5, claw: Skin = HORN) -> None:
    """`wrist` is x, y, z and scale. `grip` bends the fingers clockwise, or if negative the other way."""
    x, y, z, scale = points(wrist)[0]
    with fig.at(x, y, z, scale, heading):
        fig.ball(24, 0, 0, 36, 27, skin, 10)
        for spread, length in ((-0.62, 32), (-0.2, 39), (0.2, 38), (0.6, 32), (1.5 * np.sign(grip), 24)):
            steps = np.exp(1j * (spread + grip * np.array([-0.5, 0.5, 1.5]))) * length
            bones = np.cumsum([22 + 24 * np.exp(1j * spread), *steps])
            finger(
                fig, np.column_stack([bones.real, bones.imag, (8, 16, 18, 14), (11, 10, 8, 1)]), skin, claw
            )


def hoof(fig: Figure, x: float, y: float, z: float, size: float) -> None:
    with fig.at(x, y, z, size / 50):
        for toe in ("-38,-52 2,-56 0,0 -48,0", "2,-56 32,-50 62,0 10,0"):
            fig.slab(toe, 10, 24, HORN, steps=1)


def ribs(
    fig: Figure, spine: Points, count: int, reach: tuple[float, float], skin: Skin, girth: float
) -> None:
    """Ribs that show through the skin, each running from the spine by `reach`."""
    dx, dy = reach
    for x, y in spaced(smooth(spine), count):
        arc = np.array([(x, y), (x + dx * 0.5, y + dy * 0.5 + abs(dx) * 0.16), (x + dx, y + dy)])
        arc[1, 0] -= abs(dy) * 0.12
        fig.crease(arc + girth * np.array([abs(dy), abs(dx)]) / np.hypot(dx, dy) * 1.5, girth, dark=0.7)
        fig.ridge(np.column_stack([arc, np.array([0.6, 1, 0.5]) * girth]), skin, 6, 0.45)


def strip(fig: Figure, path: Points, z: float, width: float, skin: Skin, flutter: float = 30) -> None:
    """A band of cloth that flutters and frays to a point."""
    line = fig.waving(path, flutter, fig.rng.uniform(0, 6), 1.2)
    along = np.linspace(0, 1, len(line))
    twist = 0.85 + 0.15 * np.sin(along * 11 - fig.phase)
    fig.slab(ribbon(line, width * twist * (1.02 - along**3)), z, width * 0.4, skin, steps=1)
    fig.crease(line[2:-3:2], width * 0.22, dark=0.45)


def tatters(fig: Figure, tops: Points, tips: Points, count: int, z: float, width: float, skin: Skin) -> None:
    """Rags that hang from one line to another."""
    for top, tip in zip(spaced(smooth(tops), count), spaced(smooth(tips), count), strict=True):
        end = top + (tip - top) * fig.rng.uniform(0.78, 1.05)
        middle = top * (0.65, 0.45) + end * (0.35, 0.55)
        strip(fig, [top, middle, end], z + fig.rng.uniform(0, 22), width, skin, np.hypot(*end - top) * 0.06)


def locks(fig: Figure, roots: Points, tips: Points, count: int, z: float, girth: float, skin: Skin) -> None:
    """Hair in separate strands, which stir."""
    for root, tip in zip(spaced(smooth(roots), count), spaced(smooth(tips), count), strict=True):
        end = root + (tip - root) * fig.rng.uniform(0.65, 1.1) + fig.rng.normal(0, girth, 2)
        middle, depth = (root + end) / 2 + fig.rng.normal(0, girth, 2), z + fig.rng.uniform(0, girth * 2)
        strand = [(*root, depth, girth * 0.8), (*middle, depth + girth, girth), (*end, depth, 1)]
        fig.limb(fig.waving(strand, girth * 1.3, fig.rng.uniform(0, 2), 1.4), skin, steps=1)


def _mouth(fig: Figure, skin: Skin, gape: float) -> None:
    low = 64 + gape
    lips = [(-30, 60), (-16, 49), (0, 50), (16, 49), (30, 60), (22, low), (0, low + 5), (-22, low)]
    z = fig.surface(0, 48) - 12
    fig.hollow(lips, 34, THROAT)
    teeth(fig, "-22,51 0,48 22,51", 6, (0, 400), 17, 4.2, z)
    teeth(fig, [(-17, low + 1), (0, low + 6), (17, low + 1)], 5, (0, -400), 13, 3.8, z - 8)
    fig.limb(
        [(-32, 61, z, 3), (-16, 46, z + 9, 5), (0, 46, z + 11, 5), (16, 46, z + 9, 5), (32, 61, z, 3)],
        skin,
        4,
    )
    fig.limb(
        [
            (-30, 62, z - 5, 3),
            (-22, low + 4, z - 4, 4),
            (0, low + 11, z, 6),
            (22, low + 4, z - 4, 4),
            (30, 62, z - 5, 3),
        ],
        skin,
        4,
    )


def face(
    fig: Figure, skin: Skin, iris: str, gape: float = 10, *, dead: bool = False, scowl: float = 1
) -> None:
    """A gaunt head 150 wide, turned a little to the right. The dead have no nose, and sparks for eyes."""
    fig.ball(0, -32, 0, 76, 82, skin, 8)
    jaw = [
        (-68, -20),
        (-58, 42),
        (-30, 82 + gape),
        (14, 102 + gape),
        (50, 80 + gape),
        (68, 36),
        (74, -20),
        (0, -70),
    ]
    fig.slab(jaw, 16, 58, skin, 16)
    with fig.at(12, 0):
        for side in fig.both_sides():
            with fig.at(-3 * (side > 0), 0):
                fig.dent(46, 50, 14, 28, 18, 15, 0.55)
                fig.dent(46, 17, 20, 11, -10, -15)
                fig.dent(31, -10, 25, 21, 20, dark=0.85)
                if dead:
                    fig.hollow("10,-14 26,-24 50,-24 50,-2 32,8 14,2", 16, VOID)
                    fig.ball(30, -8, fig.surface(30, -8) + 8, 6, 6, Skin(iris, depth=0, glow=5))
                else:
                    eye(
                        fig,
                        31,
                        -8,
                        19,
                        iris,
                        skin,
                        pupil="pin",
                        opening=0.55,
                        tilt=-9 * scowl,
                        iris=0.7,
                        glow=2.6,
                    )
                fig.ridge([(5, -27 + 8 * scowl, 7), (28, -31, 9), (54, -26 - 8 * scowl, 5)], skin, 8, 0.2)
                fig.crease("14,26 32,44 38,72", 3.4)
                fig.crease("5,-30 7,-44 4,-58", 2.4)
        for y in (-56, -68, -80):
            fig.crease([(-46, y + 2), (-20, y - 3), (0, y + 2), (20, y - 3), (42, y + 2)], 2.4, dark=0.4)
        if dead:
            fig.hollow("1,4 13,32 1,28 -11,32", 12, VOID, 1)
        else:
            fig.ridge("0,-20,6 4,4,8 7,26,10", skin, 8, -0.5)
            for x in (-9, 16):
                fig.ball(x, 30, fig.surface(x, 36), 8, 7, skin, 4)
                fig.dent(x, 35, 5, 3, 5, dark=0.95)
        _mouth(fig, skin, gape)


def skull(fig: Figure, x: float, y: float, z: float, scale: float, tilt: float) -> None:
    with fig.at(x, y, z, scale, tilt):
        fig.ball(0, -10, 0, 50, 48, TOOTH)
        fig.slab("-44,6 -38,34 -24,38 -22,60 22,60 24,38 38,34 44,6 0,-8", 22, 24, TOOTH, 6)
        for _ in fig.both_sides():
            fig.hollow("7,6 18,-4 36,-2 34,20 15,20", 18, VOID)
            fig.crease("5,44 5,62", 2.6, dark=1)
            fig.crease("15,44 14,62", 2.6, dark=1)
        fig.hollow("0,20 8,38 -8,38", 10, VOID, 1)


def gullet(fig: Figure, x: float, y: float, z: float, radius: float, lip: Skin) -> None:
    """A round mouth, with teeth that all point to its middle."""
    with fig.at(x, y, z, radius / 50):
        turns = np.linspace(0, math.tau, 13)
        ring = np.column_stack([np.cos(turns), np.sin(turns)]) * 50
        fig.slab(ring[:-1], 0, 3, THROAT)
        fig.paint(ring[:-1] * 0.6, VOID, 4)
        for root in spaced(ring, int(radius / 6) + 6)[:-1]:
            fang(fig, root, root * fig.rng.uniform(0.25, 0.5), 4, 8 - radius / 30)
        fig.limb(np.column_stack([ring * 1.1, np.full((13, 2), (6, 12))]), lip, steps=3)


def trunk(fig: Figure, spine: Field, skin: Skin, lip: Skin) -> None:
    """A tube that ends in a sucking mouth, seen from the side."""
    fig.limb(spine, skin, 10, steps=1)
    (x, y, z, radius), (dx, dy) = spine[-1], spine[-1, :2] - spine[-3, :2]
    with fig.at(x, y, z + radius * 0.6, radius / 20, math.degrees(math.atan2(dy, dx))):
        gape = 31 + 5 * fig.beat(fig.rng.uniform(0, 6))
        fig.slab([(-34, -16), (-6, -22), (16, -gape), (16, gape), (-6, 22), (-34, 16)], -8, 18, skin, 6, 1)
        fig.ball(17, 0, 2, 17, gape + 2, lip)
        fig.ball(19, 0, 12, 10, gape - 7, VOID)
        for side in (-1, -0.5, 0.5, 1):
            root = np.array([12 + 8 * abs(side), side * (gape - 5)])
            fang(fig, root, root * (1, 0.6) + (30, 0), 22, 5, hook=-0.2 * side)
