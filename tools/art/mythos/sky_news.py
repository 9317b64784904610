"""The headlines about what is seen in the sky, or falls from it."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, JAPAN, STEEL, rod
from tools.art.common.curves import ribbon, spline
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, drawn, oval, tendril
from tools.art.learning.props import STONE
from tools.art.learning.scenery import paving, sky, smoke, town
from tools.art.mythos.land import (
    billow,
    blaze,
    ridge,
    scatter,
    sculpture,
    stars,
    streaks,
)
from tools.art.mythos.press import engraved
from tools.art.mythos.props import IVORY, SLATE, person
from tools.art.scars.anatomy import eye, skull
from tools.art.story.cast import Dress


def gale() -> Image.Image:
    canvas = sky("#909090", "#e0d8d0", "#ffffff", 8)
    streaks(canvas, 70, (170, -34), 2, "#303030", 0.6)
    town(canvas, 104, 1.5, "#686460", 5, "#181818")
    paving(canvas, 100, "#c0b8b0")
    canvas.paint(canvas.area(oval(10, 186, 200, 22), soft=8), "#101010", 0.9)
    hide, wrist = Stuff("#843428", gloss=0.35, rough=0.7), (-52, -156)
    tips = ((204, -96), (196, 60), (106, 182), (-26, 196))
    with sculpture(canvas, "#ffffff", strength=2.4) as clay:
        clay.slab(
            "-52,-156! 70,-156 204,-96! 160,-24 196,60! 124,96 106,182! 36,148 -26,196! -90,156 -176,184! -138,20!",
            hide,
            0,
            5,
        )
        for index, (x, y) in enumerate(tips):
            knuckle = (x * 0.55 + 6, y * 0.5 - 92)
            finger = spline([wrist, knuckle, (x, y)])
            clay.raise_by(clay.lines([finger], 34, 12), 14)
            veins = [
                tendril((a, b), 70 + index * 30, 56, n + index, 1) for n, (a, b) in enumerate(finger[6:18:2])
            ]
            clay.engrave(clay.lines(veins, 1.5, taper=True), 1)
            clay.wire(finger, IVORY, 16, 7, 2)
            clay.ball(*knuckle, 17, 8, IVORY)
        clay.cut_out(clay.area("112,-62! 138,-70 150,-48! 128,-50", "30,84! 50,70 62,116! 44,104"))
        clay.tube("-176,184,20,19 -160,110,20,12 -138,20,20,16", IVORY)
        clay.tube("-138,20,20,16 -100,-70,20,9 -52,-156,20,15", IVORY)
        clay.wire("-52,-156 -70,-190 -104,-198", IVORY, 24, 10, 1)
        for x, y, turn, zoom in scatter(16, (-230, 196, 0, 0.7), (230, 240, 180, 1.2)):
            with clay.at(x, y, zoom, turn):
                clay.slab(box(-15, -9, 15, 9), SLATE, 40, 2)
        for x, y, turn in (
            (-186, -70, 20),
            (-160, -136, 60),
            (-206, -186, -20),
            (30, -204, 30),
            (120, -190, -40),
            (186, -170, 10),
        ):
            with clay.at(x, y, turn=turn):
                clay.slab(box(-16, -10, 16, 10), SLATE, 40, 2)
        person(clay, 176, 214, 0.62, Dress("#303030", "bowler"), look=-1)
    return engraved(canvas, 2.2)


def one_dream() -> Image.Image:
    canvas = sky("#181818", "#606060", "#909090", 2)
    stars(canvas, 100)
    for n, x in enumerate(range(-210, 211, 60)):
        smoke(canvas, f"{x},150 {x * 0.95 + 12},100 {x * 0.62 - 8},50 {x * 0.45},-20", 11, "#ffffff", 0.8, n)
    billow(
        canvas,
        "-160,-70 -100,-150 0,-176 100,-150 160,-70 100,0 0,16 -100,0 -160,-70",
        46,
        46,
        "#888480",
        "#ffffff",
    )
    canvas.paint(canvas.area(oval(0, -78, 150, 80), soft=10), "#484848")
    with sculpture(canvas, "#ffffff") as clay, clay.at(0, -76, 1.36):
        eye(clay, Stuff("#b0a8a0"), "#20e090", gaze=(0, 6))
    town(canvas, 176, 0.9, "#383838", 4, "#e0e0e0")
    town(canvas, 246, 1.3, "#181818", 9, "#e0e0e0")
    return engraved(canvas)


def hailstones() -> Image.Image:
    canvas = sky("#303030", "#a8a8a0", "#e0e0e0", 11)
    streaks(canvas, 150, (-34, 100), 1.6, "#ffffff", 0.6)
    town(canvas, 180, 0.9, "#404040", 7, "#c0c0c0")
    paving(canvas, 178, "#808080")
    stones = (
        (-128, -140, 0.36, -20),
        (150, -150, 0.3, 30),
        (146, 10, 0.42, 24),
        (10, -54, 0.78, 14),
        (96, 200, 0.34, 70),
    )
    for x, y, zoom, _ in stones[:4]:
        with canvas.at(x, y, zoom, 19):
            canvas.shine(
                canvas.lines(
                    [f"{n},-40 {n},-200 {n},{abs(n) * 2 - 440}" for n in range(-90, 91, 30)],
                    12,
                    2,
                    taper=True,
                ),
                "#ffffff",
                0.7,
            )
    ice = Stuff("#e8ecec", gloss=1.2, rough=0.5)
    with sculpture(canvas, "#ffffff", strength=2.3) as clay:
        for x, y, zoom, turn in stones:
            with clay.at(x, y, zoom, turn):
                skull(clay, ice)
                for left, length in ((-84, 70), (-66, 100), (72, 84), (88, 50)):
                    clay.wire(f"{left},30 {left},{30 + length}", ice, 20, 10, 1)
        for x, y, size in (
            *scatter(22, (-240, 190, 7), (240, 250, 17)),
            *scatter(12, (-240, -230, 5), (240, 150, 10)),
        ):
            clay.ball(x, y, -20, size, ice)
        person(
            clay,
            -104,
            236,
            0.86,
            Dress("#383430", "bowler"),
            "-24,-124 -4,-136 22,-124 2,-140",
            "-14,-44 -40,-8 26,-54 28,0",
            1,
        )
        with clay.at(-104, 96, turn=-12):
            rod(clay, "0,-66 0,20", JAPAN, 20, 2)
            clay.slab(
                "-72,-12! -52,-46 0,-60 52,-46 72,-12! 54,-19 36,-10! 18,-18 0,-9! -18,-18 -36,-10! -54,-19",
                Stuff("#a02820", 0.4),
                22,
                22,
                0.6,
            )
            clay.engrave(clay.lines([f"0,-60 {x * 0.7},-42 {x},-10" for x in (-36, 0, 36)], 1.6), 2)
    return engraved(canvas)


def comet() -> Image.Image:
    canvas = sky("#080808", "#484848", "#505050", 21)
    stars(canvas, 120, 190)
    course = drawn("-270,-196 -100,-194 60,-176 146,-120 110,-60 10,-44 -76,-66", steps=16)
    along = np.linspace(1, 0, len(course))
    canvas.shine(canvas.area(ribbon(course, 14 + along * 14), soft=5), "#ffffff", 0.12)
    for lane, start in scatter(20, (-1, 0), (1, 50)):
        hair = ribbon(course, lane * (18 + along * 22))[int(start) : len(course)]
        canvas.shine(canvas.lines([hair], 2, taper=True), "#ffffff", 0.4)
    with canvas.at(-76, -66, turn=104):
        blaze(canvas, 0, 0, 24, 130)
    for tips, reach, colour in ((16, 62, "#e07818"), (8, 46, "#ffffff")):
        rays = np.stack(
            [around(-76, -66, reach, reach, tips), around(-76, -66, 24, 24, tips * 2)[1::2]], 1
        ).reshape(-1, 2)
        canvas.paint(canvas.lines([rays], 3), "#000000")
        canvas.paint(canvas.area(rays), colour)
    ridge(canvas, "-260,150 -140,130 0,160 140,140 260,120", "#303030", trees=40)
    with sculpture(canvas, "#ffffff", strength=2.5) as clay, clay.at(50, 134):
        clay.lathe("2,-96 50,-82 84,-46 96,0!", Stuff("#c0c0b8", 0.6, 0.3), 0, 0.7)
        clay.engrave(clay.lines([f"0,-96 {x * 0.72},-62 {x},0" for x in (-76, 14, 48, 78)], 1.8), 2)
        clay.engrave(clay.area("-4,-96! -20,-60 -22,-4! -58,-4! -52,-56 -26,-90!"), 8, DARK)
        rod(clay, "-32,-24 -72,-104", STEEL, 70, 10, 13)
        clay.wire("-86,-98 -58,-112", JAPAN, 82, 4.5)
        clay.lathe("104,0! 104,10! 92,12! 94,110", STONE, 0, 0.7)
        clay.engrave(clay.lines([f"-94,{y} 0,{y + 5} 94,{y}" for y in range(24, 110, 14)], 1.4), 1)
        for x in (-56, 0, 56):
            clay.engrave(
                clay.area(f"{x - 9},76! {x - 9},44 {x},34 {x + 9},44 {x + 9},76!"),
                3,
                Stuff("#ffffff", glow=1),
            )
    ridge(canvas, "-260,236 -100,214 60,216 260,232", "#181818")
    return engraved(canvas)
