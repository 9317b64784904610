"""The Dunwich Horror's body: an egg of squirming ropes on barrel legs, with half a face on top."""

import math
from functools import cache

import numpy as np
from attrs import evolve

from tools.art.common.colour import cover
from tools.art.common.curves import points, smooth, spaced
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.old_ones.anatomy import curl, drool, eye, fang, mouth, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import Stencil, rgb
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import GUM, THROAT, TOOTH, Skin
from tools.art.scenes.sculpture import cast

ROPES = (
    Skin("#85848c", "rings", 0.45, 0.2, 1.5, mottle="#4c4660"),
    Skin("#6c6a80", "sinew", 0.6, 0.4, 1.6, mottle="#41365a"),
    Skin("#948884", "rings", 0.35, 0.14, 1.4, mottle="#64485a"),
    Skin("#565c6c", "hide", 0.5, 0.4, 1.6, mottle="#33304a"),
)
BAND = Skin("#4c3c6c", "sinew", 0.4, 0.4, 1.6, mottle="#33386c")
LEG = Skin("#77737a", "hide", 1, 0.5, 0.9, mottle="#4a4252")
LID = Skin("#6c5860", "hide", 0.6, 0.3, 1.6, mottle="#44303e")
FACE = Skin("#aca69a", "hide", 0.26, 0.3, 0.6, mottle="#867c80")
LIP = Skin("#806468", "sinew", 0.2, 0.2, 1, mottle="#604850")
LIGHTS = Lights("#b8c8ff", "#50e8a8", "#1c1c30", "#f4ecdc", 2.5, 0.6, (440, 230, 300))
X, Y, WIDE, TALL = 512, 362, 300, 168
HEAD = (505, 168)


def _skin(clay: Clay) -> Skin:
    return ROPES[clay.rng.integers(len(ROPES))]


def _bulge(x: float, y: float) -> float:
    return 150 * math.sqrt(max(1 - ((x - X) / WIDE) ** 2 - ((y - Y) / TALL) ** 2, 0)) - 60


def _legs(clay: Clay) -> None:
    for x, foot, z, girth in points(
        "300,588,-170,24 400,590,-170,25 500,592,-170,25 610,590,-170,25 720,588,-170,24"
        " 232,598,-80,29 792,596,-80,29 338,612,-40,35 690,606,-40,34 452,622,-10,38 572,580,-10,37"
    ):
        hip = X + (x - X) * 0.72
        spine = clay.limb(
            [
                (hip, 440, z - 20, girth * 0.8),
                (x + (x - X) * 0.02, foot - 80, z, girth * 1.1),
                (x, foot - 24, z, girth * 0.9),
            ],
            LEG,
        )
        for across, y, _, radius in spaced(spine, 8)[1:]:
            hoop = [
                (across + radius * math.sin(a), y + 9 * math.cos(a), z + radius * math.cos(a) * 0.95, 4.5)
                for a in np.linspace(-1.5, 1.5, 5)
            ]
            clay.limb(hoop, LEG, 3)
        clay.ball(x, foot - 8, z + 16, girth * 1.2, girth * 0.5, LEG, 8)
        for toe in (-0.9, -0.35, 0.3, 0.9):
            root = np.array([x + toe * girth, foot - 7])
            fang(clay, root, root + np.array([toe * 12, 20]), z + 30, 6, evolve(TOOTH, colour="#908468"))


def _ropes(clay: Clay) -> None:
    rng = clay.rng
    for degrees in range(150, 395, 5):
        x, y = (
            X + WIDE * 0.88 * math.cos(math.radians(degrees)),
            Y + TALL * 0.88 * math.sin(math.radians(degrees)),
        )
        root = [(x, y, rng.uniform(-150, -70), rng.uniform(4, 11))]
        clay.limb(
            curl(clay, root, degrees + rng.normal(0, 16), rng.uniform(90, 215), rng.normal(0, 5)),
            _skin(clay),
            steps=2,
        )
    clay.ball(X, Y, -115, WIDE - 16, TALL - 16, ROPES[3])
    for index in range(250):
        start = rng.random() ** 0.36 * np.exp(1j * rng.uniform(0, math.tau))
        x, y, phase = X + start.real * WIDE, Y + start.imag * TALL, rng.uniform(0, 6)
        girth, path = rng.uniform(9, 15) if index < 90 else rng.uniform(3.5, 8), []
        for step in range(14):
            swell = math.sin(0.3 + step * 0.2) ** 0.5
            path.append(
                (x, y, _bulge(x, y) + 13 * math.sin(step * 0.7 + phase) + swell * 22 - 20, girth * swell)
            )
            # Neighbours follow one current, which pours down from the face.
            heading = (
                math.atan2(y - 110, (x - X) * (0.6 if y > 330 else 1.3)) + math.sin(x / 47 + y / 61) * 0.9
            )
            heading += math.sin(step * 0.9 + phase) * 0.65
            x, y = x + math.cos(heading) * 15, y + math.sin(heading) * 15
            if step > 2 and math.hypot((x - X) / WIDE, (y - Y) / TALL) > 1.06:
                break
        clay.limb(path, _skin(clay), steps=2)
    for x in rng.uniform(260, 770, 30):
        y = Y + TALL * 0.9 * math.sqrt(1 - ((x - X) / WIDE) ** 2)
        root = [(x, y, _bulge(x, y) + 12, rng.uniform(3, 6))]
        clay.limb(curl(clay, root, 90, rng.uniform(40, 100), rng.normal(0, 4)), _skin(clay), steps=2)


def _trunk(clay: Clay, path: str) -> None:
    """A ringed stovepipe that ends in a mouth."""
    spine = clay.limb(path, ROPES[0], steps=7)
    rings = spaced(spine, 15)
    for (x, y, z, radius), (dx, dy, _, _) in zip(rings[2:], np.gradient(rings, axis=0)[2:], strict=True):
        clay.frame(x, y, z, radius / 20, math.degrees(math.atan2(dy, dx)))
        clay.limb("0,-19,3,2.5 -4,-12,16,3 -6,0,21,3 -4,12,16,3 0,19,3,2.5", BAND, steps=3)
    clay.frame(x, y, z + radius, radius / 20, math.degrees(math.atan2(dy, dx)))
    clay.slab("-22,-17 4,-29 34,-36 22,-12 22,12 34,34 4,29 -22,17", -8, 12, LID)
    clay.hollow("-8,0 6,-20 31,-32 22,-11 22,11 31,30 6,20", 14, THROAT)
    clay.shine(8, 0, 6, 7, ELDRITCH, 0.7)
    for side in (-1, 1):
        jaw = points("-6,5 6,21 20,29 34,33") * (1, side)
        teeth(clay, jaw, 7, (44, -side * 30), 19, 2.5, 6)
        clay.limb(np.column_stack([jaw + np.array([-3, side * 2]), (8, 8, 7, 5), (4, 5, 4, 2)]), LID)
    clay.frame()
    drool(clay, x, y + radius * 1.2, z + radius, clay.rng.uniform(30, 70))


def _eyes_and_mouths(clay: Clay) -> None:
    rng, taken = clay.rng, [(512.0, 190.0, 88.0)]
    for x, y, wide, tall, tilt in points(
        "438,424,66,34,17 650,372,52,27,-28 300,372,32,17,50 572,480,30,14,-8"
    ):
        clay.ball(x, y, _bulge(x, y) + 26 - tall, wide * 1.2, tall * 1.35, LID, 8, tilt)
        mouth(clay, x, y, wide, tall, tilt, LID, ELDRITCH)
        for across in rng.uniform(-0.6, 0.6, 3):
            drool(clay, x + across * wide, y + tall * 0.7, _bulge(x, y) + 70, rng.uniform(30, 80))
        taken += [(x + shift * wide, y, tall * 1.15) for shift in (-0.6, 0, 0.6)]
    _strays(clay)
    chosen = points("366,304,30 548,400,26 664,454,20 748,392,19 676,276,24 306,296,14 340,452,16")
    strewn = rng.uniform((220, 200, 6), (800, 520, 14), (120, 3))
    for x, y, radius in np.vstack([chosen, strewn]):
        if _bulge(x, y) < -20 or any(math.hypot(x - a, y - b) < (radius + r) * 1.2 for a, b, r in taken):
            continue
        taken.append((x, y, radius))
        clay.ball(x, y, _bulge(x, y) + 44 - radius * 0.7, radius * 1.3, radius * 1.25, LID, 4)
        eye(
            clay,
            x,
            y,
            radius,
            rng.choice(["#e8a838", "#d8c060", "#d87030"]),
            LID,
            pupil="bar" if radius > 18 else "round",
            opening=rng.uniform(0.52, 0.74),
            tilt=rng.normal(0, 22),
            iris=0.6,
            glow=1.3,
        )


def _strays(clay: Clay) -> None:
    """Loose ropes crawl over the lips, and bind them into the mass."""
    for x, y in clay.rng.uniform((260, 270), (770, 480), (24, 2)):
        if _bulge(x, y) > 0 and math.hypot(x - 505, y - 220) > 110:
            rope = curl(
                clay, [(x, y, 0, clay.rng.uniform(4, 7))], 90 + (X - x) / 5, 110, clay.rng.normal(0, 4)
            )
            rope[:, 2] = [_bulge(a, b) + 20 + min(step * 7, 30) for step, (a, b) in enumerate(rope[:, :2])]
            clay.limb(rope, _skin(clay), steps=2)


def _hair(sprite: Field) -> None:
    """Crinkled albino locks in the gale. They are drawn, since the ink would blacken clay so thin."""
    rng, along = np.random.default_rng(3), np.linspace(0, 1, 40)
    for colour in ("#1c1c24", "#50505c", "#989894", "#e8e4d4"):
        strands = Stencil()
        for turn in np.radians(rng.uniform(186, 290, 20)):
            root = complex(*HEAD) + complex(80 * math.cos(turn), 96 * math.sin(turn)) * rng.uniform(
                0.76, 1.02
            )
            heading = turn - along**0.45 * (turn - rng.uniform(2.3, 3.1))
            heading += np.sin(along * rng.uniform(16, 26) + rng.uniform(0, 6)) * 0.95
            for _ in range(7):
                stray = np.cumsum(rng.normal(0, 0.03, 40))
                lock = root + complex(*rng.normal(0, 2.4, 2))
                lock += np.cumsum(np.exp(1j * (heading + stray))) * rng.uniform(1.2, 3.4)
                strands.line(np.column_stack([lock.real, lock.imag]), 0.4, rng.uniform(0.5, 1))
        cover(sprite, np.append(rgb(colour), 1), strands.mask())


def _face(clay: Clay) -> None:
    clay.frame(*HEAD, 50, 1.32, 9)
    clay.slab("0,-80 42,-70 63,-34 64,10 54,52 34,96 0,108 -34,96 -54,52 -64,10 -63,-34 -42,-70", 0, 58, FACE)
    for _ in clay.both_sides():
        clay.dent(27, -5, 22, 18, 17, 8, 0.86)
        clay.dent(24, -25, 24, 7, -7, 14)
        clay.dent(42, 19, 16, 10, -9, -25)
        clay.dent(43, 50, 13, 24, 16, 15, 0.6)
        clay.dent(58, -30, 9, 16, 6, dark=0.2)
        clay.crease("12,27 25,42 31,72", 3.2, 4, 0.4)
        clay.crease("12,4 26,13 44,7", 1.8, 2, 0.45)
        clay.crease("4,-16 5,-26 3,-38", 1.5, 2, 0.4)
        clay.crease("14,10 28,20 46,13", 1.6, 2, 0.45)
        for x in (22, 33):
            clay.crease([(x, 4), (x + 3, 22), (x + 1, x * 1.7)], 1.5, 0.3, 0.75)
        for y in (-42, -50, -58):
            clay.crease([(-3, y - 2), (18, y - 1), (42, y + 9)], 1.3, 1.4, 0.3)
    clay.limb("0,-18,50,4.5 0,2,57,5 0,22,63,7", FACE, 8)
    clay.hollow("0,46 15,47 23,60 20,88 0,102 -20,88 -23,60 -15,47", 26, THROAT)
    clay.shine(0, 82, 6, 9, ELDRITCH, 0.14)
    for _ in clay.both_sides():
        clay.ball(9, 26, 56, 6.5, 5.5, FACE, 4)
        clay.dent(6.5, 30, 3.6, 2.2, 5, dark=1)
        for x, y, length in points("3,48,7 8.6,48.5,6 13.6,50,7 18,53,5"):
            clay.limb([(x, y, 50 - x * 0.4, 2.6), (x, y + length, 50 - x * 0.4, 2.4)], TOOTH, steps=1)
        clay.limb("0,45.5,55,3 6,44,55,3.4 17,47,50,3 24,60,44,2.2 22,84,34,2", LIP, 3)
    eye(clay, -27, -5, 15, "#f02818", LIP, pupil="round", opening=0.46, tilt=-10, iris=0.44, glow=2)
    for vein in ("-54,-44 -44,-52 -42,-62 -30,-70", "-56,8 -48,26 -50,38 -40,58", "-44,-52 -34,-50 -26,-58"):
        clay.crease(vein, 1.1, -1.2, 0.5)
    # The skin ends at a torn seam, and ropes spill from under it.
    seam = smooth("14,-82 20,-58 10,-36 16,-12 15,10 28,30 31,56 26,88 4,106 -22,100 -42,80")
    clay.paint(np.vstack([seam[:56], points("70,70 70,-40 44,-76")]), GUM, 1, 1)
    for x, y in spaced(seam, 54):
        root = [(x + 3, y, max(clay.surface(x, y), 20) - 3, clay.rng.uniform(2.5, 6.5))]
        heading = np.interp(y, (-80, 20, 100), (-45, 25, 88)) + clay.rng.normal(0, 14) - min(x, 0)
        rope = curl(clay, root, heading, clay.rng.uniform(65, 135), clay.rng.normal(0, 4), -8)
        clay.limb(rope, _skin(clay), steps=2)
    clay.ridge(
        np.column_stack([spaced(seam[:54], 22) + clay.rng.normal(0, 1, (22, 2)), np.full(22, 2)]), LIP, 2
    )
    clay.ball(42, -8, 52, 17, 17, LID, 3)
    eye(clay, 42, -8, 13.5, "#e84020", LID, pupil="bar", opening=0.6, tilt=24, iris=0.62, glow=1.6)
    for x, y, heading in points(
        "-62,6,130 -58,26,120 -54,44,125 -48,60,100 -40,74,110 -30,86,95 -20,96,90 -6,100,85"
    ):
        clay.limb(
            curl(clay, [(x, y, 30, 6)], heading, 100, clay.rng.normal(0, 3), -6), _skin(clay), 5, steps=2
        )
    for x in (-11, 3, 12):
        drool(clay, x, 54, 50, clay.rng.uniform(26, 60))
    clay.frame()


@cache  # Both sizes come from one sculpture.
def body() -> Field:
    clay = Clay(28)
    _legs(clay)
    _ropes(clay)
    for path in (
        "330,270,-40,20 250,236,-20,17 226,160,-10,14 160,136,0,13 128,84,0,15",
        "690,262,-40,22 776,226,-20,19 790,150,-10,16 738,104,0,15 690,112,0,17",
        "270,340,-20,24 196,330,10,20 140,262,20,17 76,282,30,20",
        "760,330,-20,22 838,310,-10,18 880,220,0,15 916,160,0,14 960,140,10,15",
        "270,430,10,24 200,408,40,23 140,430,70,23 128,492,90,27",
        "756,430,0,25 826,430,30,23 872,376,50,23 932,392,70,27",
        "740,470,-60,15 810,500,-60,13 862,484,-60,12 896,520,-60,13",
    ):
        _trunk(clay, path)
    _eyes_and_mouths(clay)
    clay.weather(0.4)
    _face(clay)
    sprite = cast(clay, LIGHTS)
    _hair(sprite)
    return sprite


@cache
def far_ropes() -> Field:
    """The longest ropes, which thrash in the clouds behind it."""
    clay = Clay(5)
    for side in (-1, 1):
        for rise in range(-8, 64, 7):
            root = [(X + side * 90, 270 - rise, clay.rng.uniform(-300, 0), clay.rng.uniform(7, 15))]
            heading = -90 + side * (90 - rise + clay.rng.normal(0, 5))
            rope = curl(clay, root, heading, clay.rng.uniform(330, 470) - rise * 2, clay.rng.normal(0, 5))
            clay.limb(rope, _skin(clay), steps=3)
    return cast(clay, evolve(LIGHTS, power=0.12, under_power=0.12, haze="#12141f"), 0.5)
