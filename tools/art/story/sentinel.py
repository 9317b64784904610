"""Sentinel Hill: the track that leads to it from the burst barn, and what stands there when the lines cross."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval, tendril
from tools.art.scenes import figures, sky, weather
from tools.art.scenes.bluff import bluff
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import props, valley
from tools.art.story.brushes import below, finished, gulls, mask, sculpted, tint
from tools.art.story.cast import Dress, Pose, figure

SIGHTING = Pose(
    "12,-160 7,-147 -4,-90", "6,-118 28,-132 22,-124 36,-146", "-12,-48 -22,0 12,-48 16,0", 0.72, 1
)
POINTING = Pose(
    "0,-166 0,-152 0,-92", "-22,-116 -18,-92 38,-156 62,-172", "-10,-48 -16,0 12,-48 16,0", 0.9, 1
)


def _hill(canvas: Canvas, x: float, y: float, size: float, light: Field) -> None:
    """Its bare crown is at (x, y), inside a ring of stones."""
    across = (canvas.x - x) / size
    crest = y + size * (150 * (1 - bell(np.abs(across) ** 1.3, 0, 1250)) + np.abs(across) * 0.04)
    rock = canvas.noise(60 * size, 8, 6, 1.6)
    relief = 0.35 + ramp(rock - canvas.warped(rock, 2, 4), -0.3, 0.6)
    body = ramp(canvas.y - crest + rock * 2, -1, 1) * ramp(canvas.y, y + size * 200, y + size * 140)
    canvas.paint(canvas.everywhere(body), light * relief[..., None])
    for n, (a, b) in enumerate(around(x, y + size * 14, size * 84, size * 8, 11)):
        with canvas.at(a, b, size * (0.8 + n * 7 % 5 / 10), n * 37 % 15 - 7):
            canvas.paint(canvas.area(points("-6,2 -7,-22 -2,-31 5,-27 7,2")), "#0a0e10")


def _barn(clay: Clay) -> None:
    """Only the gable's outer boards still stand. The rest lean away from the hole."""
    random = Random(3)
    for x in -150, -70, 80, 150:
        clay.wire(f"{x},0 {x * 1.3},{-250 + abs(x) * 0.4}", Stuff("#30261e", rough=1), -40, 7, 5)
    for x in range(-190, 191, 19):
        paint = Stuff(random.choice(("#7c382c", "#6c3028", "#84483a", "#5c4a40")), rough=1.5)
        tall = (325 - abs(x) * 0.72) * (1 if abs(x) > 100 else random.uniform(0.08, 0.2 + abs(x) / 170))
        with clay.at(x, 0, turn=np.sign(x) * (24 - abs(x) * 0.1) + random.uniform(-3, 3)):
            top = f"-9,{-tall} -4,{-tall - random.uniform(0, 26)} 1,{-tall + 6} 9,{-tall - random.uniform(0, 18)}"
            clay.slab(points(f"-9,0 {top} 9,0"), paint, random.uniform(0, 8), 2)
    for side in clay.mirrored():
        with clay.at(205, -212, turn=62 + side * 14):
            clay.slab(
                points("-130,-10 -96,-16 70,-12 70,12 -110,14 -92,2"), Stuff("#4b5054", rough=1.2), 20, 3
            )
        clay.wire("124,-80 214,-64", Stuff("#a89c84"), 14, 5)
    for _ in range(26):
        with clay.at(random.uniform(-250, 270), random.uniform(0, 34), turn=random.uniform(-30, 30)):
            clay.slab(
                box(-random.uniform(16, 46), -4, 30, 4),
                Stuff("#74483a", rough=1.4),
                random.uniform(20, 40),
                2,
            )


def track() -> Image.Image:
    canvas, (top_x, top_y), moon = Canvas(WIDTH, HEIGHT), (1230, 252), (1230, 140)
    canvas.gradient({0: "#141c28", 200: "#2c4444", 340: "#68806c"})
    sky.stars(canvas, 300)
    canvas.glow(*moon, 200, "#c8d8a0", 0.55, stretch=1.6)
    sky.moon(canvas, *moon, 122, "#f0e8b8", 1.3)
    sky.clouds(canvas, ramp(canvas.distance(*moon, 2), 60, 330) * 1.3 - 1.35, moon, "#1c2830", "#d8e8b0", 12)
    # It shows only by what it does to the moon.
    with canvas.at(top_x, top_y):
        arms = [tendril((n * 6, -60), -84 + n * 15, 90 + n * 53 % 130, n + 9, 9) for n in range(-8, 9)]
        body = mask(canvas, canvas.area("-56,14 -72,-40 -50,-84 -20,-100 10,-128 46,-104 68,-50 56,14"))
        body = np.maximum(body, mask(canvas, canvas.lines(arms, 13, taper=True)))
    lens = canvas.blur(body, 3)
    down, across = np.gradient(lens, 1 / canvas.scale)
    wobble = canvas.noise(22, 4, 2) * lens * 12
    canvas.light = (
        canvas.warped(canvas.light, across * 160 + wobble, down * 160) * (1 - 0.85 * lens)[..., None]
    )
    haze = linear("#34484c") + tint(np.exp(-canvas.distance(top_x, 300, 2) / 170), "#a8c090", 0.5)
    stage = Stage(eye=130, horizon=340)
    valley.view(canvas, stage, (0.2, 0.8, 0.5), (linear("#c8e0c0", 1.1), linear("#405060", 0.8)), haze, False)
    _hill(canvas, top_x, top_y, 1, haze * 0.3)
    near = ((canvas.y - top_y) / 400).clip(0.01)
    aside = (canvas.x - top_x + near * 560) / (5 + near**1.5 * 105) + canvas.noise(16, 3, 3) * 0.07
    on_track = ramp(canvas.y, top_y + 14, top_y + 26)
    prints = np.hypot((np.abs(aside) - 0.42) / 0.3, ((np.log(near) * 9 + (aside > 0) * 0.5) % 1 - 0.5) / 0.32)
    canvas.paint(canvas.everywhere(ramp(np.abs(aside), 1.35, 1.05) * on_track), "#080c0c", 0.75)
    slime = (
        tint(0.5 + 0.1 * canvas.noise(20, 5, 3, 2), "#94906c", 0.55)
        * (1 - 0.8 * ramp(prints, 1.2, 1))[..., None]
    )
    slime += tint(ramp(prints, 0.85, 0.6), ELDRITCH, 0.2)
    canvas.paint(canvas.everywhere(ramp(np.abs(aside), 1.03, 0.95) * on_track), slime)
    canvas.mist(400, 16, haze * 1.3, 0.3, 3)
    gulls(canvas, 1480, 190, 22, "#0c1014")
    bluff(canvas, "-20,580 300,600 640,622 900,660 1300,650 1600,610 1940,600", "#88a888", (700, 630))
    figures.dead_tree(canvas, 1760, 620, 400, 5, "#0a0e10")
    lamps = [Lamp((1, -0.5, -0.25), "#d0e8b8", 3), Lamp((0.7, -0.2, 0.6), "#ffc890", 0.9, shadows=True)]
    with sculpted(canvas, (60, 180, 1500, 700), lamps, "#303c44") as clay:
        with clay.at(450, 622, 1.1):
            _barn(clay)
        with clay.at(960, 672, 1.3):
            figure(clay, POINTING, Dress("#77654a", "fedora"), 10)
            with clay.at(-18, -92, 1.2):
                props.lantern(clay)
    canvas.glow(937, 579, 30, "#ffb050", 0.8)
    return finished(canvas)


def _thumb(clay: Clay) -> None:
    """From its tip, which frays into arms."""
    flesh = Stuff("#8c8088", gloss=0.35, rough=1)
    outline = "0,6 -96,-30 -138,-130 -132,-240 -158,-330 -146,-440 -170,-620! 170,-620! 150,-440 160,-330 134,-240 138,-130 96,-30"
    for n in range(-7, 8):
        arm = tendril((n * 16, -50 + abs(n) * -5), 90 - n * 13, 130 + abs(n) * 16, n + 20, 6)
        clay.tentacle(arm, Stuff("#6c7c78", gloss=0.7), 4, 15)
    clay.puff(outline, flesh, 10, 0.75)
    nail = "0,-8 -62,-24 -86,-56! -84,-130 -66,-196 0,-220 66,-196 84,-130 86,-56! 62,-24"
    clay.slab(nail, Stuff("#b89888", gloss=0.9, rough=0.15), 112, 60, 0.4)
    clay.engrave(clay.lines([f"{x},-60 {x * 1.05},-120 {x},-170" for x in range(-54, 55, 27)], 1), 0.4)
    clay.coat(clay.area("-50,-200! 0,-216 50,-200! 0,-166", soft=3), Stuff("#f0e8d0", gloss=0.9), 0.8)
    clay.coat(clay.area("-84,-56! -60,-25 0,-9 60,-25 84,-56! 0,-42", soft=1), Stuff("#e0d098"))
    clay.wire("-92,-60 -91,-132 -72,-202 0,-228 72,-202 91,-132 92,-60", flesh, 108, 8)
    creases = [
        f"{-wide},{y} 0,{y + bow} {wide},{y}"
        for wide, y, bow in ((110, -306, 22), (136, -334, 4), (104, -362, -18))
    ]
    clay.engrave(clay.lines(creases, 7, taper=True), 9)
    for x, y, z, size in (
        (-108, -160, 66, 13),
        (112, -104, 56, 11),
        (92, -262, 88, 16),
        (-66, -270, 102, 12),
        (-104, -78, 50, 8),
    ):
        clay.ball(x, y, z, size, Stuff("#f0d870", gloss=1, glow=0.8), 3)
        clay.coat(clay.area(oval(x, y, size * 0.22, size * 0.75)), Stuff("#100c08"))


def thumb() -> Image.Image:
    canvas, heart = Canvas(WIDTH, HEIGHT), (1064, 316)
    canvas.gradient({0: "#14162c", 260: "#383458", 470: "#9c6c68", 560: "#d09860"})
    sky.stars(canvas, 380)
    canvas.glow(*heart, 260, "#9890e0", 0.55)
    weather.lightning(canvas, 1370, -10, 500, 4)
    weather.lightning(canvas, 760, -10, 480, 11)
    canvas.paint(
        canvas.everywhere(below(canvas, "-20,500 300,470 700,530 1400,530 1700,470 1940,490")), "#38344c"
    )
    behind = canvas.light.copy()
    lamps = [
        Lamp((1, -0.3, -0.2), "#c8d0ff", 3.5),
        Lamp((-0.7, 0.4, 0.55), "#ffc878", 1.3, shadows=True),
    ]
    with sculpted(canvas, (680, 0, 1460, 600), lamps, "#383c58") as clay, clay.at(1030, 436, 0.98, 16):
        _thumb(clay)
    # Only where the lines cross is all of it to be seen.
    cover(canvas.light, behind, 0.85 * ramp(canvas.y + canvas.noise(50, 2, 4) * 30, 120, -60))
    lit = linear("#1c2028") + tint(np.exp(-canvas.distance(1030, 450, 2.2) / 70), "#c8c090", 0.4)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 560, 680)), "#14161e")
    _hill(canvas, 1030, 440, 1.7, lit)
    canvas.mist(640, 30, "#484860", 0.4, 6)
    canvas.paint(canvas.everywhere(below(canvas, "1300,760! 1480,610 1690,560 1940,580")), "#10131a")
    bluff(canvas, "-20,590 200,604 480,630 640,690 900,790 1400,860 1940,880", "#d8a868", (420, 620))
    lamps[1] = Lamp((0.7, -0.3, 0.6), "#ffd090", 1, shadows=True)
    with sculpted(canvas, (160, 260, 1800, 660), lamps, "#383c50") as clay:
        for x, y, size, side, dress in (
            (330, 622, 1.7, 1, Dress("#84443c", "cloche", 1.15)),
            (1720, 564, 0.6, -1, Dress("#4a5658", "cap", 0.4)),
            (640, 524, 0.26, 1, Dress("#6a6058", "bowler")),
        ):
            with clay.at(x, y, size, side=side):
                figure(clay, SIGHTING, dress, 12)
                with clay.at(44, 2):
                    props.theodolite(clay)
    for x, y in (448, 359), (1678, 471), (658, 484):
        line = [np.array([(x, y), np.array(heart) + (np.array(heart) - (x, y)) * 0.08])]
        canvas.shine(canvas.lines(line, 10, 8), "#ffb050", 0.5)
        canvas.shine(canvas.lines(line, 2), "#ffe8b0", 2)
        canvas.glow(x, y, 8, "#ffe0a0", 3)
    canvas.glow(*heart, 12, "#ffe0a0", 2.5)
    return finished(canvas)
