"""The environments that are a change in the valley's ways."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, JAPAN, PAPER, rod, shadow
from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH, LAMP
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.items.settings import woods
from tools.art.learning.figures import man_from_behind
from tools.art.learning.props import STONE, masonry
from tools.art.learning.scenery import (
    MOONLIGHT,
    VIOLET,
    bolt,
    luminous,
    moon,
    paving,
    sky,
    vortex,
)
from tools.art.mythos.land import (
    billow,
    eyes,
    globe,
    grass,
    ridge,
    scatter,
    sculpture,
    stars,
)
from tools.art.mythos.props import IVORY, PANE, SLATE, TIMBER, person, window
from tools.art.relics.display import finish
from tools.art.story.brushes import mask
from tools.art.story.cast import Dress
from tools.art.story.people import child


def thin_places() -> Image.Image:
    canvas = sky("#587ca0", "#f8e0a8", "#fff0d0", 49)
    ridge(canvas, "-260,30 -140,-4 20,30 170,0 260,20", "#789088", trees=18)
    ridge(canvas, "-260,70 -60,84 120,66 260,80", "#788840")
    canvas.paint(canvas.area("-30,130! 34,130! 40,190 110,260! -110,260! -50,190", soft=2), "#c8a870")
    grass(canvas, 110, 200, 18, "#485828", "#b0b058")
    beyond = sky("#100428", "#7838a8", "#c060c0", 3)
    vortex(beyond, 0, -70, 90, VIOLET, 0.9)
    stars(beyond, 60)
    globe(beyond, 22, -76, 44, "#a0ffd8", "#208878", 8)
    globe(beyond, -40, -10, 15, "#ffd0f0", "#a05898")
    for x, tall in ((-84, 110), (-62, 70), (-34, 44), (44, 96), (66, 56), (92, 130)):
        beyond.paint(
            beyond.area(points([(x - 12, 110), (x - 4, 100 - tall), (x + 3, 84 - tall), (x + 12, 110)])),
            "#180c30",
        )
    ridge(beyond, "-260,100 0,96 260,104", "#483078", ELDRITCH)
    rent = points(
        "-64,146 -78,90 -120,62 -92,30 -112,-40 -156,-92 -98,-96 -76,-150 -30,-158 4,-214 30,-160 92,-142 150,-164 118,-96 128,-30 100,16 130,70 82,92 66,146 -64,146"
    )
    opening = mask(canvas, canvas.area(rent))
    pucker = canvas.blur(opening, 22)
    canvas.light = canvas.warped(canvas.light, 0, pucker * 70) * (1 - pucker)[..., None]
    canvas.paint(canvas.everywhere(opening), beyond.light)
    cracks = [bolt(f"{x},{y} {x * 1.45},{y * 1.3}", index, 2) for index, (x, y) in enumerate(rent[2:18:2])]
    luminous(canvas, cracks, 0.9, ELDRITCH, 0.6)
    luminous(canvas, [rent], 2, ELDRITCH, 0.7)
    with sculpture(canvas, ELDRITCH) as clay:
        boy = Dress("#405880", "cap", 0.4, build=1.2)
        person(clay, 8, 164, 0.56, boy, "-30,-122 -46,-104 28,-150 36,-180", "-10,-48 -14,-14 10,-48 12,0")
        clay.slab(box(-2, 86, 18, 108), Stuff("#a5663a"), 12, 3)
        with clay.at(-70, 222, 1.1):
            child(clay)
        for side in clay.mirrored():
            for x, y, tall in ((120, 150, 44), (176, 180, 60), (244, 220, 80)):
                rod(clay, f"{x},{y} {x + side},{y - tall}", TIMBER, 0, tall * 0.08)
            rod(clay, "120,116 176,134 262,166", TIMBER, 2, 2.6, 4.5)
            rod(clay, "120,134 176,160 262,202", TIMBER, 2, 2.6, 4.5)
    grass(canvas, 240, 276, 30, "#303c18")
    return finish(canvas)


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


def open_archives() -> Image.Image:
    canvas = sky("#101830", "#485078", "#8088b8", 51)
    stars(canvas, -60, 80)
    paving(canvas, 190, "#484858")
    with sculpture(canvas, MOONLIGHT, "#c8c8e8", 1.2) as clay:
        clay.lathe("3,-196 8,-172! 50,-156 78,-116 84,-80!", Stuff("#508878", 0.5), -80, 0.5)
        masonry(clay, (-220, -50, 220, 170), 22, STONE, -30)
        clay.slab(points("-196,-52 0,-126 196,-52"), STONE, 0, 3)
        rod(clay, "-200,-52 0,-128 200,-52 -200,-52", STONE, 6, 6)
        clay.slab(box(-186, -48, 186, -26), STONE, 4, 3)
        clay.engrave(clay.area(oval(0, -82, 17)), 3, PANE)
        for x in (-160, -100, 100, 160):
            with clay.at(x, 0):
                clay.lathe("22,-26! 22,-18! 14,-12! 17,148! 23,152! 23,162!", IVORY)
                clay.engrave(clay.lines([f"{n},-10 {n * 1.15},146" for n in (-9, -3, 3, 9)], 1.4), 2)
        clay.slab("-46,162! -46,30 0,-10 46,30 46,162!", Stuff("#ffc068", glow=1.3), -20, 1)
        for y in range(52, 160, 24):
            clay.coat(
                clay.lines(
                    [f"{x},{y} {x},{y - 12 - x * y % 7}" for x in range(-40, 44, 6) if abs(x) > 12], 4
                ),
                Stuff("#883820", glow=0.6),
            )
        for _ in clay.mirrored():
            clay.slab(points("46,24 76,6 76,172 46,162"), TIMBER, -10, 3)
        for step in range(4):
            clay.slab(
                box(-196 - step * 14, 162 + step * 12, 196 + step * 14, 174 + step * 12),
                STONE,
                20 + step * 8,
                3,
            )
    canvas.shine(canvas.area(points("-46,162 46,162 130,260 -130,260"), soft=5), "#ffa848", 0.35)
    canvas.rays(256, 346, 110, "#ffc068", 0.6, 60)
    with sculpture(canvas, LAMP, strength=2.5) as clay:
        flock = (
            (6, 80, 0.4, 10),
            (-30, 34, 0.55, -20),
            (44, 0, 0.7, 18),
            (-66, -56, 0.9, -24),
            (104, -96, 1, 22),
            (-10, -150, 1.15, -6),
            (-150, -160, 0.75, -30),
            (160, -196, 0.6, 12),
        )
        for index, (x, y, zoom, turn) in enumerate(flock):
            with clay.at(x, y, zoom, turn):
                for _ in clay.mirrored():
                    clay.slab(
                        "0,24! 0,-8! 30,-22 58,-22! 62,14! 30,12",
                        Stuff(("#8c2828", "#285870", "#806028")[index % 3]),
                        0,
                        2,
                    )
                    for leaf in range(3):
                        lift = leaf * 9
                        clay.slab(
                            f"0,20! 0,-10! 24,{-26 - lift} {54 - lift},{-28 - lift * 1.4}! {57 - lift},{7 - lift * 1.4}! 26,{6 - lift}",
                            PAPER,
                            4 + leaf * 5,
                            3,
                        )
                    clay.coat(
                        clay.lines([f"6,{n} 20,{n - 22} 33,{n - 32}" for n in range(-12, 12, 6)], 1.3),
                        DARK,
                        0.7,
                    )
    return finish(canvas)


def open_doors() -> Image.Image:
    canvas = sky("#0c1430", "#384878", "#6878b0", 57)
    moon(canvas, 160, -186, 24)
    ridge(canvas, "-260,90 0,80 260,96", "#1c2840", trees=110)
    ridge(canvas, "-260,126 0,120 260,126", "#384460")
    billow(canvas, "-96,-196 -120,-226 -220,-250", 8, 30, "#384060", "#98a0c0", 0.8)
    with sculpture(canvas, MOONLIGHT, "#a8b8f0", 1.1) as clay:
        masonry(clay, (-114, -190, -78, -90), 10, Stuff("#905848"), -20)
        clay.slab(points("-160,130 -160,-60 0,-186 160,-60 160,130"), Stuff("#98a0a8", rough=0.8), 0, 2)
        clay.engrave(clay.lines([f"-160,{y} 160,{y}" for y in range(-170, 130, 13)], 1.6), 1.6)
        rod(clay, "-184,-46 0,-192 184,-46", SLATE, 10, 10)
        for x, y, wide in ((-112, 20, 22), (116, 20, 22), (0, -116, 14)):
            window(clay, x, y, wide, wide * 1.45)
        clay.engrave(clay.area(box(-48, -56, 48, 130)), 2, Stuff("#f09840", glow=1))
        clay.coat(clay.area(box(-48, 96, 48, 130)), Stuff("#c06828", glow=0.8))
        clay.wire(points("-50,130 -50,-58 50,-58 50,130"), IVORY, 4, 5)
        clay.slab(points("50,-56 82,-70 82,146 50,130"), Stuff("#b04030"), 12, 3)
        with clay.at(14, 108):
            clay.lathe("6,-162! 6,-84! 22,-82! 22,-76! 17,-72 27,-46 20,-20! 24,-14! 24,-10!", JAPAN, 0, 0.4)
            rod(clay, "-22,2 -16,-12 16,-12 22,2", JAPAN, 4, 3)
            clay.coat(clay.lines([f"{x},-56 {x},-34" for x in (-10, -3, 4, 11)], 4), Stuff("#ffe090", glow=4))
        clay.slab(box(-72, 128, 72, 142), STONE, 16, 3)
    spill = mask(canvas, canvas.area(points("-50,142 52,142 170,262 -190,262"), soft=4))
    cast = mask(canvas, canvas.area("-62,190! -26,190! -30,230 -26,262! -128,262! -90,226", soft=2))
    canvas.shine(
        canvas.everywhere(spill * (1 - cast) * (0.8 + 0.15 * canvas.noise(8, 1, 3, 3))), "#ffa040", 0.65
    )
    canvas.glow(10, 50, 70, "#ffa040", 0.3)
    with sculpture(canvas, LAMP, MOONLIGHT, 0.8) as clay, clay.at(-44, 194, 0.92):
        man_from_behind(clay, Stuff("#585060"))
    return finish(canvas)
