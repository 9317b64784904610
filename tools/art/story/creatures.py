"""Dagon and his brood."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import drawn, oval, tendril

SCALES = Stuff("#435a58", gloss=0.6, rough=1.1)
FIN = Stuff("#3a5654", gloss=0.1, rough=0.7, glow=0.22)
TOOTH = Stuff("#d0ccb0", gloss=0.5, glow=0.12)


def _crest(clay: Clay, back: str, height: float) -> None:
    roots = drawn(back, steps=3)
    headings = np.radians(np.linspace(-84, 6, len(roots)))
    lengths = height * (0.45 + 0.55 * np.sin(np.linspace(0.2, 3, len(roots))))
    lengths *= np.random.default_rng(2).uniform(0.65, 1.15, len(roots))
    tips = roots + np.column_stack([np.cos(headings), np.sin(headings)]) * lengths[:, None]
    for n in range(len(roots) - 1):
        dip = (tips[n] + tips[n + 1]) * 0.32 + roots[n] * 0.36
        clay.slab(np.array([roots[n], tips[n], dip, tips[n + 1], roots[n + 1]]), FIN, -8, 1)
        clay.wire(np.array([roots[n], tips[n] * 1.2 - roots[n] * 0.2]), SCALES, -6, 1.2, 0.2)


def _arm(clay: Clay, joints: str, z: float, turn: float) -> None:
    shoulder, elbow, wrist = points(joints)
    knots = [shoulder, (shoulder + elbow) / 2, elbow, elbow * 0.6 + wrist * 0.4, wrist]
    clay.tube(
        drawn(
            " ".join(f"{x},{y},{z},{r}" for (x, y), r in zip(knots, (11, 8.5, 5.6, 6.4, 3.6), strict=True))
        ),
        SCALES,
        4,
    )
    with clay.at(wrist[0], wrist[1], turn=turn):
        clay.slab(points("0,-2 -13,15 -6,14 -4,20 1,15 6,19 7,12 13,12"), FIN, z - 1, 1)
        for x in (-13, -4, 6, 13):
            clay.wire(f"0,0 {x * 0.9},11 {x * 1.1},19 {x - 3},27", SCALES, z + 1, 2.4, 0.3)


def dagon(clay: Clay) -> None:
    """He faces left, hip deep at his origin, and is 135 tall. His lure hangs at (-84, -108)."""
    gape = 21
    _crest(clay, "-22,-112 8,-112 36,-96 54,-66 64,-30", 25)
    _arm(clay, "-14,-70 -36,-38 -58,-24", -6, 30)
    clay.puff("-20,-108 12,-114 44,-92 62,-52 70,-16 80,14! -26,14! -27,-20 -32,-52 -34,-80", SCALES, 0, 0.7)
    for n in range(5):
        clay.tube(
            f"{22 + n * 9},{-100 + n * 15},10,4 {26 + n * 8},{-80 + n * 14},26,4 {8 + n * 7},{-56 + n * 13},32,2",
            SCALES,
            4,
        )
        clay.wire(f"{4 + n * 7},{-96 + n * 3} {12 + n * 9},{-112 + n * 5}", SCALES, 32, 2.4, 0.2)
    for y in range(-62, 0, 8):
        clay.engrave(clay.lines([f"-22,{y} -10,{y + 4} 4,{y + 1}"], 1.3, taper=True), 1.6)
    clay.slab(points(f"-64,-98 -26,-96 -26,-82 -60,{-90 + gape}"), Stuff("#080c0c", gloss=0), 10, 1)
    clay.puff(
        "-68,-99! -56,-110 -36,-119 -14,-114 -2,-98 -8,-80 -22,-78 -30,-91! -48,-97", SCALES, 14, 0.75, 3
    )
    clay.tube(f"-18,-84,20,7 -40,{-84 + gape * 0.7},18,5 -64,{-88 + gape},16,2.6", SCALES, 2)
    clay.wire("-68,-99 -48,-97 -30,-90 -27,-85", SCALES, 23, 1.6, 2.4)
    for n, x in enumerate(np.linspace(-65, -38, 7)):
        gum, jaw = -98 + n * 0.6, -89 + gape * (1 - n * 0.04)
        clay.wire(f"{x},{gum} {x + 2},{gum + 11 - n * 5 % 7}", TOOTH, 21, 1, 0.2)
        clay.wire(f"{x + 2},{jaw} {x + 1},{jaw - 12 + n * 3 % 7}", TOOTH, 22, 1, 0.2)
    clay.engrave(
        clay.lines([f"{x},-108 {x + 6},-97 {x + 1},-84" for x in (-22, -17, -12)], 1.6, taper=True), 3
    )
    clay.engrave(clay.area(oval(-42, -107, 6, 5.4), soft=0.5), 2)
    clay.coat(clay.area(oval(-42.5, -107, 2.8, 2.2)), Stuff(ELDRITCH, glow=1.5))
    clay.coat(clay.area(oval(-43, -107, 0.5, 1.8)), Stuff("#020504", gloss=0))
    clay.wire("-52,-108 -44,-112 -33,-112", SCALES, 26, 1.4, 2)
    with clay.at(14, -72, 1.35):
        _arm(clay, "0,0 6,24 -18,36", 29, 45)
    clay.wire("-50,-113 -58,-126 -76,-125 -84,-110", SCALES, 14, 1.4, 0.5)
    clay.ball(-84, -108, 14, 2.2, Stuff(ELDRITCH, glow=2))
    for n in range(6):
        clay.wire(tendril((-60 + n * 7, -68 - n * 1.6), 92, 16 + n % 3 * 6, n, 2), SCALES, 14, 1.2, 0.3)
    scales = [
        oval(x + y % 2 * 2.5, y, 2.5, 2.4, (0, 180))[::12]
        for y in range(-109, 0, 3)
        for x in range(-2, 76, 5)
    ]
    clay.raise_by(clay.lines(scales, 0.6), -0.5)


def deep_one(clay: Clay, stride: float, glance: float) -> None:
    """It wades towards the viewer, thigh deep at its origin, and is 150 tall."""
    clay.puff(
        "0,-122 24,-112 33,-94 22,-62 15,-38 19,-20 0,-12 -19,-20 -15,-38 -22,-62 -33,-94 -24,-112",
        SCALES,
        0,
        0.6,
    )
    for side in clay.mirrored():
        swing = stride * side
        clay.tube(f"9,-28,2,10 {16 + swing * 0.3},12,4,8", SCALES, 3)
        clay.engrave(
            clay.lines([f"1,{y} 10,{y + 3} 22,{y - 3}" for y in range(-80, -36, 7)], 1.3, taper=True), 1.5
        )
        _arm(clay, f"27,-98 {44 + swing * 0.4},-66 {43 + swing},{-34 - swing}", 6, -swing * 2)
        for n in range(4):
            clay.wire(f"{14 + n * 6},{-114 + n * 3} {20 + n * 9},{-131 + n * 6}", SCALES, 0, 2, 0.2)
    with clay.at(glance * 0.4, -106, turn=glance):
        clay.slab("-3,-24! 0,-50! 3,-24!", FIN, 16, 2)
        clay.puff("0,-33 9,-26 16,-10 19,6 13,21 0,26 -13,21 -19,6 -16,-10 -9,-26", SCALES, 18, 1)
        clay.engrave(clay.area("0,-4 9,1 14,17! 0,19 -14,17! -9,1"), 6, Stuff("#040606", gloss=0))
        clay.wire("-15,18 -10,0 0,-5 10,0 15,18", SCALES, 33, 1.6)
        for _ in clay.mirrored():
            clay.slab(points("15,-8 31,-17 26,-6 34,-2 26,4 30,14 17,10"), FIN, 16, 1)
            for x, top, length in ((1.6, -3.5, 8), (5, -2, 10), (8.4, 1, 7), (3.3, 19, -9), (8, 18, -7)):
                clay.wire(f"{x},{top} {x * 0.9},{top + length}", TOOTH, 33, 0.8, 0.15)
            clay.ball(12.5, -13, 26, 4.8, SCALES)
            clay.coat(clay.area(oval(13.4, -12.6, 2.2, 2.6)), Stuff(ELDRITCH, glow=1.6))
            clay.wire("6,-14 12,-17.5 17,-18", SCALES, 31, 1.3)
