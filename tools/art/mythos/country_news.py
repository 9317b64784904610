"""The headlines from the farms and the hills."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, JAPAN
from tools.art.common.curves import points, spaced
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import drawn, oval, tendril
from tools.art.learning.props import STONE
from tools.art.learning.scenery import sky
from tools.art.learning.shoggoth import OOZE
from tools.art.mythos.land import (
    billow,
    ridge,
    ripples,
    scatter,
    sculpture,
)
from tools.art.mythos.press import engraved
from tools.art.mythos.props import IVORY, menhirs, plank


def _steer(clay: Clay, hide: Stuff) -> None:
    """It charges the viewer, with its brow at the origin."""
    clay.puff("0,-84 70,-64 98,10 80,96 0,126 -80,96 -98,10 -70,-64", hide, -40, 0.6)
    for leg, hoof in (
        ("-54,70,-10,28 -62,130,0,17 -56,186,0,12", (-56, 194)),
        ("54,70,-10,28 70,118,20,18 48,146,10,12", (44, 152)),
    ):
        clay.tube(leg, hide, 6)
        clay.slab(points("-13,-12 13,-12 18,14 2,14 0,2 -2,14 -18,14") + hoof, JAPAN, 22, 5)
    clay.slab("0,-46 40,-38 50,4 34,56 30,92 0,102 -30,92 -34,56 -50,4 -40,-38", hide, 24, 34, 0.7)
    clay.coat(clay.area("0,-44 24,-34 14,10 16,64 -16,64 -12,10 -26,-32", soft=1.5), IVORY)
    clay.puff(oval(0, 82, 33, 23), Stuff("#b09888", 0.6), 40, 0.7)
    clay.engrave(clay.lines(["-24,96 0,100 24,96"], 3), 3)
    for _ in clay.mirrored():
        clay.wire("34,-32 78,-42 104,-72 98,-112", IVORY, 40, 13, 1.5)
        clay.puff("44,-16! 70,-22 94,-4! 66,6", hide, 26, 0.6)
        clay.ball(35, 10, 40, 11, Stuff("#ffffff", glow=0.6))
        clay.coat(clay.area(oval(36, 11, 4.4), oval(15, 78, 7, 9)), DARK)
        clay.wire("20,6 34,-3 48,-2", hide, 50, 4.5)


def stampede() -> Image.Image:
    canvas = sky("#888888", "#e0d8c8", "#ffffff", 14)
    with sculpture(canvas, "#808080", strength=1) as clay:
        for path, radius in (
            ("-150,0 -186,-90 -160,-180 -90,-204 -56,-166 -80,-146", 24),
            ("170,0 196,-110 140,-200 60,-206 30,-168 52,-148", 28),
            ("-226,0 -236,-80 -214,-150 -228,-196", 13),
        ):
            clay.tentacle(path, OOZE, 0, radius, Stuff("#30c080", glow=0.5))
    ridge(canvas, "-260,110 0,100 260,110", "#908870")
    billow(canvas, "-260,10 -120,-20 0,-10 120,-24 260,10", 60, 60, "#a09888", "#ffffff")
    with sculpture(canvas, "#ffffff") as clay:
        for x, turn in ((-160, -10), (164, 9)):
            with clay.at(x, 30, 0.6, turn, np.sign(x)):
                _steer(clay, Stuff("#887060", 0.2, rough=0.7))
    billow(canvas, "-260,170 -120,176 0,190 120,176 260,170", 36, 36, "#989080", "#ffffff")
    with sculpture(canvas, "#ffffff", strength=2.3) as clay:
        with clay.at(0, 0, 1.12, -5):
            _steer(clay, Stuff("#584438", 0.3, rough=0.7))
        for side in clay.mirrored():
            plank(clay, 214, 262, 130, -82, 70)
            plank(clay, 262, 172, 120, 198 + side * 6, 76)
            plank(clay, 262, 222, 130, 176 + side * 6, 76)
            with clay.at(130, 90 + side * 20, 0.5):
                plank(clay, 0, 0, 60, -50 * side, 150)
    return engraved(canvas, 2.2)


def hill_noises() -> Image.Image:
    canvas = sky("#989898", "#f0e8d8", "#ffffff", 17)
    ripples(canvas, 0, -20, range(176, 250, 22), (214, 326), "#181410")
    crest = "-260,-6 -180,-30 -100,-100 0,-128 100,-100 180,-34 260,-10"
    ground = ridge(canvas, crest, "#484038", trees=18)
    depth = canvas.y - 256 + 100 * np.exp(-(((canvas.x - 256) / 150) ** 2)) + canvas.noise(50, 3, 5, 2) * 5
    canvas.paint(canvas.everywhere(ground * ramp(depth, -4, 0)), "#a09480")
    canvas.light *= (
        1 - ground * ramp(depth, -4, 0) * (0.5 + 0.42 * np.sin(depth / 5 + np.sin(depth / 13) * 2)) * 0.85
    )[..., None]
    canvas.paint(
        canvas.area("0,-64 90,-36 160,50 190,150 120,220 -110,224 -190,150 -156,40 -90,-40", soft=3),
        "#040404",
    )
    hide = Stuff("#887868", 0.7, rough=0.5)
    with sculpture(canvas, ELDRITCH, strength=2.3) as clay:
        menhirs(clay, 0, -122, 0.6)
        body = spaced(drawn("-60,40 -130,70 -140,150 -60,186 60,186 136,150 120,96 50,96 0,50"), 36)
        for index, (x, y) in enumerate(body):
            clay.ball(x, y, index * 0.8, 12 + index * 1.1, hide)
        clay.slab(oval(0, 30, 70), hide, 60, 22)
        for n in range(6):
            clay.tentacle(tendril((n * 18 - 45, 80), 130 - n * 16, 100, n, 5 * (-1) ** n), hide, 52, 8)
        clay.engrave(clay.area(oval(0, 28, 52)), 14, Stuff("#a01810", glow=0.3))
        clay.coat(clay.area(oval(0, 30, 22), soft=5), DARK)
        with clay.at(0, 28):
            for turn in range(0, 360, 30):
                with clay.at(0, 0, turn=turn):
                    clay.wire("54,0 44,2 34,0", Stuff("#ffffff"), 84, 4.5, 0.6)
        for x, y, size in scatter(14, (-240, 20, 6), (240, 240, 14)):
            if abs(x) > 170:
                clay.puff(oval(x, y, size * 1.4, size), STONE)
    return engraved(canvas)
