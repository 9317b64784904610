"""The unique items that were found rather than made for use."""

import numpy as np
from PIL import Image
from scipy.spatial import ConvexHull

from tools.art.boons.still_life import glint, hoop, light, shadow
from tools.art.common.curves import points, spaced
from tools.art.common.fields import bell
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, drawn, oval, sigil, spiral
from tools.art.items.details import STAIN, TWINE
from tools.art.items.settings import ledge, masonry, slate, velvet
from tools.art.relics.display import BRASS, BRONZE, SILVER, VOID, bench, crack, finish, inscription, mount


def healing_stone() -> Image.Image:
    canvas, clay = velvet("#443060", 21, (640, -120)), bench()
    canvas.glow(0, 40, 130, "#30c090", 0.3)
    for _ in clay.mirrored():
        clay.wire("4,-140 60,-178 90,-226 170,-270", TWINE, 0, 5)
    clay.puff(
        "0,-112 84,-84 136,20 120,130 20,184 -96,150 -138,50 -96,-66",
        Stuff("#789c90", 1, rough=0.15),
        0,
        0.55,
    )
    clay.weather(Stuff("#2c504c", 1, rough=0.3), 44, 0.85)
    veins = bell(clay.noise(130, 4, 5), 0, 0.05)
    clay.coat(clay.everywhere(veins), Stuff("#b8ffd8", glow=0.3), 0.6)
    coil = spiral(0, 42, 86, 2.7, -90)
    clay.engrave(clay.lines([coil], 15), 7, Stuff("#124834"))
    clay.coat(clay.lines([coil], 7, 1), Stuff("#70ffc0", glow=1.8))
    clay.slab(
        "-80,-82! -40,-116 0,-126 40,-120 82,-88! 50,-68! 28,-82! 0,-58! -28,-82! -52,-64!", SILVER, 46, 14
    )
    inscription(clay, [(x, -98 + x * x / 300) for x in (-44, -22, 0, 22, 44)], 7)
    clay.wire(oval(0, -140, 19)[::3], SILVER, 40, 6)
    mount(canvas, clay, ELDRITCH, 2.1)
    canvas.shine(canvas.lines([coil], 14, 9), ELDRITCH, 0.4)
    canvas.rays(256, 298, 90, ELDRITCH, 0.25)
    canvas.motes(0, 10, 110, 100, "#a8ffd0", 36)
    return finish(canvas)


def black_candle() -> Image.Image:
    canvas, clay = masonry("#443854", 22, 170, 96), bench()
    ledge(canvas, 140, slate("#585060", 3))
    canvas.glow(0, -90, 100, "#38b888", 0.5)
    canvas.shine(canvas.lines([oval(0, 196, 200, 42), oval(0, 196, 176, 34)], 2.4, 0.6), ELDRITCH, 0.4)
    shadow(canvas, -10, 200, 130)
    wax = Stuff("#221e2a", gloss=0.9, rough=0.15)
    clay.wire(oval(128, 142, 30, 34)[::3], BRONZE, 0, 8)
    clay.slab(oval(0, 186, 130, 32), BRONZE, 0, 8)
    clay.wire(oval(0, 184, 128, 30)[::2], BRONZE, 10, 6)
    clay.lathe("74,104! 70,122 34,142! 42,156 30,168 60,190! 20,200", BRONZE, 10)
    clay.lathe("50,-76! 48,0 52,108!", wax, 10)
    hoop(clay, 106, 72, BRONZE, 10, 6)
    inscription(clay, [(2, 18), (2, 66)], 19, Stuff("#50e8a8", glow=0.9))
    for x, end in ((-50, 70), (-36, 8), (-18, -36), (6, -22), (28, -2), (42, 136), (53, 30), (-56, 150)):
        z = 10 + max(0, 50**2 - x * x) ** 0.5 + (end > 100) * 30
        clay.tube(f"{x * 0.92},-72,{z},8 {x},{end / 2 - 36},{z},5 {x},{end},{z + 2},7.5", wax, 4)
    clay.slab(oval(0, -76, 48, 14), Stuff("#1c5844", 2, rough=0, glow=0.6), 66, 2)
    clay.wire(oval(0, -76, 48, 14)[::3], wax, 68, 5)
    clay.puff("-96,186 -60,172 -30,196 -56,208", wax, 24)
    clay.wire("0,-78 0,-94 5,-106", VOID, 74, 3)
    light(canvas, clay, 2.2, ELDRITCH)
    canvas.flame("0,-84 -30,-116 -16,-170 8,-232! 18,-170 32,-120", "#20d888", "#c8ffd8", 2, 3, 1.2)
    canvas.glow(0, -130, 36, ELDRITCH, 0.8)
    canvas.paint(canvas.area("0,-88 -11,-108 3,-160! 12,-110", soft=1.5), "#020604")
    return finish(canvas)


def pallid_mask() -> Image.Image:
    canvas, clay = velvet("#745018", 23, (256, -90)), bench()
    glaze = Stuff("#e0dcd0", gloss=0.6, rough=0.04)
    with clay.at(0, 0, 1.04, 7):
        for side in clay.mirrored():
            clay.slab(
                f"110,-70! 170,-50 168,40 200,{130 + side * 30}! 180,{120 + side * 30}! 170,{146 + side * 30}! 146,40 150,-30 110,-46!",
                Stuff("#28202c", 0.5),
                -10,
                6,
            )
        clay.puff(
            "0,-180 84,-160 122,-84 122,10 94,104 44,172 0,188 -44,172 -94,104 -122,10 -122,-84 -84,-160",
            glaze,
            0,
            0.5,
        )
        for _ in clay.mirrored():
            clay.raise_by(clay.area(oval(52, -36, 36, 22), soft=10), -20)
            clay.raise_by(clay.lines(["12,-60 50,-76 98,-56"], 14, 7), 10)
            clay.raise_by(clay.area(oval(72, 22, 26, 18), soft=13), 13)
            clay.raise_by(clay.area(oval(68, 80, 16, 34), soft=13), -12)
            clay.raise_by(clay.area(oval(17, 48, 10, 9), soft=3.5), 9)
        clay.raise_by(clay.area("0,-60 8,-20 13,40 0,54 -13,40 -8,-20", soft=5), 24)
        clay.raise_by(clay.area(oval(0, 152, 26, 16), soft=9), 10)
        clay.raise_by(clay.area("-38,104! -12,87 0,91 12,87 38,104! 0,120", soft=3), 8)
        clay.weather(Stuff("#a8a08c", 0.4, rough=0.1), 50, 0.35)
        for _ in clay.mirrored():
            clay.engrave(clay.area("22,-30! 44,-48 72,-44 90,-26! 56,-18"), 8, VOID)
            clay.coat(clay.area(oval(13, 55, 6, 3), soft=1), VOID, 0.8)
            clay.coat(clay.lines(["58,-22 60,20 56,76"], 5, 1.4, taper=True), STAIN, 0.7)
        clay.engrave(clay.lines(["-42,108 -16,101 0,103 16,101 42,108"], 5, taper=True), 3, VOID)
        for turn in (0, 120, 240):
            with clay.at(0, -120, turn=turn):
                clay.engrave(
                    clay.lines(["0,-4 -8,-20 4,-34 18,-26 12,-17"], 5, taper=True),
                    1,
                    Stuff("#d8a020", 0.8, 0.5, glow=0.2),
                )
        crack(clay, "70,-166 56,-120 70,-88 60,-46")
        crack(clay, "-120,24 -88,44 -80,80 -52,110", 1.8)
    mount(canvas, clay, "#e0c870", 2)
    for x, y in ((-51, -41), (60, -27)):
        canvas.glow(x, y, 2.6, "#ffe070", 4)
    return finish(canvas)


def pnakotic_leaf() -> Image.Image:
    canvas, clay = slate("#465468", 24), bench()
    vellum, sepia = Stuff("#ecd09c", 0, rough=0.7), Stuff("#40200f", 0)
    with clay.at(0, 0, 1, 8):
        edge = spaced(
            drawn(
                "-134,-190! 40,-196! 62,-164! 96,-170! 140,-120! 134,40! 110,62! 138,84! 136,190! -70,196! -92,160! -138,140! -132,-40! -114,-60! -136,-84! -134,-190"
            ),
            170,
        )
        edge += np.random.default_rng(1).normal(0, 1.7, edge.shape)
        clay.slab(edge, vellum, 0, 3)
        clay.raise_by(clay.everywhere(0.5 + clay.noise(80, 2, 3) * 0.2), 18)
        clay.weather(STAIN, 50, 0.5)
        clay.coat(clay.lines([edge], 22, 8), sepia, 0.85)
        for y in (-156, -126, 104, 134, 164):
            inscription(
                clay, [(x, y) for x in range(-100 + (y > 150) * 50, 110 - (y < -140) * 70, 26)], 10.5, sepia
            )
        clay.coat(clay.lines([oval(0, -12, 92), oval(0, -12, 84)], 2.4), Stuff("#8c2418"))
        # One of the Great Race, who wrote it.
        cone = "-8,-22! 8,-22! 22,20 42,54! 0,60 -42,54! -22,20"
        clay.coat(
            clay.area(cone, oval(4, -70, 13, 10), oval(-60, -14, 7, 12), points("54,-26 74,-14 52,-2")), sepia
        )
        clay.coat(
            clay.lines(
                ["0,-20 -8,-44 2,-66", "0,-20 -30,-44 -56,-44 -60,-20", "0,-20 30,-46 52,-42 58,-20"], 6
            ),
            sepia,
        )
        clay.coat(
            clay.lines([f"{x * 0.15},-14 {x * 0.5},22 {x},54" for x in (-28, -10, 10, 28)], 1.6), vellum
        )
        lit = Stuff("#30e898", glow=1.3)
        clay.coat(clay.area(*(oval(x, -70, 2.6) for x in (-3, 4, 11))), lit)
        inscription(clay, [(-48, -126), (56, 104), (-74, 134), (4, 134)], 10.5, lit)
        crack(clay, "112,62 70,70 40,84", 2)
    mount(canvas, clay, ELDRITCH, 2.9)
    risen = [
        stroke
        for n, (x, y) in enumerate(((122, -168), (166, -128), (164, -204), (-176, 100), (-160, 160)))
        for stroke in sigil(x, y, 14, n)
    ]
    canvas.shine(canvas.lines(risen, 2.4), ELDRITCH, 1.2)
    canvas.shine(canvas.lines(risen, 7, 6), ELDRITCH, 0.6)
    canvas.motes(130, -160, 36, 36, ELDRITCH, 16)
    return finish(canvas)


def shining_prism() -> Image.Image:
    canvas, clay = slate("#302c40", 25), bench()
    ledge(canvas, 130, velvet("#38284c", 2))
    canvas.rays(256, 216, 80, "#ff6070", 0.8, 44)
    shadow(canvas, -10, 202, 130)
    clay.lathe("50,120! 26,140 38,154 26,166 84,186 104,200! 104,208! 50,218", BRASS)
    inscription(clay, [(x, 199 - x * x / 1200) for x in range(-80, 81, 20)], 6)
    mount(canvas, clay, "#ff6070", 2.2)
    girdle = [(x, y, z) for x, z in around(0, 0, 122, 122, 7) for y in [-34 + z * 0.22 + x * 0.08]]
    shoulder = [(z, -128 + x * 0.2, x) for x, z in around(0, 0, 76, 76, 5)]
    corners = np.array([*girdle, *shoulder, (6, -206, 0), (0, 124, 0), (-52, 62, 52), (58, 54, 50)])
    hull = ConvexHull(corners)
    random, veins = np.random.default_rng(4), canvas.noise(70, 3, 4, 0.4)
    faces = sorted(zip(hull.simplices, hull.equations, strict=True), key=lambda face: face[1][2])
    for face, (across, down, out, _) in faces:
        outline = corners[[*face, face[0]], :2]
        if out > 0:
            lamp = max(0, -0.7 * across - 0.6 * down + 0.25 * out)
            tint = np.array([0.006, 0.002, 0.006]) + lamp**4 * np.array([0.5, 0.3, 0.42])
            patch = canvas.area(outline)
            # Each face bends the inner fire its own way, and is darkest at its far corner.
            x, y = outline[0] + 256
            fade = bell(canvas.distance(x, y), 0, 90)
            fire = bell(canvas.distance(256 + across * 70, 222 + down * 70), 0, 62)
            striae = bell(canvas.warped(veins, across * 90, down * 90), 0, 0.12)
            red = fire * (0.1 + random.random() * 0.6) + striae * (0.05 + fire * 0.5)
            colour = tint * (0.25 + 1.5 * fade[..., None]) + red[..., None] * np.array([1, 0.035, 0.05])
            canvas.paint(patch, colour[patch.window])
    for face, plane in faces:
        if plane[2] > 0:
            edges = [
                np.linspace(corners[a, :2], corners[b, :2], 9)
                for a, b in zip(face, np.roll(face, 1), strict=True)
            ]
            canvas.shine(canvas.lines(edges, 1.8, 0.4, taper=True), "#ffb0b0", 0.08 + max(0, -plane[0]) * 0.6)
    canvas.glow(0, -34, 26, "#ff4030", 1.1)
    canvas.flame("-40,-34! 0,-54 40,-34! 0,-14", "#ff5020", "#ffc070", 3, 1.5, 1.3)
    for turn in (0, 120, 240):
        with canvas.at(0, -34, turn=turn):
            canvas.paint(canvas.area("0,-20! 5,-8 0,3! -5,-8", soft=0.8), "#100206")
    claws = bench()
    for _ in claws.mirrored():
        claws.wire("20,132 84,100 128,36 116,-16", BRASS, 0, 12, 2.5)
        claws.wire("8,134 36,104 44,70 32,44", BRASS, 14, 10, 2.5)
    mount(canvas, claws, "#ff6070", 2.6)
    canvas.motes(0, -40, 120, 100, "#ff9090", 26)
    glint(canvas, -72, -132)
    return finish(canvas)
