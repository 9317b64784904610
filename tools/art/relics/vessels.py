"""The relics that hold something in."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points, ribbon
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, drawn, oval, spiral, tendril
from tools.art.relics.display import (
    BRASS,
    BRONZE,
    IRON,
    SILVER,
    TARNISH,
    VOID,
    backdrop,
    bench,
    crack,
    finish,
    inscription,
    jewel,
    mount,
)


def book_of_shadow() -> Image.Image:
    """It lies open, and its ink stands up off the page."""
    canvas, clay = backdrop("#9060e0", 9), bench()
    canvas.glow(0, -50, 90, "#c8a0ff", 1.5)
    leather, pages = Stuff("#4c2460", gloss=0.35, rough=1.4), Stuff("#e0d0a8", glow=0.06)
    clay.lathe("60,150 24,186 30,204 84,226! 84,236!", IRON, -40, 0.4)
    clay.slab(points("-150,30 150,30 182,186 -182,186"), leather, 0, 6)
    for side in clay.mirrored():
        clay.slab(points("184,188 140,188 176,150"), SILVER, 7, 4)
        for leaf in range(5):
            drop = 16 - leaf * 5
            clay.slab(
                f"0,36! 50,10 {142 - leaf * 2},22! {174 - leaf * 4},{158 + drop}! 60,{146 + drop} 0,172!",
                pages,
                8 + leaf * 3,
                2,
            )
        clay.raise_by(clay.lines(["46,14 58,144"], 50, 14), 10)
        rows = [
            (x * (1 + y / 900), y - 9 * np.sin(x / 40))
            for y in range(44, 140, 18)
            for x in range(24 + side, 128, 17)
        ]
        inscription(clay, rows, 6.5, VOID)
    clay.coat(clay.lines(["0,36 0,172"], 10, 4), VOID, 0.9)
    clay.slab("-5,164! 7,164! 20,216! 11,208! 2,218!", Stuff("#a3122a"), 30, 1)
    mount(canvas, clay, "#c8a0ff", 2.1)
    _darkness(canvas, [((x, 90 - abs(x) * 0.3), -90 + x // 4, 250) for x in range(-90, 91, 30)], 17)
    wraith = "0,-206! 28,-176 38,-134! 74,-112 84,-70 52,-10 20,60 8,150! -14,70 -44,-4 -82,-66 -76,-110 -38,-134! -28,-178"
    shade, patch = np.zeros(canvas.shape, np.float32), canvas.area(wraith, soft=1)
    shade[patch.window] = patch.alpha
    fray = ramp(canvas.y, 110, 190)
    shade = canvas.warped(
        shade, canvas.noise(40, 2, 4, 0.4) * 9 * fray, canvas.noise(70, 3, 5, 0.1) * 26 * fray
    )
    canvas.paint(canvas.everywhere(shade), "#040208")
    with canvas.at(0, -146):
        for _ in canvas.mirrored():
            canvas.glow(13, 0, 7, "#c8a0ff", 0.8)
            canvas.shine(canvas.area("4,4! 22,-7! 16,4"), "#f0e0ff", 3)
    canvas.glow(0, -62, 12, "#a070ff", 0.15)
    canvas.shine(
        canvas.area(np.vstack([oval(0, -62, 26, arc=(20, 290)), oval(9, -67, 20, arc=(275, 35))])),
        "#e8d4ff",
        1.8,
    )
    return finish(canvas)


def _darkness(canvas: Canvas, wisps: list[tuple[tuple[float, float], int, int]], width: float) -> None:
    for seed, (start, heading, length) in enumerate(wisps):
        line = tendril(start, heading, length, seed, 6 if start[0] > 0 else -6)
        canvas.paint(
            canvas.area(ribbon(line, width * 0.6 * np.sin(np.linspace(0.1, 3.1, len(line)))), soft=1),
            "#040208",
        )


def last_hourglass() -> Image.Image:
    canvas, clay = backdrop("#a8a8a4", 10), bench()
    wood, sand = Stuff("#5a3420", gloss=0.7), Stuff("#e8603a", gloss=0, rough=3, glow=0.3)
    bulb = drawn("46,-168 78,-136 80,-90 48,-40 9,0 48,40 80,90 78,136 46,168")
    glass = np.vstack([bulb, bulb[::-1] * (-1, 1)])
    canvas.paint(canvas.area(glass), "#171a20", 0.75)
    clay.lathe("54,-50! 44,-38 6,-2 2,8 1.6,76 22,92 76,122! 72,142 44,168", sand, rise=0.6)
    for _ in clay.mirrored():
        with clay.at(114, 0):
            clay.lathe(
                "14,-172 8,-154 17,-140 9,-124! 12,-30 7,-18! 17,0 7,18! 12,30 9,124! 17,140 8,154 14,172",
                BRASS,
            )
            clay.engrave(
                clay.lines([f"-12,{y} 12,{y + 12}" for y in [*range(-122, -34, 11), *range(28, 116, 11)]], 3),
                3,
            )
    for turn in (0, 180):
        with clay.at(0, 0, turn=turn):
            clay.lathe("134,174! 134,208!", wood, rise=0.35)
            clay.lathe("110,208 90,222 30,230!", BRASS, rise=0.3)
            for y in (172, 208):
                clay.tube(f"-140,{y},4,6 -80,{y + 1},42,6 0,{y + 2},50,6 80,{y + 1},42,6 140,{y},4,6", BRASS)
            inscription(clay, [(x, 191) for x in (-112, -88, -64, -40, 40, 64, 88, 112)], 8, BRASS)
    bone = Stuff("#e0d2ac", gloss=0.4)
    clay.puff("0,-224 24,-214 27,-190 16,-176 13,-160 -13,-160 -16,-176 -27,-190 -24,-214", bone, 56)
    clay.engrave(
        clay.area(
            "-4,-190! -20,-199! -19,-187 -10,-184",
            "4,-190! 20,-199! 19,-187 10,-184",
            points("0,-185 4,-175 -4,-175"),
        ),
        8,
        VOID,
    )
    clay.engrave(clay.lines([f"{x},-170 {x},-160" for x in (-8, -3, 3, 8)], 1.2), 2)
    jewel(clay, 0, 191, 52, 11, sand, BRASS)
    mount(canvas, clay, "#ffd8a0", 2)
    canvas.shine(canvas.lines([bulb, bulb * (-1, 1)], 2, 0.6), "#dfe8f0", 0.6)
    canvas.shine(canvas.lines([bulb * (0.9, 1), bulb * (-0.9, 1)], 10, 4), "#b8d0e0", 0.13)
    canvas.shine(
        canvas.lines(["-44,-152 -64,-118 -58,-80 -40,-54", "-30,42 -56,72 -66,108"], 8, 1, taper=True),
        "#fff4e0",
        1.1,
    )
    canvas.shine(canvas.lines(["58,-140 68,-112 60,-80", "50,60 66,90"], 4, 1, taper=True), "#cfe0ff", 0.5)
    canvas.glow(0, 60, 50, "#ff7a3a", 0.25)
    canvas.motes(0, 66, 15, 20, "#ffc070", 24, 1)
    return finish(canvas)


def mi_go_eye() -> Image.Image:
    canvas, clay = backdrop("#d86a78", 11), bench()
    flesh, gill = Stuff("#d07a74", gloss=0.6, rough=1.2), Stuff("#7a3444", rough=1)
    clay.lathe("104,-130! 104,140!", Stuff("#0d4a3a", gloss=0.6, rough=0, glow=0.9), -30, 0.2)
    clay.coat(clay.area(oval(0, 20, 60, 90), soft=18), Stuff("#28c088", glow=0.55), 0.8)
    for index in range(7):
        clay.wire(tendril((index * 12 - 36, 30), 116 - index * 9, 130, index, 3), gill, 2, 8, 2)
    clay.ball(0, -22, 0, 76, Stuff("#e8dcc0", gloss=1.6, rough=0.05, glow=0.08))
    veins = [
        tendril((x, y), index * 20 + 90, 40, index, 1)
        for index, (x, y) in enumerate(around(0, -22, 73, 73, 18))
    ]
    clay.coat(clay.lines(veins, 1.8, taper=True), Stuff("#a02030", gloss=1, rough=0))
    clay.coat(clay.area(oval(-4, -22, 45), soft=1.2), Stuff("#301008", gloss=1.6, rough=0))
    clay.coat(clay.area(oval(-4, -22, 38), soft=2), Stuff("#e8a020", gloss=1.6, rough=0, glow=0.5))
    clay.coat(
        clay.lines([np.array([(-4, -22), end]) for end in around(-4, -22, 42, 42, 38)], 0.9),
        Stuff("#702808", 1.6, rough=0),
        0.8,
    )
    clay.coat(
        clay.area("-4,-56! 5,-32 24,-22! 5,-12 -4,12! -13,-12 -32,-22! -13,-32"),
        Stuff("#020202", gloss=2, rough=0),
    )
    clay.lathe(
        "8,-232 14,-212 44,-204! 52,-190! 92,-174 108,-156! 118,-154 118,-146! 112,-144 112,-126! 120,-122 118,-112!",
        IRON,
        rise=0.6,
    )
    clay.lathe("118,124 120,134! 112,138 112,178! 124,184 134,212 132,224!", IRON, rise=0.6)
    clay.engrave(clay.lines([f"{x},192 {x * 1.06},216" for x in range(-108, 109, 12)], 4), 4)
    for x in range(-96, 97, 24):
        clay.ball(x, -134, (112**2 - x * x) ** 0.5 * 0.6, 4.5, BRONZE)
    clay.weather(TARNISH, 26, 0.55)
    for x in (-52, 0, 52):
        jewel(clay, x, 158, 66 - abs(x) * 0.14, 10, Stuff(ELDRITCH, gloss=2, rough=0, glow=0.7), BRONZE)
    for _ in clay.mirrored():
        clay.wire("108,-118 108,130", BRONZE, 20, 7)
        for x, y in drawn("40,-200 100,-214 146,-170 150,-100 122,-60", steps=8):
            clay.ball(x, y, 0, 8.5, BRONZE)
    random = np.random.default_rng(4)
    for x, y, size in (
        (-122, 60, 36),
        (-128, 96, 46),
        (-108, 136, 52),
        (-124, 180, 44),
        (-74, 204, 40),
        (122, -28, 32),
        (126, 6, 44),
        (118, 150, 36),
        (122, 190, 44),
        (66, -176, 38),
        (98, -150, 40),
    ):
        with clay.at(x, y, size / 40, random.uniform(-18, 18)):
            clay.puff("-36,0 36,0 14,22 0,34 -14,22", gill, 60, 0.4)
            clay.engrave(clay.lines([f"{n},2 {n * 0.15},28" for n in range(-32, 33, 7)], 1.5), -2, flesh)
            clay.puff("-42,4 -26,-14 0,-21 28,-13 42,4 16,5 -12,8", flesh, 70)
            for across, down in random.uniform((-24, -13), (24, 0), (6, 2)):
                clay.engrave(clay.area(oval(across, down, 2.6, 1.8)), -2, Stuff("#f4dcc0"))
    mount(canvas, clay, "#ffb0b8")
    canvas.shine(canvas.lines(["-84,-108 -84,0 -84,70"], 9, 1.5, taper=True), "#e0fff0", 0.5)
    canvas.shine(canvas.lines(["86,-108 86,0 86,120"], 4, 1, taper=True), "#e0fff0", 0.35)
    bubbles = [oval(x, y, size) for x, y, size in random.uniform((-90, 50, 1.5), (90, 118, 4.5), (16, 3))]
    canvas.shine(canvas.lines(bubbles, 0.8), ELDRITCH, 0.5)
    return finish(canvas)


def warded_box() -> Image.Image:
    canvas, clay = backdrop("#7fa040", 12), bench()
    wood, ward = Stuff("#7a3222", gloss=0.4, rough=0.8), Stuff("#ffb040", glow=1.7)
    canvas.paint(canvas.area(oval(0, 176, 210, 36), soft=14), "#020302")
    clay.slab(points("106,-14 172,-56 172,104 106,160"), wood, -22, 3, lean=(-0.9, 0))
    clay.slab("106,-22! 108,-90 134,-142 164,-128 172,-62!", wood, -22, 3, lean=(-0.9, 0))
    clay.slab("-168,-22! -160,-84 -112,-146! 140,-146! 112,-92 106,-22!", wood, -30, 26, lean=(0, 0.35))
    clay.slab(box(-168, -14, 106, 160), wood, 8, 4)
    clay.skin[..., :3] *= (0.5 + 0.7 * ramp(clay.noise(5, 2, 3, stretch=16), -1.2, 1.2))[..., None]
    seam = "-168,-18 106,-18! 172,-59"
    clay.wire(seam, Stuff(ELDRITCH, glow=1.6), 12, 2)
    for band in (
        "-168,-30 106,-30! 172,-70",
        "-168,-6 106,-6! 172,-48",
        "-168,158 106,158! 172,102",
        "-166,158 -166,-6",
        "106,158 106,-6",
        "171,102 171,-48",
        "-166,-30 -158,-86 -112,-146! 138,-146! 112,-92 106,-30",
        "138,-146 164,-126 171,-70",
    ):
        clay.slab(clay.lines([band], 15), BRASS, 15, 3)
        for x, y in drawn(band)[2::4]:
            clay.ball(x, y, 18, 3.2, BRASS)
    for x, y in ((-156, 174), (98, 174), (162, 120)):
        for toe in (-11, 0, 11):
            clay.tube(f"{x},{y - 14},16,9 {x + toe},{y},20,8 {x + toe * 1.4},{y + 16},20,3", BRASS)
    for x, y, radius in ((-124, 76, 27), (62, 76, 27), (-18, -92, 38)):
        marks = np.array(around(x, y, radius, radius, 7))
        clay.engrave(clay.lines([oval(x, y, radius), marks[np.arange(8) * 3 % 7]], 2), 1, ward)
    inscription(
        clay,
        [
            (-112, -66),
            (-82, -106),
            (52, -62),
            (56, -116),
            (140, 10),
            (140, 48),
            (140, 86),
            (140, -90),
            (-56, 136),
            (-8, 136),
            (-60, 18),
            (0, 18),
        ],
        11,
        ward,
    )
    clay.engrave(clay.lines([spiral(-30, 22, 8, 2)], 1.6), 1, ward)
    crack(clay, "-160,110 -120,118 -84,112")
    for run in (
        "-128,-156 -132,-60 -96,10 -32,66 70,136 150,210 230,226",
        "96,-156 72,-60 36,10 -32,66 -130,136 -184,190 -240,214",
    ):
        clay.chain(run, SILVER, 30, 16)
    with clay.at(-31, 84, turn=5):
        clay.wire("-21,-8 -20,-36 0,-50 20,-36 21,-8", IRON, 44, 7)
        clay.slab("-38,-16! 0,-20 38,-16! 34,26 0,52! -34,26", BRASS, 46, 10)
        clay.engrave(clay.lines(["-28,-8! 28,-8! 25,22 0,41! -25,22 -28,-8"], 1.4), 2)
        clay.engrave(clay.area(oval(0, 6, 8), points("0,4 7,29 -7,29")), 8, VOID)
    mount(canvas, clay, "#c8f0a0", 1.8)
    canvas.shine(canvas.lines([seam], 12, 9), ELDRITCH, 0.3)
    canvas.motes(0, -60, 120, 70, ELDRITCH, 22)
    return finish(canvas)
