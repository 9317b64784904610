"""People and dead trees. A figure stands on its origin and is 180 tall."""

import math
from random import Random

import numpy as np

from tools.art.common.curves import points, spline
from tools.art.common.fields import Field
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval

SKIN = Stuff("#b08a68")
LEATHER = Stuff("#2a211b", gloss=0.3)


def _legs(clay: Clay, cloth: Stuff) -> None:
    for hip, foot in ((-7, -14), (7, 13)):
        clay.tube(f"{hip},-80,-4,8 {(hip + foot) / 2 + 1},-42,-4,6.5 {foot},-7,-4,4.6", cloth)
        clay.puff(f"{foot - 5},-9 {foot + 3},-8 {foot + 13},-1 {foot - 5},1!", LEATHER)


def _coat(clay: Clay, cloth: Stuff) -> None:
    clay.puff(
        "-9,-158! 8,-157! 10,-150 21,-144 19,-118 15,-104 21,-48! 2,-45 -14,-49 -36,-55! -22,-82 -15,-105 -21,-143 -10,-150",
        cloth,
    )
    clay.engrave(
        clay.lines(
            [
                "-2,-102 -6,-74 -10,-48",
                "-9,-100 -16,-76 -26,-54",
                "7,-100 9,-74 10,-48",
                "-16,-106 0,-103 16,-106",
                "-10,-149 0,-146 10,-149",
            ],
            1.8,
            taper=True,
        ),
        2.5,
    )


def _head(clay: Clay, hat: Stuff, brim: float) -> None:
    clay.puff("-7,-168 7,-168 9,-162 10.5,-159! 8,-158 6,-152 -6,-153", SKIN, 2)
    clay.puff("-8,-169 1,-169 0,-160 -7,-155", LEATHER, 6)
    clay.puff("-9,-168! -7,-176 0,-176 6,-178 9,-168!", hat, 8)
    clay.puff(f"{-brim},-168! 0,-170 {brim + 1},-166! 0,-165", hat, 14)


def lantern_bearer(clay: Clay) -> None:
    cloth = Stuff("#77654a")
    _legs(clay, LEATHER)
    _coat(clay, cloth)
    _head(clay, cloth, 16)
    clay.tube("-18,-140,6,6.5 -25,-114,8,5.5 -22,-90,8,4", cloth, 2)
    clay.tube("16,-141,4,6.5 34,-134,4,5.5 47,-148,4,4", cloth, 2)
    clay.ball(50, -150, 4, 3.6, SKIN)
    clay.wire(oval(50, -143, 4, 6)[::6], LEATHER, 4, 0.7)
    clay.slab(points("44,-135 50,-140 56,-135 55,-118 45,-118"), LEATHER, 4, 1)
    clay.coat(clay.area(box(46, -133, 54, -121)), Stuff("#ffcf6b", glow=7))


def woman(clay: Clay) -> None:
    cloth = Stuff("#74403a")
    for hip, foot in ((-5, -8), (5, 7)):
        clay.tube(f"{hip},-60,0,5 {foot},-32,0,4.4 {foot},-6,0,2.4", LEATHER)
        clay.puff(f"{foot - 3},-8 {foot + 9},0! {foot - 3},1!", LEATHER)
    clay.puff(
        "-7,-150 7,-150 16,-140 14,-120 10,-106 16,-80 15,-42! -6,-39 -32,-48! -18,-80 -10,-106 -16,-140",
        cloth,
    )
    clay.engrave(
        clay.lines(
            ["-3,-100 -9,-70 -17,-46", "5,-100 5,-70 2,-42", "-11,-106 0,-104 11,-106"], 1.8, taper=True
        ),
        2,
    )
    clay.ball(1, -157, 2, 7.5, SKIN)
    clay.puff("-12,-153! -9,-165 0,-171 8,-167 13,-159! 0,-159", cloth, 8)
    clay.tube("13,-139,4,5 30,-141,4,4 48,-153,4,2.8 56,-159,4,1", cloth, 2)
    clay.tube("-14,-138,6,5 -22,-116,8,4.4 -10,-104,12,3", cloth, 2)
    clay.puff("7,-150 -8,-151 -18,-143 -28,-138 -38,-124! -24,-131 -6,-143", Stuff("#a8966c"), 10)


def rifleman(clay: Clay) -> None:
    cloth = Stuff("#4a5658")
    _legs(clay, cloth)
    clay.puff("-9,-155 9,-155 23,-143 18,-108 21,-78! 0,-75 -24,-80! -18,-108 -23,-143", cloth)
    _head(clay, LEATHER, 20)
    clay.tube("-20,-140,6,7 -28,-114,8,6 -14,-100,14,4.5", cloth, 2)
    clay.tube("19,-140,4,7 27,-116,4,6 24,-98,4,4.5", cloth, 2)
    clay.tube("-22,-84,18,4 -6,-106,18,2.6 44,-178,18,1.2", LEATHER)


def scholar(clay: Clay) -> None:
    cloth = Stuff("#4c4640")
    _legs(clay, LEATHER)
    with clay.at(-6, -2, 0.97, 7):
        _coat(clay, cloth)
        _head(clay, LEATHER, 13)
        clay.tube("14,-140,8,6.5 24,-116,8,5.5 36,-102,8,4", cloth, 2)
    clay.wire("34,-99 41,-100 43,-90 46,0", LEATHER, 10, 1.6)


def kneeling(clay: Clay) -> None:
    cloth = Stuff("#77654a")
    clay.tube("-4,-50,0,10 28,-48,0,8 27,-6,0,5 38,-3,0,3", LEATHER)
    clay.tube("-6,-50,4,10 -10,-7,4,7 -48,-7,4,4.5", LEATHER)
    clay.puff("2,-116 18,-104 10,-70 8,-44 -8,-22! -36,-18! -22,-56 -18,-96", cloth, 6)
    with clay.at(-54, 24, turn=26):
        _head(clay, cloth, 16)
    clay.tube("4,-102,18,7 20,-66,18,5.5 42,-56,18,4", cloth, 2)


def dead_tree(canvas: Canvas, x: float, y: float, height: float, seed: int, colour: str) -> None:
    random = Random(seed)
    limbs: dict[int, list[Field]] = {}

    def grow(start: Field, heading: float, length: float, order: int) -> None:
        joints = [start]
        for _ in range(3):
            heading += random.uniform(-0.4, 0.46)
            joints.append(joints[-1] + np.array([math.cos(heading), math.sin(heading)]) * length / 3)
        limbs.setdefault(order, []).append(spline(joints, steps=3))
        if order < 6:
            grow(joints[-1], heading + random.uniform(-0.3, 0.3), length * 0.72, order + 1)
            grow(
                joints[random.choice([2, 3])], heading + random.choice([-0.9, 0.9]), length * 0.66, order + 1
            )

    grow(np.array([x, y]), -math.pi / 2, height * 0.36, 0)
    for order, strokes in limbs.items():
        canvas.paint(canvas.lines(strokes, height * 0.04 * 0.6**order), colour)
