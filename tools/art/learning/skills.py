"""The skills: still lifes from the university."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    MAHOGANY,
    OAK,
    PAPER,
    RED,
    STEEL,
    STRAP,
    empty,
    glint,
    grain,
    hoop,
    light,
    rod,
    room,
    shadow,
    stitch,
)
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import Shape, around, box, oval, spiral
from tools.art.items import settings
from tools.art.learning.backlight import WALKER
from tools.art.learning.figures import LINEN
from tools.art.learning.props import (
    CHARCOAL,
    TWINE,
    candle,
    closed_book,
    masonry,
    runes,
    scrawl,
    still_flame,
)
from tools.art.learning.scenery import MOONLIGHT, fired, paving, place, pool
from tools.art.relics.display import bench, crack, finish
from tools.art.story.brushes import mask
from tools.art.story.people import folds
from tools.art.story.props import lantern


def _planks(colour: str, seed: int) -> Canvas:
    canvas = empty(colour)
    canvas.light *= (1 + 0.22 * canvas.noise(70, seed, 5, 0.06)).clip(0.2)[..., None]
    canvas.paint(canvas.lines([f"{x},-260 {x},260" for x in range(-220, 260, 74)], 3), "#0c0806", 0.85)
    pool(canvas, -80, -80, 260, 0.1)
    return canvas


def marksmanship() -> Image.Image:
    canvas, clay = _planks("#6c5438", 1), bench()
    with clay.at(0, -26, turn=-4):
        clay.slab("-166,-176! 0,-173 166,-176! 164,140! 134,172! -166,174!", PAPER, 0, 2)
        clay.weather(Stuff("#b89460"), 60, 0.5)
        clay.coat(clay.lines([oval(0, 0, r) for r in (100, 124, 148)], 2.6), INK)
        clay.coat(clay.area(oval(0, 0, 76)), CHARCOAL)
        clay.coat(clay.lines([oval(0, 0, 58)], 1.8), PAPER)
        clay.coat(clay.area(oval(0, 0, 40)), Stuff("#c03828"))
        for _ in clay.mirrored():
            clay.coat(clay.lines(["80,0 160,0", "0,80 0,160", "0,-80 0,-160"], 1.2), INK)
            clay.ball(148, -158, 3, 7, BRASS)
        clay.puff("164,140! 134,172! 128,136!", PAPER, 6)
        random = np.random.default_rng(1)
        for hole in ((-15, -11), (8, -18), (18, 6), (-8, 15), (1, -1)):
            clay.engrave(
                clay.area(points(around(*hole, 11, 11, 14)) + random.normal(0, 1.5, (14, 2))), -2, PAPER
            )
            clay.engrave(clay.area(oval(*hole, 7.5)), 6, DARK)
    clay.slab(box(-260, 204, 260, 270), OAK, 20, 5)
    grain(clay, OAK, 20)
    with clay.at(30, 140, 1.05, -8):
        blued = Stuff("#747c90", 0.9, 0.9, 0.1)
        clay.slab("52,-14 84,-10 106,22 118,66! 78,76! 70,36 48,16", MAHOGANY, 40, 14)
        clay.wire("4,18 8,44 34,48 50,22", blued, 42, 3.4)
        clay.wire("32,18 30,30 22,38", blued, 42, 3)
        clay.wire("52,-26 66,-40 78,-40", blued, 42, 5, 3)
        clay.slab("-30,-32! 44,-32 62,-14 72,-6! 54,22! -14,22! -30,4!", blued, 46, 5)
        with clay.at(0, -20, turn=90):
            clay.lathe("11,24 9,166!", blued, 46)
        rod(clay, "-104,-3 -28,-3", blued, 46, 4.4)
        clay.slab(points("-162,-28 -158,-39 -146,-28"), blued, 46, 2)
        clay.slab(box(-16, -27, 34, 13), STEEL, 52, 14)
        clay.engrave(clay.lines(["-12,-17 18,-17", "-12,2 18,2"], 6), 4)
        clay.ball(90, 34, 54, 4, BRASS)
    for x in (-142, -118, -96):
        with clay.at(x, 212):
            clay.lathe("1,-46 6,-38 7,-30", STEEL, 50)
            clay.lathe("8,-30! 8,-3! 10,0!", BRASS, 50)
    light(canvas, clay)
    return finish(canvas)


def _glove(clay: Clay, z: float) -> None:
    hide = Stuff("#9c3c28", gloss=0.55, rough=0.5)
    clay.slab("-40,-92! 0,-96 40,-92! 44,-20! -44,-20!", hide, z, 30, 0.8)
    clay.puff("-42,-28 42,-28 66,20 76,84 56,136 0,152 -48,132 -62,76 -56,20", hide, z + 2, 0.75)
    folds(
        clay, ["-30,-24 -32,0 -38,24", "30,-24 38,0 50,24", "-30,84 10,72 60,88", "-20,100 16,92 50,104"], 7
    )
    stitch(clay, "46,-8 64,60 54,118 4,140 -40,122")
    clay.puff("-34,-10 -62,4 -88,46 -88,88 -64,98 -42,70 -22,30", hide, z + 34, 0.85)
    stitch(clay, "-44,2 -68,44 -72,88")
    clay.wire("-41,-90 0,-86 41,-90", LINEN, z + 22, 6)
    clay.wire("-42,-26 0,-20 43,-26", STRAP, z + 24, 5)
    clay.engrave(clay.area("4,-88! 11,-30 6,40! -3,-30"), 6, DARK)
    for y in range(-74, 20, 19):
        for side in (-1, 1):
            depth = z + 32 + max(0, y + 40) * 0.42
            clay.ball(4 + side * 16, y, depth - 3, 4, BRASS)
            rod(clay, f"{4 + side * 16},{y} {4 - side * 16},{y + 19}", TWINE, depth + 4 + side, 2.4)


def boxing() -> Image.Image:
    canvas, clay = empty(), bench()
    masonry(clay, (-270, -270, 270, 270), 44, Stuff("#5c6478", rough=1.2), 0)
    place(canvas, fired(clay, "#101018", strength=2.8))
    pool(canvas, -60, -60, 240, 0.1)
    clay = bench()
    for x, y, turn, side, z in ((88, -10, -14, -1, 0), (-70, 34, 13, 1, 40)):
        clay.wire(f"0,-204 {x * 0.4},{y * 0.5 - 146} {x * 0.74},{y - 86}", TWINE, z + 10, 3)
        with clay.at(x, y, 1.06, turn, side):
            _glove(clay, z)
    clay.weather(Stuff("#c08858", rough=0.9), 24, 0.22)
    clay.slab(oval(0, -204, 20), BRASS, 0, 6)
    clay.ball(0, -206, 56, 11, BRASS)
    clay.wire("0,-196 -30,-170 -54,-176 -40,-196 0,-196 30,-176 44,-140", TWINE, 50, 2.6)
    light(canvas, clay, 2.6)
    return finish(canvas)


def prowling() -> Image.Image:
    """Only a shadow shows, stealing along a lamplit wall."""
    canvas, clay = settings.masonry("#ffc080", 6, 58, 24), bench()
    pool(canvas, -30, -40, 220, 0.1)
    canvas.light *= 1.5
    with canvas.at(-16, 222, 2.1, 7):
        shade = mask(canvas, canvas.area(WALKER, soft=0.7))
    canvas.light *= 1 - shade[..., None] * np.array([0.975, 0.965, 0.9], np.float32)
    street = empty()
    paving(street, 214, "#907050", 0.8)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 470, 473)), street.light)
    clay.wire("150,-270 150,190 140,212 118,222", JAPAN, 10, 10)
    for y in (-150, 10, 160):
        clay.slab(box(132, y, 168, y + 12), JAPAN, 18, 4)
    clay.wire("-270,-196 -150,-196", JAPAN, 10, 4)
    clay.wire(spiral(-226, -170, 24, 1.5, 180), JAPAN, 10, 3)
    with clay.at(-152, -196, 3.6):
        lantern(clay, 3)
    place(canvas, fired(clay, MOONLIGHT))
    canvas.glow(-152, -132, 44, "#ffb858", 1)
    canvas.shine(canvas.everywhere(ramp(canvas.x, 330, 520)), "#28386c", 0.15)
    return finish(canvas)


def disguise() -> Image.Image:
    """A whole gentleman hangs before the dressing-room mirror, with nobody in him."""
    canvas, clay = room("#8c4058", 5, 190), bench()
    canvas.paint(canvas.area(oval(0, -22, 168, 204)), "#28303c")
    canvas.glow(0, -10, 90, "#a8b8c8", 0.7)
    clay.wire(oval(0, -22, 172, 208), BRASS, -60, 9)
    clay.lathe("9,-40 9,150 18,166 10,184 24,206 74,226! 74,238!", MAHOGANY, -40)
    felt, hair = Stuff("#48424c", gloss=0.3, rough=0.4), Stuff("#a05428", gloss=0.6, rough=0.1)
    with clay.at(0, -92, turn=-7):
        clay.lathe("4,-98 44,-88 70,-56 78,-10 78,10!", felt, 0, 0.8)
        clay.coat(clay.lines(["-80,-14 0,-4 80,-14"], 20), Stuff("#701c28", 0.6))
        clay.puff("-122,-12! -84,2 0,8 84,2 122,-12! 108,16 0,32 -108,16", felt, 60, 0.6)
    random = np.random.default_rng(5)
    for side in clay.mirrored():
        clay.slab(oval(40, -16, 30), Stuff("#5878a0", 2, rough=0, glow=0.25), 40, 30, 0.2)
        clay.coat(
            clay.lines(["26,-4 52,-32", "36,2 58,-22"], 4, 1, taper=True), Stuff("#ffffff", glow=1), 0.7
        )
        clay.wire(oval(40, -16, 31), BRASS, 48, 3.4)
        clay.wire("0,-24 6,-22 10,-17", BRASS, 48, 2.6)
        for share in np.linspace(1, 0, 46):
            x, sway = share * 76, random.normal(0, 3)
            top = 84 - share**2 * 70
            clay.wire(
                f"{x},{top} {x * 0.95 + sway},{top + 36} {x * 0.6 - sway},{top + 74} {x * 0.36 + sway},{168 - share * 46 + sway * 2}",
                hair,
                30 - share * 18 + sway,
                3.4,
                1,
            )
        for n in range(9):
            clay.wire(
                f"1,{38 + n * 1.6} 22,{36 + n * 3} 52,{50 + n * 1.8} 78,{46 + n * 0.6} 86,{26 + side}",
                hair,
                56 - abs(n - 4) * 1.5,
                3.6,
                0.8,
            )
    clay.puff("0,-10 8,8 17,28 0,38 -17,28 -8,8", Stuff("#d8a080", 0.4, rough=0.1), 62)
    for x, colour in ((-124, "#c02c38"), (128, "#f0dcc8")):
        shadow(canvas, x, 234, 36, 8)
        clay.slab(box(x - 28, 208, x + 28, 234), STEEL, 40, 10)
        clay.slab(oval(x, 208, 28, 10), STEEL, 52, 2)
        clay.puff(oval(x, 207, 23, 7), Stuff(colour, 0.4), 55)
    light(canvas, clay, 2.7, cast=0.35)
    for x, y in oval(0, -22, 172, 208, (140, 400))[::9]:
        canvas.glow(x, y, 22, "#ffb860", 0.6)
        canvas.shine(canvas.area(oval(x, y, 10), soft=1), "#ffe8b8", 2.4)
    return finish(canvas)


def _open_book(clay: Clay, z: float, cloth: Stuff, figured: bool = True) -> None:
    clay.slab(points("-146,-66 146,-66 180,84 -180,84"), cloth, z, 4)
    for side in clay.mirrored():
        for leaf in range(4):
            drop = 9 - leaf * 4
            clay.slab(
                f"0,-62! 50,-80 {138 - leaf * 2},-70! {172 - leaf * 4},{66 + drop}! 60,{54 + drop} 0,74!",
                PAPER,
                z + 5 + leaf * 3,
                2,
            )
        clay.raise_by(clay.lines(["46,-76 58,52"], 50, 14), 9)
        clay.coat(clay.lines(["0,-62 0,74"], 8, 4), INK, 0.8)
        figure = figured and side > 0
        marks = (
            scrawl(16 + side, -54, 126, 48, 10)
            if not figure
            else [oval(72, -20, 38), oval(72, -20, 30), *scrawl(16, 30, 126, 50, 10)]
        )
        if figure:
            corners = points(around(72, -20, 30, 30, 5))
            marks.append(corners[[0, 2, 4, 1, 3, 0]])
        bowed = [
            np.column_stack([x * (1 + y / 640), y - 9 * np.sin(x / 40)])
            for x, y in (mark.T for mark in marks)
        ]
        clay.coat(clay.lines(bowed, 1.5), RED if figure else INK)
    clay.slab("-3,60! 7,60! 14,112! 7,105! 1,114!", RED, z + 24, 1)


def scholarship() -> Image.Image:
    canvas, clay = room("#7c6440", 6, 10), bench()
    shadow(canvas, 0, 180, 210, 30)
    for n, colour in enumerate(("#6c2828", "#384868", "#94683c", "#502c48", "#7c3c28")):
        with clay.at(116 + n * 37 % 26, 14 - n * 34, 1.04 - n * 0.04, n * 5 % 7 - 3):
            closed_book(clay, Stuff(colour, 0.3, rough=0.7), -70)
    with clay.at(-52, -54, 0.72, -7):
        _open_book(clay, -50, Stuff("#384868"), figured=False)
    with clay.at(-156, 20):
        clay.lathe("22,-52! 10,-40 15,-20 8,-4 36,20!", BRASS, 0)
        hoop(clay, -52, 22, BRASS, 0, 3)
        with clay.at(0, -56, 0.75):
            candle(clay, 90, 0)
    with clay.at(0, 104, 1.12, 3):
        _open_book(clay, 20, Stuff("#6c2828"))
    with clay.at(-26, 124, 1.2, -12):
        for _ in clay.mirrored():
            clay.coat(clay.area(oval(40, 0, 30, 27)), Stuff("#dce8f4", 1, glow=0.25), 0.5)
            clay.wire(oval(40, 0, 31, 28), JAPAN, 56, 3.8)
            clay.wire("71,-4 80,-12 50,-60 34,-62", JAPAN, 50, 2.2)
        clay.wire("-11,-6 0,-13 11,-6", BRASS, 58, 3)
    light(canvas, clay)
    with canvas.at(-155, -110, 0.85):
        still_flame(canvas)
    glint(canvas, -90, 112)
    return finish(canvas)


def languages() -> Image.Image:
    canvas, clay = room("#a07850", 7, 140), bench()
    shadow(canvas, 0, 190, 190)
    with clay.at(-34, 0, turn=-2):
        clay.slab(
            "-134,186! -142,20 -132,-110! -84,-158! -60,-164! 10,-212! 60,-196 104,-186! 126,-90! 120,40 130,186!",
            Stuff("#646a78", 0.3, rough=0.8),
            0,
            12,
        )
        cuts = [points("-122,-58 112,-58"), points("-126,58 110,58"), *runes(-108, 78, 110, 176, 22)]
        signs: tuple[list[Shape], ...] = (
            ["-15,0 0,-9 15,0! 0,8 -15,0", oval(0, 0, 4)],
            [oval(0, -9, 6, 7), "0,-2 0,16", "-10,2 10,2"],
            [points(f"-14,{y} -7,{y - 6} 0,{y} 7,{y - 6} 14,{y}") for y in (-2, 9)],
            ["-13,-10! -5,-14 0,-4 15,8! -2,6 -7,-8 -13,-10", "-1,6 -1,16 -8,16"],
        )
        chalk = Stuff("#e4d4ac", glow=0.05)
        for y, start in ((-158, -14), (-120, -86), (-82, -104)):
            for x in range(start, 100, 38):
                with clay.at(x, y):
                    clay.engrave(clay.lines(signs[(x // 38 + y // 5) % 4], 2.8), 2, chalk)
        random = np.random.default_rng(3)
        for y in range(-38, 50, 25):
            for x in range(-114, 104, 15):
                with clay.at(x, y, turn=random.choice((0, 0, -90, -45))):
                    clay.engrave(clay.area(points("-5,-9 5,-9 1,-3 0,11 -1,-3")), 2, chalk)
        clay.engrave(clay.lines(cuts, 2), 2, chalk)
        crack(clay, "104,-186 80,-140 96,-96")
    with clay.at(112, 108, turn=11):
        clay.slab("-70,-96! 0,-92 68,-98! 72,0 66,92! -72,96! -67,0", PAPER, 40, 2)
        strokes = [f"{-56 + n % 7},{y + 6} {56 - n * 3 % 8},{y - 6}" for n, y in enumerate(range(-76, 72, 4))]
        clay.coat(clay.lines(strokes, 4, 0.5), CHARCOAL, 0.95)
        clay.coat(clay.lines(runes(-36, -56, 50, 70, 36), 3.4), PAPER)
        clay.tube("-72,96,48,10 68,92,48,10", PAPER)
    rod(clay, "-70,218 -6,206", CHARCOAL, 60, 8)
    light(canvas, clay, 2.4)
    return finish(canvas)
