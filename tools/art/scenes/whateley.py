"""The Dunwich Horror's body: an egg of squirming ropes on barrel legs, with half a face on top."""

import math
from functools import cache

import numpy as np
from attrs import evolve

from tools.art.common.curves import points, smooth, spaced
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.old_ones.anatomy import curl, drool, eye, fang, mouth, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import GUM, THROAT, TOOTH, Skin
from tools.art.scenes.sculpture import cast

ROPES = (
    Skin("#85848c", "rings", 0.45, 0.2, 1.5, mottle="#4c4660"),
    Skin("#6c6a80", "sinew", 0.6, 0.4, 1.6, mottle="#41365a"),
    Skin("#948884", "rings", 0.35, 0.14, 1.4, mottle="#64485a"),
    Skin("#565c6c", "hide", 0.5, 0.4, 1.6, mottle="#33304a"),
)
BAND = Skin("#5a3c80", "sinew", 0.4, 0.4, 1.6, mottle="#33386c")
LEG = Skin("#77737a", "hide", 1, 0.5, 0.9, mottle="#4a4252")
LID = Skin("#8c7078", "hide", 0.5, 0.3, 1.4, mottle="#5a3c50")
FACE = Skin("#d4c4b0", "hide", 0.16, 0.3, 0.45, mottle="#b09c94")
LIP = Skin("#a07c7c", "sinew", 0.2, 0.2, 1, mottle="#805c64")
HAIR = Skin("#e0dccc", depth=0, gloss=0.2, glow=0.06, mottle="#b0aca4")
LIGHTS = Lights("#b8c8ff", "#50e8a8", "#1c1c30", "#ffe8cc", 2.7, 0.55, (450, 220, 330))
X, Y, WIDE, TALL = 512, 362, 300, 168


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
    clay.ball(X, Y, -95, WIDE - 8, TALL - 8, Skin("#14281f", gloss=0, glow=0.5))
    for index in range(210):
        start = np.sqrt(rng.random()) * np.exp(1j * rng.uniform(0, math.tau))
        x, y, phase = X + start.real * WIDE, Y + start.imag * TALL, rng.uniform(0, 6)
        girth, path = rng.uniform(9, 15) if index < 90 else rng.uniform(3.5, 8), []
        for step in range(14):
            swell = math.sin(0.3 + step * 0.2) ** 0.5
            path.append(
                (x, y, _bulge(x, y) + 13 * math.sin(step * 0.7 + phase) + swell * 22 - 20, girth * swell)
            )
            # Neighbours follow one current, which pours down from the face.
            heading = math.atan2(y - 110, (x - X) * 0.6) + math.sin(x / 47 + y / 61) * 0.9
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
    clay.shine(8, 0, 8, 9, ELDRITCH, 1.1)
    for side in (-1, 1):
        jaw = points("-6,5 6,21 20,29 34,33") * (1, side)
        teeth(clay, jaw, 7, (44, -side * 30), 19, 2.5, 6)
        clay.limb(np.column_stack([jaw + np.array([-3, side * 2]), (8, 8, 7, 5), (4, 5, 4, 2)]), LID)
    clay.frame()
    drool(clay, x, y + radius * 1.2, z + radius, clay.rng.uniform(30, 70))


def _eyes_and_mouths(clay: Clay) -> None:
    rng, taken = clay.rng, [(512.0, 190.0, 105.0)]
    for x, y, wide, tall, tilt in points("492,432,84,40,5 668,352,44,24,-32 322,392,38,20,34"):
        clay.ball(x, y, _bulge(x, y) + 26 - tall, wide * 1.2, tall * 1.35, LID, 8, tilt)
        mouth(clay, x, y, wide, tall, tilt, LID, ELDRITCH)
        for across in rng.uniform(-0.6, 0.6, 3):
            drool(clay, x + across * wide, y + tall * 0.7, _bulge(x, y) + 70, rng.uniform(30, 80))
        taken += [(x + shift * wide, y, tall * 1.15) for shift in (-0.6, 0, 0.6)]
    chosen = points("388,316,31 632,440,25 588,330,19 742,402,19 672,268,19 316,300,16 372,462,17")
    strewn = rng.uniform((220, 200, 6), (800, 520, 14), (120, 3))
    for x, y, radius in np.vstack([chosen, strewn]):
        if _bulge(x, y) < -20 or any(math.hypot(x - a, y - b) < (radius + r) * 1.35 for a, b, r in taken):
            continue
        taken.append((x, y, radius))
        clay.ball(x, y, _bulge(x, y) + 24 - radius * 0.6, radius * 1.3, radius * 1.25, LID, 4)
        eye(
            clay,
            x,
            y,
            radius,
            rng.choice(["#ffb030", "#ffd060", "#ff7838"]),
            LID,
            pupil="bar" if radius > 18 else "round",
            opening=rng.uniform(0.6, 0.85),
            tilt=rng.normal(0, 22),
            iris=0.68,
            glow=2.2,
        )


def _hair(clay: Clay) -> None:
    along = np.linspace(0, 1, 22)
    for degrees in clay.rng.uniform(165, 300, 170):
        turn, length = math.radians(degrees), clay.rng.uniform(30, 85)
        heading = turn - along * (turn - 2.9) * 0.7 + clay.rng.normal(0, 0.25)
        heading = heading + np.sin(along * 24 + clay.rng.uniform(0, 6)) * 0.8
        inset = clay.rng.uniform(0.8, 1)
        strand = complex(62 * math.cos(turn), 76 * math.sin(turn)) * inset
        strand = strand + np.cumsum(np.exp(1j * heading)) * length / 20
        depth = np.full(22, 70 * math.sqrt(1 - inset**2) + 4)
        clay.limb(np.column_stack([strand.real, strand.imag, depth, 0.95 - along * 0.6]), HAIR, steps=1)


def _face(clay: Clay) -> None:
    clay.frame(505, 168, 50, 1.32, 9)
    clay.slab("0,-80 42,-70 63,-34 64,10 54,52 34,96 0,108 -34,96 -54,52 -64,10 -63,-34 -42,-70", 0, 58, FACE)
    for _ in clay.both_sides():
        clay.dent(27, -6, 20, 15, 15, 8, 0.6)
        clay.dent(24, -25, 24, 7, -7, 14)
        clay.dent(42, 19, 16, 10, -9, -25)
        clay.dent(43, 50, 11, 22, 12, 15, 0.35)
        clay.dent(58, -30, 9, 16, 6, dark=0.2)
        clay.crease("12,27 25,42 31,72", 3.2, 4, 0.4)
        clay.crease("12,4 26,13 44,7", 1.8, 2, 0.45)
        clay.crease("4,-16 5,-26 3,-38", 1.5, 2, 0.4)
        for y in (-42, -50, -58):
            clay.crease([(-3, y - 2), (18, y - 1), (42, y + 9)], 1.3, 1.4, 0.3)
    clay.limb("0,-18,50,4.5 0,2,57,5 0,22,63,7", FACE, 8)
    clay.hollow("0,46 15,47 23,60 20,88 0,102 -20,88 -23,60 -15,47", 26, THROAT)
    clay.shine(0, 82, 8, 12, ELDRITCH, 0.5)
    for _ in clay.both_sides():
        clay.ball(9, 26, 56, 6.5, 5.5, FACE, 4)
        clay.dent(6.5, 30, 3.6, 2.2, 5, dark=1)
        for x, y, length in points("3,48,7 8.6,48.5,6 13.6,50,7 18,53,5"):
            clay.limb([(x, y, 50 - x * 0.4, 2.6), (x, y + length, 50 - x * 0.4, 2.4)], TOOTH, steps=1)
        clay.limb("0,45.5,55,3 6,44,55,3.4 17,47,50,3 24,60,44,2.2 22,84,34,2", LIP, 3)
    eye(clay, -27, -5, 15, "#ff2818", LIP, pupil="round", opening=0.56, tilt=-8, iris=0.52, glow=3.2)
    for x in np.linspace(-48, -9, 30):
        y = -29 - (x + 9) * 0.25 + clay.rng.normal(0, 1)
        clay.ridge([(x, y, 0.6), (x - 6, y - 2, 0.3)], HAIR, 0, -0.5)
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
    eye(clay, 42, -8, 13.5, "#ff5020", LID, pupil="bar", opening=0.85, tilt=20, iris=0.75, glow=2.6)
    _hair(clay)
    clay.frame()


@cache  # Both sizes come from one sculpture.
def body() -> Field:
    clay = Clay(28)
    _legs(clay)
    _ropes(clay)
    for path in (
        "330,270,-40,22 262,222,-20,19 256,150,-10,16 196,104,0,18",
        "690,262,-40,22 764,214,-20,19 762,140,-10,16 812,84,0,17",
        "270,340,-20,26 190,330,10,22 146,268,20,19 78,262,30,22",
        "760,330,-20,26 838,330,10,22 872,262,20,19 944,232,30,21",
        "270,420,-10,24 206,424,30,22 150,420,50,21 104,468,70,25",
        "756,440,-10,23 826,452,20,20 872,416,40,18 934,440,50,20",
    ):
        _trunk(clay, path)
    _eyes_and_mouths(clay)
    clay.weather(0.4)
    _face(clay)
    return cast(clay, LIGHTS)
