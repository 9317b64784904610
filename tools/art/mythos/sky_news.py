"""The headline about what a whole town sees in its sleep."""

from PIL import Image

from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import oval
from tools.art.learning.scenery import sky, smoke, town
from tools.art.mythos.land import (
    billow,
    sculpture,
    stars,
)
from tools.art.mythos.press import engraved
from tools.art.scars.anatomy import eye


def one_dream() -> Image.Image:
    canvas = sky("#181818", "#606060", "#909090", 2)
    stars(canvas, 100)
    for n, x in enumerate(range(-210, 211, 60)):
        smoke(canvas, f"{x},150 {x * 0.95 + 12},100 {x * 0.62 - 8},50 {x * 0.45},-20", 11, "#ffffff", 0.8, n)
    billow(
        canvas,
        "-160,-70 -100,-150 0,-176 100,-150 160,-70 100,0 0,16 -100,0 -160,-70",
        46,
        46,
        "#888480",
        "#ffffff",
    )
    canvas.paint(canvas.area(oval(0, -78, 150, 80), soft=10), "#484848")
    with sculpture(canvas, "#ffffff") as clay, clay.at(0, -76, 1.36):
        eye(clay, Stuff("#b0a8a0"), "#20e090", gaze=(0, 6))
    town(canvas, 176, 0.9, "#383838", 4, "#e0e0e0")
    town(canvas, 246, 1.3, "#181818", 9, "#e0e0e0")
    return engraved(canvas)
