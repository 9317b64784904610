"""Hastur, the King in Yellow, in tatters and a pallid mask before the towers of Carcosa."""

import numpy as np

from tools.art.common.curves import points, smooth, spaced
from tools.art.common.fields import Field, ramp, sample
from tools.art.common.noise import fractal_tile
from tools.art.old_ones.anatomy import curl, fang, finger, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import Stencil, X, Y
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people, silhouette
from tools.art.old_ones.skins import VOID, Skin
from tools.art.old_ones.weather import fog, moon, sea, sky, wash

ROBE = Skin("#c8a438", "stone", 0.3, 0.6, 0.05, mottle="#94701e")
MASK = Skin("#cfcabc", "stone", 0.3, 0.7, 0.8, mottle="#9c9888")
WITHERED = Skin("#8a887a", "sinew", 0.8, 0.4, 0.4)
IRON = Skin("#5a4a2c", "stone", 0.6, 0.4, 1.5)
SLICK = Skin("#2c2a22", "rings", 0.5, 0.3, 1.6)
LIGHTS = Lights(
    "#fff0b0",
    "#b09030",
    "#2c2814",
    power=2.3,
    key_from=(-0.74, -0.52, 0.42),
    under_power=0.25,
    focus=(480, 350, 340),
)


def _drape(clay: Clay, collar: str, hem: str, z: float, folds: int) -> None:
    """A sheet of cloth hung from `collar`, pleated, holed and torn into streamers before it reaches `hem`."""
    across, down = np.meshgrid(np.linspace(0, 1, 2600), np.linspace(0, 1, 2200))
    seed = clay.rng.uniform(0, 512)
    top, bottom = (spaced(smooth(edge), 2600) for edge in (collar, hem))
    sway = sample(fractal_tile(23, 200, 3.4), across * 130 + seed, down * 230)
    x = (
        top[:, 0]
        + (bottom - top)[:, 0] * down**1.35
        + sway * 19 * down**0.7
        + np.sin(down * 13 + across * 5) * 7 * down
    )
    y = top[:, 1] + (bottom - top)[:, 1] * down
    pleat = (
        np.abs(sample(fractal_tile(24, 70, 3.6), across * folds * 34 + seed + sway * 5, down * 24 + seed))
        ** 0.75
    )
    height = z + np.sin(across * np.pi) * 26 + pleat * (10 + down * 20)
    rip = sample(fractal_tile(25, 40, 2.1), across * folds * 34 + seed, down * 30)
    whole = down + rip * 0.17 - np.minimum(pleat, 0.5) * 0.3 < 0.62
    clay.sheet(x[whole], y[whole], height[whole], ROBE)


def _robe(clay: Clay) -> None:
    rng = clay.rng
    for heading in (-152, -172, 165, 10, -14, -34):
        tentacle(clay, curl(clay, "512,830,-130,30", heading, 560, rng.choice([-7, 7])), SLICK)
    _drape(clay, "410,400 512,370 620,400", "170,1150 560,1200 940,1100", -80, 12)
    _drape(clay, "232,420 280,462 350,450 440,372", "205,880 300,900 380,900 470,850", -35, 7)
    _drape(clay, "580,372 660,440 720,490 776,492", "600,850 720,930 850,900 960,820", -35, 7)
    _drape(clay, "430,420 512,440 600,420", "350,1010 550,1060 750,1000", -10, 8)
    for sleeve in (
        "430,410,-5,30 350,462,-5,25 285,468,0,22 240,436,10,21",
        "590,410,-5,30 665,462,-5,25 722,502,0,22 766,500,10,21",
    ):
        arm = clay.limb(sleeve, ROBE, 16)
        for x, y, _, _ in spaced(arm, 11)[1:]:
            clay.crease(
                [
                    (x + rng.normal(0, 8), y - 24),
                    (x + 6, y + 8),
                    (x + rng.normal(0, 10), y + rng.uniform(40, 90)),
                ],
                5,
                7,
            )
    _drape(clay, "440,330 512,380 584,330", "270,600 520,720 770,600", 18, 10)
    for x, y, tilt, side in ((236, 424, -38, 1), (772, 494, 62, -1)):
        clay.frame(x, y, 10, 1.1, tilt)
        clay.limb("0,14,-30,12 0,-14,0,9 0,-40,0,16", WITHERED, flat=0.6)
        for spread, length in ((-1.25, 0.62), (-0.5, 0.95), (-0.14, 1.08), (0.2, 1), (0.56, 0.8)):
            bones = (
                np.array([0, -42j, -80j + 9 * side, -104j + 36 * side]) * length * np.exp(-1j * spread * side)
                - 36j
            )
            finger(clay, np.column_stack([bones.real, bones.imag, (4, 12, 16, 16), (8, 6.5, 5, 1)]), WITHERED)


def _head(clay: Clay) -> None:
    clay.frame(508, 285, 62, 1.22, 5)
    clay.slab("0,-128 50,-106 80,-40 98,40 78,104 0,150 -78,104 -98,40 -80,-40 -50,-106", -24, 44, ROBE)
    for _ in clay.both_sides():
        for fold in range(4):
            clay.crease(
                [
                    (14 + fold * 12, -104),
                    (58 + fold * 6, -40 + fold * 8),
                    (72 + fold * 6, 50),
                    (30 + fold * 12, 124 - fold * 4),
                ],
                4,
                6,
                0.5,
            )
    clay.hollow("0,-92 40,-60 66,20 50,86 0,140 -50,86 -66,20 -40,-60", 50, VOID)
    clay.slab("0,-62 31,-48 45,-8 42,26 27,66 11,96 0,101 -11,96 -27,66 -42,26 -45,-8 -31,-48", 2, 34, MASK)
    clay.limb("0,-14,30,3 0,10,35,3.5 0,33,39,4.5", MASK, 7)
    for side in clay.both_sides():
        clay.dent(21, -2, 16, 13, 10, dark=0.7)
        clay.dent(22, -19, 20, 5, -4, -18)
        clay.dent(28, 46, 9, 22, 11, 18, 0.45)
        clay.dent(31, 20, 11, 7, -6)
        clay.hollow("7,2 17,-8 38,-13 33,4 19,9", 9, VOID)
        clay.shine(21, 0, 1.3, 1.3, "#ffe060", 9)
        for x, length in ((19, 58 + side * 12), (27, 30 - side * 6)):
            clay.crease([(x, 2), (x + 2, length / 2), (x - 1, length)], 1.7, 0.5, 1)
        clay.hollow("0,57 11,59 20,73 9,65 0,64", 6, VOID, 1)
        for x in (3, 9, 15):
            clay.crease([(x, 50 + x * 0.4), (x - 1, 71 + x * 0.4)], 1, 1, 0.9)
    clay.crease("12,-60 7,-46 17,-34 14,-10", 1.2, dark=1)
    # Where the mask has broken away, what wears it gets out.
    clay.hollow("46,22 30,36 33,46 18,54 22,70 6,84 10,104 36,70", 14, VOID, 1)
    for x, y, heading in points("34,44,40 28,60,62 20,76,80 14,88,104"):
        tentacle(
            clay,
            curl(clay, [(x, y, 18, 6.5)], heading, clay.rng.uniform(110, 170), clay.rng.choice([-6, 6]), 50),
            SLICK,
        )
    for x in range(-56, 57, 14):
        y = -84 - (56 - abs(x)) * 0.25
        fang(
            clay,
            np.array([x, y]),
            np.array([x * 1.75, y - (100 if x % 28 == 0 else 56) + abs(x) * 0.25]),
            26,
            6.5,
            IRON,
            x / 700,
        )
    clay.limb("-64,-74,16,6 -34,-91,30,7 0,-96,36,7 34,-91,30,7 64,-74,16,6", IRON)


def _carcosa(picture: Field) -> None:
    rng = np.random.default_rng(4)
    for colour, tallest in (("#1e1c14", 330), ("#0b0a07", 220)):
        towers = Stencil()
        for x, height, half in rng.uniform((0, 0.35, 7), (1024, 1, 17), (44, 3)):
            flank = points("1.3,0 1,-.55 1.35,-.57 .7,-.62 .7,-.76 1,-.78 .3,-.85 0,-1.1") * (
                half,
                height * tallest,
            )
            towers.fill(np.vstack([flank, flank[::-1] * (-1, 1)]) + np.array([x, 860]))
        silhouette(picture, towers, colour, "#6a6030")
        fog(picture, "#8a7c3c", 850, 55, 0.6, tallest)


def paint() -> Field:
    picture = sky("#050506 #1c1b18 #4c4632 #b5a060", 512, 330, 520, 15)
    for x, y, radius in ((310, 190, 44), (745, 255, 66)):
        moon(picture, x, y, radius + 4, "#fff0b0", 1.6)
        wash(picture, "#070604", ramp(np.hypot(X - x - 2, Y - y - 1), radius + 1, radius - 1))
    fog(picture, "#6c6234", 720, 130, 0.8, 5)
    _carcosa(picture)
    sea(picture, 850, 9, "#050503 #28240f #7a7038 #d8cc88", 2)
    clay = Clay(9)
    _robe(clay)
    _head(clay)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#80743a", 890, 42, 0.8, 7)
    ground(picture, "0,930 300,935 450,922 700,940 1024,930", "#38321a")
    people(picture, "430,928,54", "#d8cc88")
    return picture
