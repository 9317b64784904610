"""The tasks: small errands about town."""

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
    STRAP,
    buckle,
    empty,
    grain,
    light,
    rod,
    room,
    shadow,
    stitch,
)
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval, tendril
from tools.art.learning.backlight import lamp_post
from tools.art.learning.figures import LINEN, TWEED
from tools.art.learning.props import CHARCOAL, STONE, TWINE, envelope, scrawl
from tools.art.learning.scenery import MOONLIGHT, bare_tree, lying, moon, paving, pool, sky, town
from tools.art.relics.display import bench, crack, finish
from tools.art.story.brushes import mask
from tools.art.story.people import folds
from tools.art.story.props import lantern

KRAFT = Stuff("#c0925c", rough=0.7)


def _parcel(clay: Clay, wide: float, tall: float, z: float, paper: Stuff = KRAFT) -> None:
    clay.slab(box(-wide, -tall, wide, tall), paper, z, 6)
    clay.engrave(clay.lines([points([(-wide, -tall), (-wide * 0.6, 0), (-wide, tall)])], 1), 1)
    clay.coat(clay.area(box(wide * 0.25, -tall * 0.7, wide * 0.75, -tall * 0.2)), RED)
    for path in (
        f"{-wide},0 {wide},0",
        f"0,{-tall} 0,{tall}",
        "-12,-10 0,0 -13,-3 -12,-10",
        "8,14 0,0 -6,13",
    ):
        rod(clay, path, TWINE, z + 7, 1.7)


def parcel_round() -> Image.Image:
    canvas, clay = sky("#484068", "#f4b478", "#ffc8a0", 3), bench()
    town(canvas, 60, 1.7, "#584050", 8, "#886060")
    paving(canvas, 60, "#a08068")
    canvas.mist(316, 36, "#e0a880", 0.55, 3)
    shadow(canvas, -10, 188, 200, 10)
    for x in (-112, 112):
        for end in around(x, 112, 68, 68, 20):
            clay.wire(points([(x, 112), end]), STEEL, 0, 0.9)
        clay.wire(oval(x, 112, 73), JAPAN, 0, 6.5)
        clay.wire(oval(x, 112, 65), STEEL, 2, 2.4)
        clay.wire(oval(x, 112, 84, arc=(190, 340)), RED, 4, 3.6)
        clay.ball(x, 112, 14, 8, BRASS)
    for path in ("-112,112 -50,4 -16,118 -112,112", "-50,4 72,0", "-16,118 78,24", "68,-16 92,76 112,112"):
        rod(clay, path, RED, 12, 5.4)
    clay.slab(points("-38,14 62,11 62,20 22,56 -26,56"), JAPAN, 12, 2)
    clay.coat(clay.lines([points("-30,20 50,18 19,50 -21,50 -30,20")], 1.6), BRASS)
    for path in ("-50,4 -57,-22", "-112,112 -146,14 -70,14", "112,112 140,6 80,6"):
        rod(clay, path, STEEL, 18, 3)
    clay.wire("68,-16 62,-46 44,-54 18,-44", STEEL, 20, 4)
    rod(clay, "30,-49 10,-41", STRAP, 22, 6)
    clay.puff("-84,-36 -56,-34 -26,-30 -30,-22 -60,-16 -82,-20", STRAP, 22)
    clay.wire(oval(-16, 118, 19), BRASS, 20, 3.4)
    rod(clay, "-112,104 -16,99", JAPAN, 18, 1.6)
    rod(clay, "-112,120 -16,137", JAPAN, 18, 1.6)
    rod(clay, "-16,118 4,150 -8,150 18,150", STEEL, 28, 3.4)
    for x, y, turn, wide, tall, paper in (
        (-134, -20, 0, 46, 30, KRAFT),
        (-136, -74, -5, 38, 24, PAPER),
        (-130, -116, 6, 26, 18, KRAFT),
        (124, -78, 6, 42, 34, KRAFT),
        (116, -132, -7, 30, 21, PAPER),
    ):
        with clay.at(x, y, turn=turn):
            _parcel(clay, wide, tall, 24, paper)
    clay.slab(points("76,-54 178,-54 168,4 86,4"), STRAP, 36, 3)
    for row, y in enumerate(range(-50, 4, 8)):
        for x in range(80 + row + row % 2 * 8, 166 - row, 16):
            rod(clay, f"{x},{y} {x + 10},{y}", OAK, 40, 4)
    rod(clay, "74,-56 180,-56", OAK, 44, 5)
    light(canvas, clay, 2.5, cast=0)
    return finish(canvas)


def lost_letters() -> Image.Image:
    """A bundle of letters lies in the wet street, under a lamp."""
    canvas, clay, random = sky("#141c34", "#586888", MOONLIGHT, 2), bench(), np.random.default_rng(2)
    town(canvas, -60, 1.3, "#141828", 5)
    paving(canvas, -60, "#585c78", 1.15)
    canvas.mist(196, 22, "#485070", 0.7, 3)
    with canvas.at(-136, -196, 0.6):
        lamp_post(canvas, "#ffc878")
    wet = bell(canvas.x + canvas.noise(6, 2, 3, 5) * 14, 120, 30) * ramp(canvas.y, 230, 280)
    canvas.light *= 1 + wet[..., None] * np.array([9, 4.5, 0.6], np.float32)
    pool(canvas, -30, 0, 280)
    shadow(canvas, 10, 150, 180, 50)
    for x, y, turn in ((150, -20, 30), (80, -40, -20), (186, 206, -30)):
        with lying(clay, x, y, 0.5, turn), clay.at(0, 0, 0.7 + y / 300):
            envelope(clay, -60)
    for n in range(9):
        paper = (PAPER, Stuff("#d8b880"), Stuff("#b8c0cc"))[(n + 1) % 3]
        with lying(clay, random.normal(0, 5), 124 - n * 9, 0.7, random.normal(-14, 4) if n < 8 else -14):
            clay.slab(box(-146, -92, 146, 92), paper, n * 12, 2)
    with lying(clay, 0, 52, 0.7, -14):
        clay.coat(clay.area(box(88, -80, 132, -26)), RED)
        clay.coat(clay.area(oval(110, -53, 12, 17)), PAPER, 0.7)
        waves = [f"10,{y} 26,{y - 5} 42,{y + 3} 58,{y - 2}" for y in (-62, -50, -38)]
        clay.coat(clay.lines([oval(78, -48, 25), *waves, *scrawl(-10, 30, 124, 80, 20)], 2.2), INK, 0.85)
        clay.coat(clay.area(oval(84, 52, 30, 22), soft=8), Stuff("#485078"), 0.55)
    ribbon_red = Stuff("#98202c", 0.7)
    for path in (
        "-60,-4 -42,60 -24,118! -22,160 -22,192",
        "-146,76! 0,50 142,26! 146,60 144,96",
        "-146,76 -148,110 -142,146",
    ):
        clay.slab(clay.lines([path], 13), ribbon_red, 104, 4)
    for path in (
        "-42,58 -90,10 -122,22 -96,52 -42,58",
        "-42,58 -20,2 16,-4 6,32 -42,58",
        "-42,58 -76,96 -70,136 -96,170",
        "-42,58 -4,84 14,130",
    ):
        clay.slab(clay.lines([path], 11), ribbon_red, 114, 5)
    clay.ball(-42, 57, 118, 12, ribbon_red)
    clay.weather(Stuff("#8c6c48"), 40, 0.3)
    light(canvas, clay, 2.3, cast=0.2)
    rain = [np.array([drop, np.add(drop, (-6, 30))]) for drop in random.uniform(-270, 260, (170, 2))]
    canvas.shine(canvas.lines(rain, 0.8), MOONLIGHT, 0.22)
    return finish(canvas)


def _winged_skull(clay: Clay, line: Stuff, hollow: Stuff, relief: float) -> None:
    for _ in clay.mirrored():
        feathers = [
            f"26,{n * 5 - 4} {56 - n * 2},{n * 11 - 22} {88 - n * 11},{n * 15 - 26}" for n in range(5)
        ]
        clay.engrave(clay.lines(feathers, 7.5, taper=True), -relief, line)
    clay.engrave(clay.area("0,-34 24,-24 28,2 16,18! 14,36! -14,36! -16,18! -28,2 -24,-24"), -relief, line)
    clay.engrave(clay.area(oval(-11, -2, 8), oval(11, -2, 8), points("0,7 4,17 -4,17")), relief, hollow)
    clay.engrave(clay.lines([f"{x},24 {x},36" for x in (-8, -3, 3, 8)], 1.6), relief, hollow)


def grave_rubbings() -> Image.Image:
    canvas, clay = sky("#141c34", "#586888", MOONLIGHT, 8), bench()
    moon(canvas, 170, -170, 40)
    bare_tree(canvas, 220, 130, 110, -100, "#10141e")
    with canvas.at(-190, 120, turn=-8):
        canvas.paint(canvas.area(box(-7, -120, 7, 20), box(-30, -92, 30, -78)), "#202838")
    canvas.paint(canvas.area("-260,110! 0,96 260,116! 260,260! -260,260!"), "#181c20")
    canvas.mist(366, 34, "#8090b0", 0.6, 5)
    with clay.at(-4, 0, turn=-4):
        clay.slab(
            "-136,220! -136,-122 -118,-146 -94,-142! -66,-196 0,-218 66,-196 94,-142! 118,-146 136,-122 136,220!",
            STONE,
            0,
            12,
        )
        clay.weather(Stuff("#585840", rough=2), 26, 0.8)
        clay.engrave(
            clay.lines(
                [drawn("-120,200 -120,-122! -84,-126! -56,-182 0,-202 56,-182 84,-126! 120,-122! 120,200")], 3
            ),
            4,
        )
        with clay.at(0, -160):
            clay.engrave(clay.lines([points("-16,-22 16,-22 -16,22 16,22 -16,-22")], 4), 4)
        crack(clay, "136,-90 112,-60 122,-10")
        with clay.at(0, 8, turn=5):
            clay.slab("-108,-118! 0,-114 108,-118! 110,0 106,104! 74,134! -110,130! -106,0", PAPER, 18, 2)
            clay.coat(
                clay.lines(
                    [
                        f"{-98 + n * 5 % 9},{y + 6} {98 - n * 7 % 10 - max(0, y - 30) * 1.7},{y - 6}"
                        for n, y in enumerate(range(-98, 108, 4))
                    ],
                    4,
                    0.5,
                ),
                CHARCOAL,
                0.96,
            )
            with clay.at(0, -46, 1.1):
                _winged_skull(clay, PAPER, CHARCOAL, 0.4)
            clay.coat(clay.lines(scrawl(-78, 22, 78, 96, 22), 2.6), PAPER)
            clay.puff("106,104! 74,134! 70,98!", PAPER, 24)
            for x in (-102, 102):
                with clay.at(x, -114, turn=x * 0.4):
                    clay.slab(box(-20, -7, 20, 7), KRAFT, 22, 1)
    clay.slab("-270,270! -270,210 -100,192 100,196 270,214 270,270!", Stuff("#40382c", rough=3), 20, 24)
    for n, x in enumerate(range(-250, 260, 8)):
        clay.wire(
            tendril((x, 218 + n * 7 % 30), -90 + n * 37 % 50 - 25, 26 + n * 13 % 30, n, 1)[::8],
            Stuff("#787048"),
            44,
            2,
            0.4,
        )
    clay.slab(box(24, 178, 134, 206), PAPER, 50, 3)
    for path in ("38,196 112,190", "70,176 120,138"):
        rod(clay, path, CHARCOAL, 62, 7)
    with clay.at(-150, 100, 4):
        lantern(clay, 2.4)
    light(canvas, clay, cast=0)
    canvas.glow(-150, 170, 50, "#ffa848", 0.6)
    return finish(canvas)


def missing_lodger() -> Image.Image:
    canvas, clay = room("#6c7088", 9, 96), bench()
    outside = sky("#283858", "#8098c0", MOONLIGHT, 4)
    moon(outside, 84, -146, 22)
    town(outside, 4, 0.8, "#1c2438", 3)
    canvas.paint(canvas.everywhere(mask(canvas, canvas.area(box(14, -200, 154, -10)))), outside.light)
    canvas.shine(canvas.area(points("14,-10 154,-10 90,240 -150,240"), soft=10), MOONLIGHT, 0.07)
    canvas.shine(canvas.area(points("-10,110 130,110 90,244 -160,244"), soft=3), MOONLIGHT, 0.14)
    canvas.shine(canvas.area(box(-150, -176, -84, -96), soft=1), "#988878", 0.2)
    clay.ball(-117, -190, -60, 3, JAPAN)
    clay.slab(box(-260, 80, 260, 98), MAHOGANY, -70, 3)
    for frame in (box(12, -202, 156, -10), box(12, -202, 156, -110), points("84,-202 84,-110")):
        clay.wire(frame, OAK, -60, 5)
    clay.slab(box(-2, -12, 170, 2), OAK, -50, 3)
    clay.slab("136,-214! 186,-214! 190,-110 176,-20 150,36! 120,14 76,10! 122,-60 140,-140", LINEN, -40, 8)
    folds(clay, ["150,-210 146,-100 96,6", "166,-210 162,-90 130,14", "178,-210 178,-90 154,26"], 8)
    rod(clay, "-10,-216 196,-216", BRASS, -30, 3)
    clay.slab("-270,30! -120,28 -70,50 -66,104! -270,110!", LINEN, -40, 18)
    clay.coat(
        clay.lines([f"{x},26 {x + 10},60 {x + 12},110" for x in range(-260, -70, 12)], 2),
        Stuff("#586080"),
        0.7,
    )
    clay.wire("-250,150 -250,-30 -226,-58 -126,-58 -102,-30 -102,150", JAPAN, -10, 6)
    for x in range(-226, -110, 25):
        rod(clay, f"{x},-56 {x},100", BRASS, -10, 2.8)
    rod(clay, "-250,100 -102,100", JAPAN, -10, 4)
    shadow(canvas, 10, 204, 140, 14)
    with clay.at(22, 132):
        clay.slab(points("-112,-60 -94,-76 128,-76 112,-60"), LEATHER, 20, 2, lean=(0, 1))
        clay.slab(points("112,-60 128,-76 128,52 112,72"), STRAP, 20, 2, lean=(-1, 0))
        clay.slab(box(-114, -62, 114, 72), LEATHER, 30, 9)
        stitch(clay, box(-104, -52, 104, 62))
        clay.wire("-26,-68 -22,-94 8,-99 38,-94 42,-68", STRAP, 34, 6.5)
        for _ in clay.mirrored():
            clay.slab(box(56, -64, 76, 74), STRAP, 40, 3)
            buckle(clay, 66, -26, 45)
            for y in (-1, 1):
                clay.slab(points([(115, 5 + y * 68), (88, 5 + y * 68), (115, 5 + y * 42)]), BRASS, 40, 3)
        clay.coat(clay.area(oval(-18, 26, 27, 19)), PAPER)
        clay.coat(clay.area(oval(-18, 26, 21, 13), points("16,-24 48,-16 24,12")), RED)
        with clay.at(-14, -56, turn=24):
            clay.slab(points("0,0 12,10 12,46 -12,46 -12,10"), PAPER, 44, 1)
            clay.coat(clay.lines(scrawl(-8, 18, 10, 42, 7), 1), INK)
    with clay.at(-128, 200, turn=-8):
        clay.puff(oval(0, 0, 54, 15), TWEED, 60, 0.5)
        clay.slab("-31,-2! -26,-40 0,-36 24,-42 31,-2! 0,5", TWEED, 64, 20)
        clay.engrave(clay.lines(["-30,-7 0,0 30,-7"], 9), -1, DARK)
    light(canvas, clay, 1.9, cast=0.3)
    return finish(canvas)


def _photograph(clay: Clay, shapes: list[str | Field], lights: list[str | Field]) -> None:
    clay.slab(box(-48, -58, 48, 58), PAPER, 10, 1.5)
    clay.coat(clay.area(box(-41, -50, 41, 42)), Stuff("#988468", 0.3, rough=0))
    clay.coat(clay.area(oval(-4, -12, 28, 28), soft=7), Stuff("#dcccac", 0.3, rough=0), 0.8)
    clay.coat(clay.area(*shapes, soft=0.5), Stuff("#281e1a", 0.3, rough=0))
    clay.coat(clay.area(*lights, soft=0.6), Stuff("#d4c09c", 0.3, rough=0))
    clay.coat(clay.lines(scrawl(-30, 50, 30, 52, 7), 1), INK)


def evidence() -> Image.Image:
    canvas, clay = empty("#281c18"), bench()
    clay.slab(box(-230, -230, 230, 230), Stuff("#84603c", gloss=0, rough=2.2), 0, 1)
    clay.coat(clay.everywhere(ramp(clay.noise(3, 2, 2), 0.2, 1.4)), STRAP, 0.7)
    clay.wire(box(-232, -232, 232, 232), MAHOGANY, 6, 14)
    grain(clay, MAHOGANY, 8)
    for x, y, turn in ((10, -150, 4), (-160, 10, -6), (158, 14, 7), (4, 160, -5)):
        with clay.at(x, y, turn=turn):
            clay.slab("-42,-52! 42,-52! 42,46! 20,54! 4,47! -18,55! -42,49!", Stuff("#ccb88c"), 2, 1)
            clay.coat(clay.lines(scrawl(-34, -26, 36, 44, 8), 1.3), INK)
            clay.coat(clay.lines(scrawl(-34, -40, 36, -38, 13), 4), INK)
    shoulders = "-41,42! -30,18 0,10 30,18 41,42!"
    photographs: list[tuple[int, int, float, int, list[str | Field], list[str | Field]]] = [
        (
            -122,
            -126,
            1.05,
            -8,
            [shoulders, oval(0, -6, 15, 20), oval(0, -20, 29, 5), box(-15, -40, 15, -20)],
            ["-12,-12! 6,-13! 8,6 -2,12 -10,4", points("-7,15 7,15 0,32")],
        ),
        (
            128,
            -116,
            1.05,
            9,
            [points("-34,42 -34,0 -16,-20 2,0 8,0 8,-22 18,-46 28,-22 28,0 36,4 36,42")],
            [box(-22, 4, -12, 18), box(14, -16, 22, -4), box(12, 20, 24, 42)],
        ),
        (
            -116,
            134,
            1.05,
            6,
            [
                "-24,42! -14,14 -18,-16 0,-40 22,-34 24,-14 12,-12! 14,-26 2,-26 -2,-6 8,18 6,42!",
                box(-41, 30, 41, 42),
            ],
            [oval(x, y, 2.4) for x, y in ((-2, 22), (-6, 8), (-10, -6), (-8, -20))],
        ),
        (
            124,
            138,
            1.05,
            -7,
            [shoulders, oval(0, -10, 22, 26)],
            ["-12,-10! 12,-16! 12,2 0,14 -10,4", oval(0, 24, 10, 3)],
        ),
        (
            0,
            4,
            1.35,
            -2,
            [shoulders, "0,-46! 18,-22 24,16 -24,16 -18,-22"],
            [oval(-6, -10, 3.4, 1.6), oval(6, -10, 3.4, 1.6)],
        ),
    ]
    for x, y, zoom, turn, shapes, lights in photographs:
        with clay.at(x, y, zoom, turn):
            _photograph(clay, shapes, lights)
    clay.coat(
        clay.lines([oval(0, -10, 44, 48, (-60, 320)) + np.linspace(-3, 3, 73)[:, None]], 4, taper=True), RED
    )
    pins = points("-130,-180 136,-170 -110,80 118,84 -2,-68 10,118 -164,-34 12,-194")
    for start, end in (
        (0, 4),
        (1, 4),
        (2, 4),
        (3, 4),
        (2, 5),
        (5, 3),
        (6, 4),
        (1, 3),
        (0, 7),
        (7, 1),
        (6, 2),
    ):
        clay.wire(pins[[start, end]], Stuff("#d02820", glow=0.12), 22, 2.5)
    for x, y in pins:
        clay.ball(x, y, 26, 7.5, BRASS)
    light(canvas, clay)
    pool(canvas, -20, -20, 280)
    return finish(canvas)
