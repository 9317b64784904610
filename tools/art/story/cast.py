"""A lay figure that takes any pose and dress, seen from before or behind. It is about 180 tall."""

import numpy as np
from attrs import frozen

from tools.art.common.curves import points, spline
from tools.art.common.fields import Field, unit
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import oval
from tools.art.story.people import LEATHER, SKIN, folds

SHADE = Stuff("#20140f", gloss=0)
# The crown and the brim of each hat, about the middle of the head.
HATS = {
    "fedora": (
        "-9,-5! -8,-14 -4,-17 0,-15.5 4,-17 8,-14 9,-5! 0,-4",
        "-17,-6! -8,-7 8,-7 17,-4! 6,-2.6 -8,-3.4",
    ),
    "bowler": ("-8.6,-5! -8,-13 0,-17 8,-13 8.6,-5! 0,-4", "-13,-7! -8,-6 8,-6 13,-7! 9,-3.4 -9,-3.4"),
    "cloche": ("-10,0! -9.5,-9 0,-14 9,-10 10,-3! 0,-3", "-13,4! -9,-2 0,-5 9,-5 13,0! 0,-1.6"),
    "cap": ("-10,-3! -10,-9 -2,-13 10,-10 12,-6! 0,-4", "-8,-5! 6,-7 16,-3.4! 4,-3"),
}


@frozen
class Pose:
    """`spine` is head, neck and hips; `arms` two elbows with their hands; `legs` two knees with their feet."""

    spine: str
    arms: str
    legs: str
    breadth: float = 1
    look: float = 0
    facing: bool = False


@frozen
class Dress:
    """`hem` is 1 for a coat to the knee, less for a jacket and more for a gown."""

    colour: str
    hat: str = ""
    hem: float = 1
    hair: str = "#33241c"
    build: float = 1


def limb(clay: Clay, joints: list[Field], radii: tuple[float, ...], z: float, stuff: Stuff) -> None:
    knots = np.column_stack([joints, np.full(len(joints), z), radii])
    clay.tube(spline(knots[[0, 1, 1, 2]], steps=3), stuff, 1.5)


def hat(clay: Clay, kind: str, felt: Stuff, z: float) -> None:
    crown, brim = HATS[kind]
    clay.puff(crown, felt, z, 0.9)
    clay.coat(clay.lines(["-8.6,-7.6 0,-7.4 8.6,-7.6"], 2.2), LEATHER, 0.9)
    clay.puff(brim, felt, z + 6)


def head(clay: Clay, look: float, facing: bool, dress: Dress) -> None:
    hair = Stuff(dress.hair, gloss=0.15, rough=0.6)
    with clay.at(0, 0, side=-1 if look < 0 else 1):
        turn = abs(look) * 3
        clay.tube("0,4,4,4 0,14,2,4.4", SKIN)
        with clay.at(turn * 0.6, 0):
            clay.puff("0,-10 7,-6 7.2,2 5,8 1,10.6 -4,8.6 -7,2 -7,-6", SKIN, 7)
        if facing:
            with clay.at(turn, 0):
                clay.coat(clay.area(oval(-3, -0.6, 1.9, 1), oval(3, -0.6, 1.9, 1), soft=0.45), SHADE, 0.9)
                clay.tube(f"0,-1,12,0.7 {turn * 0.3},3,13,1.2", SKIN, 1)
                clay.coat(clay.lines(["-2,6.2 0,5.9 2,6.2"], 0.6), SHADE, 0.7)
            clay.puff("-8,3 -8.6,-6 0,-11.6 8,-7 8,-1! 3,-6.4 -5,-4.6", hair, 11)
        else:
            clay.puff(f"0,-11 7.6,-6 {8 - turn * 0.6},0 {5.6 - turn * 0.6},8 -4.6,7 -8.4,-2", hair, 10)
        if dress.hat == "bun":
            clay.ball(-turn * 2, -11 if facing else 2, 8 if facing else 16, 4.6, hair)
        elif dress.hat:
            hat(clay, dress.hat, Stuff(dress.colour, gloss=0.03), 13)


def _arm(clay: Clay, shoulder: Field, elbow: Field, grip: Field, z: float, cloth: Stuff) -> None:
    along = unit(grip - elbow)
    across = along[::-1] * (-1, 1)
    limb(clay, [shoulder, elbow, grip - along * 7], (6.8, 5.8, 4.4), z, cloth)
    creases = [np.array([across * 4.5 + along * n, along * n * 2 - across * 2]) + elbow for n in (-2, 0.5, 3)]
    clay.engrave(clay.lines(creases, 0.6), 0.8)
    with clay.at(grip[0], grip[1], turn=np.degrees(np.arctan2(along[1], along[0]))):
        clay.puff("-6,-2 -2,-2.8 1,-4.8 1.6,-2.6 5,-2 5.4,1.4 2,3.2 -6,2", SKIN, z + 1)


def figure(clay: Clay, pose: Pose, dress: Dress, wind: float = 0) -> None:
    (skull, neck, hips), arms, legs = points(pose.spine), points(pose.arms), points(pose.legs)
    cloth, down = Stuff(dress.colour, gloss=0.02, rough=0.45), unit(hips - neck)
    side = down[::-1] * (1, -1) * pose.breadth * dress.build
    for way, (knee, foot) in zip((-1, 1), legs.reshape(2, 2, 2), strict=True):
        limb(clay, [hips + side * way * 7, knee, foot - (0, 6)], (9.5, 7.2, 5.2), -9, Stuff("#35302c"))
        with clay.at(foot[0], foot[1], side=np.sign(pose.look) or way):
            clay.puff("-4,-9 4,-8 7,-5 12,-3 12,0! -5,0!", LEATHER, -5)
    left, right = (hips + (knee - hips) * dress.hem for knee in sorted(legs[::2], key=lambda knee: knee[0]))
    left, right = left + np.array([-12 - wind, -wind * 0.5]), right + np.array([11 - wind * 0.2, 0])
    if dress.hem < 0.7:
        left, right = (hips + side * way * 19 + down * 30 * dress.hem for way in (-1, 1))
    flanks = [
        [
            neck + side * way * 6 - down * 3,
            neck + side * way * 18 + down * 8,
            neck + side * way * 18 + down * 24,
            hips + side * way * 14.5 - down * 14,
            hips + side * way * 18 + down * 5,
            hem,
            hem,
        ]
        for way, hem in ((-1, left), (1, right))
    ]
    scallops = np.linspace(left, right, 6)[1:-1] + np.array([(0, 5), (0, 2), (0, 6), (0, 2)])
    clay.slab(spline([*flanks[0], *scallops, *flanks[1][::-1]], closed=True), cloth, 0, 13, 0.7)
    waist = hips - down * 13
    pleats = [np.linspace(waist + side * (n - 1.5) * 6, end, 3) for n, end in enumerate(scallops)] + [
        np.linspace(neck + side * way * 12 + down * 18, waist + side * way * 4, 3) for way in (-1, 1)
    ]
    folds(clay, [" ".join(f"{x},{y}" for x, y in pleat) for pleat in pleats], 3)
    clay.engrave(clay.lines([np.array([waist - side * 15, waist + side * 15])], 3), -1, LEATHER)
    if pose.facing:
        shirt = np.array([neck - side * 5, neck + side * 5, neck + down * 24])
        clay.coat(clay.area(shirt), Stuff("#c8bca0"))
        clay.engrave(clay.lines([np.array([neck + down * 4, waist])], 1.4), 0.5)
    for way, (elbow, grip) in zip((-1, 1), arms.reshape(2, 2, 2), strict=True):
        hidden = pose.breadth < 0.9 and way > 0
        _arm(clay, neck + side * way * 14 + down * 11, elbow, grip, -4 if hidden else 6, cloth)
    lean = skull - neck
    with clay.at(skull[0], skull[1], turn=np.degrees(np.arctan2(lean[0], -lean[1]))):
        head(clay, pose.look, pose.facing, dress)
        if not pose.facing:
            clay.puff("-8,7.5! 0,9 6,10! 9,17! 0,16 -10,16!", cloth, 11)
