"""Kingsport's ending: a golden seal holds the graveyard gate shut."""

import numpy as np
from attrs import evolve
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Costume, Pose
from tools.art.actors.heads import hat
from tools.art.actors.staging import Actor, Lighting, perform, show
from tools.art.actors.surfaces import turned
from tools.art.common.colour import linear
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval, sigil, spiral
from tools.art.scenes import figures, sky
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import props
from tools.art.story.brushes import below, drifts, finished, footprints, sculpted, snowfall, tint

SEAL, GROUND = (960, 345), 560
ROBE = Costume("#4c3438", "", 100, "", cape=46)
BEWILDERED = Pose(
    (0, 93, 2), "0,92,-25 -4,168,17", "10,7,-13 -6,7,10", (4, 5, 0), (16, -8, 30), (), (True, True)
)
HELD_UP = Pose((-4, 86, 0), "2,148,-40 14,92,20", "16,7,-8 -22,13,9", (18, -10, 0), (12, -10, 0))
HOLDING_UP = Pose((0, 92, 0), "-6,96,-27 -12,118,44", "14,7,-16 -10,7,8", (2, 5, 0), (-8, 0, 10))
GOLD = Stuff("#e0a840", gloss=0.9, metal=0.6, glow=0.16)
HOT = Stuff("#ffd880", glow=1.9)


def _masonry(clay: Clay, left: int, right: int, top: int, z: float, random: np.random.Generator) -> None:
    for row, y in enumerate(range(top, 20, 36)):
        for x in range(left - row % 2 * 34, right, 68):
            block = box(max(x, left), y, min(x + 66, right), y + 34)[:4] + random.normal(0, 1.3, (4, 2))
            shade = random.choice(["#6c6c70", "#5a5e64", "#78746c"])
            clay.slab(block, Stuff(str(shade), gloss=0.02, rough=2.2), z + random.uniform(0, 4), 5)


def _half(clay: Clay, random: np.random.Generator) -> None:
    """One leaf, pier and wall, to the right of the foot of the gate."""
    clay.slab(box(330, -158, 970, 20), props.IRON, -6, 1)
    _masonry(clay, 340, 970, -160, 0, random)
    clay.puff(
        "340,-156! 350,-178 520,-184 700,-176 970,-184! 970,-156! 760,-150 600,-158 460,-150", props.SNOW, 10
    )
    clay.slab(box(240, -338, 342, 20), props.IRON, 12, 1)
    _masonry(clay, 238, 344, -340, 18, random)
    clay.slab(box(226, -362, 356, -340), props.STONE, 28, 5)
    clay.ball(291, -398, 14, 30, props.STONE)
    clay.puff("222,-358 240,-376 291,-378 344,-375 360,-357 291,-356", props.SNOW, 38)
    clay.puff("263,-408 274,-428 296,-433 318,-412 292,-415", props.SNOW, 42)
    for x in range(6, 236, 25):
        top = -330 - 78 * np.cos(x / 236 * np.pi / 2) ** 2
        clay.wire(f"{x},10 {x},{top}", props.IRON, 0, 3.6)
        clay.slab(f"{x},{top - 28}! {x + 7},{top - 6} {x},{top + 2}! {x - 7},{top - 6}", props.IRON, 2, 3)
        clay.wire(spiral(x + 12, -62, 11, 1.5, 90), props.IRON, 2, 1.9)
    for rail in (
        "0,-44 238,-44",
        "0,-80 238,-80",
        "0,-384 70,-370 160,-324 238,-306",
        "0,-360 70,-346 160,-300 238,-282",
    ):
        clay.wire(rail, props.IRON, 4, 4.4)
    for y in (-310, -110):
        clay.chain(f"90,{-215 + (y + 215) * 0.5} 170,{-205 + (y + 215) * 0.8} 262,{y}", GOLD, 30, 11)


def _seal(clay: Clay) -> None:
    for n in range(32):
        with clay.at(0, 0, turn=n * 11.25):
            clay.slab(f"-11,-122! 0,{-146 - n % 2 * 20}! 11,-122!", GOLD, 36, 8)
    clay.slab(oval(0, 0, 128), Stuff("#a06c24", gloss=0.5, metal=0.6, rough=0.8, glow=0.14), 44, 5)
    for radius in (126, 94):
        clay.wire(oval(0, 0, radius), GOLD, 50, 5)
    marks = [stroke for n, (x, y) in enumerate(around(0, 0, 110, 110, 22)) for stroke in sigil(x, y, 8, n)]
    clay.engrave(clay.lines(marks, 2), 1, HOT)
    star = np.array(around(0, 0, 88, 88, 5))[np.arange(6) * 2 % 5]
    clay.wire(star, GOLD, 52, 6)
    clay.coat(clay.lines([star], 3), HOT)
    clay.puff("-22,0! 0,-13 22,0! 0,13", HOT, 52)
    clay.ball(0, 0, 62, 7, GOLD)


def draw() -> Image.Image:
    canvas, random = Canvas(WIDTH, HEIGHT), np.random.default_rng(3)
    canvas.gradient({0: "#0e1428", 300: "#28344f", 520: "#44546c"})
    sky.clouds(canvas, canvas.y * 0 + 0.1, SEAL, "#181e32", "#d8b880", 71)
    canvas.glow(960, 500, 110, ELDRITCH, 0.35, stretch=2)
    for x, height, seed in ((400, 430, 5), (1500, 470, 9), (1780, 330, 2)):
        figures.dead_tree(canvas, x, 470, height, seed, "#0c101a")
    with sculpted(canvas, (700, 400, 1220, 570), [Lamp((0, -1, -0.3), ELDRITCH, 1)], "#304848") as clay:
        for n, x in enumerate(range(760, 1200, 66)):
            with clay.at(x, 545 - n % 2 * 14, 1 - n % 2 * 0.25, n * 7 % 15 - 7):
                props.headstone(clay, n)
    canvas.glow(*SEAL, 150, "#ffb050", 0.4)
    lamps = [Lamp((-0.3, -0.8, 0.5), "#90a4d0", 0.6, shadows=True)]
    behind = canvas.light.copy()
    with sculpted(canvas, (0, 110, WIDTH, 590), lamps, "#30384c") as clay, clay.at(960, GROUND):
        for _ in clay.mirrored():
            _half(clay, random)
    warmth = np.exp(-canvas.distance(*SEAL) / 210) * ramp(np.abs(canvas.x - 960), 170, 250)
    canvas.light *= 1 + tint(warmth * (canvas.light != behind).any(2), "#ffb050", 13)
    ground = below(canvas, "-20,530 260,556 520,546 720,562 960,556 1220,562 1420,544 1700,556 1940,526", 0.6)
    light = linear("#3c4c70") + tint(np.exp(-canvas.distance(960, 575, 2.8) / 120), "#ffc470", 1.3)
    canvas.paint(canvas.everywhere(ground), light * (0.45 + 0.7 * drifts(canvas, 400, 6))[..., None])
    footprints(canvas, np.linspace((860, 860, 22), (980, 590, 8), 12), "#4a3c40", "#c8a880")
    with (
        sculpted(
            canvas, (780, 165, 1140, 525), [Lamp((-0.5, -0.6, 0.6), "#ffe0a0", 1.9, shadows=True)], "#806038"
        ) as clay,
        clay.at(*SEAL),
    ):
        _seal(clay)
    canvas.rays(*SEAL, 120, "#ffc060", 0.5, 140)
    canvas.motes(*SEAL, 170, 110, "#ffcf6b", 70, 1.3)
    gold = Lighting(SEAL, "#ffc470", 3.6, 0.55, "#303850")
    gathering = [
        Actor(BEWILDERED, evolve(ROBE, hair="#a8a49c", beard=True, build=1.2), 1290, 604, 1.6, 140, 0.1),
        Actor(company.SPENT, company.DRIVER, 560, 612, 1.9, 4),
        Actor(company.KNEELING, evolve(ROBE, colour="#383c4c", headgear="bun"), 1560, 690, 2.3, 165),
        Actor(HOLDING_UP, company.REPORTER, 250, 780, 2.8, -62, -0.35),
        Actor(HELD_UP, company.DETECTIVE, 366, 790, 2.9, -62, -0.35),
    ]
    perform(canvas, gathering, gold, 0.45)
    for kind, x, y, size, tilt in ("bowler", 1440, 700, 2.5, 10), ("fedora", 1130, 716, 2.6, -14):
        felt = [
            (part @ turned(tilt, 14) * (size, -size, size) + (x, y, 0), stuff)
            for part, stuff in hat(kind, Stuff("#504438"))
        ]
        canvas.paint(canvas.area(oval(x + 10, y - 4, 46, 8), soft=4), "#161a30", 0.7)
        show(canvas, felt, gold)
    lamps = gold.lamps(1300, 620)
    with sculpted(canvas, (780, 560, 1560, 690), lamps, "#485068") as clay:
        for x, y, turn, glow in (
            (860, 622, 80, 3),
            (1060, 648, -100, 0),
            (1090, 590, -70, 2),
            (1190, 630, 66, 3),
        ):
            canvas.glow(x - np.sign(turn) * 30, y + 8, 22, "#ff9c40", glow * 0.3, stretch=2.4)
            canvas.paint(canvas.area(oval(x - np.sign(turn) * 28, y + 14, 30, 6), soft=3), "#201c28", 0.6)
            with clay.at(x, y, 1.9, turn):
                props.lantern(clay, glow)
    snowfall(canvas, 900)
    return finished(canvas, 0.8)
