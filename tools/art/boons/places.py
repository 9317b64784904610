"""The boons that are seen against the sky."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    JAPAN,
    OAK,
    RED,
    STEEL,
    empty,
    glint,
    grain,
    hoop,
    light,
    polish,
    rod,
)
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval
from tools.art.relics.display import bench, finish


def _wheel(clay: Clay, x: float, y: float, radius: float) -> None:
    clay.slab(oval(x, y, radius), DARK, 44, 1)
    for end in around(x, y, radius - 4, radius - 4, 12):
        clay.wire(points([(x, y), end]), RED, 50, 2.8)
    clay.wire(oval(x, y, radius - 6)[::2], RED, 50, 4)
    clay.wire(oval(x, y, radius)[::2], STEEL, 52, 3.5)
    clay.ball(x, y, 50, radius * 0.22, BRASS)


def _locomotive(clay: Clay) -> None:
    with clay.at(-122, 0):
        clay.lathe("26,-128! 35,-116! 17,-78 14,-44 22,-30!", JAPAN)
        hoop(clay, -118, 33, BRASS)
    with clay.at(-44, 0):
        clay.lathe("2,-88 19,-80 24,-58 24,-44 32,-30!", BRASS, 6)
    with clay.at(18, 0):
        clay.lathe("1,-84 6,-76 6,-62 3,-58 13,-50 15,-30!", BRASS, 6)
    with clay.at(0, 6, turn=-90):
        clay.lathe("2,-172 30,-164 45,-150! 45,-96!", JAPAN)
        clay.lathe("44,-96! 44,70", Stuff("#922c28", gloss=1, rough=0.1))
        for y in (-96, -44, 8, 56):
            hoop(clay, y, 44, BRASS, radius=3)
    rod(clay, "-140,-10 60,-10", BRASS, 48, 2)
    clay.slab(box(-180, -66, -148, -36), BRASS, 20)
    clay.puff(oval(-180, -51, 8, 15), Stuff("#ffe0a0", glow=3), 26)
    clay.slab(box(62, -84, 162, 62), Stuff("#922c28", gloss=0.5), 46, 4)
    clay.slab("48,-82! 54,-96 112,-104 172,-96 178,-82!", JAPAN, 52, 6)
    for x in (74, 116):
        clay.engrave(clay.area(box(x, -68, x + 34, -24)), 4, Stuff("#ffb454", glow=1.1))
        clay.wire(box(x, -68, x + 34, -24), BRASS, 52, 2)
    clay.coat(clay.area(oval(92, -44, 7), box(80, -52, 99, -48), oval(95, -29, 12, 7)), DARK)
    clay.wire(box(76, -8, 148, 42), BRASS, 50, 1.5)
    clay.slab(box(-160, 52, 176, 96), JAPAN, 20)
    clay.slab(box(-172, 48, 180, 58), JAPAN, 56, 3)
    for x in range(4):
        rod(clay, f"{-170 + x * 6},60 {-212 + x * 16},124", RED, 40, 3.5)
    rod(clay, "-212,124 -160,124", RED, 42, 4)
    for x, y, radius in ((-130, 108, 22), (-34, 84, 46), (68, 84, 46), (148, 108, 22)):
        _wheel(clay, x, y, radius)
    clay.slab(box(-150, 60, -96, 88), BRASS, 60, 12)
    rod(clay, "-96,74 -20,102 82,102", STEEL, 68, 4.5)
    for x in (-20, 82):
        clay.ball(x, 102, 70, 7, BRASS)


def _churn(clay: Clay, z: float) -> None:
    clay.lathe("3,-124 20,-120 27,-112! 19,-102 19,-90! 35,-68! 38,0! 24,5", STEEL, z)
    polish(clay, "8,-120 8,-92 15,-66 16,10", width=11)
    for y, wide in ((-112, 25), (-68, 35), (-6, 38)):
        hoop(clay, y, wide, STEEL, z, 3)
    hoop(clay, -40, 36, BRASS, z, 2)
    for _ in clay.mirrored():
        clay.wire("20,-96 38,-98 40,-84 32,-72", STEEL, z, 3)


def _steam(canvas: Canvas) -> None:
    plume = np.zeros(canvas.shape, np.float32)
    for index, (x, y) in enumerate(drawn("130,108 160,72 250,52 380,48 520,70", steps=5)):
        plume = np.maximum(plume, ramp(canvas.distance(x, y), 24 + index * 2.2, 0))
    plume = canvas.warped(plume, canvas.noise(22, 1, 4) * 6, canvas.noise(22, 2, 4) * 7)
    lit = ramp(canvas.warped(plume, 5, 7) - plume, -0.22, 0.16)
    body = ramp(plume, 0.1, 0.3)
    canvas.paint(canvas.everywhere(body), "#9c7482", 0.9)
    canvas.paint(canvas.everywhere(body * lit), "#ffe4c8", 0.9)


def milk_train() -> Image.Image:
    canvas, clay = empty(), bench()
    canvas.gradient({0: "#403858", 120: "#9a6470", 230: "#f0a470", 310: "#ffd898"})
    canvas.glow(-196, 20, 70, "#ffc880", 1.2)
    canvas.rays(60, 276, 170, "#ffd8a0", 0.35, 50)
    canvas.paint(canvas.area("-260,62! -160,44 0,60 180,20 260,34! 260,260! -260,260!"), "#8c5c60")
    canvas.mist(350, 22, "#f0b890", 0.6, 3)
    canvas.paint(canvas.area(box(-260, 116, 260, 260)), "#40291f")
    _steam(canvas)
    clay.slab(box(-260, 124, 260, 216), Stuff("#34241e", rough=2), -8, 1)
    for x, y, size in np.random.default_rng(1).uniform((-256, 140, 2), (256, 212, 5), (420, 3)):
        clay.ball(x, y, -8, size, Stuff("#5c4a42", rough=2))
    for x in range(-250, 260, 36):
        clay.slab(points(f"{x},118 {x + 20},118 {x + 14},142 {x - 10},142"), Stuff("#5c3c28"), 10, 3)
    rod(clay, "-260,121 260,121", STEEL, 30, 4)
    with clay.at(4, -16):
        _locomotive(clay)
    clay.slab(box(-260, 214, 260, 262), Stuff("#70492c"), 70, 3)
    clay.engrave(clay.lines([f"{x},214 {x * 1.25},260" for x in range(-240, 260, 44)], 2), 2)
    for x, y, zoom, z in ((178, 222, 0.98, 90), (22, 224, 0.82, 110), (100, 234, 1.1, 100)):
        with clay.at(x, y, zoom):
            _churn(clay, z)
    light(canvas, clay, 2.4, "#ffc090", 0)
    canvas.glow(-182, -67, 20, "#ffd890", 2)
    return finish(canvas)


def _bell(clay: Clay, z: float) -> None:
    """A bell that hangs from the origin, swung far enough to show its mouth."""
    bronze = Stuff("#b88448", gloss=0.9, metal=0.9, rough=0.3)
    clay.lathe("8,22 42,28 58,52 64,110 78,160 106,196! 108,204!", bronze, z, 0.6)
    polish(clay, "22,26 33,70 42,140 62,196", width=16)
    for y, wide in ((54, 58), (76, 61), (166, 81), (176, 89)):
        arc = oval(0, y, wide, -wide * 0.17, (0, 180))[::3]
        clay.engrave(clay.lines([arc], 4), -3)
    clay.engrave(clay.area(*(oval(x, 56 + x * x / 380, 3.5, 5) for x in range(-48, 49, 12))), 2)
    clay.engrave(clay.area(box(-4, 86, 4, 136), box(-17, 99, 17, 107)), -4, BRASS)
    clay.slab(oval(0, 204, 106, 27), Stuff("#382014", gloss=0), z + 66, 1)
    clay.wire(oval(0, 204, 106, 27), bronze, z + 68, 7)
    rod(clay, "12,186 26,226", JAPAN, z + 74, 5)
    clay.ball(28, 228, z + 78, 16, bronze)
    clay.slab("-70,-20! -36,-34 36,-34 70,-20! 70,18! -70,18!", OAK, z + 36, 5)
    for _ in clay.mirrored():
        clay.slab(box(20, -36, 32, 34), JAPAN, z + 42, 3)
        for y in (-20, 8):
            clay.ball(26, y, z + 45, 4, BRASS)


def _rooftops(canvas: Canvas) -> None:
    random = np.random.default_rng(6)
    canvas.paint(canvas.area("-260,176! -130,150 10,178 150,160 260,170! 260,260! -260,260!"), "#a87470")
    for ground, zoom, colour in ((196, 0.55, "#80545c"), (220, 0.8, "#54363f"), (250, 1.15, "#2a1a20")):
        for x in np.arange(-230, 230, 44 * zoom):
            with canvas.at(
                x + random.uniform(-8, 8), ground + random.uniform(-10, 8), zoom, side=random.choice((-1, 1))
            ):
                peak, ridge = random.uniform(14, 26), random.choice((0, 13))
                house = points(f"-22,90 -22,0 -26,0 {-ridge},{-peak} {ridge},{-peak} 26,0 22,0 22,90")
                canvas.paint(canvas.area(house, box(6, -peak - 7, 11, 0)), colour)
                for left in random.choice((-15, -3, 9), random.integers(3), replace=False):
                    canvas.shine(canvas.area(box(left, 3, left + 5, 11)), "#ffb050", 0.9)
        canvas.mist(ground + 276, 14, "#d09078", 0.12, ground)


def church_bells() -> Image.Image:
    canvas, clay, tower = empty(), bench(), bench()
    canvas.gradient({0: "#383050", 200: "#684868", 380: "#d08464", 480: "#ffc888"})
    canvas.mist(350, 30, "#f0a888", 0.5, 8)
    _rooftops(canvas)
    for _ in tower.mirrored():
        tower.slab(
            "0,-262! 120,-206 196,-90 212,40! 212,262! 262,262! 262,-262!", Stuff("#4c3c38", rough=1.5), -12
        )
        edge = drawn("0,-276 130,-214 210,-94 228,40 228,160 228,290", steps=3)
        for start, end in pairwise(edge):
            run = end - start
            with tower.at(start[0], start[1], turn=np.degrees(np.arctan2(run[1], run[0]))):
                tower.slab(box(1, -26, float(np.hypot(*run)) - 1, 20), Stuff("#8c7262", rough=1.8), 0, 5)
    light(canvas, tower, 1.3, cast=0)
    clay.slab(box(-260, -170, 260, -132), OAK, -70, 5)
    clay.wire(oval(112, -120, 74)[::2], OAK, -56, 6)
    for x, y in around(112, -120, 74, 74, 8):
        rod(clay, f"112,-120 {x},{y}", OAK, -56, 3.5)
    clay.wire("186,-120 186,60 170,260", Stuff("#c8a878", rough=1.5), -50, 4)
    clay.wire("184,110 176,196", RED, -48, 9)
    with clay.at(102, -128, 0.72, -15):
        _bell(clay, -50)
    with clay.at(-14, -140, 1.17, 14):
        _bell(clay, 30)
    grain(clay, OAK, 14)
    light(canvas, clay, 2.5, cast=0)
    glint(canvas, -70, -88)
    return finish(canvas)
