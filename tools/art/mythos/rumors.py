"""The rumors: close and lamplit."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, JAPAN, OAK, STEEL, empty, hoop, rod, room, shadow
from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval, sigil
from tools.art.items.settings import planks
from tools.art.learning.figures import FIST, LINEN, OPEN, cowl, face, hand, sleeve
from tools.art.learning.props import STONE, candle, masonry, still_flame
from tools.art.learning.scenery import luminous, sky, smoke
from tools.art.mythos.land import eyes, sculpture
from tools.art.mythos.props import TIMBER, window
from tools.art.relics.display import finish
from tools.art.story.brushes import mask
from tools.art.story.people import folds
from tools.art.story.props import lantern, oil_lamp


def _overheard(canvas: Canvas) -> Image.Image:
    """The edges fall away into a dull red."""
    edge = ramp(canvas.distance(256, 256), 170, 320)
    canvas.paint(canvas.everywhere(edge), "#2c080c", 0.92)
    return finish(canvas)


def long_chant() -> Image.Image:
    canvas = empty("#03100c")
    canvas.glow(0, -70, 80, ELDRITCH, 0.6)
    with sculpture(canvas, "#30b880", strength=1.8) as clay:
        for x, y, zoom in ((-92, -50, 0.72), (94, -50, 0.72), (0, -10, 1.15)):
            with clay.at(x, y, zoom, x * -0.1):
                clay.puff(oval(0, 160, 92, 120), Stuff("#601820"), zoom * 60 - 60, 0.4)
                cowl(clay, zoom * 60)
                with clay.at(0, 14, 0.33):
                    face(clay, Stuff("#a8b098"), zoom * 180 + 30, DARK, 26)
                clay.coat(clay.area("0,-44! 24,-20 30,6! 0,14 -30,6! -24,-20", soft=3), DARK)
    marks = [
        stroke
        for n, (x, y) in enumerate(oval(0, -30, 110, 116, (222, 318))[::12])
        for stroke in sigil(x, y, 11, n)
    ]
    luminous(canvas, marks, 1.5, ELDRITCH, 0.7)
    # The floorboards are broken off, each at its own length, round the hole.
    floor = planks("#b88450", 0, upright=True)
    splinters = canvas.noise(60, 4, 3, 0.08) * 11 + np.sin(np.floor(canvas.x / 46) * 2.4) * 14
    reach = 150 * np.sqrt((1 - ((canvas.x - 256) / 158) ** 2).clip(0))
    hole = ramp(np.abs(canvas.y - 226) - splinters - reach, 1, -1) * (reach > 0)
    canvas.light *= canvas.warped(canvas.blur(hole, 9), 0, -10)[..., None]
    canvas.paint(canvas.everywhere(1 - hole), floor.light)
    canvas.shine(canvas.everywhere((1 - hole) * canvas.blur(hole, 2)), ELDRITCH, 0.7)
    with sculpture(canvas, "#30b880") as clay:
        for n, x in enumerate(range(-144, 145, 48)):
            with clay.at(x, 206 - abs(x) * 0.2, 0.62):
                candle(clay, 120 if n == 3 else 34 + n * 11 % 26, 30)
    for n, x in enumerate((-144, -96, -48, 48, 96, 144)):
        smoke(
            canvas, f"{x},{172 - abs(x) * 0.2} {x - 6},{140 - abs(x) * 0.2} {x + 6},80", 5, "#c0c0c0", 0.5, n
        )
    with canvas.at(0, 128, 0.8):
        still_flame(canvas)
    canvas.glow(0, 150, 80, "#ffa848", 0.25)
    return _overheard(canvas)


def sweet_water() -> Image.Image:
    canvas = sky("#181018", "#483028", "#805030", 59)
    canvas.glow(-96, -110, 90, "#ffa848", 0.6)
    water = Stuff("#30c890", gloss=1.5, rough=0, glow=0.3)
    with sculpture(canvas, ELDRITCH, strength=2.3) as clay:
        for x in (-150, 150):
            clay.slab(box(x - 13, -260, x + 13, 130), TIMBER, -40, 4)
        rod(clay, "-170,-180 170,-180", TIMBER, -20, 17)
        rope = Stuff("#c8a878", rough=1.2)
        for x in range(-40, 41, 9):
            rod(clay, f"{x},-196 {x + 3},-164", rope, -4, 5)
        rod(clay, "0,-166 0,-110", rope, 0, 4)
        clay.slab(oval(0, 130, 190, 46), STONE, -30, 8)
        clay.engrave(clay.area(oval(0, 128, 152, 29)), 6, water)
        clay.coat(clay.lines([oval(0, 130, n, n * 0.18) for n in (40, 76, 114)], 2), Stuff("#084030"), 0.7)
        masonry(clay, (-190, 166, 190, 270), 34, STONE, -10)
        clay.wire(oval(0, -36, 62, 76, (180, 360))[::3], JAPAN, 20, 3.5)
        clay.lathe("64,-36! 60,20 50,68! 20,74", OAK, 0, 0.7)
        clay.engrave(clay.lines([f"{x},-30 {x * 0.8},72" for x in range(-48, 49, 19)], 1.8), 2)
        for y, wide in ((-6, 62), (48, 55)):
            hoop(clay, y, wide, JAPAN, -10, 4.5)
        clay.slab(oval(0, -36, 62, 17), water, 48, 1)
        clay.wire(oval(0, -36, 63, 17), OAK, 50, 4)
        for x, end in ((-34, 44), (8, 126), (38, 70)):
            clay.tube(f"{x},-22,56,6 {x},10,58,2.6 {x},{end - 10},58,1.6 {x},{end},58,4", water)
        with clay.at(-104, -166, 3.4):
            lantern(clay, 3)
        for side in clay.mirrored():
            with clay.at(156, 124 + side * 14, 0.56, -52, -1):
                hand(clay, OPEN if side < 0 else FIST, Stuff("#b0b090"), 110)
                sleeve(clay, z=110)
                if side > 0:
                    with clay.at(6, -130, turn=-52):
                        clay.lathe("40,-50! 34,34! 10,40", STEEL, 100, 0.6)
                        clay.slab(oval(0, -50, 38, 11), water, 128, 1)
    for x, y, wide, tall in ((0, 128, 110, 24), (0, -36, 56, 13)):
        surface = mask(canvas, canvas.area(oval(x, y, wide, tall), soft=3))
        canvas.shine(canvas.everywhere(surface * bell(canvas.noise(9, 3, 2, 4), 0, 0.3)), "#b0ffe0", 0.5)
    canvas.glow(0, -40, 40, ELDRITCH, 0.4, 1.6)
    canvas.motes(0, -60, 40, 30, ELDRITCH, 24)
    return _overheard(canvas)


def _bed(clay: Clay, quilt: str) -> None:
    """Seen from its foot, which stands on the origin."""
    iron = Stuff("#b89050", 0.8, 0.7)
    clay.wire("-58,-90! -58,-210 -40,-232 0,-240 40,-232 58,-210 58,-90", iron, -30, 4.5)
    for x in range(-38, 39, 19):
        rod(clay, f"{x},-232 {x},-140", iron, -32, 2.2)
    clay.slab("-60,-164! 60,-164! 80,-110! -80,-110!", LINEN, -20, 6)
    clay.slab("-44,-186! 0,-182 44,-186! 50,-146! 0,-144 -50,-146!", Stuff("#fff4e0"), -10, 18, 0.7)
    clay.slab(
        "-72,-126! 72,-126! 104,-60 104,-14! 0,-10 -104,-14! -104,-60", Stuff(quilt, gloss=0), 0, 16, 0.7
    )
    checks = [f"{x * 0.7},-122 {x},-62 {x},-12" for x in range(-75, 76, 30)] + [
        f"-104,{y} 104,{y}" for y in (-100, -80, -56, -30)
    ]
    clay.engrave(clay.lines(checks, 1.8), 2, Stuff("#d8b888"))
    clay.slab("-72,-134! 72,-134! 80,-114! -80,-114!", LINEN, 14, 4)
    for x in (-104, 104):
        rod(clay, f"{x},6 {x},-84", iron, 24, 5)
        clay.ball(x, -90, 24, 9, iron)
    rod(clay, "-104,-24 104,-24", iron, 24, 3.5)


def empty_beds() -> Image.Image:
    canvas = room("#a87850", 6, 70)
    for x, y, zoom in ((-170, 120, 0.72), (170, 120, 0.72), (0, 196, 1.2)):
        shadow(canvas, x - 14, y, 116 * zoom)
    with sculpture(canvas, strength=2.2) as clay:
        clay.slab(box(-46, -226, 46, -112), TIMBER, -60, 2)
        window(clay, 0, -168, 42, 54, Stuff("#304878", glow=0.5))
        for side in clay.mirrored():
            clay.slab("30,-232! 70,-232! 74,-170 96,-104! 56,-110! 50,-170", LINEN, -50, 8)
            folds(clay, ["44,-230 56,-170 66,-112", "60,-230 66,-170 84,-110"], 5)
            with clay.at(170, 120, 0.72):
                _bed(clay, "#486078" if side < 0 else "#687048")
        with clay.at(0, 196, 1.2):
            _bed(clay, "#983830")
        plush = Stuff("#b07c40", gloss=0, rough=1.6)
        with clay.at(8, 26, 1.15, 10):
            clay.ball(0, 14, 24, 20, plush)
            clay.ball(0, -16, 32, 17, plush)
            clay.ball(0, -11, 44, 7, LINEN)
            for _ in clay.mirrored():
                clay.ball(14, -30, 30, 7, plush)
                clay.wire("14,4 28,18", plush, 34, 7)
                clay.wire("10,28 24,38", plush, 38, 8)
                clay.coat(clay.area(oval(7, -20, 2.2), oval(0, -13, 3)), DARK)
        clay.slab(box(-156, -92, -84, -84), TIMBER, -30, 2)
        with clay.at(-120, -92, 2):
            oil_lamp(clay)
    canvas.glow(-120, -154, 40, "#ffa848", 0.8)
    eyes(canvas, 0, -192, 11, ELDRITCH)
    return _overheard(canvas)
