"""The Dunwich Horror's combat cards that show its sculpture."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, OAK, rod
from tools.art.common.colour import linear
from tools.art.common.curves import points, spline
from tools.art.common.fields import Field, bell, blur, ramp, resized, sample
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import around, oval
from tools.art.learning.scenery import MIDDLE, bolt, luminous, place, smoke, vortex
from tools.art.mythos.encounters import storm
from tools.art.mythos.land import grass, ridge, scatter, sculpture, streaks
from tools.art.mythos.props import STRIDING, menhirs, person
from tools.art.relics.display import finish
from tools.art.scenes import whateley
from tools.art.story.cast import Dress

SCULPTURE_SIDE = 1024


def _glimpse(canvas: Canvas, x: float, y: float, zoom: float, turn: float = 0) -> Field:
    """The Horror as a layer, with this point of its sculpture in the middle of the card."""
    side = round(SCULPTURE_SIDE * zoom)
    sprite = resized(whateley.body(), (side, side)).clip(0)
    across, down = canvas.x - MIDDLE, canvas.y - MIDDLE
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    return sample(
        sprite, x * zoom + across * cos + down * sin, y * zoom + down * cos - across * sin, "constant"
    )


def _exposed(layer: Field, gain: float) -> Field:
    return np.dstack([layer[..., :3] * gain, layer[..., 3].clip(0, 1)])


def unseen_bulk() -> Image.Image:
    canvas = storm(61)
    canvas.glow(0, -60, 170, "#c0e0b0", 0.9)
    ridge(canvas, "-260,50 -120,24 60,50 260,24", "#284038", trees=60)
    ridge(canvas, "-260,96 0,88 260,100", "#586038")
    grass(canvas, 96, 200, 30, "#283018", "#808850")
    canvas.paint(canvas.area(oval(14, 136, 200, 40), soft=9), "#14180c", 0.95)
    flattened = []
    for turn, reach in scatter(420, (0, 0.15), (2 * np.pi, 1)):
        angles, reaches = turn + np.array([0, 0.06, 0.2]), reach + np.array([0, 0.1, 0.18])
        flattened.append(
            spline(
                np.column_stack([14 + 180 * reaches * np.cos(angles), 136 + 38 * reaches * np.sin(angles)])
            )
        )
    canvas.paint(canvas.lines(flattened, 1.5, taper=True), "#a8a868", 0.6)
    # Only the rain shows it, running over every rope like water over glass.
    horror = _glimpse(canvas, 505, 350, 0.5)
    body, relief = horror[..., 3], blur(horror[..., :3].mean(2).clip(0, 0.25) ** 0.5, 0.8)
    lens = blur(body, 9) * body
    canvas.light = canvas.warped(canvas.light, relief * 40, lens * 26) * (1 - 0.62 * body)[..., None]
    wet = ramp(np.hypot(*np.gradient(relief)), 0.03, 0.16) * 0.22 + bell(blur(body, 1), 0.5, 0.25) * 0.6
    canvas.shine(canvas.everywhere(wet * ramp(canvas.y, 440, 240)), "#b0f0d8", 0.5)
    streaks(canvas, 170, (-10, 44), 1, "#b0d0c0", 0.3)
    with sculpture(canvas, ELDRITCH) as clay, clay.at(-104, 250, 0.95):
        person(clay, 0, 0, 1, Dress("#786048", "fedora"), "-8,-124 18,-152 30,-140 42,-170", STRIDING, 1)
        rod(clay, "6,-146 44,-173", OAK, 14, 4, 2.4)
        rod(clay, "20,-158 84,-203", DARK, 16, 1.8)
    canvas.glow(-18, 52, 10, "#ffc060", 4)
    grass(canvas, 226, 276, 44, "#141c0c", "#586030")
    return finish(canvas)


def half_a_face() -> Image.Image:
    canvas = storm(65)
    canvas.glow(0, -90, 150, "#70c098", 0.5)
    place(canvas, _exposed(_glimpse(canvas, 512, 186, 1.5, -7), 0.8))
    return finish(canvas)


def calling_home() -> Image.Image:
    canvas = storm(71)
    vortex(canvas, 0, -160, 130, "#b090ff", 1.6, 2)
    canvas.glow(0, -160, 30, "#ffffff", 2, 2)
    canvas.shine(canvas.area(points("-6,40 6,40 44,-160 -44,-160"), soft=7), ELDRITCH, 0.5)
    canvas.shine(
        canvas.lines([oval(0, 30, n, n, (236, 304)) for n in range(80, 170, 22)], 4, 1, taper=True),
        ELDRITCH,
        0.8,
    )
    luminous(
        canvas,
        [bolt("-70,-160 -170,-70 -200,150", 2, 9), bolt("76,-160 160,-90 206,140", 5, 9)],
        2,
        "#d0c0ff",
    )
    canvas.glow(0, 90, 110, "#90d0a8", 0.6, 1.6)
    ridge(canvas, "-260,180 -130,160 100,170 260,156", "#284038", trees=18)
    ridge(canvas, "-260,260 -150,196 0,172 150,196 260,260", "#182018", ELDRITCH)
    place(canvas, _exposed(_glimpse(canvas, 505, 116, 0.38), 0.75))
    with sculpture(canvas, ELDRITCH, "#d0d8ff", 0.9) as clay:
        menhirs(clay, 0, 240, 1.3)
    return finish(canvas)


def made_visible() -> Image.Image:
    canvas = storm(73)
    canvas.glow(-40, -40, 150, "#a0d8b0", 0.35)
    ridge(canvas, "-260,110 -100,96 100,110 260,90", "#284038", trees=30)
    ridge(canvas, "-260,160 0,146 260,160", "#404828")
    dusted = 0.12 + 0.88 * ramp(canvas.x - canvas.y * 0.2 + canvas.noise(30, 4, 5) * 16, 340, 280)
    horror = _glimpse(canvas, 490, 350, 0.68)
    horror[..., :3] *= linear("#fff0c8", 1.25)
    place(canvas, horror, dusted)
    for seed, (x, y) in enumerate(around(0, 40, 70, 60, 5)):
        smoke(canvas, f"-80,166 {x * 0.5 - 40},{y * 0.5 + 86} {x},{y}", 16, "#f0dc98", 0.22, seed)
    canvas.motes(-30, 70, 60, 60, "#ffe8a0", 200, 1)
    with sculpture(canvas, "#ffe8a0") as clay, clay.at(-134, 256, 0.66):
        person(clay, 0, 0, 1, Dress("#585868", "bowler"), "-6,-116 22,-112 30,-122 52,-124", STRIDING, 1)
        rod(clay, "10,-108 62,-128", BRASS, 14, 6)
        rod(clay, "62,-128 88,-139", BRASS, 14, 2.4)
    return finish(canvas)
