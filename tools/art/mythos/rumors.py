"""The rumors: close and lamplit."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import DARK, empty
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import oval, sigil
from tools.art.items.settings import planks
from tools.art.learning.figures import cowl, face
from tools.art.learning.props import candle, still_flame
from tools.art.learning.scenery import luminous, smoke
from tools.art.mythos.land import sculpture
from tools.art.relics.display import finish


def overheard(canvas: Canvas) -> Image.Image:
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
    return overheard(canvas)
