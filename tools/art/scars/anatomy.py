"""Heads, hands, eyes and bandages, each sculpted about the origin."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, drawn, oval
from tools.art.scars.grounds import GAUZE, SHADE

LINE = Stuff("#20141a", gloss=0)
PROFILE = (
    "0,-130 55,-118 84,-80 92,-40 89,-22 98,2 113,30 108,40 95,44! 100,60 91,68! 97,77 89,90 91,112 74,126 "
    "38,124! 28,150 46,196! -20,206 -92,186! -64,140 -60,84 -92,40 -108,-20 -92,-84 -54,-120"
)
FACE = "0,-128 58,-112 86,-60 88,0 78,56 52,104 24,128 0,132 -24,128 -52,104 -78,56 -88,0 -86,-60 -58,-112"
# Thumb first; each runs from knuckle to tip.
FINGERS = (
    "-34,62 -74,28 -96,-8 -122,-30",
    "-42,-26 -54,-84 -60,-120 -63,-148",
    "-11,-34 -13,-100 -13,-140 -12,-170",
    "19,-30 28,-90 33,-126 36,-154",
    "45,-16 64,-60 74,-86 81,-110",
)


def swell(clay: Clay, x: float, y: float, wide: float, tall: float, amount: float) -> None:
    clay.raise_by(clay.area(oval(x, y, wide, tall), soft=min(wide, tall) * 0.5), amount)


def limb(clay: Clay, joints: Field, stuff: Stuff, z: float, *radii: float, blend: float = 0) -> None:
    clay.tube(np.column_stack([joints, np.full(len(joints), z), radii]), stuff, blend)


def ear(clay: Clay, skin: Stuff, z: float) -> None:
    """About 260 tall, on a head that faces right."""
    clay.slab("46,-60 24,-114 -30,-126 -76,-88 -84,-20 -56,50 -26,108 10,126 38,100 50,40", skin, z, 14)
    swell(clay, 8, 12, 30, 38, -22)
    clay.coat(clay.area(oval(20, 16, 17, 25), soft=7), LINE)
    clay.coat(clay.lines(["20,-70 -14,-98 -56,-74 -62,-16 -34,50"], 15, 5), LINE, 0.6)
    clay.tube(
        f"-4,-12,{z},5 32,-44,{z + 10},11 22,-98,{z + 16},13 -28,-116,{z + 18},14 -70,-80,{z + 18},13 -74,-18,{z + 18},12 -46,50,{z + 12},11 -20,92,{z + 4},10",
        skin,
        5,
    )
    clay.tube(
        f"12,-56,{z + 8},6 -26,-38,{z + 14},11 -36,6,{z + 14},11 -16,50,{z + 12},10 8,60,{z + 12},12", skin, 6
    )
    clay.tube(f"-24,-80,{z + 6},8 -34,-30,{z + 13},10", skin, 6)
    clay.puff(oval(6, 98, 28, 27), skin, z + 8, 0.6, 6)
    clay.puff(oval(44, 20, 14, 24), skin, z + 12, 0.8, 6)


def profile(clay: Clay, skin: Stuff, z: float = 0, hair: Stuff | None = None) -> None:
    """A head that faces right, its eye closed."""
    clay.slab(PROFILE, skin, z, 60, 0.6)
    swell(clay, 66, -14, 20, 13, -9)
    swell(clay, 44, 26, 28, 20, 7)
    swell(clay, 90, 32, 11, 9, 6)
    clay.raise_by(clay.lines(["-22,56 -4,104 40,130"], 16, 6, taper=True), -11)
    clay.raise_by(clay.lines(["-34,80 -12,140 20,190"], 16, 7, taper=True), 6)
    clay.coat(
        clay.lines(["50,-14 64,-7 80,-11", "44,-33 66,-41 88,-35", "70,72 82,68 93,68"], 4, taper=True), LINE
    )
    clay.coat(clay.lines(["86,24 84,36 100,38"], 2.6, taper=True), LINE, 0.8)
    if hair:
        clay.slab(
            "84,-84! 64,-128 0,-144 -64,-130 -106,-86 -118,-16 -96,50 -62,84! -44,10 -6,-10 14,6! 24,-50 44,-80",
            hair,
            z + 22,
            30,
            0.7,
        )
    with clay.at(-22, 16, 0.25):
        ear(clay, skin, (z + 38) * 4)


def face(clay: Clay, skin: Stuff, z: float = 0) -> None:
    """Brow, cheeks and nose. The eyes belong at (±38, -10) and the mouth at (0, 78)."""
    clay.slab(FACE, skin, z, 80, 0.6)
    for _ in clay.mirrored():
        swell(clay, 38, -12, 25, 17, -14)
        swell(clay, 38, -38, 28, 10, 5)
        swell(clay, 50, 26, 22, 18, 8)
        swell(clay, 54, 66, 14, 22, -5)
        swell(clay, 15, 42, 9, 8, 10)
        clay.coat(clay.area(oval(11, 49, 6, 2.6), soft=1), LINE, 0.9)
    clay.raise_by(clay.area("0,-30 7,0 13,38 0,49 -13,38 -7,0", soft=4.5), 19)
    swell(clay, 0, 110, 22, 14, 8)
    swell(clay, 0, 76, 28, 16, 6)


def skull(clay: Clay, bone: Stuff) -> None:
    clay.slab("-62,50! -60,104 -30,142 0,148 30,142 60,104 62,50!", bone, 0, 22)
    clay.slab(
        "0,-130 66,-112 98,-56 90,6 92,36 60,56 46,88! 0,94 -46,88! -60,56 -92,36 -90,6 -98,-56 -66,-112",
        bone,
        10,
        60,
        0.7,
    )
    for _ in clay.mirrored():
        socket = "14,-14 40,-32 70,-22 72,12 46,26 20,14"
        clay.raise_by(clay.area(socket, soft=5), -30)
        clay.coat(clay.area(socket, "0,18! 15,48 10,60 0,55!", soft=1.6), SHADE)
        swell(clay, 68, 38, 18, 10, 8)
        swell(clay, 90, -36, 12, 26, -10)
        for x in (6, 18, 29, 39):
            for y in (88, 106):
                clay.tube(
                    f"{x},{y - x * 0.14},{42 - x * 0.4},5 {x},{y + 8 - x * 0.14},{42 - x * 0.4},5.6", bone
                )
    clay.engrave(clay.lines([points("18,-128 10,-104 22,-92 14,-74 24,-60")], 2), 3)


def eye(clay: Clay, skin: Stuff, iris: str, z: float = 0, gaze: tuple[float, float] = (0, 0)) -> None:
    """About 200 wide."""
    upper, lower = "-100,8 -56,-34 0,-48 56,-34 100,6", "-100,8 -50,34 4,42 56,31 100,6"
    clay.puff(
        np.vstack([drawn(upper), drawn(lower)[::-1]]), Stuff("#e8e0dc", 0.6, rough=0, glow=0.15), z, 0.4
    )
    x, y = gaze[0], gaze[1] - 4
    clay.coat(clay.area(oval(x, y, 39)), LINE)
    clay.coat(clay.area(oval(x, y, 34)), Stuff(iris, 0.6, rough=0, glow=0.4))
    clay.coat(clay.lines([points([(x, y), end]) for end in around(x, y, 34, 34, 26)], 1.4), LINE, 0.6)
    clay.coat(clay.area(oval(x, y, 16)), LINE)
    clay.coat(clay.area(oval(x - 13, y - 13, 7)), Stuff("#ffffff", glow=1.5))
    for lid, depth in ((upper, 11), (lower, 7)):
        line = drawn(lid) * (1.04, 1.1)
        limb(clay, line, skin, z + 10, *(3 + depth * np.sin(np.linspace(0, np.pi, len(line)))))
    clay.coat(clay.lines([drawn(upper) + np.array((0, 4))], 7, taper=True), LINE)


def hand(clay: Clay, skin: Stuff, z: float = 0, arm: float = 200) -> None:
    """An open palm with the fingers up, and the forearm as far down as `arm`."""
    clay.slab(
        f"-54,-34! -10,-48 56,-26! 62,30 42,96 44,140 {44 + arm * 0.05},{arm}! {-40 - arm * 0.05},{arm}! -38,140 -38,96 -58,40",
        skin,
        z,
        40,
        0.6,
    )
    for finger, wide in zip(FINGERS, (24, 17, 17, 16, 14), strict=True):
        joints = points(finger)
        limb(clay, joints, skin, z + 4, wide, wide * 0.5 + 7, wide * 0.3 + 8.5, wide * 0.2 + 8, blend=6)
        clay.engrave(
            clay.lines(
                [drawn(f"{x - 10},{y} {x},{y + 2} {x + 10},{y}") for x, y in joints[1:3]], 1.4, taper=True
            ),
            1,
        )
    swell(clay, 4, 18, 22, 30, -8)
    swell(clay, 38, 50, 16, 32, 6)
    creases = ["-50,-2 -14,24 -4,84", "-48,-8 0,6 40,30", "-22,-22 16,-6 56,-2", "-30,98 2,103 36,98"]
    clay.engrave(clay.lines(creases, 1.8, taper=True), 2)


def bandage(clay: Clay, z: float, wide: float, *turns: str) -> None:
    """Turns of gauze, each given by its two ends and each lying over the last."""
    for index, turn in enumerate(turns):
        start, end = points(turn)
        (x, y), run = (start + end) / 2, end - start
        half = float(np.hypot(*run)) / 2
        with clay.at(x, y, turn=float(np.degrees(np.arctan2(run[1], run[0])))):
            strip = clay.area(
                f"{-half},{-wide}! 0,{6 - wide} {half},{-wide}! {half},{wide}! 0,{wide + 6} {-half},{wide}!"
            )
            clay.slab(strip, GAUZE, z + index * 4, 3)
            clay.coat(
                clay.lines(
                    [f"{-half},{n} 0,{n + 6} {half},{n}" for n in np.arange(3 - wide, wide, 4.5)], 0.9
                ),
                Stuff("#a89070"),
                0.45,
            )
            for side in (-1, 1):
                clay.coat(
                    clay.lines([f"{side * (half - 7)},{4 - wide} {side * (half - 7)},{wide - 2}"], 10, 4),
                    Stuff("#584030"),
                    0.55,
                )
