"""The cult takes the town: a procession with no end comes down the high street."""

import math
from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.fields import Field, ramp, resized
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import oval, sigil, spiral
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage

PORTAL = (1040, 150)
TALL, WIDE = 520, 240
TORCH = (-66, -440)


def _worshipper(variant: int) -> Field:
    """Even variants bear a torch."""
    clay, random = Clay(WIDE, TALL), Random(variant)
    robe = Stuff(("#74302f", "#4a2a30", "#66382c")[variant % 3], gloss=0.03, rough=0.6)
    hand, gold = Stuff("#a89078"), Stuff("#c9a65a", gloss=0.8, metal=0.7)
    with clay.at(WIDE / 2, TALL):
        clay.puff("0,-310 44,-286 52,-200 58,-100 72,0! -72,0! -58,-100 -52,-200 -44,-286", robe, 0, 0.6)
        for x in range(-42, 43, 14):
            clay.raise_by(
                clay.lines(
                    [f"{x * 0.7},-250 {x + random.uniform(-6, 6)},-130 {x * 1.4},20"], 7, 2, taper=True
                ),
                -10,
            )
        clay.tube("42,-274,14,15 54,-214,24,17 14,-204,42,19", robe, 4)
        if variant % 2:
            clay.tube("-42,-274,14,15 -54,-214,24,17 -12,-202,44,19", robe, 4)
        else:
            clay.tube("-42,-274,14,15 -72,-232,24,19 -66,-276,44,15", robe, 4)
            clay.tube("-64,-220,60,3 -66,-410,60,4 -66,-428,60,8", Stuff("#3a2a1c"))
            clay.ball(-65, -294, 60, 9, hand)
        clay.puff("0,-320 36,-300 58,-262! 26,-252 0,-232! -26,-252 -58,-262! -36,-300", robe, 28, 0.55)
        clay.engrave(
            clay.lines(
                [f"{x * 0.5},-296 {x * 0.8},-276 {x},-250" for x in (-44, -26, 26, 44)], 3, 1, taper=True
            ),
            4,
        )
        clay.wire("-18,-288 0,-250! 18,-288", gold, 54, 1.3)
        clay.wire(spiral(0, -241, 9, 2), gold, 56, 2)
        with clay.at(0, -290, turn=random.uniform(-8, 8)):
            clay.puff("5,-90! 25,-62 34,-24 28,-2 0,10 -28,-2 -34,-24 -22,-64", robe, 42)
            clay.engrave(
                clay.area("0,-60! 17,-40 20,-14 0,4! -20,-14 -17,-40", soft=1), 16, Stuff("#050304", gloss=0)
            )
            clay.wire("0,5 -21,-13 -18,-41 0,-62! 18,-41 21,-13 0,5", robe, 66, 3)
            clay.coat(clay.area("-11,-17 0,-20 11,-17 6,-3 -6,-3", soft=2), Stuff("#a08a74", glow=0.04))
            clay.coat(clay.lines(["-6,-12 0,-13 6,-12"], 1.2), Stuff("#050304"))
            if variant == 3:
                clay.coat(clay.lines(["-10,-33 -5,-32", "10,-33 5,-32"], 1.4), Stuff(ELDRITCH, glow=0.9))
    lamps = [Lamp((-0.7, -0.7, 0.25), "#ffb060", 1.9, shadows=True), Lamp((0.7, -0.6, -0.4), "#ffa050", 2)]
    sprite = clay.fire(lamps, "#2c262c")
    sprite[..., :3] *= (0.1 + 0.9 * ramp(np.arange(len(sprite)) / clay.density, 440, 170))[:, None, None]
    return sprite


def _torch(seed: int) -> Field:
    canvas = Canvas(120, 160)
    canvas.flame("46,126 40,96 56,62 72,20! 76,74 82,102 72,128", "#ff7a20", "#ffd880", seed, 4, 2)
    return np.dstack([canvas.light, np.zeros(canvas.shape)])


def _stamp(canvas: Canvas, sprite: Field, x: float, y: float, zoom: float, fog: float = 0) -> None:
    """Stand a sprite on a point, clipped to the canvas."""
    fine = canvas.density
    tall, wide = (max(2, round(side / fine * zoom)) for side in sprite.shape[:2])
    left, top = round(x - wide / 2), round(y - tall)
    if -wide < left < WIDTH and top < HEIGHT:
        small = resized(sprite, (tall * fine, wide * fine))
        small = small[
            max(0, -top) * fine : (HEIGHT - top) * fine, max(0, -left) * fine : (WIDTH - left) * fine
        ]
        small[..., :3] += (linear("#8a4c2c") * small[..., 3:] - small[..., :3]) * fog
        canvas.lay(small, max(0, left), max(0, top))


def _road(z: float) -> tuple[float, float]:
    """The middle and height of the street, which climbs and winds away."""
    return 4.5 * math.sin((z - 20) / 26) * min(1, z / 50) + z * 0.05, (z / 150) ** 1.7 * 17


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#11141c", 300: "#33242a", 450: "#5a3226", 620: "#140c0c"})
    canvas.glow(*PORTAL, 170, "#50b890", 0.5, stretch=1.5)
    sky.clouds(
        canvas, ramp(canvas.distance(*PORTAL, 1.5), 60, 300) * 1.4 - 1.1, PORTAL, "#14141a", "#70d0a8", 61
    )
    rings = [oval(*PORTAL, radius) for radius in (84, 90, 122)]
    for index in range(22):
        rings += sigil(
            PORTAL[0] + 106 * math.cos(index * 0.2856), PORTAL[1] + 106 * math.sin(index * 0.2856), 9, index
        )
    canvas.rays(*PORTAL, 130, ELDRITCH, 0.25)
    canvas.paint(canvas.area(oval(*PORTAL, 78), soft=4), "#020605")
    canvas.shine(
        canvas.lines([spiral(*PORTAL, 82, 0.8, start) for start in range(0, 360, 40)], 6, 4, taper=True),
        ELDRITCH,
        0.4,
    )
    canvas.shine(canvas.lines(rings, 1.8), ELDRITCH, 0.7)
    stage, random = Stage(eye=3.1, horizon=450), Random(6)
    stage.face([(-30, -0.3, 2), (30, -0.3, 2), (30, -0.3, 30), (-30, -0.3, 30)], Finish("#3a2c28", 0.2, 0.3))
    for z in range(22, 170, 11):
        middle, y = _road(z)
        stage.face(
            [
                (-60, y - 1, z),
                (60, y - 1, z),
                (60, _road(z + 11)[1] - 1, z + 11),
                (-60, _road(z + 11)[1] - 1, z + 11),
            ],
            Finish("#3a2c28"),
        )
        for offset in (-12, 12, -24, 24, -37, 37):
            turn = random.choice([0, math.pi / 2]) + random.uniform(-0.08, 0.08)
            town.house(town.Plot(stage, (middle + offset, y, z), turn, 0.92, -offset * 0.002), random, 0.06)
        stage.light((middle, y + 3, z - 3), "#ff8c38", 7, 17)
    town.steeple(town.Plot(stage, (10, 17, 176), 0.4, 0.62))
    canvas.lay(stage.render(Lamp((0, 0.8, 0.5), "#70c0a0", 0.5), "#272a34", "#4a3028", 150))
    canvas.glow(1010, 400, 150, "#ff8030", 0.3)
    robes, flames = [_worshipper(variant) for variant in range(6)], [_torch(seed) for seed in range(4)]
    rank = 160.0
    while rank > 5.2:
        middle, y = _road(rank)
        for lane in np.arange(-6, 6.1, 1.0):
            depth, variant = (
                rank * random.uniform(0.97, 1.03),
                random.choice([0, 2, 4, 1, 1, 3, 3, 5, 5, 5, 3]),
            )
            x, foot = stage.project((middle + lane + random.uniform(-0.35, 0.35), y, depth))
            zoom = stage.focal / depth / 190 * random.uniform(0.93, 1.07)
            variant |= rank < 8
            _stamp(canvas, robes[variant], x, foot, zoom, min(0.8, max(0, rank - 8) / 90))
            if not variant % 2:
                fire = x + TORCH[0] * zoom, foot + TORCH[1] * zoom
                _stamp(canvas, random.choice(flames), fire[0], fire[1] + 44 * zoom, zoom * 0.85)
                canvas.glow(*fire, 50 * zoom + 2, "#ff8c38", 0.2)
        if 12 < rank < 13.5:
            canvas.mist(590, 50, "#7a4428", 0.25, 7)
        rank -= 0.75 + rank * 0.05
    canvas.mist(330, 60, "#6a4030", 0.25, 4)
    canvas.motes(960, 330, 420, 120, "#ff9040", 130, 1.2)
    canvas.light *= (1 - 0.85 * ramp(canvas.y, 640, 950))[..., None]
    return canvas.print()
