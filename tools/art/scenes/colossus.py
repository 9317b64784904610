"""Cthulhu, in parts that each scene poses for itself. The origin is between the eyes."""

from itertools import pairwise

import numpy as np

from tools.art.common.curves import points, spline
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import drawn, oval, tendril

HIDE = Stuff("#4a5f55", gloss=0.3, rough=1.2)
SUCKER = Stuff("#6d7a62", gloss=0.4)
HORN = Stuff("#56584a", gloss=0.7)
MEMBRANE = Stuff("#1f2c27", gloss=0.05, rough=0.9, glow=0.1)
THIN_SKIN = Stuff("#414a36", gloss=0.02, rough=0.9, glow=0.42)
EYES = ((47, 0), (-47, 0))


def head(clay: Clay, reach: float = 1, seed: int = 0) -> None:
    clay.puff(
        "0,-192 46,-180 86,-140 102,-84 86,-10 62,60 0,84 -62,60 -86,-10 -102,-84 -86,-140 -46,-180", HIDE, 88
    )
    for y in range(-186, -50, 19):
        clay.ball(0, y, 88 + min(72, (y + 192) ** 0.5 * 8), 9, HIDE, 7)
    for _ in clay.mirrored():
        for ridge in ("14,-34 34,-110 24,-176", "46,-42 70,-96 58,-160"):
            clay.raise_by(clay.lines([ridge], 13, soft=4, taper=True), 8)
        clay.engrave(
            clay.lines(
                [f"8,{-22 - n * 11} 26,{-38 - n * 13} 60,{-52 - n * 14}" for n in range(4)], 2.2, taper=True
            ),
            2,
        )
        clay.engrave(clay.area(oval(46, 2, 33, 23), soft=5), 20, Stuff("#0c1210", gloss=0))
        clay.tube("9,6,152,9 34,-14,152,12 66,-26,134,13 90,-30,104,10 98,-56,84,5", HIDE, 10)
        clay.tube("92,-6,100,9 72,24,128,12 40,36,142,10 24,60,144,9", HIDE, 10)
        clay.coat(clay.area("29,10! 45,0 67,-9! 60,3 45,9"), Stuff(ELDRITCH, glow=1.5))
        clay.coat(clay.area("41,6! 47,2 57,-2! 51,5"), Stuff("#e8ffd8", glow=4))
        clay.tube("88,-30,100,10 98,-84,96,12 82,-138,96,11 46,-176,96,8", HIDE, 10)
        for n in range(3):
            clay.tentacle(
                tendril((80, -10 + n * 24), 20 + n * 22, 120 + n * 40, seed + n + 40, -5), HIDE, 80, 12
            )
    clay.tube("0,-40,150,10 0,0,152,11 0,50,146,17", HIDE, 12)
    for layer, (count, z, length) in enumerate(((8, 112, 400), (5, 138, 350))):
        for index, spread in enumerate(np.linspace(-1, 1, count)):
            root = (spread * (66 - layer * 18), 48 - abs(spread) * 8)
            curl = (6 + index % 3) * (-1 if spread > 0 else 1)
            span = length * reach * (0.8 + 0.13 * (index * 3 % 4))
            path = tendril(root, 90 - spread * (34 - layer * 18), span, seed + layer * 10 + index, curl)
            clay.tentacle(path, HIDE, z, 18 - layer * 1.5, SUCKER)


def trunk(clay: Clay) -> None:
    clay.puff(
        "0,-70 130,-30 225,50 200,220 160,370 190,600 0,660 -190,600 -160,370 -200,220 -225,50 -130,-30",
        HIDE,
        -70,
        0.65,
    )
    for _ in clay.mirrored():
        clay.tube("60,-20,10,50 140,22,10,50 212,78,10,66", HIDE, 26)
        clay.puff("10,110 100,84 185,110 172,190 90,232 14,220", HIDE, 36, 0.7, blend=14)
        for n in range(6):
            y, x = 262 + n * 38, 172 - n * 5
            clay.tube(f"{x},{y - 50},-12,12 {x - 56},{y},26,14 24,{y - 8},48,10", HIDE, 14)
        for n in range(7):
            x, y = 108 + n * 24, -14 + n * n * 6 // 5 + n * 2
            clay.wire(f"{x},{y} {x + 9},{y - 24} {x + 4 + n * 4},{y - 44 - n % 3 * 9}", HORN, 10, 11, 0.6)


def arm(clay: Clay, joints: str, hand_turn: float) -> None:
    """`joints` are shoulder, elbow and wrist; an unturned hand hangs downwards."""
    shoulder, elbow, wrist = points(joints)
    knots = [shoulder, (shoulder + elbow) / 2, elbow, elbow * 0.65 + wrist * 0.35, wrist]
    path = spline(np.column_stack([knots, (14, 30, 52, 66, 112), (60, 52, 40, 40, 26)]))
    clay.tube(path, HIDE, 16)
    for shift in (-18, 4, 22):
        clay.engrave(clay.lines([path[6:, :2] + np.array([shift, shift * 0.3])], 4, soft=2, taper=True), 5)
    with clay.at(wrist[0], wrist[1], turn=hand_turn):
        clay.puff("-24,-10 24,-10 46,52 0,70 -46,52", HIDE, 122, blend=12)
        for spread in (-1.7, -0.7, 0.2, 1.2):
            with clay.at(spread * 12, 14, 1.05 - abs(spread) * 0.12, -spread * 22):
                clay.tube("0,0,138,9 2,46,146,14 7,70,150,10 8,96,154,12 -2,128,156,8", HIDE, 6)
                clay.wire("-2,128 -12,154 -32,176", HORN, 156, 8, 0.6)


def wing(clay: Clay, bones: str, tips: str, seed: int) -> None:
    """`bones` are root, elbow and wrist; the fingers fan from the wrist to `tips`."""
    (root, elbow, wrist), ends = points(bones), points(tips)
    random = np.random.default_rng(seed)
    fingers = [spline([wrist, (wrist + end) / 2 + (end - wrist)[::-1] * (0.14, -0.14), end]) for end in ends]
    fingers.append(spline([wrist, elbow, root + np.array([0, 220])]))
    for first, second in pairwise(fingers):
        hem = spline([first[-1], (first[-1] + second[-1]) * 0.37 + wrist * 0.26, second[-1]], steps=16)
        hem += (wrist - hem) * random.random((len(hem), 1)) ** 5 * 0.13
        clay.slab(np.vstack([first, hem, second[::-1]]), MEMBRANE, -110, 30, 0.3)
        clay.coat(clay.area(np.vstack([hem, [hem.mean(0) * 0.4 + wrist * 0.6]]), soft=14), THIN_SKIN, 0.8)
        veins = [
            spline([wrist, (first[10] * (1 - t) + second[10] * t), hem[int(t * 32)]])
            for t in random.random(7)
        ]
        clay.engrave(clay.lines(veins, 2.4, taper=True), -2, Stuff("#1d2823"))
        for _ in range(2):
            x, y = hem[random.integers(6, 26)] * 0.84 + wrist * 0.16
            clay.cut_out(clay.area(oval(x, y, 4, 15)[::8] + random.normal(0, 2, (10, 2))))
    for finger in fingers[:-1]:
        clay.wire(finger, HIDE, -98, 10, 1.5)
    clay.tube(spline(np.column_stack([[root, elbow, wrist], (-70, -85, -90), (34, 19, 16)])), HIDE, 8)
    clay.wire(drawn("0,0 -4,-34 -30,-62") + wrist, HORN, -88, 13, 0.6)


def encrust(clay: Clay) -> None:
    """Warts, wrinkles and weed from the sea bed."""
    hide = clay.skin[..., 5] > 1
    clay.skin[..., 6:] *= np.where(
        clay.z < -60 * clay.density, 0.3 + ramp(clay.noise(34, 2, 5, stretch=0.5), -1.5, 1.5), 1
    )[..., None]
    clay.raise_by(clay.everywhere(ramp(clay.noise(5, 8, 1), 0.7, 1.8) * hide), 1.4)
    clay.raise_by(clay.everywhere(np.abs(clay.noise(13, 9, 2, stretch=2)) * hide), 1.3)
    clay.coat(
        clay.everywhere(ramp(clay.noise(60, 5, 5, stretch=0.3), 0, 1.4) * hide), Stuff("#2b3530", 0.5), 0.7
    )
