"""The headlines from the railway and the road."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, JAPAN, LEATHER, STEEL, rod
from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, oval
from tools.art.learning.scenery import bare_tree, paving, sky
from tools.art.mythos.land import billow, grass, ridge, scatter, sculpture
from tools.art.mythos.press import engraved
from tools.art.mythos.props import STRIDING, TIMBER, person, trunk
from tools.art.story.cast import Dress, head
from tools.art.story.props import lantern


def relief_train() -> Image.Image:
    canvas = sky("#707070", "#c8c0b8", "#ffffff", 23)
    paving(canvas, 130, "#a09890")
    billow(canvas, "0,-200 90,-220 250,-170", 26, 70, "#706860", "#ffffff")
    with sculpture(canvas, "#ffffff", strength=2.6) as clay:
        clay.slab("-128,100! -128,-110! 0,-134 128,-110! 128,100!", JAPAN, -50, 6)
        clay.engrave(
            clay.area(box(-116, -102, -86, -62), box(86, -102, 116, -62)), 3, Stuff("#ffffff", glow=0.6)
        )
        clay.lathe("30,-212! 36,-202! 22,-180 20,-140 32,-120", JAPAN, -10)
        clay.slab(oval(0, -40, 98), JAPAN, 0, 12)
        clay.puff(oval(0, -40, 78), Stuff("#585458", 0.7), 12, 0.3)
        for x, y in around(0, -40, 88, 88, 26):
            clay.ball(x, y, 12, 3.4, STEEL)
        clay.slab(oval(0, -58, 46), Stuff("#ffffff", glow=0.3), 40, 3)
        clay.coat(clay.lines(["0,-98 0,-18"], 5), DARK)
        serpent = "-14,-88 14,-84 16,-73 -16,-64 -15,-54 12,-46 11,-38 -8,-32 2,-24"
        clay.coat(clay.lines([serpent], 7), Stuff("#d82018", glow=0.2))
        clay.wire(oval(0, -140, 19), BRASS, 30, 5)
        clay.puff(oval(0, -140, 16), Stuff("#ffffff", glow=3), 28)
        clay.slab(box(-140, 60, 140, 84), JAPAN, 20, 4)
    billow(canvas, "-260,70 -150,110 0,130 150,110 260,70", 52, 52, "#807870", "#e8e0d8")
    with sculpture(canvas, "#ffffff", strength=2.4) as clay:
        for x, y, zoom, dress in (
            (-122, 232, 1.25, Dress("#484440", "bowler")),
            (124, 232, 1.2, Dress("#f0ece0", "bun", 1.4, build=0.9)),
            (0, 262, 1.45, Dress("#383430", "fedora")),
        ):
            person(clay, x, y, zoom, dress, facing=True)
            with clay.at(x, y, zoom):
                clay.slab("-7,-165! 0,-166 7,-165! 5,-157 0,-155 -5,-157", Stuff("#ffffff", glow=0.3), 15, 2)
                clay.wire(oval(26, -82, 7, 8, (180, 360))[::6], DARK, 16, 1.5)
                clay.slab("10,-82! 42,-82! 49,-66 47,-52! 5,-52! 3,-66", LEATHER, 16, 5)
                clay.coat(clay.area(box(23, -77, 29, -57), box(16, -70, 36, -64)), Stuff("#ffffff", glow=0.4))
    return engraved(canvas, 2.2)


def exodus() -> Image.Image:
    canvas = sky("#909090", "#e0d8d0", "#ffffff", 25)
    billow(canvas, "270,-130 100,-196 -250,-200", 26, 56, "#484440", "#e0d8d0")
    paving(canvas, 150, "#b8b0a8")
    canvas.paint(canvas.area(box(-260, 60, 260, 152)), "#181818")
    coach, hats = Stuff("#585850", gloss=0.5), ("fedora", "cloche", "cap", "bowler", "bun")
    with sculpture(canvas, "#ffffff", strength=2.4) as clay:
        for x, y, wide, tall, colour in (
            (-100, -108, 44, 40, "#a08060"),
            (-8, -108, 42, 54, "#584030"),
            (84, -108, 46, 36, "#b0a088"),
            (176, -108, 38, 48, "#705840"),
            (-94, -148, 28, 26, "#584030"),
            (70, -144, 30, 34, "#a02820"),
        ):
            trunk(clay, x, y, wide, tall, colour, -10)
        clay.slab(box(-150, -90, 262, 104), coach, 0, 3)
        clay.slab("-216,-84! -190,-108 -120,-114 262,-114! 262,-84!", JAPAN, 40, 12)
        clay.engrave(clay.lines([f"{x},44 {x},98" for x in range(-140, 260, 12)], 1.5), 1)
        for column, x in enumerate((-88, 16, 120, 224)):
            clay.engrave(clay.area(box(x - 42, -66, x + 42, 26)), 2, Stuff("#ffffff", glow=0.5))
            for seat, (across, down) in enumerate(((-20, -36), (20, -32), (0, -4))):
                with clay.at(x + across, down, 1.75):
                    clay.puff(
                        f"-12,{(26 - down) / 1.75}! -11,13 0,9 11,13 12,{(26 - down) / 1.75}!", JAPAN, 0, 0.3
                    )
                    head(clay, -0.5, True, Dress("#403830", hats[(column * 2 + seat) % 5]))
            clay.wire(box(x - 44, -68, x + 44, 28), BRASS, 30, 3.5)
        for x in (-90, -14, 200):
            clay.slab(oval(x, 120, 32), JAPAN, -14, 5)
            clay.wire(oval(x, 120, 30), STEEL, -8, 3.5)
            clay.ball(x, 120, -8, 8, STEEL)
        person(clay, -182, 96, 0.9, Dress("#686058", "cap"), "-26,-150 -30,-180 24,-124 34,-140", facing=True)
        clay.slab(box(-216, 94, 262, 106), JAPAN, 24, 3)
        for x in range(-212, -150, 14):
            rod(clay, f"{x},30 {x},96", JAPAN, 24, 2)
        rod(clay, "-212,-84 -212,30 -150,30", BRASS, 26, 3)
    with sculpture(canvas, "#ffffff") as clay:
        person(
            clay,
            20,
            232,
            1.02,
            Dress("#a83028", "cloche", 1.1, build=0.9),
            "-28,-124 -44,-104 32,-160 54,-182",
            "-14,-46 -46,-10 26,-56 30,0",
            1,
        )
        trunk(clay, -32, 174, 26, 38, "#c0a880", 20)
        trunk(clay, 140, 226, 44, 52, "#705840", 0)
        person(
            clay,
            -112,
            226,
            0.6,
            Dress("#383430", "cap", 0.4),
            "-26,-124 -40,-110 34,-136 60,-140",
            STRIDING,
            1,
        )
    return engraved(canvas, 2.2)


def slime_trail() -> Image.Image:
    canvas = sky("#808080", "#f0e8d8", "#ffffff", 27)
    ridge(canvas, "-260,-70 -120,-110 30,-84 150,-116 260,-90", "#787870", trees=22)
    ridge(canvas, "-260,-50 0,-70 260,-56", "#706850")
    canvas.paint(
        canvas.area("24,-70! 44,-70! 90,0 200,120 260,190! 260,260! -260,260! -260,210! -130,80 -10,-14"),
        "#d0c8b0",
    )
    bare_tree(canvas, -176, 10, 70, -94, "#100c08")
    bare_tree(canvas, 180, -10, 52, -84, "#100c08")
    slime = Stuff("#28a060", gloss=2, rough=0.15, glow=0.08)
    with sculpture(canvas, "#ffffff") as clay:
        clay.slab(
            "28,-68 42,-68 60,-10 110,50 96,90 160,140 130,176 150,214 70,222 30,246 -40,222 -130,230 -160,190 -110,150 -124,110 -50,60 -36,16 10,-20",
            slime,
            0,
            12,
            0.6,
        )
        for x, y, size in scatter(34, (-1, 20, 0.3), (1, 214, 1)):
            clay.ball(x * (20 + y * 0.5) + 14 - y * 0.08, y, 3, size * (5 + y * 0.06), slime, 3)
        for x, y, size in ((-50, 186, 17), (66, 160, 12)):
            clay.ball(x, y, 14, size, Stuff("#ffffff", 1))
            clay.coat(clay.area(oval(x + 2, y - 2, size * 0.45)), DARK)
    with sculpture(canvas, ELDRITCH, strength=2.5) as clay:
        for _ in clay.mirrored():
            rod(clay, "96,130 122,-26 156,136", TIMBER, 0, 8)
            rod(clay, "104,84 144,84", TIMBER, 0, 5)
        clay.slab(box(-166, -26, 166, 24), Stuff("#ffffff"), 12, 3)
        for x in range(-160, 130, 62):
            clay.coat(clay.area(points("0,24 30,24 56,-26 26,-26") + np.array([x, 0])), JAPAN)
        for x, length in ((-70, 50), (-48, 86), (30, 40), (62, 100)):
            clay.tube(f"{x},18,16,8 {x},{24 + length * 0.6},16,2 {x},{24 + length},16,5", slime)
        with clay.at(0, -118, 3.6):
            lantern(clay)
            clay.coat(
                clay.area(box(-4.4, 12.5, -0.5, 23.5), box(0.5, 12.5, 4.4, 23.5)), Stuff("#f03018", glow=1.2)
            )
    grass(canvas, 244, 270, 40, "#181410")
    return engraved(canvas, 2.2)
