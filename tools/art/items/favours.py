"""The conditions and memberships, each shown by what its giver keeps."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    OAK,
    PAPER,
    RED,
    STEEL,
    empty,
    glint,
    hoop,
    light,
    polish,
    rod,
    room,
    shadow,
)
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import Shape, around, box, drawn, oval, spiral
from tools.art.items.details import CHINA, COPPER, TWINE, cup, rounded_box, smoke, spokes
from tools.art.items.settings import chequered, ledge, planks, woods
from tools.art.relics.display import RUBY, bench, finish, inscription, jewel


def _tent() -> Canvas:
    canvas = empty("#54141c")
    fan = np.arctan2(canvas.x - 256, canvas.y + 170) * 26
    canvas.paint(canvas.everywhere(ramp(np.sin(fan), -0.08, 0.08)), "#9c7858")
    canvas.light *= ((0.6 + 0.4 * np.abs(np.sin(fan))) * (1 + 0.1 * canvas.noise(60, 1, 5, 0.3)))[..., None]
    canvas.paint(canvas.area("0,-250! 90,-60 230,270! -230,270! -90,-60", soft=4), "#140c20")
    canvas.glow(0, 0, 120, "#8048a0", 0.3)
    wire = "-260,-150 -130,-170 0,-240! 130,-170 260,-150"
    canvas.paint(canvas.lines([wire], 2), "#100808")
    for x, y in drawn(wire, steps=3):
        canvas.glow(x, y + 6, 5, "#ffd890", 6)
        canvas.glow(x, y + 6, 20, "#ff9838", 0.3)
    return canvas


def darkes_blessing() -> Image.Image:
    canvas, clay = _tent(), bench()
    skin = Stuff("#cc9870", gloss=0.18, rough=0.25)
    clay.tube("4,120,-14,42 8,260,-14,50", skin)
    clay.slab("-66,-40 -20,-62 30,-58 74,-26 78,50 52,126 0,146 -46,126 -76,60", skin, 0, 34, 0.8, blend=12)
    fingers = (
        (-52, -30, -78, -170, 19),
        (-12, -44, -18, -202, 19.5),
        (28, -40, 44, -186, 18.5),
        (60, -14, 102, -128, 16),
    )
    for x, y, tip_x, tip_y, girth in fingers:
        joints = np.linspace((x, y), (tip_x, tip_y), 7)
        radii = girth * np.array([1.1, 0.95, 0.9, 0.95, 0.8, 0.8, 0.62])
        clay.tube(np.column_stack([joints, np.full(7, 6), radii]), skin, 6)
        creases = [f"{a - 13},{b} {a},{b + 2} {a + 13},{b}" for a, b in joints[[1, 3, 5]]]
        clay.engrave(clay.lines(creases, 1.4, taper=True), 1.5)
    clay.tube("-34,96,4,34 -76,62,6,27 -110,22,8,20 -126,-8,8,17 -146,-28,8,12", skin, 12)
    clay.raise_by(clay.area(oval(6, 24, 30, 40), soft=14), -12)
    lines = [
        "-66,4 -26,34 -12,80 -14,122",
        "-64,-6 0,14 54,50",
        "-30,-26 24,-8 74,-2",
        "-30,134 4,140 40,132",
    ]
    clay.engrave(clay.lines(lines, 2, taper=True), 2)
    for x, y, stone in ((35, -86, RUBY), (-60, -76, Stuff("#7040c0", 2, rough=0, glow=0.3))):
        clay.tube(f"{x - 17},{y},12,5 {x},{y + 2},25,5 {x + 17},{y},12,5", BRASS)
        jewel(clay, x, y, 30, 8, stone, BRASS)
    clay.slab("-48,196! 6,204 60,196! 100,270! -86,270!", Stuff("#5c2c70", 0.4), 30, 30, 0.6)
    for y in (160, 174, 190):
        clay.tube(f"-42,{y - 4},0,5 -24,{y + 3},30,5 6,{y + 6},40,5 36,{y + 3},30,5 54,{y - 4},0,5", BRASS)
    clay.chain("-32,-66 -22,-30 6,-2", BRASS, 38, 5)
    clay.chain("12,-66 14,-30 6,-2", BRASS, 38, 5)
    with clay.at(6, 44):
        for ray in spokes(30, 56, 14):
            clay.wire(ray, BRASS, 38, 7, 1.5)
        clay.slab(oval(0, 0, 38), BRASS, 44, 6)
        clay.engrave(clay.area("-30,0! 0,-18 30,0! 0,18"), 2, CHINA)
        clay.ball(0, 0, 44, 14, Stuff("#3868c8", 2, rough=0, glow=0.4))
        clay.coat(clay.area(oval(0, 0, 6)), DARK)
    light(canvas, clay, 2.3, "#d0a0ff")
    canvas.rays(262, 300, 60, "#ffd080", 0.3, 50)
    canvas.motes(0, 20, 100, 90, "#ffd080", 26)
    glint(canvas, -18, 20)
    return finish(canvas)


def cooks_gratitude() -> Image.Image:
    canvas, clay = chequered("#c49468", "#64382c", 44), bench()
    ledge(canvas, -44, planks("#a04030", 5))
    canvas.paint(canvas.area(box(-260, 216, 260, 260)), "#180c0a")
    shadow(canvas, -30, 160, 170, 34)
    rod(clay, "-270,220 270,220", STEEL, 0, 9)
    with clay.at(84, 14, 1.12):
        cup(clay, -70, RED)
    crust = Stuff("#e0a050", gloss=0.3, rough=0.9)
    with clay.at(-40, 84):
        clay.slab("-160,0! 160,0! 136,66 70,94 0,100 -70,94 -136,66", STEEL, 10, 24)
        clay.engrave(
            clay.lines([f"{x},20 {x * 0.9},{100 - x * x / 560}" for x in range(-140, 141, 14)], 2), 2
        )
        clay.puff(oval(0, -8, 152, 68), Stuff("#84121c", 1.6, rough=2), 34, 0.25)
        for slant in (-1, 1):
            for offset in np.linspace(-0.72, 0.72, 5):
                t = np.linspace(-1, 1, 24) * (1 - offset**2) ** 0.5
                x, y = (t + offset) * 0.707 * slant, (t - offset) * 0.707
                dome = 1 - x * x - y * y
                z = 40 + dome * 14 + slant * 2 * np.sin(t * 8.7 + offset * 8.7)
                strip = np.column_stack([x * 150, y * 64 - 6 - dome * 16, z, np.full(24, 8.5)])
                clay.tube(strip, crust)
        for x, y in around(0, -4, 154, 68, 38):
            clay.tube(f"{x * 0.95 - 3},{y * 0.92},46,10 {x * 1.03 + 3},{y * 1.05},44,11", crust, 2)
    clay.coat(clay.everywhere(ramp(clay.noise(22, 3), 0, 1.6) * (clay.z > 108)), Stuff("#94501c"), 0.6)
    with clay.at(164, 140, turn=24):
        clay.slab("-12,-40! 12,-40! 4,-14 8,66 0,72 -8,66 -4,-14", STEEL, 20, 4)
        for x in (-10, -3.3, 3.3, 10):
            rod(clay, f"{x},-38 {x},-72", STEEL, 21, 2.4, 1.4)
    light(canvas, clay, 2.5, cast=0.35)
    steam: list[Shape] = [
        f"{x},{y} {x - 16},{y - 50} {x + 14},{y - 110} {x - 8},{y - 190}"
        for x, y in ((-110, 30), (-54, 14), (0, 26), (84, -78))
    ]
    smoke(canvas, steam, "#f4e4d0", 16, 0.6)
    return finish(canvas)


def coded_messages() -> Image.Image:
    canvas, clay = chequered("#94785c", "#581c20", 34, 0.3), bench()
    for x, y, turn, z in ((-106, -100, -16, -40), (110, 130, 14, -30)):
        with clay.at(x, y, turn=turn):
            clay.slab(points("-92,-84 0,-76 0,88 -92,80"), PAPER, z, 2, lean=(-0.2, 0))
            clay.slab(points("0,-76 90,-86 90,78 0,88"), PAPER, z, 2, lean=(0.2, 0))
            inscription(clay, [(a, b) for a in range(-72, 80, 21) for b in range(-56, 70, 24)], 7, INK)
            clay.coat(clay.lines([oval(54, 40, 26, 14), "-80,-44 -10,-42"], 2.2), RED)
    with clay.at(98, -84, 1.0):
        cup(clay, 0, Stuff("#38508c"))
    with clay.at(-42, 44):
        for radius, stuff, z, count in ((138, BRASS, 10, 22), (100, CHINA, 22, 16), (62, COPPER, 32, 0)):
            clay.slab(oval(0, 0, radius), stuff, z, 4)
            clay.wire(oval(0, 0, radius - 1)[::2], BRASS, z + 3, 3.5)
            if count:
                inscription(clay, around(0, 0, radius - 19, radius - 19, count), 9.5, INK)
                with clay.at(0, 0, turn=180 / count):
                    clay.engrave(clay.lines(spokes(radius - 37, radius - 4, count), 1.5), 1)
        clay.engrave(clay.lines([spiral(x, y, 13, 2) for x, y in around(0, 0, 40, 40, 7)], 1.8), 1)
        with clay.at(0, 0, turn=33):
            clay.slab(points("0,-104 12,-60 7,30 -7,30 -12,-60"), JAPAN, 42, 4)
        clay.ball(0, 0, 42, 15, BRASS)
    with clay.at(-140, 196, turn=12):
        clay.slab(box(-58, -32, 58, 34), PAPER, 40, 2)
        clay.engrave(clay.lines([points("-58,-32 0,8 58,-32")], 1.6), 2)
        clay.puff(oval(0, 6, 14), RED, 43, 0.4)
    light(canvas, clay, 2.4)
    smoke(canvas, ["98,-170 84,-200 110,-228 94,-270"], "#f4e4d0", 14)
    return finish(canvas)


def _tome(clay: Clay, wide: float, tall: float, colour: str, z: float) -> None:
    """A book that lies with its spine towards us."""
    hide, gilt = Stuff(colour, gloss=0.35, rough=0.8), Stuff("#e0b060", 0.6, 0.4)
    clay.slab(
        points([(wide, -tall), (wide + 44, -tall - 34), (wide + 44, tall - 36), (wide, tall)]),
        PAPER,
        z - 14,
        2,
        lean=(-0.4, 0),
    )
    clay.engrave(clay.lines([f"{wide},{y} {wide + 44},{y - 35}" for y in np.arange(6 - tall, tall, 5)], 1), 1)
    rod(clay, f"{wide},{tall - 3} {wide + 48},{tall - 38}", hide, z - 4, 5)
    clay.slab(
        points([(-wide, -tall + 4), (50 - wide, -tall - 38), (wide + 52, -tall - 38), (wide, -tall + 4)]),
        hide,
        z - 14,
        4,
        lean=(0, 0.5),
    )
    clay.slab(rounded_box(-wide, -tall, wide + 4, tall, 9), hide, z, 26, 0.7)
    for share in (-0.82, -0.52, 0.52, 0.82):
        x = share * wide
        clay.tube(f"{x},{3 - tall},{z + 4},5 {x - 4},0,{z + 18},6 {x},{tall - 3},{z + 4},5", hide)
        clay.coat(
            clay.lines([f"{x + n},{5 - tall} {x + n - 4},0 {x + n},{tall - 5}" for n in (-9, 9)], 1.8), gilt
        )
    clay.coat(clay.lines([box(-wide * 0.4, 12 - tall, wide * 0.38, tall - 12)], 1.8), gilt)
    inscription(clay, [(x, 0) for x in (-36, -12, 12, 36)], 10, gilt)


def rare_books() -> Image.Image:
    canvas, clay = room("#8c6848", 43, 130), bench()
    shadow(canvas, 0, 192, 196, 22)
    for x, y, turn, wide, tall, colour, z in (
        (-22, 150, 0, 162, 44, "#7c4a2a", 0),
        (-34, 66, -2, 146, 38, "#3c4878", 16),
        (-14, -10, 2, 142, 36, "#8c2a28", 32),
        (-30, -82, -4, 126, 33, "#5c3c60", 48),
    ):
        with clay.at(x, y, turn=turn):
            _tome(clay, wide, tall, colour, z)
    iron = Stuff("#9c9ca8", 0.8, 0.8, 0.5)
    for path in (
        "-84,-150 -118,-104 -80,-20 -16,40",
        "108,-160 80,-112 44,-20 -16,40",
        "-16,40 -110,110 -160,204",
        "-16,40 70,110 120,196 190,212 270,190",
    ):
        clay.chain(path, iron, 78, 15)
    with clay.at(-16, 78, turn=5):
        clay.wire("-24,0 -24,-34 0,-52 24,-34 24,0", STEEL, 92, 7)
        clay.slab("-42,-14! 42,-14! 44,26 0,64! -44,26", BRASS, 98, 10)
        clay.engrave(clay.area(oval(0, 12, 9), points("-3,14 3,14 7,38 -7,38")), 4, DARK)
        for x in (-30, 30):
            clay.ball(x, -2, 106, 4, STEEL)
    light(canvas, clay, 2.6)
    return finish(canvas)


def _jug(clay: Clay, z: float) -> None:
    brown = Stuff("#6c3c1c", gloss=1, rough=0.1)
    clay.wire("10,-98 36,-100 42,-80 32,-66", brown, z, 5.5)
    clay.lathe("8,-124! 7,-106!", TWINE, z)
    clay.lathe("13,-110! 11,-94 32,-80 42,-62!", brown, z)
    clay.lathe("42,-64! 43,-30 41,0! 22,6", Stuff("#d4bc90", 0.6), z)
    clay.coat(clay.lines([f"-41,{y} 0,{y + 5} 41,{y}" for y in (-46, -38, -16)], 2.6), Stuff("#38446c"))


def sheldon_gang() -> Image.Image:
    canvas, clay = woods(44), bench()
    canvas.glow(-70, 170, 60, "#ff8030", 0.5, 2.4)
    smoke(canvas, ["-130,40 -170,-40 -140,-130 -190,-240"], "#a098a8", 36)
    shadow(canvas, 110, 168, 70, 12)
    shadow(canvas, -88, 178, 116, 12)
    with clay.at(-70, 0):
        clay.lathe("3,-160 18,-154 36,-122 26,-94! 30,-80! 72,-54 90,0 88,56 74,92!", COPPER)
        polish(clay, "34,-70 54,-10 50,84", width=18)
        for y, wide in ((-84, 29), (-14, 88), (60, 87)):
            hoop(clay, y, wide, BRASS, 0, 3.5)
        for x in range(-75, 76, 15):
            clay.ball(x, 4 - x * x / 900, (89**2 - x * x) ** 0.5, 3, BRASS)
        clay.weather(Stuff("#4c2c20"), 30, 0.4)
        clay.slab(oval(-14, -44, 17), BRASS, 76, 4)
        clay.coat(clay.area(oval(-14, -44, 12)), CHINA)
        clay.coat(clay.lines(["-14,-44 -6,-52"], 2), RED)
        clay.slab(box(-70, 88, 70, 172), Stuff("#401408", glow=1), 30, 2)
        for row, y in enumerate((160, 130, 100)):
            for x in (-84, -48, 48, 84) if row < 2 else (-78, -39, 0, 39, 78):
                clay.puff(oval(x + row % 2 * 5, y, 23, 17), Stuff("#847468", rough=2), 70, 0.7)
        rod(clay, "-30,172 22,152", OAK, 60, 7)
        rod(clay, "30,174 -16,154", OAK, 66, 7)
    clay.wire("-66,-146 -20,-164 60,-140 120,-108", COPPER, 0, 9, 5.5)
    t = np.linspace(0, 1, 130)
    angle = t * 4.5 * 2 * np.pi
    clay.tube(
        np.column_stack(
            [
                120 + 38 * np.sin(angle),
                -98 + t * 116 - 10 * np.cos(angle),
                -24 * np.cos(angle),
                np.full(130, 5.5),
            ]
        ),
        COPPER,
    )
    with clay.at(120, 0):
        clay.lathe("50,26! 60,90 50,160! 24,167", OAK)
        clay.engrave(clay.lines([f"{x},26 {x * 1.2},90 {x},166" for x in range(-40, 41, 16)], 2), 2)
        for y, wide in ((32, 52), (66, 58), (132, 56)):
            hoop(clay, y, wide, JAPAN)
    for x, y, zoom in ((150, 208, 0.86), (62, 220, 1)):
        shadow(canvas, x, y, 44, 8)
        with clay.at(x, y, zoom):
            _jug(clay, 84)
    for x, y in np.random.default_rng(2).uniform((-250, 186), (250, 250), (26, 2)):
        blades = [
            f"{x},{y} {x + lean * 0.3},{y - 14} {x + lean},{y - 28 + abs(lean) * 0.6}"
            for lean in (-16, -6, 3, 14)
        ]
        canvas.paint(canvas.lines(blades, 2.2, taper=True), "#80603c" if x < 0 else "#140e10")
    light(canvas, clay, 2.0, cast=0)
    canvas.flame(
        "-98,162! -92,130 -80,142 -70,108! -58,138 -48,126 -42,162!", "#ff7020", "#ffd880", 1, 3, 1.6
    )
    canvas.glow(-70, 146, 30, "#ff8830", 0.9)
    canvas.motes(-80, 110, 50, 36, "#ffa040", 14)
    return finish(canvas)
