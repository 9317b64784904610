"""The opening beyond: a roped party follows the Surveyor's chain through a tear in a hayfield."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.curves import points, spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import box, oval
from tools.art.scenes import figures, sky
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import props
from tools.art.story.brushes import below, finished, grain, mask, sculpted, tint
from tools.art.story.cast import Dress, Pose, figure

GATE, WIDE, TALL = (1240, 345), 175, 290
HEMP = Stuff("#d8a860", rough=1.5, glow=0.14)
# The place, size, pose and dress of each climber, from the leader back.
PARTY = (
    (
        (1225, 578),
        1.3,
        Pose(
            "16,-164 10,-151 0,-92",
            "-16,-122 -28,-100 40,-150 62,-170",
            "-12,-48 -30,-4 26,-66 24,-20",
            0.9,
            0.6,
        ),
        Dress("#77654a", "fedora"),
    ),
    (
        (1030, 604),
        1.42,
        Pose("28,-155 20,-143 -2,-88", "8,-106 30,-92 46,-122 70,-122", "-16,-46 -44,-4 24,-52 26,0", 0.7, 1),
        Dress("#84443c", "cloche", 1.15, build=0.9),
    ),
    (
        (820, 626),
        1.62,
        Pose("-10,-164 -11,-150 -2,-88", "2,-112 28,-98 18,-120 44,-98", "-6,-45 -26,0 22,-50 40,0", 0.75, 1),
        Dress("#4a5658", "cap", 0.4, build=1.2),
    ),
    (
        (590, 650),
        1.74,
        Pose(
            "2,-166 4,-152 0,-92",
            "-32,-134 -54,-146 26,-116 40,-100",
            "-12,-48 -26,0 14,-49 16,0",
            0.95,
            -1,
            True,
        ),
        Dress("#6a6058", "bowler", hair="#98948c"),
    ),
)


def _rip() -> Field:
    """The edge of the hole, clockwise from the ground."""
    corners = points(
        "-150,270 -196,150 -160,60 -182,-40 -120,-120 -96,-210 -20,-262 22,-312 66,-226 140,-170 146,-70 196,10 168,120 190,200 140,270"
    )
    line = np.vstack([np.linspace(a, b, 12, endpoint=False) for a, b in pairwise(corners)])
    rag = np.repeat(np.random.default_rng(1).normal(0, 4.5, line.shape), 2, 0)[: len(line)]
    return np.asarray(line + rag + GATE)


def _gate(canvas: Canvas) -> None:
    across, down = (canvas.x - GATE[0]) / WIDE, (canvas.y - GATE[1]) / TALL
    away, angle = np.hypot(across, down) + 1e-3, np.arctan2(down, across)
    swirl = grain(angle / np.pi * 256 + np.log(away) * 110, np.log(away) * 60, 4, 2.1)
    depths = tint(ramp(swirl, -0.6, 1.8) * (0.08 + 0.7 * bell(away, 0.3, 0.5)) + 0.012, "#30c898", 0.9)
    depths += tint(bell(away, 0, 0.42) * (1 + 0.25 * swirl), "#b0ffd4", 0.8)
    hole = _rip()
    cover(canvas.light, depths, mask(canvas, canvas.area(hole)))
    # The sky peels back from the hole, and is paper on its other side.
    random, paper = np.random.default_rng(4), Stuff("#d8cca8", rough=0.8, gloss=0)
    lamps = [Lamp((-0.4, -0.3, 0.6), "#e8f0d0", 1.3, shadows=True)]
    with sculpted(canvas, (920, 0, 1560, 640), lamps, "#405058") as clay:
        for start in range(0, len(hole) - 12, 12):
            root = hole[start : start + 25]
            middle = root[len(root) // 2]
            out = (middle - GATE) / np.hypot(*(middle - GATE))
            tip = (
                middle + out * random.uniform(62, 125) * (1 + min(out[1], 0) * 0.7) + random.normal(0, 18, 2)
            )
            edge = spline([root[-1], (root[-5] + tip) / 2, tip, tip, (root[3] + tip) / 2 + out * 9, root[0]])
            flap = np.vstack([root, edge + random.normal(0, 0.9, edge.shape)])
            clay.slab(flap, paper, random.uniform(0, 14), 9, 0.6, (out[0] * 0.5, out[1] * 0.5))
        rules = [box(x, -9, x + 26, 700) for x in range(950, 1530, 52)]
        clay.coat(
            clay.lines(rules + [box(0, y, 1900, y + 26) for y in range(0, 640, 52)], 0.9),
            Stuff("#584830"),
            0.6,
        )
        clay.coat(clay.lines([hole], 9, 4), Stuff(ELDRITCH, glow=1.8))
    canvas.rays(*GATE, 230, ELDRITCH, 0.1)


def _lit(canvas: Canvas) -> Field:
    return linear("#484c50") + tint(np.exp(-canvas.distance(GATE[0] - 60, 600, 3.6) / 75), "#98f0b0", 1.1)


def _grass(canvas: Canvas, top: float, bottom: float, count: int, light: Field) -> None:
    """Every blade leans towards the gate."""
    random = np.random.default_rng(count)
    for shade in (0.15, 0.5, 1.3):
        blades = []
        for x, y, size in random.uniform((0, top, 0.4), (WIDTH, bottom, 1), (count, 3)):
            tall = (y - 470) * 0.17 * size
            lean = (np.tanh((GATE[0] - x) / 200) * 0.6 + random.normal(0, 0.25)) * tall
            knee = np.array([x + lean * 0.3, y - tall * 0.6])
            blades.append(
                np.array(
                    [
                        (x, y),
                        knee,
                        (x + lean, y - tall),
                        knee + np.array([tall * 0.05, 0]),
                        (x + tall * 0.07, y),
                    ]
                )
            )
        patch = canvas.area(*blades)
        canvas.paint(patch, light[patch.window] * linear("#d8d0a0", shade))


def _chain(clay: Clay) -> None:
    """Gunter's chain: long links, small rings and a brass tally at every few."""
    steel = Stuff("#d0dcd8", gloss=0.9, metal=0.4, glow=0.3)
    start, end = np.array([330, 640]), np.array([GATE[0] + 70, 400])
    t = np.linspace(0, 1, 25)
    joints = start + (end - start) * (t * 1.9 / (1 + t * 0.9))[:, None]
    for n, (a, b) in enumerate(pairwise(joints)):
        size = 1 - n / 36
        clay.wire(np.array([a + (b - a) * 0.13, b - (b - a) * 0.13]), steel, 0, 2.6 * size)
        clay.wire(oval(a[0], a[1], 8 * size, 5 * size)[::6], steel, 2, 1.8 * size)
        if n % 4 == 2:
            with clay.at(a[0], a[1], size):
                clay.slab(points("0,3 8,14 7,27 3,20 0,28 -3,20 -7,27 -8,14"), props.BRASS, 4, 2)
    clay.tube("308,570,0,11 342,730,0,9", props.ASH)
    clay.wire(oval(326, 640, 16, 7), props.BRASS, 10, 3)
    clay.puff(
        "310,582 338,572 370,582 404,566! 390,584! 400,592! 364,596 336,586 312,596", Stuff("#b03830"), 12
    )


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#141a2c", 250: "#384058", 420: "#907068", 500: "#d09860"})
    sky.stars(canvas, 300)
    canvas.glow(*GATE, 260, "#50d8a0", 0.4)
    sky.clouds(canvas, ramp(canvas.y, 460, 60) * 1.2 - 1.1, GATE, "#20243a", "#a0f0c8", 44)
    for crest, colour in (
        ("-20,440 240,410 560,462 900,446 1400,470 1700,420 1940,440", "#484458"),
        ("-20,486 300,474 700,496 1200,484 1940,476", "#2a2c38"),
    ):
        canvas.paint(canvas.everywhere(below(canvas, crest)), colour)
    figures.dead_tree(canvas, 1680, 520, 360, 9, "#12161c")
    canvas.paint(
        canvas.area(
            points("130,490 130,452 146,430 170,422 194,430 210,452 210,462 262,462 274,476 274,490")
        ),
        "#1c1c26",
    )
    canvas.glow(166, 462, 4, "#ffb84f", 5)
    light = _lit(canvas)
    field = below(canvas, "-20,512 500,506 1100,516 1940,506")
    canvas.paint(
        canvas.everywhere(field), light * tint(0.5 + 0.14 * canvas.noise(12, 3, 4, 3).clip(-3), "#d8d0a0")
    )
    canvas.mist(505, 22, "#687878", 0.45, 2)
    _grass(canvas, 520, 590, 2200, light)
    ground = canvas.light.copy()
    _gate(canvas)
    cover(canvas.light, ground, ramp(canvas.y + canvas.noise(9, 2) * 3, 574, 596))
    for (x, y), zoom, _, _ in PARTY:
        shadow = canvas.area(
            f"{x + 40},{y - 4} {x - 50},{y - 6} {x - 330},{y + 80} {x - 170},{y + 96}", soft=9
        )
        light[shadow.window] *= 1 - 0.75 * shadow.alpha[..., None]
        canvas.paint(shadow, "#0c1014", 0.4 * zoom)
    lamps = [Lamp((1, -0.3, -0.35), "#90ffc8", 4), Lamp((-0.7, -0.5, 0.5), "#ffb878", 0.85, shadows=True)]
    with sculpted(canvas, (440, 300, 1360, 670), lamps, "#303848") as clay:
        waists = []
        for (x, y), zoom, pose, dress in PARTY:
            with clay.at(x, y, zoom):
                figure(clay, pose, dress, -16 * dress.hem)
                waist = points(pose.spine)[1:].T @ (0.22, 0.78)
                with clay.at(waist[0], waist[1]):
                    for turn in (-1.6, 1.6):
                        clay.wire(f"-13,{turn - 1} 0,{turn + 1} 13,{turn - 1}", HEMP, 12, 1.5)
            waists.append(waist * zoom + (x, y))
        for n, (a, b) in enumerate(pairwise(waists)):
            clay.wire(spline([a, (a + b) / 2 + (0, 14 + n * 6), b]), HEMP, 24, 2.5)
        with clay.at(496, 396, 1.9):
            props.lantern(clay)
    canvas.glow(496, 428, 42, "#ffb050", 0.8)
    with sculpted(canvas, (280, 370, 1340, 780), lamps, "#485058") as clay:
        _chain(clay)
    _grass(canvas, 600, 700, 1500, light)
    _grass(canvas, 700, 1120, 1300, light)
    canvas.motes(1160, 380, 200, 130, ELDRITCH, 80, 1.3)
    return finished(canvas)
