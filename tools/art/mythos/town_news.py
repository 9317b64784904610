"""The headlines from the streets and parlours."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    LEATHER,
    MAHOGANY,
    OAK,
    PAPER,
    RED,
    STEEL,
    empty,
    grain,
    hoop,
    rod,
    shadow,
)
from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval, spiral, tendril
from tools.art.items.details import pen
from tools.art.items.settings import ledge, masonry, planks, velvet
from tools.art.learning.figures import FIST, LINEN, OPEN, ROBE, SKIN, cowl, hand, sleeve
from tools.art.learning.props import STONE, candle, scrawl, still_flame
from tools.art.learning.scenery import paving, smoke
from tools.art.mythos.land import eyes, ripples, scatter, sculpture, streaks
from tools.art.mythos.press import engraved
from tools.art.mythos.props import IVORY, TIMBER, person, plank
from tools.art.scars.anatomy import profile
from tools.art.story.cast import Dress, hat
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
        eyes(canvas, x, y + 4 * zoom, 12 * zoom, "#ffffff")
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


def _sprung_bell(clay: Clay, swing: float) -> None:
    """A house bell that hangs from a coil about the origin."""
    clay.wire(spiral(0, 0, 38, 2.6, 90), JAPAN, 10, 4)
    clay.ball(0, 0, 14, 8, BRASS)
    with clay.at(0, 38, turn=swing):
        rod(clay, "0,0 0,24", JAPAN, 10, 5)
        clay.lathe("5,18 26,24 38,46 42,84 54,114 72,132!", BRASS, 10, 0.7)
        clay.engrave(
            clay.lines(
                [oval(0, y, wide, -wide * 0.16, (0, 180)) for y, wide in ((52, 38), (104, 49), (111, 52))],
                2.4,
            ),
            2,
        )
        clay.slab(oval(0, 132, 71, 19), DARK, 62, 1)
        clay.wire(oval(0, 132, 71, 19), BRASS, 64, 5)
        rod(clay, "8,120 26,152", STEEL, 68, 3.5)
        clay.ball(28, 156, 72, 12, BRASS)


def bells() -> Image.Image:
    canvas = empty("#b8b0a0")
    canvas.rays(256, 280, 400, "#ffffff", 0.9, 60)
    for arc in ((-28, 36), (144, 208)):
        ripples(canvas, 0, 40, range(124, 200, 22), arc, "#100c08")
    with sculpture(canvas) as clay:
        clay.slab(box(-260, -190, 260, -112), MAHOGANY, -20, 8)
        clay.slab(box(-260, 204, 260, 260), MAHOGANY, -20, 6)
        grain(clay, MAHOGANY, 14)
        for x, zoom, swing in ((-150, 0.66, 24), (150, 0.66, -28), (0, 1.42, 12)):
            with clay.at(x, -150, zoom):
                _sprung_bell(clay, swing)
        for x in (-132, 132):
            with clay.at(x, 206, 0.9, x * 0.06):
                clay.lathe("9,-74! 9,-68! 3,-66 3,-56! 26,-50 42,-32 46,-14! 30,-12!", STEEL)
                clay.lathe("40,-12! 54,0! 54,5", JAPAN)
    return engraved(canvas, 2)


def vigil() -> Image.Image:
    canvas = masonry("#908878", 5, 70, 32)
    lancet = "0,-236! 70,-180 96,-90 96,50! -96,50! -96,-90 -70,-180"
    canvas.paint(canvas.area(lancet), "#181a20")
    canvas.paint(canvas.lines([tendril((70, 40), -110, 250, 3)], 13, taper=True), "#787c84")
    streaks(canvas, 160, (-14, 46), 1.2, "#909090", 0.5)
    with sculpture(canvas) as clay:
        clay.wire(lancet + " 0,-236", STONE, 0, 10)
        for _ in clay.mirrored():
            clay.wire("0,50 0,-70 16,-116 48,-140! 80,-116 94,-70", STONE, 0, 4.5)
        clay.wire(oval(0, -172, 28), STONE, 0, 4.5)
    canvas.glow(0, 50, 120, "#fff0d8", 0.8)
    tapers = ((-88, 160, 130), (88, 160, 146), (-126, 196, 76), (130, 198, 84))
    with sculpture(canvas) as clay:
        person(
            clay,
            -158,
            340,
            2.4,
            Dress("#585048", "bun", 1.3),
            "4,-116 22,-140 20,-118 25,-141",
            look=1,
            facing=True,
        )
        person(
            clay,
            162,
            336,
            2.5,
            Dress("#403c38", ""),
            "-20,-118 -25,-141 -4,-116 -22,-140",
            look=-1,
            facing=True,
        )
    with sculpture(canvas, strength=2.6) as clay:
        clay.slab(box(-260, 156, 260, 260), TIMBER, -60, 4)
        grain(clay, TIMBER, 14)
        for x, y, tall in tapers:
            with clay.at(x, y, 0.62):
                candle(clay, tall, 0)
        china = Stuff("#f0e8d8", 0.8, rough=0)
        clay.lathe("74,104! 78,136 56,178 26,190! 42,208! 20,212", china, 10, 0.6)
        clay.coat(clay.lines(["-76,130 0,146 76,130"], 9), RED)
        clay.slab(oval(0, 104, 72, 17), Stuff("#806040", 1), 60, 1)
        clay.wire(oval(0, 104, 73, 17), china, 62, 4)
        clay.wire("14,108 44,56 62,40 72,50", STEEL, 68, 4)
        for _ in clay.mirrored():
            clay.wire("74,118 98,116 96,140 70,152", china, 20, 5)
    for x, y, tall in tapers:
        with canvas.at(x, y - tall * 0.62 - 4, 0.7):
            still_flame(canvas)
    for x in (-34, -4, 22):
        smoke(canvas, f"{x},100 {x - 12},60 {x + 8},20 {x - 6},-30", 10, "#ffffff", 0.7, x + 40)
    return engraved(canvas)


def printed_diary() -> Image.Image:
    canvas = planks("#705840", 3)
    with sculpture(canvas) as clay:
        with clay.at(20, -20, turn=11):
            clay.slab(box(-200, -200, 200, 210), Stuff("#b8b0a0"), -30, 1)
            clay.coat(clay.lines(["-180,-176 180,-176"], 16), INK)
            clay.coat(
                clay.lines(
                    [f"{x},{y} {x + 78},{y}" for x in range(-182, 180, 94) for y in range(-152, 200, 9)], 2.6
                ),
                INK,
                0.6,
            )
        with clay.at(0, 16, turn=-8):
            clay.slab(box(-172, -124, 172, 128), Stuff("#40281c", 0.3), 0, 5)
            for side in clay.mirrored():
                clay.slab(
                    "0,-110! 50,-120 160,-114! 162,116! 50,112 0,120!",
                    PAPER if side < 0 else Stuff("#988c78"),
                    10,
                    12,
                    0.5,
                )
            clay.coat(clay.lines(scrawl(-144, -90, -18, 10, 15), 2.2), INK)
            clay.coat(clay.lines(["-128,62! -84,34 -40,62! -84,88 -128,62", oval(-84, 61, 18)], 3), INK)
            clay.coat(clay.area(oval(-84, 61, 5, 15)), INK)
            clay.slab(
                points(
                    "0,-112 34,-118 22,-92 42,-74 26,-50 48,-30 30,-6 56,20 44,44 80,66 74,88 112,114 0,120"
                ),
                PAPER,
                24,
                2,
            )
            clay.coat(clay.lines(["0,-112 0,120"], 6, 2), INK)
            with clay.at(108, 34, 0.62, 8):
                prints = [
                    "-24,-80 -48,-150 -52,-196",
                    "-4,-88 -8,-160 -2,-220",
                    "16,-84 30,-150 40,-200",
                    "30,-66 56,-110 66,-150",
                    "-26,-30 -56,-52 -76,-90",
                ]
                clay.coat(clay.lines(prints, 18, taper=True), RED)
                clay.coat(clay.area(oval(0, -44, 36, 42), soft=2), RED)
            clay.slab("-6,116! 8,116! 16,176! 6,166! -2,178!", RED, 28, 1)
        with clay.at(-60, 150, 0.9, 78):
            pen(clay, 50)
    return engraved(canvas, 2.2)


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
        eyes(canvas, x, y, 15, "#ffffff")
    with sculpture(canvas, strength=2.6) as clay:
        with clay.at(0, 62, turn=-7):
            clay.slab(box(-106, -112, 106, 122), Stuff("#ffffff", glow=0.2), 0, 2)
            clay.coat(clay.area(box(-92, -98, 92, 90)), Stuff("#c0b8a8"))
            setts = [
                box(x + y % 2 * 11, y, x + y % 2 * 11 + 22, y + 17)
                for y in range(-98, 76, 17)
                for x in range(-92, 66, 22)
            ]
            clay.coat(clay.lines(setts, 1.4), INK, 0.6)
            clay.coat(clay.area("-34,6 10,-26 60,30 62,48 86,62 70,88 46,70 24,64", soft=2), INK, 0.8)
            with clay.at(-12, -14, turn=-30):
                clay.puff(oval(-12, -26, 7, 14), DARK, 2)
                clay.puff(oval(0, 0, 42, 17), felt, 4)
                clay.slab(oval(0, -2, 24, 27), LEATHER, 18, 2)
                clay.slab(oval(0, -2, 13, 17), LEATHER, 22, 7)
                clay.engrave(clay.lines(["0,-13 0,9"], 3, taper=True), 3)
            clay.coat(clay.lines([oval(-10, -14, 62, 58, (-60, 320))], 7, taper=True), Stuff("#e02818"))
        with clay.at(-104, 250, 0.8, 24):
            sleeve(clay, 0, felt, -40)
            clay.puff(oval(0, -34, 40, 52), SKIN, -40)
            clay.tube("-4,-10,10,24 10,-56,22,17 30,-88,20,14 44,-112,18,12", SKIN, 5)
            clay.coat(clay.area("34,-112 46,-124 62,-140! 56,-112 46,-102"), IVORY)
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
    for x, y in ((10, 200), (56, 226)):
        with canvas.at(x, y, turn=-24):
            canvas.paint(canvas.area("0,-12 -26,12! -6,3 0,20! 6,3 26,12!"), ELDRITCH)
    for x, y, size in scatter(7, (-60, 150, 2), (60, 174, 4)):
        canvas.glow(x, y, size, ELDRITCH, 1)
    return engraved(canvas)


def estate_sale() -> Image.Image:
    canvas = velvet("#988878", 3, (256, -900))
    canvas.glow(0, -50, 110, "#ffffff", 1)
    ledge(canvas, 130, planks("#a08868", 2))
    shadow(canvas, 0, 140, 110)
    jade = Stuff("#4c8468", gloss=1, rough=0.5)
    with sculpture(canvas, "#ffffff", strength=2.4) as clay:
        clay.lathe("76,84! 84,94! 68,104 70,126! 92,136 92,148!", MAHOGANY, 0, 0.5)
        for _ in clay.mirrored():
            clay.slab("30,-50 70,-130 112,-158! 106,-100 122,-60! 98,-50 100,-10! 60,0", jade, -20, 8)
            clay.engrave(clay.lines(["70,-126 84,-84 120,-60", "70,-126 72,-64 98,-12"], 3), 3)
            clay.tube("30,60,10,26 60,8,34,19 46,74,40,12", jade, 4)
            clay.tube("42,-44,16,17 72,-16,26,12 58,4,52,10", jade, 3)
            for n in (-10, 0, 10):
                clay.wire(f"58,0 {58 + n},14 {56 + n},30", jade, 58, 4.5, 1)
                clay.wire(f"46,70 {46 + n},80 {46 + n * 1.4},92", jade, 50, 5, 2)
        clay.puff(oval(0, 10, 52, 76), jade, 0)
        clay.puff("0,-176 44,-154 52,-106 36,-62 -36,-62 -52,-106 -44,-154", jade, 30)
        for n in range(-2, 3):
            clay.tentacle(
                tendril((n * 13, -78), 90 - n * 5, 104 - abs(n) * 10, n + 9, -5 * (np.sign(n) or 1)),
                jade,
                62,
                9,
            )
        for _ in clay.mirrored():
            clay.wire("4,-102 22,-118 44,-122", jade, 66, 7)
            clay.engrave(clay.area("10,-98! 26,-110 42,-110! 30,-94"), 3, Stuff("#ffffff", glow=3))
        clay.wire("60,24 84,44 100,70", LINEN, 70, 1.5)
        with clay.at(100, 66, turn=-18):
            clay.slab(points("0,0 19,14 19,62 -19,62 -19,14"), PAPER, 72, 1)
            clay.coat(clay.area(oval(0, 38, 10)), RED)
        with clay.at(-118, 150, turn=-24):
            clay.wire(drawn("0,0 70,2 150,0"), MAHOGANY, 80, 5, 8)
            clay.lathe("20,-40! 23,-30 17,-22 21,0 17,22 23,30 20,40!", MAHOGANY, 84)
            hoop(clay, 0, 20, BRASS, 84, 3)
    ripples(canvas, 0, -110, range(132, 160, 14), (236, 304), "#181410")
    with sculpture(canvas) as clay:
        for x, y, turn in ((-186, 70, 8), (186, 110, -10)):
            with clay.at(x, y, 0.5, turn, -np.sign(x)):
                hand(clay, OPEN, back=True)
                sleeve(clay)
                clay.lathe("62,300! 66,420", Stuff("#5c5044"), 0, 0.8)
    return engraved(canvas)
