"""Hands, faces and whole figures in clay."""

import numpy as np

from tools.art.boons.still_life import BRASS, DARK
from tools.art.common.curves import points, spline
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import oval
from tools.art.story.people import folds

SKIN = Stuff("#cfa07e", gloss=0.14, rough=0.25)
TWEED = Stuff("#5c5044", gloss=0.02, rough=0.9)
LINEN = Stuff("#ddd2bc", gloss=0.02, rough=0.3)
ROBE = Stuff("#8e2430", gloss=0.08, rough=0.4)
BOOT = Stuff("#2a221e", gloss=0.4)

# The joints of the thumb and the four fingers, as x, y and z.
Pose = tuple[str, str, str, str, str]
OPEN: Pose = (
    "-16,-18,6 -48,-44,10 -68,-70,12 -92,-86,12",
    "-29,-88,4 -43,-132,8 -50,-158,12 -53,-180,18",
    "-8,-94,4 -10,-144,8 -9,-173,12 -6,-196,18",
    "13,-90,4 24,-136,8 31,-162,12 36,-183,18",
    "31,-78,4 52,-110,8 63,-128,12 70,-146,16",
)
FIST: Pose = (
    "-18,-16,8 -46,-46,18 -38,-72,36 -8,-78,46",
    "-29,-88,4 -33,-112,22 -30,-90,34 -26,-64,26",
    "-8,-94,4 -10,-118,24 -8,-90,36 -7,-58,28",
    "13,-90,4 13,-113,24 13,-86,34 11,-56,28",
    "31,-78,4 35,-100,20 32,-80,30 28,-58,24",
)


def hand(clay: Clay, pose: Pose, skin: Stuff = SKIN, z: float = 0, back: bool = False) -> None:
    """The wrist is at the origin, the fingers point up and the thumb is on the left."""
    clay.slab("-25,30 -28,-10 -40,-50 -41,-92 -14,-104 16,-100 41,-84 41,-44 28,-6 25,30", skin, z, 34, 0.6)
    if back:
        clay.raise_by(clay.lines([f"{x * 0.3},0 {x},-96" for x in (-29, -8, 13, 31)], 6, 2, taper=True), 3)
    else:
        clay.raise_by(clay.area(oval(2, -54, 15, 22), soft=7), -8)
        clay.engrave(
            clay.lines(
                ["-36,-72 -8,-52 -2,-10", "-34,-76 0,-68 28,-50", "-14,-86 14,-76 40,-70", "-20,4 0,7 20,3"],
                1.3,
                taper=True,
            ),
            1,
        )
    for finger, girth in zip(pose, (1.2, 1, 1.02, 0.97, 0.86), strict=True):
        joints = points(finger) + np.array([0, 0, z])
        line = spline(joints, steps=6)
        t = np.linspace(0, 3, len(line))
        clay.tube(np.column_stack([line, girth * (12.4 - 1.45 * t + 0.45 * np.cos(t * 2 * np.pi))]), skin, 3)
        for before, joint in ((joints[0], joints[1]), (joints[1], joints[2]), (joints[2], joints[3])):
            run = joint - before
            with clay.at(joint[0], joint[1], turn=np.degrees(np.arctan2(run[0], -run[1]))):
                if (joint != joints[3]).any():
                    clay.engrave(clay.lines(["-7,0 0,1.5 7,0", "-5,4 0,5 5,4"], 0.9, taper=True), 0.6)
                elif back:
                    clay.engrave(clay.area(oval(0, 1, 5, 7)), -1, Stuff("#e0b8a4", gloss=0.6, rough=0))


def sleeve(clay: Clay, start: float = 20, cloth: Stuff = TWEED, z: float = 0) -> None:
    """A cuff and a coat sleeve that hang below `hand`."""
    with clay.at(0, start):
        clay.lathe("32,0! 35,30", LINEN, z, 0.8)
        clay.ball(16, 11, z + 24, 4.5, BRASS)
        clay.lathe("41,22! 45,60 52,110 54,170 62,300", cloth, z, 0.8)
        folds(
            clay,
            ["-40,64 0,84 44,72", "-46,120 -6,110 46,140", "-30,160 10,176 50,164", "-20,30 -26,60 -16,100"],
            9,
        )


def face(clay: Clay, stuff: Stuff, z: float, eyes: Stuff = DARK, gape: float = 0) -> None:
    """A stern mask, 230 tall, whose eyes are at (±35, -14) and whose mouth is at (0, 64)."""
    clay.slab(
        "0,-112 56,-98 80,-50 82,0 72,52 46,98 22,118 0,121 -22,118 -46,98 -72,52 -82,0 -80,-50 -56,-98",
        stuff,
        z,
        80,
        0.7,
    )
    for width, amount, path in ((20, 10, "0,-34 0,0 0,30"), (10, 9, "0,-12 0,10 0,30")):
        clay.raise_by(clay.lines([path], width, 3.2), amount)
    clay.raise_by(clay.area(oval(0, 27, 10, 9), soft=2.5), 7)
    clay.raise_by(clay.area(oval(0, 102, 20, 12), oval(0, 62, 28, 18), soft=6), 8)
    for _ in clay.mirrored():
        clay.raise_by(clay.area(oval(33, -16, 25, 15), soft=5), -15)
        clay.raise_by(clay.lines(["4,-28 34,-40 72,-28"], 13, 3, taper=True), 8)
        clay.raise_by(clay.area(oval(52, 18, 19, 12), soft=7), 9)
        clay.raise_by(clay.area(oval(50, 56, 11, 22), soft=7), -7)
        clay.raise_by(clay.area(oval(14, 30, 7), soft=1.8), 8)
        clay.raise_by(clay.area(oval(35, -14, 21, 12), soft=2), 6)
        clay.engrave(clay.area("16,-11! 32,-21 46,-20 55,-13! 36,-7"), 4, eyes)
        clay.engrave(
            clay.lines(["14,-17 33,-27 58,-18", "18,-3 38,2 56,-5", "21,30 33,50 37,76"], 1.5, taper=True),
            1.5,
        )
        clay.engrave(clay.area(oval(10, 36, 4.5, 2.2)), 3)
    clay.raise_by(
        clay.lines(["-28,64 -9,54 0,56 9,54 28,64", f"-25,66 0,{70 + gape} 25,66"], 9, 1.5, taper=True), 6
    )
    clay.engrave(clay.area(f"-26,66! -9,60 0,61 9,60 26,66! 12,{63 + gape} -12,{63 + gape}"), 9, DARK)


def man_from_behind(clay: Clay, cloth: Stuff, pushing: bool = False) -> None:
    """He stands on the origin in hat and overcoat, 190 tall."""
    for x in (-22, 20) if pushing else (-9, 11):
        clay.tube(f"{x * 0.5},-70,-6,8 {x * 0.85},-34,-6,6.4 {x},-6,-6,5", BOOT)
        clay.puff(f"{x - 5},-9 {x + 5},-9 {x + 8},1! {x - 6},1!", BOOT, 0)
    clay.slab(
        "0,-156 12,-153 24,-146 23,-124 17,-104 23,-70 36,-36! 18,-37 2,-33 -12,-36 -26,-35! -21,-72 -17,-104 -23,-124 -24,-146 -12,-153",
        cloth,
        0,
        16,
        0.7,
    )
    folds(
        clay,
        [
            "-10,-102 -14,-70 -18,-36",
            "0,-100 2,-66 3,-34",
            "9,-102 15,-70 25,-38",
            "-14,-140 -9,-122 -7,-108",
            "15,-140 10,-122 6,-108",
        ],
        3.4,
    )
    clay.slab("-18,-108! 18,-108! 18,-102! -18,-102!", cloth, 12, 1.5)
    for side in clay.mirrored():
        if pushing:
            wrist = (46, -182) if side > 0 else (38, -174)
            clay.tube(f"19,-144,2,7 37,-152,0,6 {wrist[0]},{wrist[1]},-2,4.2", cloth, 2)
            with clay.at(wrist[0], wrist[1] - 3, 0.09, 10):
                hand(clay, OPEN, back=True)
        else:
            clay.tube("20,-144,4,6.6 29,-116,4,6 22,-90,0,4.6", cloth, 2)
    clay.puff(oval(0, -166, 8.6, 11), BOOT, 2)
    clay.slab("-13,-162! 0,-159 13,-162! 11,-150! 0,-148 -11,-150!", cloth, 12, 3)
    clay.puff("-21,-171! -8,-176 8,-176 21,-173! 10,-168 -8,-168", cloth, 12)
    clay.slab("-10,-173! -8,-188 0,-186 8,-189 10,-173!", cloth, 14, 7)
    clay.wire("-10,-175 0,-174 10,-175", BOOT, 20, 1.6)


def cowl(clay: Clay, z: float) -> None:
    """A peaked hood with nothing to be seen inside. The face would be at the origin."""
    clay.slab(
        "6,-92! 36,-56 54,-6 52,36 84,66! 40,86 0,104! -40,86 -84,66! -52,36 -54,-8 -32,-58", ROBE, z, 40, 0.7
    )
    folds(clay, ["-46,40 -30,66 0,84", "46,40 32,64 4,92", "6,-84 30,-44 44,4", "0,-82 -30,-44 -44,4"], 6)
    opening = "0,-48! 26,-22 34,16 20,46 0,62! -20,46 -34,16 -26,-22"
    clay.engrave(clay.area(opening), 14, Stuff("#040305", gloss=0, rough=0))
    clay.wire(opening + " 0,-48", Stuff("#b08848", 0.4, 0.4), z + 26, 3)
