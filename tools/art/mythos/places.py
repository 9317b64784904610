"""The environment of the starving woods."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, shadow
from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import drawn, oval
from tools.art.items.settings import woods
from tools.art.mythos.land import (
    eyes,
    scatter,
    sculpture,
)
from tools.art.mythos.props import IVORY
from tools.art.relics.display import finish


def hungry_season() -> Image.Image:
    canvas = woods(6)
    canvas.light *= np.array([1.15, 0.8, 0.45], np.float32)
    for x, y, size in (
        (-150, -30, 12),
        (140, -6, 14),
        (-70, -140, 9),
        (70, -170, 8),
        (186, -110, 10),
        (-196, 60, 9),
        (0, -108, 15),
    ):
        canvas.paint(canvas.area(oval(x, y + size, size * 2.8, size * 3.6), soft=8), "#080604", 0.9)
        eyes(canvas, x, y, size, ELDRITCH)
    shadow(canvas, 0, 200, 170, 22)
    with sculpture(canvas, "#e0a860", strength=2.2) as clay:
        clay.wire("20,150 90,110 160,126 220,190", IVORY, -20, 7, 3)
        for n, (x, y) in enumerate(drawn("66,118 120,110 180,142", steps=4)):
            clay.ball(x, y, -18, 9, IVORY)
            clay.wire(f"{x},{y} {x + 20},{y + 30} {x + 14},{196 - n} {x},{206 - n * 2}", IVORY, -14, 5, 2)
        with clay.at(-24, 110, 1.1, -9):
            clay.slab(
                "0,-52 34,-44 46,-14 30,20 18,70 12,98! 0,88! -12,98! -18,70 -30,20 -46,-14 -34,-44",
                IVORY,
                10,
                26,
                0.8,
            )
            clay.engrave(clay.lines([points("0,-50 3,-36 -2,-24 2,-8 0,40")], 1.4), 2)
            clay.engrave(clay.area("0,44! 8,66 0,86! -8,66"), 6, DARK)
            antler = Stuff("#c0a880", rough=0.9)
            for _ in clay.mirrored():
                clay.engrave(clay.area("20,-12 34,-22 42,-8 28,10"), 8, DARK)
                clay.wire("22,-44 56,-76 96,-116 108,-170 90,-214", antler, 20, 9, 2)
                for tine in (
                    "40,-62 34,-92 20,-112",
                    "70,-90 66,-130 52,-156",
                    "96,-116 128,-134 142,-166",
                    "106,-156 84,-172 70,-192",
                ):
                    clay.wire(tine, antler, 20, 6, 1.2)
        for x, y, turn in scatter(46, (-250, 190, 0), (250, 256, 360)):
            with clay.at(x, y, turn=turn):
                clay.puff(
                    "-12,0! 0,-6 12,0! 0,6", Stuff(("#8c4820", "#a87428", "#5c3018")[int(turn) % 3]), 0, 0.4
                )
    return finish(canvas)
