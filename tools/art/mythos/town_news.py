"""The headlines of crime."""

from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    OAK,
    STEEL,
    empty,
    rod,
)
from tools.art.common.curves import points
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, oval
from tools.art.items.settings import masonry
from tools.art.learning.figures import FIST, LINEN, ROBE, SKIN, cowl, hand
from tools.art.learning.props import STONE
from tools.art.learning.scenery import paving
from tools.art.mythos.land import eyes, sculpture
from tools.art.mythos.press import engraved
from tools.art.mythos.props import plank
from tools.art.scars.anatomy import profile
from tools.art.story.cast import hat
from tools.art.story.people import folds


def dawn_raid() -> Image.Image:
    canvas = masonry("#b0a898", 2, 80, 36)
    canvas.glow(0, -170, 90, "#fff0d8", 1.2)
    canvas.rays(256, 80, 240, "#fff0d8", 0.8, 50)
    prisoners = ((-66, -112, 0.62), (84, -116, 0.62), (-128, -40, 0.9), (150, -46, 0.9), (10, -40, 1.25))
    with sculpture(canvas) as clay:
        for x, y, zoom in prisoners:
            with clay.at(x, y, zoom):
                clay.slab(
                    "-80,66 0,50 80,66 100,200 106,460! -106,460! -100,200", ROBE, zoom * 90 - 30, 50, 0.5
                )
                folds(clay, [f"{n},100 {n * 1.2},200 {n * 1.4},320" for n in (-50, -16, 20, 52)], 9)
                cowl(clay, zoom * 90)
    for x, y, zoom in prisoners:
        eyes(canvas, x, y + 4 * zoom, 12 * zoom, "#ffffff", 0)
    with sculpture(canvas) as clay:
        for x in range(-182, 260, 76):
            rod(clay, f"{x + 2},-260 {x + 2},260", Stuff("#70707a", 0.8, 0.6), 0, 7)
        for y in (-206, 176):
            clay.slab(box(-260, y - 12, 260, y + 12), JAPAN, 8, 3)
            for x in range(-180, 260, 76):
                clay.ball(x, y, 11, 5, STEEL)
        for x, side in ((-28, 1), (48, -1)):
            with clay.at(x, 146, 0.5, side=-side):
                hand(clay, FIST, z=30)
                clay.wire(oval(0, 6, 33, 9)[::3], STEEL, 60, 9)
        clay.chain("-14,152 10,166 34,152", STEEL, 40, 6)
    with sculpture(canvas) as clay, clay.at(-142, 104, 0.62):
        serge = Stuff("#30343e", gloss=0.1)
        profile(clay, SKIN, 0, Stuff("#403028"))
        clay.slab("-70,128! 40,150! 60,196 110,270! -190,270! -150,190", serge, 40, 24)
        clay.puff("70,52 92,42 110,60 96,66 62,74", Stuff("#403028"), 40)
        clay.slab("-112,-50! -134,-122 -40,-158 112,-176! 92,-76!", serge, 50, 26)
        clay.slab("-114,-72! 94,-98! 92,-68! -110,-44!", LINEN, 76, 3)
        clay.puff("40,-66! 94,-74! 146,-36! 92,-46", JAPAN, 80)
        clay.slab("52,-150! 88,-154! 86,-120 70,-104! 54,-118", Stuff("#ffffff", 1, 0.3), 78, 5)
    return engraved(canvas)


def strangers() -> Image.Image:
    canvas = empty("#8c887c")
    canvas.glow(0, -150, 160, "#ffffff", 0.9)
    felt = Stuff("#484440", gloss=0.04, rough=0.6)
    with sculpture(canvas) as clay:
        for x, y, zoom, kind in ((-98, -122, 5.4, "fedora"), (104, -108, 5, "bowler")):
            with clay.at(x, y, zoom, x * -0.05):
                clay.slab("-8,8 8,8 22,18 27,80! -27,80! -22,18", felt, 0, 8, 0.6)
                clay.puff(oval(0, 1, 7.6, 10), DARK, 4)
                for _ in clay.mirrored():
                    clay.slab(points("0,13 11,3 13,14 2,30"), felt, 11, 1)
                hat(clay, kind, felt, 9)
    for x, y in ((-98, -118), (104, -104)):
        eyes(canvas, x, y, 15, "#ffffff", 0)
    with sculpture(canvas, strength=2.6) as clay, clay.at(0, 62, turn=-7):
        clay.slab(box(-106, -112, 106, 122), Stuff("#ffffff", glow=0.2), 0, 2)
        clay.coat(clay.area(box(-92, -98, 92, 90)), Stuff("#c0b8a8"))
        setts = [
            box(x + y % 2 * 11, y, x + y % 2 * 11 + 22, y + 17)
            for y in range(-98, 76, 17)
            for x in range(-92, 66, 22)
        ]
        clay.coat(clay.lines(setts, 1.4), INK, 0.6)
        clay.coat(
            clay.area(
                "-92,88! -92,40! -60,50 -40,34 -30,56! -6,50! 4,34 26,52 92,30! 92,88! 70,70! 50,88! 30,74! -10,88! -40,74! -60,88!",
                soft=1,
            ),
            INK,
            0.85,
        )
        with clay.at(-6, -14, turn=-14):
            for x, reach in ((-9, 52), (10, 40)):
                clay.wire(f"{x},10 {x},{reach} {x + 3},{reach + 6}", DARK, 2, 6, 4)
            clay.slab("-32,-12 0,-20 32,-12 22,30! -22,30!", felt, 6, 10)
            for _ in clay.mirrored():
                clay.wire("28,-10 40,6 36,24", felt, 10, 8, 5)
            clay.slab(oval(0, -32, 23, 15), felt, 14, 5)
            clay.puff(oval(0, -16, 14, 17), Stuff("#ffffff", glow=0.3), 22, 0.3)
            clay.coat(clay.area(oval(-5, -20, 2.6), oval(5, -20, 2.6), oval(0, -8, 3, 4)), DARK)
        clay.coat(clay.lines([oval(-10, -14, 62, 58, (-60, 320))], 7, taper=True), Stuff("#e02818"))
        for _ in clay.mirrored():
            for n in range(4):
                y = 10 + n * 19
                clay.tube(f"136,{y + 14},0,9 116,{y},14,9 {96 + n % 3 * 3},{y + 3},10,6", SKIN, 2)
                clay.wire(f"{96 + n % 3 * 3},{y + 3} {80 + n % 3 * 3},{y + 8}", JAPAN, 14, 4, 0.5)
    return engraved(canvas)


def break_in() -> Image.Image:
    canvas = masonry("#a09888", 8, 76, 34)
    paving(canvas, 176, "#989088")
    canvas.paint(canvas.area(box(-122, -200, 122, 178)), "#000000")
    canvas.paint(canvas.area("-50,176! 60,176! 96,210 170,260! -10,260! -30,210", soft=3), "#101410")
    with sculpture(canvas, strength=2.5) as clay:
        for _ in clay.mirrored():
            for y in range(-186, 170, 52):
                clay.slab(box(120, y, 150 + y % 104 * 0.3, y + 50), STONE, 10, 6)
        clay.slab(box(-166, -232, 166, -188), STONE, 14, 6)
        for index, reach in enumerate((350, 290, 214, 190, 178, 186, 176, 204, 260, 350)):
            plank(clay, -108 + index * 24, -188, reach, 90, 0, OAK)
        for x, y, length, turn in (
            (-104, 178, 62, -112),
            (-78, 180, 36, -124),
            (84, 180, 54, -56),
            (-170, 214, 90, -8),
            (110, 222, 80, -24),
        ):
            plank(clay, x, y, length, turn, 24, OAK)
        for y in (-146, -62):
            clay.slab(box(-132, y - 11, 146, y + 11), JAPAN, 22, 3)
            rod(clay, f"20,{y} 160,{y}", STEEL, 30, 7)
            for x in (-110, -70, -30, 50, 130):
                clay.ball(x, y, 28, 9 if x > 0 else 5, STEEL)
        clay.wire(oval(0, -58, 20, 30)[::3], STEEL, 40, 6)
        clay.slab("-34,-48! 34,-48! 34,-12 0,12 -34,-12", BRASS, 46, 9)
        clay.engrave(clay.area(oval(0, -28, 7), points("0,-28 6,-6 -6,-6")), 4, DARK)
    for x, y in ((-24, 150), (22, 174), (10, 208), (66, 220)):
        toes = [
            f"{x},{y - 6} {x + toe * 0.6},{y + 3} {x + toe},{y + 18 - abs(toe) * 0.3}" for toe in (-17, 2, 21)
        ]
        canvas.paint(canvas.lines(toes, 7, taper=True), "#20c080")
        canvas.paint(canvas.area(oval(x, y - 6, 10, 7)), "#20c080")
    return engraved(canvas)
