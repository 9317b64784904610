"""Betrayal: one of the investigators unmasks, enthroned above the town green."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval, sigil, spiral
from tools.art.scenes import figures, sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import cast, props
from tools.art.story.brushes import below, finished, sculpted, tint
from tools.art.story.people import LEATHER, SKIN, folds, hand

HORIZON, SEAT = 500, (960, 492)
ROBE = Stuff("#8c2c30", gloss=0.06, rough=0.4)
STONE = Stuff("#585c5c", gloss=0.05, rough=1.8)
FIRES = ((690, 400), (1230, 400))


def _green(canvas: Canvas) -> None:
    stage, random = Stage(eye=3, horizon=HORIZON), Random(4)
    for x in (*range(-66, -12, 11), *range(20, 72, 11)):
        plot = town.Plot(
            stage, (x, 0, 104 - abs(x) * 0.35 + random.uniform(-4, 4)), random.uniform(-0.5, 0.5)
        )
        town.house(plot, random, 0.3, random.choice([2, 2, 3]))
    town.steeple(town.Plot(stage, (-31, 2, 92), 0.4, 0.72))
    bandstand = town.Plot(stage, (27, 0, 66), 0.5)
    bandstand.tier((0, 1.2), (3.2, 3.2), Finish("#b3ad98", 0.3))
    for x in (-3, -1, 1, 3):
        for z in (-3, 3):
            bandstand.tier((1.2, 4.6), (0.13, 0.13), town.TRIM, x, z)
    bandstand.tier((4.6, 6.2), (3.8, 0.9), Finish("#565e5e", 0.3))
    bandstand.tier((6.2, 8), (0.9, 0.02), town.TRIM)
    lawn = tint((1 + 0.25 * canvas.noise(7, 2, 3, 4)).clip(0) * ramp(canvas.y, 1100, 420), "#344834")
    canvas.paint(canvas.everywhere(below(canvas, "-20,536 960,532 1940,536")), lawn)
    canvas.lay(
        stage.render(Lamp((0, 0.7, -0.4), "#78c8a0", 0.8), "#485050", "#2c5448", 230),
        visible=ramp(canvas.y - np.abs(canvas.x - 960) * 0.025, 568, 550),
    )
    canvas.mist(556, 24, "#487c64", 0.5, 3)
    for x, tall, seed in ((150, 640, 5), (1790, 600, 9)):
        figures.dead_tree(canvas, x, 610, tall, seed, "#0a1010")


def _dais(clay: Clay) -> None:
    random = np.random.default_rng(2)
    for step in range(8):
        half, y = 170 + step * 36, step * 27
        joints = np.linspace(-half, half, 5 + step)
        for left, right in pairwise(joints):
            clay.slab(
                box(left, y, right - 2, y + 30)[:4] + random.normal(0, 1, (4, 2)), STONE, step * 9 - 30, 5
            )
        clay.slab(box(-half - 4, y - 3, half + 4, y + 5), Stuff("#80827c", rough=1.6), step * 9 - 22, 3)
        runner = 62 + step * 9
        clay.slab(box(-runner, y - 4, runner, y + 28), Stuff("#501c20", gloss=0), step * 9 - 16, 6)
    for _ in clay.mirrored():
        for n in range(4):
            x, top = 132 - n * 34, -300 + n * 26
            clay.slab(f"{x - 36},0! {x - 36},{top + 44}! {x},{top}! {x + 4},0!", STONE, -70 + n * 4, 6)
            clay.engrave(clay.lines(sigil(x - 15, top + 62, 10, n), 1.8), 1, Stuff(ELDRITCH, glow=1))
        clay.slab(box(84, -130, 132, 0), STONE, -20, 7)
        clay.slab(box(78, -146, 140, -126), STONE, -10, 6)
        with clay.at(270, 80):
            clay.lathe("44,-150! 36,-130 8,-116 5,-60 10,-50 5,-40 8,-10 26,0", props.IRON, 20)


def _face(clay: Clay) -> None:
    """About 200 across, with the eyes in the shadow of the brim."""
    clay.tube("0,60,20,42 0,140,10,46", SKIN)
    clay.slab("0,-100 66,-70 72,0 62,58 30,102 0,110 -30,102 -62,58 -72,0 -66,-70", SKIN, 50, 60, 0.7)
    for _ in clay.mirrored():
        clay.puff(oval(73, 8, 9, 22), SKIN, 50)
        clay.raise_by(clay.area(oval(30, -6, 22, 13), oval(48, 52, 12, 22), soft=7), -12)
        clay.raise_by(clay.area(oval(46, 20, 16, 9), oval(8, 94, 16, 10), soft=6), 7)
    clay.tube("0,-14,88,6 0,30,100,10", SKIN, 8)
    clay.tube("-12,35,92,7 12,35,92,7", SKIN, 5)
    clay.engrave(clay.lines(["-25,66 -4,68 18,64 32,54"], 5, taper=True), 4, cast.SHADE)
    clay.engrave(clay.lines(["20,36 33,46 38,60", "-12,80 2,81 14,78"], 2.4, taper=True), 2)
    clay.coat(clay.area(box(-76, -60, 76, 6), soft=9), cast.SHADE, 0.85)
    for _ in clay.mirrored():
        clay.coat(clay.area("17,-2! 30,-9 44,-8! 32,1"), Stuff(ELDRITCH, glow=1.8))


def _mask(clay: Clay) -> None:
    gold = Stuff("#e0c890", gloss=0.7, metal=0.3, glow=0.1)
    for n in range(-2, 3):
        clay.wire(f"{n * 5},14 {n * 7 + 2},30 {n * 6 - 2},42 {n * 9},{54 - abs(n) * 4}", gold, 62, 3.6, 0.8)
    clay.puff("0,-26 14,-25 24,-38! 22,-8 16,14 0,24 -16,14 -22,-8 -24,-38! -14,-25", gold, 62, 0.6)
    clay.engrave(clay.lines([spiral(0, -16, 6, 1.5)], 1), 1)
    for _ in clay.mirrored():
        clay.engrave(clay.area("4,1! 9,-6 18,-8! 13,1"), 3, Stuff("#040404", gloss=0))


def _traitor(clay: Clay) -> None:
    """He lolls with crossed knees, still in his own hat, collar and tie."""
    suit = Stuff("#4c4840")
    clay.slab(
        "-12,-268 -62,-250 -66,-190 -60,-130 -84,-100 -88,-40 -112,10! -50,16 10,10 70,18 116,8! 86,-44 76,-110 50,-140 46,-200 42,-256",
        ROBE,
        0,
        30,
        0.7,
    )
    folds(
        clay,
        [
            "-70,-100 -72,-40 -92,10",
            "64,-100 70,-40 92,10",
            "-44,-236 -44,-180 -34,-130",
            "26,-236 28,-180 30,-134",
        ],
        8,
    )
    clay.coat(
        clay.area("-36,-264! 14,-266! 14,-150 44,-90 44,12! -46,12! -44,-90 -20,-150"), Stuff("#2c2826")
    )
    clay.coat(clay.area("-28,-268! 6,-268! -8,-200!"), Stuff("#e0d8c0"))
    clay.slab("-16,-256! -7,-256! -8,-246! -3,-206! -8,-196! -14,-206! -14,-246!", Stuff("#28384c"), 23, 2)
    for edge in ("-34,-264 -28,-200 -22,-150 -46,-90 -48,12", "12,-266 12,-200 16,-150 46,-90 46,12"):
        clay.wire(edge, props.BRASS, 22, 3.4)
    clay.tube("-16,-130,20,20 -26,-104,40,17 -22,-50,34,13 -20,-8,30,10", suit)
    clay.puff("-30,-10 -11,-10 -10,10 -26,16 -36,10", LEATHER, 42)
    clay.tube("20,-128,30,20 -18,-122,58,17", suit)
    clay.tube("-18,-122,58,17 -40,-80,62,13 -58,-44,62,10", suit)
    clay.puff("-66,-48 -48,-42 -56,-24 -84,-12 -90,-20", LEATHER, 70)
    clay.puff("-12,-290 -46,-284 -62,-254 -34,-240! -26,-266 4,-268 12,-242! 42,-258 24,-286", ROBE, 16, 0.6)
    clay.tube("-54,-240,14,17 -96,-170,22,17", ROBE, 4)
    clay.slab("-110,-180 -84,-180 -80,-140 -92,-92! -116,-130", ROBE, 34, 14)
    folds(clay, ["-64,-228 -78,-196 -98,-178", "-92,-160 -94,-130 -92,-100"], 5)
    with clay.at(-100, -158, 2.3):
        hand(clay, 0, 0, 22, 100)
    clay.tube("36,-244,14,17 84,-186,20,16", ROBE, 4)
    clay.slab("72,-196 124,-238! 142,-220 132,-170 112,-122! 84,-164", ROBE, 28, 14)
    folds(clay, ["128,-216 116,-176 112,-132", "112,-214 96,-190 90,-168", "44,-236 58,-206 76,-190"], 5)
    clay.wire("123,-238 142,-219", props.BRASS, 40, 3)
    with clay.at(132, -230, 2.3):
        hand(clay, 0, 0, 23, -62)
    with clay.at(166, -292, 1.15, 14):
        _mask(clay)
    # Sink the body, so that the head stands clear of the collar.
    clay.raise_by(clay.everywhere(np.ones(clay.shape)), -13)
    with clay.at(-12, -296, turn=-7):
        with clay.at(0, 0, 0.3):
            _face(clay)
        with clay.at(0, 1, 2.7):
            cast.hat(clay, "fedora", Stuff("#77654a", gloss=0.03), 9)


def _kneeler(clay: Clay, robe: Stuff, kind: int) -> None:
    """Seen from behind and turned to the right: bowed, praying or with both arms raised."""
    bow = (26, 8, -2)[kind]
    if kind == 2:
        for x, y in ((-30, -150), (50, -146)):
            clay.tube(f"{x * 0.4},-88,-4,8 {x * 0.85},-112,-4,8 {x},{y + 12},-4,6", robe)
            hand(clay, x, y + 8, -2, -90 + x * 0.4)
    else:
        clay.tube(
            f"{12 + bow},{-84 + bow},-4,9 {24 + bow * 0.8},{-58 + bow},-4,9 {34 + bow},{-76 + bow},-4,6", robe
        )
        hand(clay, 37 + bow, -80 + bow, -2, -60)
    top = -104 + bow * 0.8
    clay.slab(
        f"{bow},{top} {bow + 23},{top + 14} {22 + bow * 0.4},-44 40,-12 42,2! 0,7 -50,3! -36,-22 {bow * 0.3 - 22},-54 {bow - 22},{top + 14}",
        robe,
        0,
        22,
        0.8,
    )
    folds(clay, [f"{bow + x * 0.4},{top + 26} {x * 0.6 + bow * 0.2},-40 {x},6" for x in (-36, -14, 8, 28)], 5)
    clay.wire(f"{bow * 0.3 - 23},-48 0,-41 {22 + bow * 0.4},-44", Stuff("#a08850"), 16, 1.5)
    with clay.at(bow * 1.2, top, turn=bow * 1.5):
        clay.puff("-7,-31! 9,-25 17,-10 15,5 2,14 -8,30! -16,8 -15,-12", robe, 16, 0.7)
        clay.engrave(clay.lines(["-6,-28 -7,0 -8,26"], 1, taper=True), 1)
        clay.coat(clay.area("12,-19! 17,-9 15,5! 11,-6"), cast.SHADE)


def draw() -> Image.Image:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(2)
    canvas.gradient({0: "#0c1218", 300: "#1c3434", 520: "#386450"})
    canvas.glow(960, 230, 260, "#58d8a0", 0.6)
    sky.moon(canvas, 960, 220, 204, "#b8f0c8", 0.9)
    sky.clouds(
        canvas,
        ramp(canvas.distance(960, 220, 1.3), 160, 520) * 1.8 - 1.6,
        (960, 220),
        "#101a1c",
        "#90f0c0",
        19,
    )
    marks = [s for n, (x, y) in enumerate(around(960, 220, 222, 222, 30)) for s in sigil(x, y, 10, n)]
    canvas.shine(canvas.lines(marks, 1.6), ELDRITCH, 0.5)
    _green(canvas)
    lamps = [Lamp((-0.75, -0.2, 0.6), "#ffc080", 1.6, shadows=True), Lamp((0.7, -0.6, -0.4), "#80ffc0", 2.4)]
    with sculpted(canvas, (500, 40, 1420, 730), lamps, "#303838") as clay, clay.at(*SEAT):
        _dais(clay)
    with sculpted(canvas, (800, 90, 1200, 530), lamps, "#403c40") as clay, clay.at(*SEAT, 1.08):
        _traitor(clay)
    for seed, (x, y) in enumerate(FIRES):
        canvas.flame(
            f"{x - 34},{y + 22} {x - 26},{y - 24} {x + 4},{y - 96}! {x + 20},{y - 30} {x + 34},{y + 22}",
            "#ff7a20",
            "#ffd880",
            seed,
            5,
            2,
        )
        canvas.glow(x, y, 80, "#ff9040", 0.35)
        canvas.motes(x, y - 110, 26, 60, "#ff9040", 20 + seed, 1.1)
    for foot, zoom, inner, gap in ((606, 0.8, 400, 82), (680, 1.25, 310, 132), (810, 1.9, 250, 210)):
        for way, bounds in ((1, (0, 440, 960, 840)), (-1, (960, 440, WIDTH, 840))):
            lamps = [
                Lamp((way, -0.6, -0.15), "#ffa860", 2.8),
                Lamp((-way * 0.3, -0.8, 0.4), "#78a898", 0.6, shadows=True),
            ]
            with sculpted(canvas, bounds, lamps, "#2c2c30") as clay:
                for away in range(inner, 960, gap):
                    robe = Stuff(random.choice(["#74302f", "#4a2a30", "#66382c"]), gloss=0.02, rough=0.5)
                    with clay.at(
                        960 - way * (away + random.uniform(-14, 14)),
                        foot + random.uniform(-10, 10),
                        zoom,
                        side=way,
                    ):
                        _kneeler(clay, robe, random.randrange(3))
        canvas.mist(foot + 10, 26, linear("#284438"), 0.3, foot)
    return finished(canvas, 0.8)
