"""The environments that are weather, or written in the sky."""

from PIL import Image

from tools.art.boons.still_life import rod
from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import drawn, oval, tendril
from tools.art.learning.scenery import bare_tree, moon, sky
from tools.art.mythos.land import (
    billow,
    globe,
    grass,
    ridge,
    scatter,
    sculpture,
    stars,
    streaks,
)
from tools.art.mythos.props import TIMBER, farmhouse
from tools.art.relics.display import finish
from tools.art.story.brushes import mask
from tools.art.story.people import folds


def sea_fog() -> Image.Image:
    canvas = sky("#1c3038", "#789898", "#a0c0c0", 31)
    moon(canvas, -70, -120, 52)
    canvas.mist(190, 60, "#7c9a9c", 0.5, 1)
    with (
        sculpture(canvas, "#b0e0d8", "#a8c8c8", 1.1, ramp(canvas.y, 370, 250) * 0.85) as clay,
        clay.at(20, 50, turn=-7),
    ):
        hull, sail = Stuff("#303c3c", rough=1), Stuff("#90a4a0", rough=0.8)
        clay.slab("-150,-44! -90,-22 70,-22! 76,-48! 140,-54! 122,40! -100,40!", hull, 20, 12)
        rod(clay, "-140,-40 -214,-84", hull, 10, 3)
        for x, tall in ((-76, 196), (10, 256), (92, 186)):
            rod(clay, f"{x},0 {x},{-tall - 20}", hull, 8, 3.4, 1.6)
            for foot in (-44, -30, 30, 44):
                rod(clay, f"{x + foot},-22 {x},{-tall}", hull, -8, 0.7)
            for share, wide in ((0.52, 46), (0.76, 36), (0.97, 25)):
                with clay.at(x, -tall * share, wide / 40):
                    rod(clay, "-46,0 46,0", hull, 16, 2)
                    clay.slab(
                        "-40,2! 40,2! 44,24 38,50! 28,32! 20,44! 10,26! -2,46! -12,32! -24,40! -30,28! -42,48! -44,24",
                        sail,
                        10,
                        12,
                        0.5,
                    )
                    folds(clay, ["-20,2 -24,18 -22,38", "16,2 20,18 20,40"], 4)
        rod(clay, "-214,-84 -76,-196 10,-256 92,-186 140,-54", hull, -8, 0.8)
    canvas.mist(340, 42, "#a8c4c0", 1, 2)
    ridge(canvas, "-260,120 -120,136 60,150 260,110", "#425c58", trees=30)
    canvas.mist(396, 22, "#98b8b4", 0.8, 3)
    with sculpture(canvas, "#b0e0d8", "#c0d8d8", 1) as clay, clay.at(-70, 204, 0.78):
        farmhouse(clay, "#88847c")
    ridge(canvas, "-260,196 -60,202 100,214 260,200", "#243430")
    canvas.mist(458, 20, "#90b0ac", 0.6, 4)
    grass(canvas, 230, 270, 44, "#0c1614", "#486058")
    return finish(canvas)


def black_rain() -> Image.Image:
    canvas = sky("#887830", "#f0d068", "#e0c860", 33)
    canvas.glow(0, 20, 130, "#f0d870", 0.6)
    billow(canvas, "-270,-220 -100,-236 80,-226 270,-216", 66, 66, "#060606", "#38341c")
    ridge(canvas, "-260,110 -90,96 100,116 260,92", "#6c6030", trees=20)
    ridge(canvas, "-260,150 0,140 260,154", "#584820")
    streaks(canvas, 420, (-12, 90), 1.3, "#0c0a08", 0.55)
    grass(canvas, 160, 250, 54, "#241c0c", "#a08838", lean=-0.3)
    coat, straw, tar = Stuff("#8c5c38", rough=0.8), Stuff("#e0bc60"), Stuff("#080808", gloss=1.6, rough=0)
    with sculpture(canvas, "#f0d870", strength=2.2) as clay, clay.at(0, 0, turn=4):
        rod(clay, "0,-60 0,260", TIMBER, -14, 8)
        rod(clay, "-168,-40 168,-40", TIMBER, -10, 6)
        for side in clay.mirrored():
            for n in range(9):
                clay.wire(
                    f"116,{-46 + n * 3} 140,{-50 + n * 5} {158 - n * 2},{-52 + n * 9}", straw, 0, 1.8, 0.6
                )
                clay.wire(f"{n * 5},90 {n * 6},120 {n * 7},{140 + n % 3 * 9}", straw, 0, 1.8, 0.6)
            clay.slab(
                "0,-62! 50,-60 126,-56! 122,-12! 108,-22! 96,-4! 54,-8! 58,60 66,118! 44,100! 32,126! 16,96! 0,110!",
                coat,
                4,
                18,
                0.7,
            )
            folds(clay, ["30,-40 34,30 40,100", "60,-52 80,-30 100,-14"], 7)
            for x, length in ((22, 90 + side * 30), (46, 130), (74, 90 - side * 24), (104, 110 + side * 30)):
                clay.tube(f"{x},-30,14,2 {x},{length - 70},16,1.2 {x},{length - 56},16,3.6", tar, 2)
            runs = [f"{x},-62 {x + 1},-30 {x},{(x * 37 + side * 19) % 90 - 24}" for x in range(4, 126, 9)]
            clay.coat(clay.lines([*runs, "0,-58 60,-56 126,-52"], 8, 1, taper=True), tar)
        clay.puff(
            "0,-140 34,-126 38,-90 18,-62! 30,-48! -30,-48! -18,-62! -38,-90 -34,-126",
            Stuff("#d8c090", rough=1.2),
            22,
            0.7,
        )
        clay.wire("-19,-63 0,-59 19,-63", TIMBER, 38, 3)
        clay.coat(clay.area(oval(-15, -104, 9, 10), oval(15, -104, 9, 10)), tar)
        clay.coat(clay.lines(["-15,-100 -17,-70", "15,-100 16,-80", "-18,-78 0,-82 18,-76"], 3), tar)
        clay.slab("-34,-126! -26,-168 4,-178 28,-164 36,-126!", tar, 36, 16)
        clay.puff("-74,-106! -40,-132 36,-134 76,-114! 30,-120 -30,-120", tar, 54)
    streaks(canvas, 70, (-16, 120), 3, "#040404", 0.85)
    return finish(canvas)


def dead_calm() -> Image.Image:
    canvas = sky("#7880b0", "#ffc080", "#f0b8a0", 37)
    canvas.light += (canvas.light.mean(1, keepdims=True) * 1.5 - canvas.light) * 0.75
    canvas.glow(-90, 10, 70, "#ffe0b0", 0.8)
    canvas.shine(canvas.area(oval(-90, 4, 26), soft=1), "#fff0d0", 1.2)
    ridge(canvas, "-260,10 -160,30 -40,34 120,0 260,20", "#8c7488")
    ridge(canvas, "-260,56 -120,66 40,60 260,50", "#40404c", trees=34)
    plume = mask(canvas, canvas.area(points("27,-30 33,-30 42,-260 18,-260"), soft=1.5))
    plume = canvas.warped(plume, canvas.noise(11, 2, 3) * 2.4 * ramp(canvas.y, 240, 60), 0)
    canvas.paint(canvas.everywhere(plume * (0.8 + 0.2 * canvas.noise(9, 3, 3))), "#383040", 0.85)
    with sculpture(canvas, "#ffc890", strength=1.5) as clay, clay.at(-12, 78, 0.8):
        farmhouse(clay, "#c8b8a0")
    water = ramp(canvas.y, 335, 337)
    canvas.paint(
        canvas.everywhere(water), canvas.warped(canvas.light, 0, 2 * (335 - canvas.y)) * linear("#c0c8d8")
    )
    canvas.mist(337, 5, "#f0d0b8", 0.5, 3)
    feathers = Stuff("#584434", rough=1.4)
    with sculpture(canvas, "#ffc890", strength=1.2) as clay:
        clay.wire("-262,214 -120,190 20,196 170,170", Stuff("#30241c", rough=1.5), 0, 11, 3)
        clay.wire("-60,192 -10,226 50,238", Stuff("#30241c"), 0, 5, 1)
        for x, y, side in ((-136, 184, 1), (-64, 184, 1), (40, 190, -1), (112, 180, -1)):
            with clay.at(x, y, 1.1, side=side):
                clay.puff(
                    "14,-48 24,-40 34,-37! 24,-32 22,-14 6,0 -12,0 -40,18! -44,10! -16,-20 0,-34 4,-44",
                    feathers,
                    10,
                )
                clay.puff("8,-30 10,-14 -8,-2 -32,4! -12,-20", feathers, 20, 0.5)
                clay.coat(clay.lines(["12,-28 18,-27 23,-29"], 3), Stuff("#fff0d8"))
                clay.coat(clay.area(oval(17, -39, 2.4)), Stuff("#ffb040", glow=2))
    return finish(canvas)


def blood_moon() -> Image.Image:
    canvas = sky("#10040a", "#601018", "#c02820", 39)
    stars(canvas, 0, 60)
    canvas.glow(0, -40, 170, "#e02818", 0.7)
    globe(canvas, 0, -44, 156, "#ff6838", "#a01814")
    for x, y, size in scatter(26, (-110, -150, 3), (110, 60, 13)):
        canvas.paint(canvas.lines([oval(x, y, size, size, (130, 320))], 2.4, 0.8, taper=True), "#601010", 0.5)
        canvas.shine(canvas.lines([oval(x, y, size, size, (-50, 130))], 2, 0.8, taper=True), "#ff7040", 0.2)
    canvas.mist(170, 9, "#300810", 0.7, 5)
    ridge(canvas, "-260,130 -130,150 60,130 260,150", "#480c14", trees=36)
    canvas.mist(420, 22, "#a02020", 0.6, 2)
    ridge(canvas, "-260,190 -150,150 -90,116 40,106 96,100! 80,140 120,200 260,236", "#14080c", "#e03820")
    with sculpture(canvas, "#ff5030", "#a03028", 0.5) as clay, clay.at(-6, 112):
        pelt = Stuff("#201418", rough=1.6)
        clay.slab(
            "-76,-60 -40,-84 4,-108 16,-132 6,-160! 28,-148! 50,-162 76,-190! 82,-180! 62,-152! 90,-166! 88,-156 62,-124 58,-84 40,-52 -10,-48 -60,-36",
            pelt,
            0,
            14,
        )
        for leg in (
            "34,-70,6,14 40,-34,6,7 44,-8,6,5 58,-6,6,4",
            "18,-66,-6,12 16,-32,-6,6 20,-6,-6,5 32,-4,-6,4",
            "-56,-56,6,19 -42,-30,6,9 -66,-14,6,5 -58,2,6,5",
            "-66,-52,-6,14 -76,-26,-6,7 -92,-10,-6,4 -86,6,-6,4",
        ):
            clay.tube(leg, pelt, 4)
        for n, (x, y) in enumerate(drawn("-68,-64 -38,-84 2,-108 14,-130", steps=4)):
            clay.wire(f"{x},{y + 4} {x - 7},{y - 8} {x - 16},{y - 12 - n % 3 * 6}", pelt, 0, 5, 0.5)
        for n in range(3):
            clay.tentacle(tendril((-72, -58), -170 + n * 26, 100, n + 3), pelt, 0, 6)
    canvas.glow(36, -30, 2.6, ELDRITCH, 5)
    bare_tree(canvas, 206, 230, 66, -98, "#080408")
    return finish(canvas)
