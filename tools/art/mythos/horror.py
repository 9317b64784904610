"""The Dunwich Horror's combat cards: seven glimpses of one creature, under one storm."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, OAK, grain, rod
from tools.art.common.colour import linear
from tools.art.common.curves import points, spaced, spline
from tools.art.common.fields import Field, bell, blur, ramp, resized, sample
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, drawn, oval, sigil, tendril
from tools.art.learning.figures import LINEN
from tools.art.learning.scenery import MIDDLE, VIOLET, bolt, luminous, place, sky, smoke, vortex
from tools.art.mythos.land import eyes, grass, ridge, scatter, sculpture, streaks
from tools.art.mythos.props import STRIDING, menhirs, person, plank
from tools.art.relics.display import finish
from tools.art.scenes import whateley
from tools.art.story.brushes import mask
from tools.art.story.cast import Dress

JELLY = Stuff("#706c7c", gloss=1.3, rough=0.5)
RING = Stuff("#483868", gloss=1, rough=0.5)
SCULPTURE_SIDE = 1024


def _storm(seed: int) -> Canvas:
    return sky("#0c1414", "#487058", "#70b088", seed)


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


def _rope(clay: Clay, line: Field, z: float, radius: float, tip: float) -> None:
    beads = spaced(line, 70)
    along = np.linspace(0, 1, len(beads))
    radii = np.interp(along, (0, 1), (radius, tip)) * (1 + 0.12 * np.sin(along * 23 + z))
    depth = z + np.sin(along * np.pi) * radius * 2
    clay.tube(np.column_stack([beads, depth, radii]), JELLY)
    for index in range(2, len(beads) - 1, 3):
        x, y = beads[index]
        clay.ball(x, y, depth[index], radii[index] * 1.05, RING)


def unseen_bulk() -> Image.Image:
    canvas = _storm(61)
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


def barrel_feet() -> Image.Image:
    canvas = _storm(63)
    canvas.glow(0, 0, 120, "#90d0a8", 0.7, 2)
    ridge(canvas, "-260,10 0,2 260,12", "#4c4430", trees=30)
    for x, y, size in ((-70, 166, 92), (140, 196, 80), (-196, 96, 52)):
        with canvas.at(x, y, size / 100):
            toes = [oval(across, 36 - abs(across) * 0.14, 11, 15) for across in (-62, -22, 22, 62)]
            hollow = mask(canvas, canvas.area(oval(0, 0, 96, 36), *toes))
        hollow = canvas.warped(hollow, canvas.noise(14, 2, 3) * 2, canvas.noise(14, 3, 3) * 1.3)
        canvas.paint(canvas.everywhere(canvas.blur(hollow, 8) * 2), "#786848", 0.7)
        canvas.paint(canvas.everywhere(hollow), "#080806")
        ripple = np.sin(
            canvas.distance(x + MIDDLE + 10, y + MIDDLE + 8, 3.2) * 1.1 + canvas.noise(12, 5, 2, 3)
        )
        canvas.paint(
            canvas.everywhere(hollow * canvas.warped(hollow, 0, -size * 0.14)),
            (0.75 + 0.25 * ripple)[..., None] * linear("#68b090"),
        )
    canvas.paint(canvas.area(oval(0, 60, 250, 26), soft=12), "#080804", 0.85)
    horror = _glimpse(canvas, 412, 604, 2.3)
    horror[..., :3] *= ramp(canvas.y, -60, 190)[..., None]
    place(canvas, _exposed(horror, 1.9))
    with sculpture(canvas, ELDRITCH) as clay:
        for x, y, length, turn in ((10, 84, 60, -160), (180, 86, 56, -24), (150, 100, 64, 8)):
            plank(clay, x, y, length, turn, 0)
        with clay.at(40, 190, side=-1):
            person(
                clay,
                0,
                0,
                0.7,
                Dress("#b05840", "cap", 0.5),
                "-30,-134 -44,-112 30,-128 50,-150",
                "-14,-46 -50,-20 30,-60 30,0",
                1,
            )
    streaks(canvas, 150, (-10, 44), 1, "#b0d0c0", 0.3)
    return finish(canvas)


def half_a_face() -> Image.Image:
    canvas = _storm(65)
    canvas.glow(0, -90, 150, "#70c098", 0.5)
    place(canvas, _exposed(_glimpse(canvas, 512, 186, 1.5, -7), 0.8))
    return finish(canvas)


def ropes_of_jelly() -> Image.Image:
    canvas = _storm(67)
    with sculpture(canvas, "#309870", strength=1.5) as clay:
        for n, (x, girth, sway) in enumerate(scatter(46, (-270, 7, -110), (270, 24, 110))[::-1]):
            course = drawn(
                f"{x - sway},-290 {x + sway * 0.6},-140 {x - sway * 0.4},0 {x + girth * 2},140 {x - sway},290"
            )
            _rope(clay, course, n * 1.6, girth, girth * 0.6)
        clay.weather(Stuff("#483040", 1.4), 40, 0.7)
    swelling = ramp(canvas.distance(256, 256, 1.15) + canvas.noise(110, 3, 2) * 6, 140, 136)
    lens = canvas.blur(swelling, 24)
    canvas.light *= (1 - 0.8 * canvas.blur(swelling, 10))[..., None]
    within = canvas.warped(canvas.light, (256 - canvas.x) * lens * 0.5, (256 - canvas.y) * lens * 0.5)
    canvas.paint(canvas.everywhere(swelling), canvas.blur(within, 2) * linear("#b0ffe0", 2.5))
    veins = bell(canvas.noise(70, 8, 4), 0, 0.07)
    canvas.shine(canvas.everywhere(swelling * ((1.1 - lens) * 1.3 + veins * 0.1)), "#50c8a0", 0.7)
    shots = ((50, -6, 1.6, 4), (0, -76, 0.9, -6), (10, 76, 1, 12))
    for x, y, zoom, turn in shots:
        with canvas.at(x, y, zoom, turn):
            canvas.shine(
                canvas.area("-24,-11! -70,-17 -116,-24! -116,24! -70,17 -24,11!", soft=2), "#c0ffe8", 0.14
            )
            canvas.shine(
                canvas.lines([oval(8, 0, n, n, (-60, 60)) for n in (34, 43)], 2, taper=True), "#d0fff0", 0.5
            )
            bubbles = scatter(int(zoom * 14), (-112, -14, 1), (-30, 14, 4.5))
            canvas.shine(canvas.lines([oval(*bubble) for bubble in bubbles], 0.9), "#d0fff0", 0.6)
    with sculpture(canvas, ELDRITCH, strength=3) as clay:
        for x, y, zoom, turn in shots:
            with clay.at(x, y, zoom, turn + 90):
                clay.lathe("1,-32 9,-20 13,0 13,26!", Stuff("#e09858", 1, 0.6))
                clay.engrave(clay.lines(["-13,10 13,10", "-13,17 13,17"], 1.6), 2)
    canvas.shine(canvas.lines([oval(0, 0, 136, 116, (205, 262))], 9, 1.5, taper=True), "#ffffff", 0.9)
    return finish(canvas)


def _bubble(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """One of the father's iridescent globes."""
    away = canvas.distance(x + MIDDLE, y + MIDDLE) / radius
    film = (away**2 * 5 + canvas.noise(radius, int(radius), 3) * 0.9)[..., None] + np.array([0, 2.1, 4.2])
    sheen = (0.55 + 0.4 * np.sin(film)) * (0.08 + away.clip(0, 1) ** 4)[..., None]
    canvas.paint(canvas.everywhere(ramp(away, 1, 1 - 2 / radius)), sheen * linear("#f0e0ff", 1.3), 0.85)
    canvas.glow(x - radius * 0.4, y - radius * 0.45, radius * 0.13, "#ffffff", 3)


def fathers_child() -> Image.Image:
    canvas = _storm(69)
    canvas.light *= 0.5
    vortex(canvas, 0, -130, 100, VIOLET, 0.8)
    for x, y, size in points(
        "-130,-170,24 136,-160,28 -84,-116,34 84,-196,26 -50,-196,36 80,-106,38 150,-90,14 -146,-96,13 4,-140,56"
    ):
        _bubble(canvas, x, y, size)
    ridge(canvas, "-260,170 0,156 260,172", "#202c24")
    canvas.paint(canvas.area(oval(0, 204, 170, 14), soft=7), "#040604", 0.9)
    with sculpture(canvas, VIOLET, strength=2) as clay, clay.at(0, 100, turn=-6):
        clay.slab("-126,0! -130,-90 -96,-136 -40,-140! -44,-20!", OAK, -20, 8)
        clay.engrave(clay.area("-108,-20! -112,-84 -88,-118 -52,-122! -52,-20!"), 10, DARK)
        clay.puff(oval(0, -24, 104, 30), LINEN, -10, 0.5)
        for n, (x, heading, length) in enumerate(
            ((-30, -100, 130), (-8, -92, 180), (18, -80, 200), (40, -72, 110), (62, -60, 150))
        ):
            _rope(clay, tendril((x, -30), heading, length, n + 11, 5 * (-1) ** n), 6, 10 - n % 2 * 3, 2)
        clay.slab("-130,-26! -40,-14 60,-16 130,-44! 108,66! -108,66!", OAK, 36, 6)
        grain(clay, OAK, 12)
        clay.engrave(clay.lines([points("-108,0 106,0 96,52 -96,52 -108,0")], 2), 2)
        runes = [stroke for n in range(5) for stroke in sigil(n * 36 - 76, 26, 16, n)]
        clay.engrave(clay.lines(runes, 2.6), 2, Stuff(ELDRITCH, glow=1.2))
        clay.wire("-152,64 -90,94 0,102 90,94 152,64", OAK, 40, 8)
        for x in (-84, 84):
            rod(clay, f"{x},62 {x},92", OAK, 36, 8)
        _rope(clay, drawn("84,-34 112,-30 132,10 126,44 144,52"), 46, 8, 2)
    eyes(canvas, -88, 34, 11, "#ff3018")
    return finish(canvas)


def calling_home() -> Image.Image:
    canvas = _storm(71)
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
    canvas = _storm(73)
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
