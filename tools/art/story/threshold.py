"""The opening beyond: a roped party follows the Surveyor's chain through a tear in a hayfield."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Pose
from tools.art.actors.staging import Actor, Lighting, hang_lantern, perform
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
from tools.art.story.brushes import below, finished, grain, mask, page, sculpted, tint
from tools.art.story.country import grass

GATE, WIDE, TALL = (1240, 345), 175, 290
HEMP = "#b08c50"
REACHING_IN = Pose(
    (6, 90, 0), "-34,112,-20 58,160,12", "36,20,-8 -22,9,9", (10, 0, -20), (-12, 0, 0), (), (False, True)
)
HOLDING_HER_HAT = Pose(
    (-6, 87, 0), "34,106,-8 -8,166,15", "30,7,-8 -26,9,10", (-14, 0, 10), (10, 0, 0), (), (False, True)
)
ANCHORING = Pose((-10, 84, 0), "22,108,-4 30,160,26", "36,7,-12 -34,7,14", (-12, -4, 0), (-4, 0, 0))
# From the leader back. The wind blows into the tear.
PARTY = (
    Actor(REACHING_IN, company.DETECTIVE, 1200, 590, 1.4, -20, 0.9),
    Actor(HOLDING_HER_HAT, company.REPORTER, 960, 640, 1.75, -10, 0.9),
    Actor(company.HAULING, company.DRIVER, 690, 716, 2.4, -12, 0.9),
    Actor(ANCHORING, company.DOCTOR, 330, 830, 3.3, -18, 0.8),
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
    return linear("#343840") + tint(np.exp(-canvas.distance(GATE[0] - 60, 600, 3.6) / 75), "#98f0b0", 1.1)


def _chain(clay: Clay) -> None:
    """Gunter's chain: long links, small rings and a brass tally at every few."""
    steel = Stuff("#d0dcd8", gloss=0.9, metal=0.4, glow=0.3)
    start, end = np.array([1700, 700]), np.array([GATE[0] + 10, 380])
    t = np.linspace(0, 1, 25)
    joints = start + (end - start) * (t * 1.9 / (1 + t * 0.9))[:, None]
    for n, (a, b) in enumerate(pairwise(joints)):
        size = 1 - n / 36
        clay.wire(np.array([a + (b - a) * 0.13, b - (b - a) * 0.13]), steel, 0, 2.6 * size)
        clay.wire(oval(a[0], a[1], 8 * size, 5 * size)[::6], steel, 2, 1.8 * size)
        if n % 4 == 2:
            with clay.at(a[0], a[1], size):
                clay.slab(points("0,3 8,14 7,27 3,20 0,28 -3,20 -7,27 -8,14"), props.BRASS, 4, 2)
    clay.tube("1716,620,0,12 1688,790,0,10", props.ASH)
    clay.wire(oval(1702, 700, 17, 7), props.BRASS, 10, 3)
    clay.puff(
        "1716,632 1686,622 1654,632 1620,616! 1634,634! 1624,642! 1660,646 1688,636 1712,646",
        Stuff("#b03830"),
        12,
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
    hay = light * linear("#d8d0a0")
    grass(canvas, (520, 590), 470, 2600, hay, GATE[0])
    ground = canvas.light.copy()
    _gate(canvas)
    cover(canvas.light, ground, ramp(canvas.y + canvas.noise(9, 2) * 3, 574, 596))
    grass(canvas, (596, 720), 470, 2400, hay, GATE[0])
    glare = Lighting(
        GATE, "#90ffc8", 3.8, 0.15, "#242a38", (Lamp((-0.4, -0.6, 0.5), "#ffb878", 0.3, shadows=True),)
    )
    with sculpted(canvas, (1220, 350, 1760, 820), glare.lamps(1500, 600), "#485058") as clay:
        _chain(clay)
    perform(canvas, PARTY, glare, 0.3)
    rope = [climber.grip(0) for climber in PARTY]
    for n, (a, b) in enumerate(pairwise(np.array([*rope, (-20, 620)]))):
        line = spline([a, (a + b) / 2 + (0, 8), b], steps=30)
        canvas.paint(canvas.lines([line], 3.4 + n), "#20180c")
        canvas.paint(canvas.lines(line[:-1].reshape(-1, 2, 2) - (0, 1), 2 + n * 0.7), HEMP)
    hang_lantern(canvas, *PARTY[-1].grip(1), 2.8)
    for n, (x, y) in enumerate(spline("620,150 820,210 1000,190 1130,250 1230,310", steps=3)):
        with canvas.at(x + n * 37 % 40, y + n * 53 % 90 - 45, 20 - n * 1.2, n * 67):
            page(canvas, n, linear("#b8d8b8", 0.6))
    grass(canvas, (720, 1079), 470, 1700, hay, GATE[0])
    canvas.motes(1160, 380, 200, 130, ELDRITCH, 80, 1.3)
    return finished(canvas, 0.85)
