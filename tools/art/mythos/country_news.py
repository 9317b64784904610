"""The headlines from the farms and the sky."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, JAPAN, STEEL, rod
from tools.art.common.curves import points, ribbon, spaced, spline
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval, tendril
from tools.art.learning.props import STONE
from tools.art.learning.scenery import EMBER, paving, sky, smoke, town
from tools.art.learning.shoggoth import OOZE
from tools.art.mythos.land import (
    billow,
    bonfire,
    eyes,
    grass,
    ridge,
    ripples,
    scatter,
    sculpture,
    stars,
    streaks,
)
from tools.art.mythos.press import engraved
from tools.art.mythos.props import IVORY, SLATE, TIMBER, farmhouse, menhirs, person, plank
from tools.art.scars.anatomy import eye, skull
from tools.art.story.cast import Dress
from tools.art.story.props import lantern


def posse() -> Image.Image:
    canvas = sky("#383838", "#989088", "#ffffff", 3)
    billow(canvas, "0,-40 20,-150 120,-240", 50, 80, "#505050", "#d0c8c0")
    ridge(canvas, "-260,70 -100,96 90,90 260,60", "#787060", trees=44)
    canvas.glow(0, 20, 110, "#fff0d8", 1)
    bonfire(canvas, 0, 124, 230)
    with sculpture(canvas, EMBER, strength=0.5) as clay:
        for n, (x, heading, length) in enumerate(((-20, -104, 210), (14, -80, 250), (30, -56, 130))):
            clay.tentacle(tendril((x, 110), heading, length, n + 2, 6 * (-1) ** n), OOZE, 0, 14, OOZE)
        for x, turn in ((-70, -24), (70, -156), (-50, -6), (40, -130)):
            plank(clay, x, 134, 80, turn, 30)
    grass(canvas, 150, 260, 30, "#201810", "#c0b8a0")
    with sculpture(canvas, "#ffffff", strength=1.3) as clay:
        for x, y, zoom, kind, look in (
            (-196, 196, 1.25, "cap", 1),
            (196, 200, 1.3, "bowler", -1),
            (-112, 250, 1.7, "fedora", 1),
            (122, 256, 1.7, "cap", -1),
        ):
            with clay.at(x, y, side=look):
                person(
                    clay,
                    0,
                    0,
                    zoom,
                    Dress("#585048", kind, 0.45, build=1.15),
                    "-28,-118 -30,-92 34,-124 36,-150" if zoom < 1.5 else "-34,-124 -30,-150 30,-118 44,-98",
                    look=0.7,
                )
                with clay.at(0, 0, zoom):
                    shaft = 36 if zoom < 1.5 else -30
                    rod(clay, f"{shaft},0 {shaft},-206", TIMBER, 4, 2)
                    for tine in (-10, 0, 10):
                        clay.wire(f"{shaft},-204 {shaft + tine},-214 {shaft + tine},-246", JAPAN, 4, 1.9, 0.7)
                    if zoom > 1.5:
                        with clay.at(45, -98, 1.3):
                            lantern(clay)
    return engraved(canvas)


def brush_fires() -> Image.Image:
    canvas = sky("#505050", "#a09890", "#ffffff", 5)
    for x, top, zoom in ((-128, -130, 0.8), (132, -120, 0.75), (0, -150, 1.1)):
        billow(
            canvas,
            f"{x},0 {x - 10},{top / 2} {x},{top} {x + 6},{top - 30}",
            16,
            60 * zoom,
            "#585450",
            "#f0e8e0",
        )
        with canvas.at(x, top, zoom, x * 0.1):
            canvas.paint(
                canvas.area(
                    "-32,-8 -12,-30 -8,-10 -20,-2", "32,-8 12,-30 8,-10 20,-2", oval(0, 34, 12, 28), soft=2.5
                ),
                "#080808",
                0.95,
            )
    ridge(canvas, "-260,30 -150,-10 -30,10 100,-14 260,26", "#383430", trees=24)
    for x, y, size in (
        (-206, 26, 70),
        (-148, 4, 84),
        (-84, 12, 60),
        (-24, 20, 76),
        (44, 10, 62),
        (104, 0, 86),
        (164, 12, 58),
        (216, 28, 74),
    ):
        bonfire(canvas, x, y, size)
    ridge(canvas, "-260,70 -120,56 0,52 130,58 260,74", "#b0a890")
    with sculpture(canvas, "#ffffff", strength=2.6) as clay:
        for x, y, zoom, side in ((-70, 128, 0.45, -1), (66, 132, 0.5, 1)):
            with clay.at(x, y, zoom, side=side):
                farmhouse(clay, "#a09888", DARK)
        clay.slab(points("-30,156 -30,116 -13,98 -13,62 13,62 13,98 30,116 30,156"), IVORY, 20, 2)
        clay.slab(points("-17,64 0,4 17,64"), SLATE, 24, 6)
        clay.engrave(
            clay.area("-7,156! -7,134 0,126 7,134 7,156!", oval(0, 80, 5, 9), oval(0, 110, 5)), 3, DARK
        )
    ridge(canvas, "-260,110 -170,160 0,206 170,164 260,106", "#181410", trees=40)
    for x, y, size in (
        (-214, 160, 120),
        (210, 160, 126),
        (-136, 212, 104),
        (140, 214, 98),
        (-50, 244, 72),
        (46, 246, 66),
    ):
        bonfire(canvas, x, y, size)
    return engraved(canvas, 2.2)


def gale() -> Image.Image:
    canvas = sky("#909090", "#e0d8d0", "#ffffff", 8)
    streaks(canvas, 70, (170, -34), 2, "#303030", 0.6)
    town(canvas, 104, 1.5, "#686460", 5, "#181818")
    paving(canvas, 100, "#c0b8b0")
    canvas.paint(canvas.area(oval(10, 186, 200, 22), soft=8), "#101010", 0.9)
    hide, wrist = Stuff("#605048", gloss=0.35, rough=0.7), (-52, -156)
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
    looming = canvas.area(
        "-90,60 -70,-110 -60,-170 -86,-236! -30,-204 30,-204 86,-236! 60,-170 70,-110 90,60", soft=6
    )
    canvas.paint(looming, "#181818", 0.95)
    eyes(canvas, 0, -170, 22, ELDRITCH)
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
    hide = Stuff("#b0a090", 0.7, rough=0.5)
    with sculpture(canvas, ELDRITCH, strength=2.3) as clay:
        menhirs(clay, 0, -122, 0.6)
        body = spaced(drawn("-150,120 -110,180 0,192 120,170 140,112 70,100 0,50"), 34)
        for index, (x, y) in enumerate(body):
            clay.ball(x, y, index * 0.8, 14 + index * 1.15, hide)
        clay.slab(oval(0, 30, 70), hide, 60, 22)
        clay.engrave(clay.area(oval(0, 28, 52)), 14, Stuff("#300808"))
        with clay.at(0, 28):
            for turn in range(0, 360, 24):
                with clay.at(0, 0, turn=turn):
                    clay.wire("54,0 42,2 28,0", Stuff("#ffffff"), 84, 6, 0.6)
                    clay.wire("24,5 13,3", IVORY, 72, 3, 0.5)
        for x, y, size in scatter(14, (-240, 20, 6), (240, 240, 14)):
            if abs(x) > 170:
                clay.puff(oval(x, y, size * 1.4, size), STONE)
    return engraved(canvas)


def comet() -> Image.Image:
    canvas = sky("#101010", "#585858", "#707070", 21)
    stars(canvas, 120, 190)
    course = drawn("-270,-200 -100,-196 60,-176 140,-120 100,-66 0,-62 -84,-84", steps=16)
    along = np.linspace(1, 0, len(course))
    canvas.shine(canvas.area(ribbon(course, 9 + along * 26), soft=7), "#ffffff", 0.4)
    for lane, start in scatter(20, (-1, 0), (1, 50)):
        hair = ribbon(course, lane * (8 + along * 40))[int(start) : len(course)]
        canvas.shine(canvas.lines([hair], 2.2, taper=True), "#ffffff", 0.6)
    canvas.glow(-84, -84, 34, "#ffa030", 1.8)
    canvas.rays(172, 172, 30, "#ffffff", 4, 40)
    canvas.shine(canvas.area(oval(-84, -84, 19), soft=2), "#ffffff", 4)
    ridge(canvas, "-260,150 -140,130 0,160 140,140 260,120", "#303030", trees=40)
    with sculpture(canvas, "#ffffff", strength=2.5) as clay, clay.at(36, 124):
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
