"""The madnesses that come from within."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import empty, hoop
from tools.art.common.curves import points, ribbon, spaced, spline
from tools.art.common.fields import bell, ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval, sigil, spiral, tendril
from tools.art.items.settings import ledge, planks, slate
from tools.art.learning.backlight import silhouette
from tools.art.learning.props import candle, moth, scrawl
from tools.art.learning.scenery import lying, sky, town
from tools.art.relics.display import bench, crack
from tools.art.scars.anatomy import FACE, face, swell
from tools.art.scars.grounds import BLACK, COAT, MOON, PALE, PEWTER, SHADE, SLATE, develop, moonlight, night
from tools.art.story.brushes import mask, tint

BOTTLE = "-30,-150! -32,-112 -86,-76 -104,-20 -104,160 -84,186 0,192 84,186 104,160 104,-20 86,-76 32,-112 30,-150!"


def addiction() -> Image.Image:
    """The laudanum shines, and the moths come to it."""
    canvas, clay = night(7, 0, -10, 0.4), bench()
    ledge(canvas, 130, planks("#6c68b0", 7))
    canvas.glow(0, 196, 44, "#8070ff", 0.7, 3.4)
    with canvas.at(-24, 14, 0.94):
        inside = mask(canvas, canvas.area(BOTTLE))
    rounding = inside * ramp(canvas.blur(inside, 16), 0.5, 1)
    canvas.paint(canvas.everywhere(inside), tint(0.05 + rounding * 0.3, "#8884e0"))
    canvas.shine(
        canvas.everywhere(
            rounding * ramp(canvas.y, 270, 274) * (0.25 + ramp(canvas.noise(60, 3, 4) + canvas.y / 60, 4, 8))
        ),
        "#8068ff",
        1.1,
    )
    canvas.glow(-24, 90, 110, "#7868ff", 0.3)
    with clay.at(-24, 14, 0.94):
        clay.wire(BOTTLE, Stuff("#6060b8", 2, rough=0, glow=0.1), 0, 4)
        clay.lathe("20,-216 32,-210! 27,-150!", Stuff("#988498", rough=1.6))
        hoop(clay, -152, 36, PEWTER, 0, 8)
        clay.slab("-66,40! 0,46 66,40! 66,150! 0,157 -66,150!", PALE, 10, 2)
        clay.coat(
            clay.lines(
                ["-58,49! 0,55 58,49! 58,142! 0,148 -58,142! -58,49", *scrawl(-44, 130, 46, 134, 10)], 2
            ),
            SHADE,
        )
        clay.coat(clay.lines(["-34,72 34,118", "34,72 -34,118"], 6), SHADE)
        clay.coat(clay.area("0,60 19,68 20,88 11,98! 10,110! -10,110! -11,98! -20,88 -19,68"), SHADE)
        clay.coat(clay.area(oval(-8, 84, 5.5), oval(8, 84, 5.5), points("0,91 3,98 -3,98")), PALE)
    with clay.at(128, 196):
        clay.lathe(
            "36,-124! 32,-84 8,-56 4,-40 8,-30 4,-14 32,0!", Stuff("#8884d0", 2, rough=0, glow=0.15), 20, 0.6
        )
        clay.slab(oval(0, -124, 36, 9), Stuff("#7860f0", 1, glow=0.7), 44, 2)
    clay.puff(oval(-6, 222, 34, 13), PEWTER, 50, 0.4)
    clay.coat(clay.area(oval(-6, 220, 26, 8)), Stuff("#7860f0", 1, glow=0.7))
    clay.wire("-36,220 -90,208 -170,216", PEWTER, 52, 3, 7)
    for x, y, zoom, turn in (
        (104, -110, 0.36, -130),
        (-132, -150, 0.22, 130),
        (150, -6, 0.17, -80),
        (56, -204, 0.14, -150),
    ):
        with clay.at(x, y, zoom, turn):
            moth(clay, PALE)
    clay.skin[..., :3] += (tint(clay.skin[..., :3].mean(2), "#e8e4ff") - clay.skin[..., :3]) * 0.8
    moonlight(canvas, clay)
    canvas.shine(canvas.lines([oval(-24, 16, 92, 8)], 2), MOON, 0.6)
    canvas.shine(canvas.lines(["-64,-70 -98,-38 -106,30 -106,150"], 10, 1.5, taper=True), MOON, 0.9)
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
    """All night he has written on the wall, in one unending spiral."""
    canvas, clay = empty(), bench()
    canvas.light[:] = slate("#c0b8ff", 9).light * 0.25
    canvas.glow(0, -40, 150, "#9c98ff", 1.3)
    random = np.random.default_rng(9)
    line = spiral(0, -50, 340, 11)[::-1]
    line = np.vstack([spiral(0, -50, 24, 2)[::-1], drawn(line)])
    canvas.paint(canvas.lines([spline(line, steps=3)], 1.6), BLACK, 0.8)
    for index, (x, y) in enumerate(spaced(line, 640)[14:]):
        reach = np.hypot(x, y + 50)
        with canvas.at(
            x * (1 + 14 / reach), y + (y + 50) * 14 / reach, turn=np.degrees(np.arctan2(y + 50, x)) + 90
        ):
            canvas.paint(canvas.lines(sigil(0, 0, random.uniform(7, 12), index), 1.9), BLACK, 0.9)
    canvas.paint(canvas.area(box(-260, 204, 260, 260)), "#18142c")
    for x, y, turn in random.uniform((-250, 214, 0), (250, 256, 180), (34, 3)):
        with lying(clay, x, y, 0.35, turn):
            clay.slab(box(-24, -32, 24, 32), PALE, y - 240, 1)
    stubs = ((-150, 226, 70), (-116, 236, 40), (146, 232, 54))
    for x, y, tall in stubs:
        with clay.at(x, y, 0.55):
            candle(clay, tall / 0.55, 40)
    clay.coat(clay.everywhere(clay.z > -900), PALE)
    moonlight(canvas, clay, 0.9)
    writer = (
        "-12,-196 0,-203 12,-196 14,-182 9,-170! 22,-168 34,-186 38,-212 36,-226 40,-238! 44,-231 47,-222 46,-210 "
        "46,-182 34,-158 25,-140 22,-112 25,-88 23,-48 21,-8! 29,0! 10,0! 7,-44 0,-82! -10,-46 -16,0! -35,0! -27,-9! -25,-48 "
        "-22,-90 -20,-112 -23,-140! -38,-132 -56,-142 -72,-160! -78,-172! -67,-168! -52,-154 -40,-148 -28,-162 -9,-170! -14,-182"
    )
    with canvas.at(-22, 236, 1.14):
        body = canvas.area(
            writer,
            "-24,-126! 24,-126! 27,-90 36,-50! 12,-54 2,-72! -8,-52 -38,-54! -26,-92",
            *(
                ribbon(tendril((0, -188), turn, 27, turn, 2), np.linspace(4, 0.2, 56))
                for turn in range(170, 380, 18)
            ),
        )
    silhouette(canvas, body, (0, -90), MOON, edge=1.4)
    for x, y, tall in stubs:
        canvas.glow(x, y - tall - 16, 30, MOON, 0.5)
        canvas.glow(x, y - tall - 16, 9, "#ffffff", 5, 0.4)
    return develop(canvas)


def depression() -> Image.Image:
    """Someone has sat by the rain all day, and has not lit the lamp."""
    canvas, outside, random = (
        night(10, 0, 0, 0.3),
        sky("#6c70b8", "#d0d0ff", MOON, 4),
        np.random.default_rng(10),
    )
    town(outside, 90, 1.3, "#8484c8", 4, "#a8a8e8")
    outside.light[:] = tint(outside.blur(outside.light.mean(2), 1.5), "#b4b8ff", 1.9)
    runs = [
        tendril((x, y), 90, 90, n, 0) * (0.15, 1) + (x, 0)
        for n, (x, y) in enumerate(random.uniform((-120, -280), (120, 110), (130, 2)))
    ]
    outside.paint(outside.lines(runs, 1.3, taper=True), "#f0f0ff", 0.5)
    window = np.vstack([oval(0, -120, 112, arc=(180, 360)), points("112,132 -112,132 -112,-120")])
    canvas.glow(0, -20, 150, "#5860c8", 0.3)
    canvas.paint(canvas.everywhere(mask(canvas, canvas.area(window))), outside.light)
    bars = [f"-112,{y} 112,{y}" for y in (-120, -56, 8, 72)] + [f"{x},-120 {x},132" for x in (-38, 38)]
    canvas.paint(
        canvas.lines(
            [
                *bars,
                oval(0, -120, 38, arc=(180, 360)),
                "0,-158 0,-232",
                "27,-147 80,-200",
                "-27,-147 -80,-200",
            ],
            3,
        ),
        "#282450",
    )
    canvas.paint(canvas.lines([window], 9), "#14102c")
    canvas.paint(canvas.area(box(-260, 176, 260, 260)), "#100c24")
    canvas.shine(canvas.area(points("-120,182 120,182 200,260 -200,260"), soft=4), "#9894e8", 0.55)
    canvas.paint(canvas.lines([f"{x},176 {x * 1.7},260" for x in range(-210, 240, 42)], 1.4), BLACK, 0.7)
    canvas.paint(canvas.area("-84,216! 92,216! 110,262! -120,262!", soft=6), BLACK, 0.85)
    for _ in canvas.mirrored():
        drape = mask(
            canvas, canvas.area("84,-260! 104,-120 150,40! 132,110 128,196! 190,190 270,200! 270,-260!")
        )
        pleats = ramp(np.sin(np.abs(canvas.x - 256) / 4.5 - 7 * bell(canvas.y, 300, 170)), -1, 1)
        canvas.paint(
            canvas.everywhere(drape), tint((0.1 + pleats) * ramp(np.abs(canvas.x - 256), 230, 70), "#403c78")
        )
    sitter = (
        "-62,-72 -64,-104 -52,-142 -26,-172 2,-182 16,-180! 28,-192 48,-192 62,-178 62,-160 55,-146! 52,-122 50,-92! 58,-84 58,-66 "
        "50,-36 46,-12! 68,-5 68,0! 30,0! 29,-30 30,-58! -10,-56 -46,-56"
    )
    with canvas.at(0, 220, 1.3):
        body = canvas.area(
            sitter,
            oval(26, -196, 12, 10),
            "-56,-70! 50,-92! 62,-76 64,-40 74,-8! 40,-3 4,-6! 0,-36 -20,-56",
            "48,-166! 62,-166 62,-146 54,-128!",
            points("-86,-150 -80,-151 -68,-58 14,-58 12,0 7,0 5,-50 -66,-50 -76,0 -82,0 -74,-56"),
        )
        hollow = canvas.area("-8,-124! 10,-110 26,-92! -16,-94! -16,-110", "22,-154! 38,-146! 36,-116!")
    solid = mask(canvas, body) * (1 - mask(canvas, hollow))
    silhouette(canvas, canvas.everywhere(solid), (20, -120), MOON)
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
    """The stairs wind down for ever, and someone is falling between them."""
    canvas = empty()
    reach = canvas.distance(262, 246) + 0.5
    angle = np.arctan2(canvas.y - 246, canvas.x - 262) / np.pi / 2
    flight = np.log(reach) * 1.7 + angle + canvas.noise(150, 2, 1) * 0.015
    out, step = flight % 1, (angle * 26 + flight % 1 * 0.7) % 1
    treads = (0.12 + 0.75 * step**1.5 + bell(step, 0.93, 0.05)) * ramp(out, 1.05, 0.35)
    treads *= (1 + 0.16 * canvas.noise(8, 3)) * (1 - 0.55 * ramp(out, 0.44, 0.46) * ramp(out, 0.82, 0.8))
    balusters = ramp(np.sin(angle * 156 * np.pi) - 0.4 * np.sin(out * 60), 0.1, 0.9) * 0.8
    tone = np.where(out < 0.27, balusters, treads)
    tone = np.where(out < 0.09, 0.05 + 1.5 * bell(out, 0.04, 0.022), tone)
    canvas.light[:] = tint(tone * (0.1 + bell(reach, 0, 190)), "#8c88f8", 1.2)
    canvas.glow(6, -10, 62, "#b4b8ff", 1.9)
    falling = (
        "-8,-92 4,-98 14,-90 13,-76 7,-68! 22,-66 42,-76 54,-98 55,-112! 61,-105 68,-108! 63,-94 50,-68 22,-46 18,-20 34,2 52,20! 34,18! "
        "46,38 38,64 34,84! 48,96! 24,92! 24,64 27,42 4,22! -10,50 -34,72 -48,88! -44,104! -61,86! -42,60 -24,42 -20,20! -48,26! -28,-4 -18,-26 -22,-48! "
        "-46,-42 -70,-54 -84,-66! -76,-66! -76,-74! -66,-63 -46,-56 -24,-66 -6,-68! -11,-78"
    )
    with canvas.at(2, -4, 0.95, -125):
        body = canvas.area(falling)
    silhouette(canvas, body, (60, -80), MOON, edge=1.4)
    return develop(canvas)


CARDS = (addiction, amnesia, mania, depression, hysteria, delirium)
