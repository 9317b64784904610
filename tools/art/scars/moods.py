"""The madnesses that come from within."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import hoop
from tools.art.common.curves import points, ribbon
from tools.art.common.fields import ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, drawn, oval, spiral
from tools.art.relics.display import bench, crack
from tools.art.scars.anatomy import FACE, face, figure, swell
from tools.art.scars.grounds import COAT, MOON, PALE, PEWTER, SHADE, SLATE, develop, moonlight, night

BOTTLE = "-30,-150! -32,-112 -86,-76 -104,-20 -104,160 -84,186 0,192 84,186 104,160 104,-20 86,-76 32,-112 30,-150!"


def addiction() -> Image.Image:
    canvas, clay = night(7, 0, -10, 0.6), bench()
    canvas.paint(canvas.everywhere(ramp(canvas.y, 402, 406)), "#1c1834")
    canvas.glow(0, 200, 36, "#8c78f0", 0.5, 4)
    canvas.paint(canvas.area(BOTTLE), "#4844a0", 0.7)
    canvas.glow(0, 50, 70, "#b0a8ff", 0.8, 0.7)
    with clay.at(-6, 66, 0.8):
        figure(
            clay,
            (8, -122, -34),
            "-14,-100 18,-96 24,-40 30,60! -4,66 -40,58! -28,-10 -30,-70",
            ["8,-86 44,-118 50,-164 50,-186", "-6,-84 44,-62 88,-84 100,-104"],
            ["6,10 24,76 20,136 40,142", "-10,10 -8,80 -30,136 -10,144"],
            Stuff("#2c2850"),
        )
    clay.wire(BOTTLE, Stuff("#8080d8", 2, rough=0, glow=0.15), 30, 5)
    clay.lathe("20,-216 32,-210! 27,-150!", Stuff("#988498", rough=1.6))
    hoop(clay, -156, 36, PEWTER, 10, 8)
    clay.lathe("41,-138! 41,-112!", PEWTER, 10)
    clay.chain("40,-124 104,-96 140,-10 146,100 152,170", PEWTER, 50, 14)
    clay.wire(oval(146, 200, 42, 22, (-70, 230)), PEWTER, 50, 9)
    clay.puff(oval(-84, 218, 32, 14), PEWTER, 50, 0.4)
    clay.coat(clay.area(oval(-84, 216, 24, 8)), Stuff("#a050d0", 1, glow=0.5))
    clay.wire("-112,214 -150,198 -204,200", PEWTER, 52, 3, 7)
    moonlight(canvas, clay)
    canvas.shine(canvas.area("-99,80! 0,88 99,80! 98,162 80,182 0,187 -80,182 -98,162"), "#7838c0", 0.45)
    canvas.shine(canvas.lines([oval(0, 80, 99, 10)], 2), MOON, 0.5)
    canvas.shine(canvas.lines(["-44,-90 -78,-54 -86,20 -86,150"], 11, 1.5, taper=True), MOON, 0.9)
    return develop(canvas)


def amnesia() -> Image.Image:
    """A portrait whose face is blank, and which is blowing away."""
    canvas, clay, random = night(8, 40, -40, 0.6), bench(), np.random.default_rng(8)
    clay.slab(oval(-10, 6, 146, 196), Stuff("#6860a8", gloss=0, glow=0.15), -30, 2)
    clay.tube("-10,10,-6,28 -10,76,-6,32", PALE)
    clay.slab(
        "-44,66! -10,110 24,66! 96,100 104,130! 50,186 -10,202 -70,186 -124,130! -116,100", COAT, 10, 30
    )
    for side in (-1, 1):
        with clay.at(-10, 0, side=side):
            clay.slab(points("0,96 32,58 42,82 20,116"), PALE, 42, 3)
    clay.slab(points("-10,96 0,108 -4,120 4,176 -10,192 -24,176 -16,120 -20,108"), SHADE, 44, 4)
    with clay.at(-10, -48, 0.72):
        clay.slab(FACE, PALE, 20, 90, 0.6)
        clay.slab(
            "-90,-10! -102,-84 -60,-140 10,-150 76,-126 100,-70 90,-10! 70,-72 -30,-94! -70,-64",
            Stuff("#2c2848", 0.5),
            56,
            20,
        )
        clay.engrave(
            clay.lines(
                [f"-30,{-98 - n} 30,{-96 - n} {70 + n * 0.4},{-76 - n * 0.6}" for n in range(4, 44, 9)],
                2,
                taper=True,
            ),
            3,
        )
    for wide, radius in ((146, 6), (164, 12)):
        clay.wire(oval(-10, 6, wide, wide + 50), PEWTER, 44, radius)
    for bead in around(-10, 6, 164, 214, 44):
        clay.ball(*bead, 53, 6, PEWTER)
    clay.cut_out(clay.everywhere(ramp(clay.x - clay.y * 0.55 + clay.noise(22, 3, 3) * 20, 186, 188)))
    for _ in range(110):
        drift, y = random.exponential(52), random.uniform(-190, 130)
        with clay.at(
            70 + y * 0.55 + drift,
            y - drift * 0.5,
            random.uniform(0.5, 1.4) / (1 + drift / 90),
            random.uniform(0, 360),
        ):
            clay.slab(points("-9,-6 8,-9 11,5 -4,9"), PALE if y < 0 else SLATE, 70, 2, lean=(0.4, 0))
    moonlight(canvas, clay, cast=0.5)
    return develop(canvas)


def mania() -> Image.Image:
    """A candle burns at both ends in a gale of notes."""
    canvas, clay, random = night(9, 0, -30, 0.7), bench(), np.random.default_rng(9)
    canvas.shine(
        canvas.lines([spiral(0, -10, 330, 1.4, turn) for turn in range(0, 360, 30)], 1.6), MOON, 0.12
    )
    for x, y in around(0, 0, 196, 200, 11):
        with clay.at(x, y, random.uniform(0.7, 1), random.uniform(0, 360)):
            clay.slab(
                "-34,-44! 0,-40 36,-48! 32,0 38,44! 0,48 -32,42! -38,0",
                Stuff("#9490c4"),
                -40,
                2,
                lean=(0.2, -0.1),
            )
            scrawl = [
                np.column_stack([np.linspace(-26, 26, 22), row + random.normal(0, 2.6, 22)])
                for row in range(-30, 38, 11)
            ]
            clay.coat(clay.lines(scrawl, 1.5), SHADE)
    wax = Stuff("#e4e0f4", gloss=0.4, rough=0.1, glow=0.1)
    with clay.at(0, 26, turn=-14):
        clay.tube("-98,0,0,23 98,0,0,23", wax)
        for x, long in ((-108, 70), (-90, 44), (-70, 30), (78, 36), (94, 84), (110, 50)):
            clay.tube(
                f"{x},-12,14,7 {x - 2},16,18,6 {x - long * 0.25},{long},14,3 {x - long * 0.25 - 2},{long + 8},14,5",
                wax,
                4,
            )
        for _ in clay.mirrored():
            clay.wire("118,0 130,-4 134,-18", SHADE, 6, 2.6)
        clay.lathe("14,-27! 14,27!", PEWTER, 16)
    with clay.at(4, 0):
        clay.lathe("16,50! 8,70 20,92 8,116 12,160 44,186 70,198! 70,208! 30,214", PEWTER, 10)
    moonlight(canvas, clay)
    for seed, (x, y) in enumerate(((-132, 44), (126, -20))):
        with canvas.at(x, y):
            canvas.flame("0,12 -26,-20 -18,-76 6,-150! 18,-76 28,-24", "#8878ff", "#f0f0ff", seed, 5, 1.5)
        canvas.glow(x, y - 36, 50, "#a8a0ff", 0.6)
        canvas.motes(x, y - 90, 30, 44, MOON, 18 + seed)
    return develop(canvas)


def depression() -> Image.Image:
    canvas, clay, random = night(10, 0, 20, 1.2), bench(), np.random.default_rng(10)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 420, 436)), "#1c1c40")
    canvas.glow(0, 206, 30, "#8088e0", 0.5, 5)
    canvas.shine(
        canvas.lines(
            [oval(x, y, r, r / 5) for x, y in ((110, 214), (-120, 222), (20, 236)) for r in (14, 30)], 1.3
        ),
        MOON,
        0.3,
    )
    billows = canvas.noise(44, 5, 5)
    cloud = ramp(canvas.distance(256, 76, 2.6) + billows * 9, 72, 60)
    canvas.paint(canvas.everywhere(cloud), "#100c24")
    crests = (cloud - canvas.warped(canvas.blur(cloud, 5), -5, -12)).clip(0) + 0.25 * cloud * (
        billows - canvas.warped(billows, -4, -7)
    ).clip(0)
    canvas.shine(canvas.everywhere(crests), "#9c9ce0", 0.5)
    for rail in ("-92,-10 -84,110 -92,200", "-84,112 10,112", "2,112 8,200", "-88,164 4,164"):
        clay.wire(points(rail), SLATE, -20, 6)
    with clay.at(-28, 72, 1.3):
        figure(
            clay,
            (50, -66, 62),
            "16,-78 36,-54 14,-14 12,22 -28,28 -42,-6 -24,-56",
            ["20,-54 56,-6 66,-42 68,-64", "12,-54 40,2 56,-36 60,-58"],
            ["-10,12 66,18 58,92 82,98", "-14,14 52,22 36,94 60,100"],
        )
    moonlight(canvas, clay, 1.8)
    drops = [
        points([(x, y), (x - 2, y + 16), (x - 4, y + 34)])
        for x, y in random.uniform((-160, -140), (170, 180), (170, 2))
    ]
    canvas.shine(canvas.lines(drops, 1.1, taper=True), "#a8b0ff", 0.28)
    return develop(canvas)


def _mask(clay: Clay, stuff: Stuff, z: float, mirth: int) -> None:
    """`mirth` is 1 for laughter and -1 for grief."""
    face(clay, stuff, z)
    mouth = f"-48,{80 - mirth * 22}! 0,{74 - mirth * 4 - 6 * (mirth < 0)} 48,{80 - mirth * 22}! 26,{98 - (mirth < 0) * 2} 0,{102 + mirth * 10} -26,{98 - (mirth < 0) * 2}"
    clay.raise_by(clay.area(mouth, soft=7), 9)
    clay.engrave(clay.area(mouth), 22, SHADE)
    for _ in clay.mirrored():
        clay.engrave(
            clay.area(f"16,{-12 + mirth * 6}! 38,-26 62,{-2 - mirth * 2}! 38,{-6 - mirth * 4}"), 12, SHADE
        )
        brow = f"12,{-46 + mirth * 10} 38,{-46 - mirth * 8} 70,{-30 - mirth * 4}"
        clay.engrave(clay.lines([brow], 6, taper=True), -4, COAT)
        swell(clay, 52, 30, 18, 14, 4 + mirth * 5)
        clay.raise_by(clay.lines([f"24,38 50,{52 - mirth * 6} 62,{84 - mirth * 20}"], 5, 2, taper=True), -5)
        clay.engrave(clay.area("44,4! 52,34 44,44 37,34"), -4, Stuff("#6888ff", 2, rough=0, glow=0.4))


def hysteria() -> Image.Image:
    canvas, clay = night(11, 0, 0, 0.9), bench()
    canvas.rays(256, 256, 190, "#a890ff", 0.6, 44)
    for streamer in (
        "-120,-90 -190,-130 -170,-190 -220,-226",
        "-140,-30 -190,50 -140,130 -186,216",
        "130,10 196,-50 150,-130 196,-210",
        "140,70 200,130 170,190 216,230",
    ):
        line = drawn(streamer)
        twist = 2 + 12 * np.abs(np.cos(np.linspace(0, 8, len(line))))
        clay.slab(ribbon(line, twist), Stuff("#8860c8", 0.7), -20, 3, lean=(0.2, 0))
    with clay.at(-62, -62, 1.02, -20):
        _mask(clay, PALE, 0, 1)
        crack(clay, "10,-128 -4,-96 14,-70 2,-40")
    with clay.at(62, 66, 1.02, 16):
        _mask(clay, Stuff("#9090dc", 0.4, rough=0.1), 50, -1)
        crack(clay, "-40,-120 -26,-90 -40,-66 -34,-30")
    moonlight(canvas, clay, cast=0.5)
    return develop(canvas)


def delirium() -> Image.Image:
    """The chequered floor drains away, and takes the furniture with it."""
    canvas, clay = night(12, 0, 0, 1), bench()
    reach = np.log(canvas.distance(256, 250) + 1)
    angle = np.arctan2(canvas.y - 250, canvas.x - 256) + reach * 1.1 + canvas.noise(120, 2, 1) * 0.06
    tiles = ramp(np.sin(angle * 7) * np.sin(reach * 7), -0.08, 0.08)
    canvas.light *= (0.25 + 1.3 * tiles)[..., None]
    canvas.glow(0, -6, 56, MOON, 1.1)
    with clay.at(-44, -176, 0.8, -20):
        dial = "0,-54 48,-34 54,14 34,50 24,96 8,92 0,54 -40,34 -52,-14"
        clay.slab(dial, PALE, 0, 6)
        clay.wire(dial + " 0,-54", PEWTER, 6, 6)
        clay.coat(clay.area(*(oval(x, y, 3) for x, y in around(2, -2, 38, 38, 12))), SHADE)
        clay.coat(clay.lines(["-14,-28 2,-2", "2,-2 18,10 16,44"], 4), SHADE)
    with clay.at(140, 140, 0.9, 140):
        for rail in (
            "-30,-80 -22,0 -34,70",
            "26,-84 20,0 36,66",
            "-30,-72 26,-76",
            "-26,-44 22,-46",
            "-2,10 6,50 0,84",
            "46,8 60,40 58,76",
        ):
            clay.wire(rail, SLATE, 0, 5.5)
        clay.slab(points("-28,-6 24,-8 52,12 -8,16"), SLATE, 6, 5)
    for x, y, zoom, turn in ((136, -140, 1.1, 30), (-140, 146, 0.95, -130), (-180, -120, 0.6, -50)):
        with clay.at(x, y, zoom, turn):
            for _ in clay.mirrored():
                clay.slab("2,0! 40,8 38,36 16,36", SLATE, 0, 4)
                clay.slab("2,-8! 30,-34 66,-36! 52,2 4,6!", PALE, 6, 4)
                clay.coat(clay.lines([oval(38, -15, 9), oval(38, -15, 2)], 3.5), SHADE)
                clay.wire("2,-16 8,-34 18,-44", PALE, 8, 1.3)
            clay.tube("0,-14,10,5 0,4,10,7 0,28,10,3", COAT)
    with clay.at(6, 12, 0.88, -68):
        figure(
            clay,
            (-4, -122, -28),
            "-20,-98 14,-96 22,-40 46,44! 0,40 -58,50! -28,-16 -32,-66",
            ["4,-84 50,-100 76,-136 84,-158", "-16,-82 -60,-74 -94,-102 -106,-122"],
            ["4,10 54,54 44,116 64,128", "-10,10 -12,78 -56,122 -46,144"],
            Stuff("#342c60"),
        )
    moonlight(canvas, clay, cast=0.4)
    return develop(canvas)


CARDS = (addiction, amnesia, mania, depression, hysteria, delirium)
