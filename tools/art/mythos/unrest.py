"""The environments of towns on edge."""

from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, JAPAN, LEATHER, PAPER, STEEL, rod, shadow
from tools.art.common.curves import points
from tools.art.common.palette import LAMP
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.learning.figures import SKIN
from tools.art.learning.scenery import (
    EMBER,
    bolt,
    luminous,
    sky,
    town,
)
from tools.art.mythos.land import (
    bonfire,
    ridge,
    sculpture,
)
from tools.art.mythos.props import IVORY, TIMBER, person
from tools.art.relics.display import finish
from tools.art.scars.anatomy import profile
from tools.art.story.cast import Dress
from tools.art.story.people import folds


def bus_strike() -> Image.Image:
    canvas = sky("#202c40", "#c88850", "#e0a068", 47)
    ridge(canvas, "-260,20 -100,0 100,16 260,-6", "#485058", trees=26)
    canvas.mist(290, 20, "#98a088", 0.7, 2)
    ridge(canvas, "-260,50 0,44 260,52", "#403830")
    shadow(canvas, -10, 72, 200, 14)
    paint = Stuff("#d0a040", gloss=0.7)
    with sculpture(canvas, "#e0a068", strength=1.9) as clay, clay.at(0, -40):
        clay.slab("-112,-74! 170,-74 190,-50 190,78! -196,78! -198,14 -180,4 -118,0!", paint, 0, 12, 0.6)
        clay.slab("-128,-68! -112,-90 160,-92 194,-66!", IVORY, 10, 10)
        clay.coat(clay.area(box(-200, 22, 192, 34)), Stuff("#702820", 0.6))
        for x in range(-102, 160, 47):
            clay.engrave(clay.area(box(x, -54, x + 38, 0)), 4, Stuff("#182430", 1.4, rough=0))
            clay.coat(clay.lines([f"{x + 8},-8 {x + 28},-46"], 5, 1), Stuff("#8098a8"), 0.4)
        clay.engrave(clay.lines([f"{x},42 {x},64" for x in range(-184, -124, 8)], 2), 2)
        clay.wire(box(-60, -110, 130, -92), JAPAN, 0, 2)
        for path in ("-20,-70 170,60", "-20,60 170,-70"):
            clay.chain(path, STEEL, 22, 9)
        clay.wire(oval(75, -4, 11, 15)[::4], STEEL, 32, 3.5)
        clay.slab(box(56, 0, 94, 32), BRASS, 36, 7)
        clay.engrave(clay.area(oval(75, 13, 4), box(73, 13, 77, 25)), 3, DARK)
        clay.ball(-196, 6, 14, 11, BRASS)
        for x in (-140, 118):
            clay.wire(oval(x, 82, 42, 42, (170, 370))[::3], JAPAN, 16, 7)
            clay.puff(oval(x, 84, 31), Stuff("#202020"), 14, 0.4)
            clay.puff(oval(x, 84, 17), IVORY, 24, 0.4)
            clay.ball(x, 84, 30, 6, STEEL)
    canvas.glow(0, 190, 80, EMBER, 0.4, 2)
    with sculpture(canvas, EMBER, strength=1.7) as clay:
        for x, side, colour in ((-96, 1, "#3c4860"), (104, -1, "#585040")):
            with clay.at(x, 244, 0.92, side=side):
                person(
                    clay,
                    0,
                    0,
                    1,
                    Dress(colour, "cap", 0.45, build=1.1),
                    "-30,-120 -34,-140 32,-118 56,-112",
                    look=1,
                )
                with clay.at(-34, -140, turn=-16):
                    rod(clay, "0,30 0,-60", TIMBER, 4, 2.4)
                    clay.slab(box(-34, -84, 34, -28), PAPER, 10, 2)
                    clay.coat(clay.lines([oval(0, -56, 20), "-14,-42 14,-70"], 5), Stuff("#c02820"))
        with clay.at(0, 236):
            clay.lathe("27,-62! 29,-30 26,0!", JAPAN)
            clay.coat(
                clay.area(*(oval(x, y, 2.4, 5) for x in (-16, -5, 6, 17) for y in (-44, -24))),
                Stuff(EMBER, glow=1.5),
            )
    bonfire(canvas, 0, 176, 62)
    return finish(canvas)


def militia() -> Image.Image:
    canvas = sky("#0c141c", "#485868", "#607888", 53)
    for foot, head, wide in ((-170, 40, 44), (190, -150, 38)):
        beam = points([(foot - 4, 90), (foot + 4, 90), (head + wide, -270), (head - wide, -270)])
        canvas.shine(canvas.area(beam, soft=5), "#d8e8f0", 0.3)
    town(canvas, 90, 1, "#182028", 15, "#8098a8")
    canvas.mist(336, 40, "#788c98", 0.8, 3)
    khaki, steel = Stuff("#6c6440", rough=0.7), Stuff("#585c3c", gloss=0.7, rough=0.6)
    for x, y, zoom, strength in ((140, 10, 0.36, 0.8), (36, -10, 0.48, 1.3), (-96, -26, 0.64, 2.1)):
        with sculpture(canvas, "#d8e8f0", strength=strength) as clay, clay.at(x, y, zoom):
            profile(clay, SKIN, 0, Stuff("#403028"))
            clay.coat(clay.area("52,-16! 66,-23 80,-14! 66,-9"), IVORY)
            clay.coat(clay.area(oval(72, -16, 5)), DARK)
            clay.slab("-66,124! 44,150! 80,220 110,520! -170,520! -150,200", khaki, 30, 60, 0.6)
            clay.slab("-70,116! 46,144! 52,180! -84,156!", khaki, 60, 6)
            folds(clay, ["-110,200 -70,280 -80,380", "-30,200 10,280 0,380"], 14)
            clay.wire("-10,-50 20,50 62,128", LEATHER, 50, 5)
            clay.puff("-112,-60! -86,-140 0,-170 76,-142 98,-72!", steel, 40, 0.6)
            clay.puff("-164,-34! -100,-72 90,-84 158,-62! 0,-44", steel, 84, 0.5)
            rod(clay, "104,460 150,20", Stuff("#7e4828", 0.5), 80, 16, 10)
            rod(clay, "140,90 160,-70", JAPAN, 84, 6)
            clay.slab("160,-50! 176,-48! 194,-220 196,-290! 178,-224", Stuff("#e0e8f0", 1, 0.4), 84, 7)
    with sculpture(canvas, "#d8e8f0", strength=1.4) as clay:
        for row, y in enumerate((176, 212, 248)):
            for x in range(-290 + row % 2 * 46, 300, 92):
                with clay.at(x, y, turn=(x * 7 + y) % 9 - 4):
                    bag = "-48,-14! 0,-22 48,-15! 45,0 48,16! 0,21 -48,15! -45,0"
                    clay.slab(bag, Stuff("#988058", rough=1.3), row * 6, 20, 0.8)
                    clay.engrave(clay.lines(["-44,0 -30,3 -20,1", "44,-2 30,-6 22,-4"], 1.6, taper=True), 2)
    return finish(canvas)


def crossed_wires() -> Image.Image:
    canvas = sky("#101c30", "#508088", "#70a8b0", 55)
    ridge(canvas, "-260,150 -120,126 40,150 260,120", "#284450", trees=14)
    town(canvas, 196, 0.5, "#142028", 19, "#608890")
    ridge(canvas, "-260,214 0,200 260,218", "#101c1c")
    pins = [(x, y) for y, reach in ((-166, 104), (-108, 124)) for x in (-reach, -reach / 2, reach / 2, reach)]
    with sculpture(canvas, "#90d8e0", strength=1.9) as clay:
        rod(clay, "0,-200 0,262", TIMBER, -20, 13, 17)
        clay.engrave(clay.lines([f"{x},-196 {x + 2},20 {x},260" for x in (-7, 0, 6)], 1.2), 1)
        for y, reach in ((-146, 120), (-88, 140)):
            clay.slab(box(-reach, y - 8, reach, y + 8), TIMBER, 0, 3)
        rod(clay, "-70,-84 0,-34 70,-84", JAPAN, 0, 3)
        for x, y in pins:
            with clay.at(x, y):
                clay.lathe("2,-12 7,-9 7,-2 5,0 10,5 10,12!", Stuff("#80d0c8", 1.5, glow=0.2), 4)
        clay.wire("-52,-106 -40,-60 -62,-34 -56,-4", JAPAN, 30, 2.6)
        clay.wire("62,-106 50,-50 -20,-40 -56,-4", JAPAN, 30, 2.6)
        with clay.at(-56, -6, 1.45, -22):
            clay.lathe("3,0 12,4 13,14! 11,18 14,70 28,90! 30,104! 22,110", Stuff("#704030", 1.2), 30)
            clay.lathe("13,12! 13,20!", BRASS, 33)
            clay.lathe("29,90! 30,96!", BRASS, 33)
    # One wire for each town.
    for n, (colour, path) in enumerate(
        (
            ("#50e070", "-260,-200 -104,-166 -10,-116 124,-108 260,10"),
            ("#a870ff", "-260,20 -124,-108 10,-120 104,-166 260,-190"),
            ("#ff5040", "-260,-110 -160,-110 -52,-166 20,-60 62,-108 160,-50 260,-60"),
            ("#ffd040", "-260,-50 -150,-46 -62,-108 -10,-54 52,-166 170,-116 260,-130"),
        )
    ):
        luminous(canvas, [drawn(path)], 1.8, colour, 0.8)
        canvas.shine(
            canvas.lines([oval(0, 130, 44 + n * 17, 34 + n * 15, (-10, 130))], 4, taper=True), colour, 1.1
        )
    luminous(
        canvas,
        [bolt(f"0,-116 {x},{y}", abs(x), 4) for x, y in ((-50, -190), (44, -200), (70, -60), (-76, -70))],
        1.2,
        "#c0f0ff",
    )
    canvas.glow(0, -116, 16, "#ffffff", 2)
    canvas.motes(10, -70, 40, 50, LAMP, 40)
    return finish(canvas)
