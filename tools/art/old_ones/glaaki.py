"""Glaaki, a slug bristling with metal, rising from its lake before the dead who serve it."""

import math

import numpy as np
from attrs import evolve

from tools.art.common.curves import ellipse, points, smooth, spaced
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import curl, drool, eye, fang, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import Stencil, spot
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, pines, silhouette
from tools.art.old_ones.skins import GUM, THROAT, TOOTH, Skin
from tools.art.old_ones.weather import add_light, fog, moon, sky, specks, still_water, wash

HIDE = Skin("#56604c", "warts", 1.1, 0.7, 1.7, mottle="#2a3436")
SPONGE = Skin("#586454", "warts", 1, 0.5, 1.7, mottle="#3c483c")
SOLE = Skin("#48544c", "hide", 1, 0.7, 2.2, mottle="#2c3834")
LIP = Skin("#685854", "hide", 1.2, 0.5, 2, mottle="#44343c")
METALS = [
    Skin(c, depth=0, gloss=5, glow=0.13) for c in ("#a8b8c8", "#b88850", "#6c9ca8", "#9080b0", "#c8d0d0")
]
LIGHTS = Lights("#c8e8ff", "#50c8a0", "#10222c", power=2.9, under_power=0.6, focus=(470, 400, 400))
WATERLINE = 775


def _spine(clay: Clay, root: Field, aim: Field, z: float, girth: float) -> None:
    clay.ball(root[0], root[1], z - girth, girth * 1.9, girth * 1.9, HIDE, 4)
    metal = METALS[clay.rng.integers(len(METALS))]
    middle = (*(root + aim * 0.5 + aim[::-1] * (0.03, -0.03)), z + 18, girth * 0.6)
    clay.limb([(*root, z + 3, girth), middle, (*(root + aim), z + 30, 0.6)], metal, steps=6)


def _body(clay: Clay) -> None:
    rng = clay.rng
    back = smooth("930,830,-230,70 780,745,-190,125 630,630,-140,175 520,490,-90,172 430,420,-50,140")
    clay.limb(back[::4], HIDE)
    clay.limb("410,500,-20,104 462,630,-20,100 440,740,-20,122 380,840,-20,165", SOLE, 16)
    for x, y, half in spaced(smooth("446,590,98 464,660,98 444,730,116 410,786,140"), 8):
        clay.ridge([(x - half * 0.9, y - 16, 6), (x, y + 14, 11), (x + half * 0.9, y - 6, 6)], SOLE, 6)
        for side in (-1, 1):
            root = np.array([x + side * half * 0.86, y - 8])
            fang(
                clay,
                root,
                root + np.array([-side * rng.uniform(18, 34), 20]),
                clay.surface(*root) + 9,
                7,
                TOOTH,
                0.1 * side,
            )
    for side, edge in ((-1, "350,560 356,650 318,730 240,800"), (1, "540,540 580,650 580,730 600,800")):
        hem = spaced(smooth(edge), 30)
        hem[:, 0] += np.sin(np.arange(30) * 1.3) * 9 + side * 4
        clay.limb(np.column_stack([hem, np.full(30, 20), np.linspace(8, 15, 30)]), LIP, 8, steps=2)
    for x, y in rng.uniform((270, 270), (930, 780), (620, 2)):
        centre = back[np.argmin(np.hypot(back[:, 0] - x, back[:, 1] - y))]
        away, z = (np.array([x, y]) - centre[:2]) / centre[3], centre[2]
        out = float(np.hypot(*away))
        if out < 0.99 and math.hypot(x - 400, y - 470) > 122 and (x > 610 or y < 510):
            aim = away + np.array([(x - 600) / 600, -0.45]) * (x > 520) + rng.normal(0, 0.17, 2)
            depth = z + centre[3] * math.sqrt(1 - out**2)
            _spine(clay, np.array([x, y]), aim * rng.uniform(50, 150), depth, rng.uniform(2.6, 5.5))
    for turn in np.linspace(2.5, 5, 34):
        aim = np.array([math.cos(turn), math.sin(turn)])
        _spine(clay, aim * 134 + (425, 430), (aim + rng.normal(0, 0.09, 2)) * rng.uniform(60, 190), -70, 4.6)


def _face(clay: Clay) -> None:
    for path, tilt in (
        ("346,410,50,26 296,350,70,13 262,280,80,9 206,268,90,11 184,306,96,17", 24),
        ("410,380,60,28 432,300,80,14 420,220,90,10 376,186,100,12 350,214,106,19", 10),
        ("476,400,50,26 540,350,80,13 590,280,100,10 566,222,110,12 530,238,116,18", -22),
    ):
        x, y, z, _ = clay.limb(path, evolve(SPONGE, relief="rings", size=0.25, depth=0.7), 12)[-1]
        clay.frame(x, y, z, 1, tilt)
        for turn in np.linspace(2.9, 6.5, 7):
            aim = np.array([math.cos(turn), math.sin(turn)])
            fang(clay, aim * 20, aim * clay.rng.uniform(42, 58), 4, 4, METALS[0], 0)
        clay.ball(0, 0, 0, 31, 25, SPONGE, 8)
        eye(clay, 0, 4, 23, "#ffc020", LIP, opening=0.34, iris=0.9, glow=3)
        clay.limb("-28,0,14,3 -10,-10,26,6 12,-10,26,6 28,0,14,3", SPONGE, 4)
        clay.frame()
        drool(clay, x, y + 20, z + 10, 50)
    clay.ball(410, 470, 10, 136, 126, SPONGE, 22)
    for turn, reach, size in clay.rng.uniform((0, 92, 2), (math.tau, 134, 7), (130, 3)):
        clay.dent(410 + math.cos(turn) * reach, 475 + math.sin(turn) * reach, size, size, size * 2, dark=0.85)
    turns = np.linspace(0, 360, 17)
    rim = ellipse(398, 500, 70, 86, turns)
    rim[:, 0] += (rim[:, 0] - 398) * (rim[:, 1] - 500) / 300 + np.sin(np.radians(turns * 3)) * 5
    clay.hollow(rim[:-1], 80, THROAT)
    clay.shine(398, 504, 9, 12, "#b0ff70", 0.35)
    for share, z, count in ((0.46, 76, 14), (0.7, 96, 20), (0.96, 118, 25)):
        ring = (rim - (400, 496)) * share + (400, 496)
        clay.limb(np.column_stack([ring, np.full((17, 2), (z - 8, 7))]), GUM, steps=3)
        teeth(clay, ring, count, (398, 500), 30 * share, 5.2 * share, z)
    swell = 13 + np.sin(np.radians(turns * 5)) * 3
    clay.limb(np.column_stack([(rim - (402, 492)) * 1.14 + (402, 492), np.full(17, 104), swell]), LIP, 12)
    for edge in spaced(rim, 26):
        clay.crease(np.outer((0.05, 0.3, 0.6), edge - (398, 500)) + clay.rng.normal(edge, 2, (3, 2)), 3.6, 6)
    for x in range(330, 490, 22):
        feeler = curl(clay, [(x, 600 - abs(x - 404) * 0.4, 100, 7)], 92, clay.rng.uniform(50, 110), 2)
        clay.limb(feeler, SPONGE, steps=2)
        drool(clay, x + 8, 580, 130, clay.rng.uniform(50, 170))


def _servants(picture: Field) -> None:
    """They stand at the water's edge in rags, each with the spine that killed it."""
    rng, bodies, spines, eyes = np.random.default_rng(2), Stencil(), Stencil(), Stencil()
    rags = points("-9,-78 -2,-85 7,-83 11,-77 7,-58 9,-28 5,-37 2,-20 -2,-34 -9,-18 -9,-33 -16,-25 -8,-56")
    for x, y, size in points(
        "160,912,1.1 228,918,.72 290,926,1 352,932,.66 420,940,.8 566,938,.62 630,934,.9 700,928,.68 770,922,1.15 846,912,.8"
    ):
        side, stoop, reach = (1 if x < 500 else -1), rng.uniform(0.02, 0.24), rng.uniform(-92, -40)
        axes, foot = np.array([[side, 0], [-stoop * side, 1]]) * size, np.array([x, y])
        bodies.fill((rags + rng.normal(0, 0.9, rags.shape)) @ axes + foot)
        hand = np.array([22 - reach / 8, reach])
        arm = np.array([(8, -78), (17, (reach - 70) / 2), hand])
        limbs = [
            arm,
            *map(points, ("-3,-44 -4,-22 -10,4", "3,-44 8,-24 5,4", "-7,-77 -14,-56 -12,-36", "2,-82 7,-90")),
        ]
        for limb in limbs:
            bodies.line(limb @ axes + foot, 3.4 * size)
        for spread in (-3, 1, 5):
            bodies.line(np.array([hand, hand + np.array([6, spread])]) @ axes + foot, size)
        for (across, down), radius in zip(points("8,-93 10,-87") @ axes + foot, (6, 3.6), strict=True):
            bodies.dot(across, down, radius * size)
        for across, down in points("7.5,-92 12,-91.5") @ axes + foot:
            eyes.dot(across, down, 1.1 * size)
        rise = rng.uniform(6, 24)
        spines.fill(
            np.array([(-34, -68 - rise), (22, -69.5 + rise * 0.6), (22, -66.5 + rise * 0.6)]) @ axes + foot
        )
    wash(picture, "#d0e4e8", spines.mask())
    silhouette(picture, bodies, "#070a09", "#80b8a8")
    add_light(picture, "#a0ff80", eyes.mask() * 3 + eyes.mask(4) * 3)


def paint() -> Field:
    picture = sky("#020409 #0c1c30 #28546c #88b8c0", 560, 330, 560, 27)
    specks(picture, "#8098a8", 160, 1.2, 4)
    moon(picture, 610, 330, 235, "#b8dce4", 0.85)
    pines(picture, 745, 170, 90, "#08141c", "#30505c")
    fog(picture, "#4c7884", 750, 40, 0.6, 5)
    clay = Clay(31)
    _body(clay)
    _face(clay)
    clay.weather(0.15)
    reveal(picture, clay, LIGHTS)
    still_water(picture, WATERLINE, "#0c1c24", "#84b8c0")
    fog(picture, "#6c9ca0", 785, 20, 0.4, 3)
    add_light(picture, "#48907c", spot(512, 880, 420, 50) * 0.4)
    ground(picture, "0,890 200,912 480,936 800,914 1024,885", "#24342c")
    _servants(picture)
    return picture
