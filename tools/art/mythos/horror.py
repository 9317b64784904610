"""The Dunwich Horror's combat cards: seven glimpses of one creature, under one storm."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, DARK, OAK, grain, rod
from tools.art.common.curves import points, spaced
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, drawn, oval, sigil, tendril
from tools.art.learning.figures import LINEN, face
from tools.art.learning.scenery import VIOLET, bolt, luminous, sky, vortex
from tools.art.mythos.land import billow, globe, grass, ridge, scatter, sculpture, streaks
from tools.art.mythos.props import IVORY, STRIDING, menhirs, person, plank
from tools.art.relics.display import finish
from tools.art.story.brushes import mask
from tools.art.story.cast import Dress

JELLY = Stuff("#8c8c98", gloss=1.2, rough=0.25)
RING = Stuff("#6040a0", gloss=1.2, rough=0.2)
GULLET = Stuff("#300818", gloss=0)
PALLOR = Stuff("#d8ccb8", gloss=0.25, rough=0.5)


def _storm(seed: int) -> Canvas:
    return sky("#0c1414", "#487058", "#70b088", seed)


def _rope(clay: Clay, line: Field, z: float, radius: float, tip: float | None = None) -> None:
    """Grey, with purple rings."""
    beads = spaced(line, 60)
    along = np.linspace(0, 1, len(beads))
    radii = np.interp(along, (0, 1), (radius, tip or radius))
    depth = z + np.sin(along * np.pi) * radius * 2
    clay.tube(np.column_stack([beads, depth, radii]), JELLY)
    for index in range(3, len(beads) - 1, 5):
        clay.ball(*beads[index], depth[index], radii[index] * 1.1, RING)


def _eye(clay: Clay, x: float, y: float, z: float, size: float) -> None:
    clay.wire(oval(x, y, size * 1.05)[::4], JELLY, z, size * 0.28)
    clay.ball(x, y, z, size, Stuff("#e0d880", 1.6, rough=0, glow=0.3))
    clay.coat(clay.area(oval(x, y, size * 0.6)), Stuff("#c03020", 1.6, glow=0.3))
    clay.coat(clay.area(oval(x, y, size * 0.45, size * 0.2)), DARK)


def _trunk(clay: Clay, path: str, z: float, radius: float) -> None:
    """A stovepipe of flesh that ends in a mouth."""
    line = drawn(path)
    _rope(clay, line, z, radius, radius * 0.8)
    with clay.at(line[-1, 0], line[-1, 1], radius / 10):
        lip = (z + radius * 1.4) / (radius / 10)
        clay.slab(oval(0, 0, 12), GULLET, lip, 1)
        clay.wire(oval(0, 0, 12)[::3], Stuff("#b07088", 1), lip, 3)
        for x, y in around(0, 0, 10, 10, 9):
            clay.wire(points([(x, y), (x * 0.45, y * 0.45)]), IVORY, lip + 2, 1.7, 0.3)


def _leg(clay: Clay, z: float) -> None:
    """A hogshead that stands on the origin, 60 wide."""
    clay.lathe("20,-110 27,-70 31,-34 29,-10 35,0! 20,6", JELLY, z, 0.8)
    for y in range(-96, -4, 15):
        clay.engrave(clay.lines([f"-32,{y} 0,{y + 6} 32,{y}"], 3.4), 2, RING)
    clay.engrave(clay.lines([f"{x * 0.85},-10 {x},5" for x in range(-28, 29, 8)], 1.2), 2)


def _half_face(clay: Clay, z: float) -> None:
    """Red-eyed and chinless, with crinkled white hair. Ropes take the place of its right side."""
    for n, (x, y) in enumerate(oval(0, -30, 70, 76, (150, 300))[::2]):
        clay.wire(tendril((x, y), 150 + n * 4, 70, n, 3), Stuff("#f0e8d8"), z + 10, 4, 1)
    face(clay, PALLOR, z, Stuff("#f02818", 1, glow=0.9), 12)
    clay.coat(clay.area(oval(-35, -14, 4, 6)), DARK)
    clay.engrave(clay.lines([f"-60,{y} -26,{y - 7} 10,{y - 2}" for y in (-54, -66, -78)], 1.6, taper=True), 2)
    for n in range(7):
        clay.wire(tendril((-24 + n * 6, 104), 96, 46, n, 2), Stuff("#f0e8d8"), z + 30, 2.4, 0.6)
    for n in range(7):
        x = 24 + n * 11
        _rope(
            clay,
            drawn(
                f"{x * 0.5},-116 {x + n % 2 * 12},-60 {x + 6 - n % 2 * 14},0 {x + n % 3 * 8},70 {x * 0.8},140"
            ),
            z + 42 - n * 5,
            9,
        )
    _eye(clay, 50, -20, z + 66, 13)


def _horror(clay: Clay, trunks: tuple[str, ...]) -> None:
    """An egg of ropes, 320 tall, whose feet are at y 170."""
    for x, y, z in (
        (-104, 156, -40),
        (104, 156, -40),
        (-34, 160, -50),
        (36, 160, -50),
        (-70, 172, -10),
        (72, 172, -10),
        (0, 178, 0),
    ):
        with clay.at(x, y, 0.8, x * -0.08):
            _leg(clay, z)
    clay.puff(oval(0, 0, 122, 116), Stuff("#282038"), -20, 0.4)
    for n, (share, sway) in enumerate(scatter(26, (-1, -1), (1, 1))):
        y = np.linspace(-116, 112, 24)
        wide = 130 * np.sqrt(1 - (y / 124) ** 2) * (1 + y / 900)
        x = wide * np.sin(share * 1.5 + sway * y / 130 + 0.16 * np.sin(y / 19 + n))
        _rope(clay, np.column_stack([x, y]), 30 - abs(share) * 26, 9)
    for path in trunks:
        _trunk(clay, path, 44, 11)
    for x, y, size in (
        (-52, -20, 14),
        (40, 6, 18),
        (-14, 56, 11),
        (84, -34, 9),
        (-92, 40, 9),
        (60, 72, 9),
        (-4, -30, 8),
    ):
        _eye(clay, x, y, 58, size)
    with clay.at(0, -112, 0.44):
        _half_face(clay, 120)


def unseen_bulk() -> Image.Image:
    canvas = _storm(61)
    canvas.glow(-40, -60, 120, "#c0e0b0", 0.5)
    ridge(canvas, "-260,20 -120,-14 60,20 260,-10", "#284038", trees=50)
    ridge(canvas, "-260,76 0,66 260,80", "#687040")
    grass(canvas, 80, 190, 26, "#303c20", "#98a058")
    canvas.paint(canvas.area(oval(14, 134, 156, 42), soft=5), "#1c2010")
    flattened = [
        drawn(f"{14 + x * 0.3},{134 + y * 0.3} {14 + x * 0.7 - y * 0.4},{134 + y * 0.7} {14 + x},{134 + y}")
        for x, y in around(0, 0, 160, 44, 110)
    ]
    canvas.paint(canvas.lines(flattened, 1.8, taper=True), "#a8a868", 0.7)
    outline = [canvas.area("14,-196 110,-150 160,-20 150,100 14,136 -122,100 -134,-20 -84,-150")]
    outline += [
        canvas.lines([tendril((14 + x, y - 50), n * 36 - 90, 110, n)], 16, taper=True)
        for n, (x, y) in enumerate(around(0, 0, 116, 116, 10))
        if y < 70
    ]
    body = canvas.blur(np.max([mask(canvas, patch) for patch in outline], 0), 2)
    coils = np.sin(canvas.x / 7 + canvas.noise(70, 2, 2) * 3.4)
    lens = canvas.blur(body, 16) * body
    canvas.light = canvas.warped(canvas.light, body * coils * 6, lens * 46) * (1 - 0.25 * body)[..., None]
    canvas.shine(
        canvas.everywhere(bell(body, 0.5, 0.3) * 0.8 + body * ramp(coils, 0.7, 1) * (1.12 - lens) * 0.7),
        "#b0f0d8",
        0.42,
    )
    streaks(canvas, 130, (-10, 44), 1, "#b0d0c0", 0.3)
    with sculpture(canvas, ELDRITCH) as clay, clay.at(-104, 250, 0.95):
        person(clay, 0, 0, 1, Dress("#786048", "fedora"), "-8,-124 18,-152 30,-140 42,-170", STRIDING, 1)
        rod(clay, "6,-146 44,-173", OAK, 14, 4, 2.4)
        rod(clay, "20,-158 84,-203", DARK, 16, 1.8)
    canvas.glow(-18, 52, 8, "#ffc060", 4)
    grass(canvas, 226, 276, 44, "#141c0c", "#586030")
    return finish(canvas)


def barrel_feet() -> Image.Image:
    canvas = _storm(63)
    ridge(canvas, "-260,-40 -100,-66 90,-40 260,-70", "#284038", trees=36)
    ridge(canvas, "-260,-10 0,-20 260,-8", "#584c34")
    for x, y, size in ((-190, 4, 22), (-136, 24, 30), (-186, 66, 42), (-92, 186, 88), (150, 216, 66)):
        with canvas.at(x, y, size / 100):
            canvas.paint(canvas.area(oval(0, 2, 116, 46), soft=4), "#8c7850")
            canvas.paint(canvas.area(oval(0, 0, 100, 37)), "#0c0c08")
            canvas.paint(canvas.area(oval(0, 8, 90, 28), soft=2), "#5c9880")
            canvas.paint(
                canvas.lines([points([(0, 8), end]) for end in around(0, 8, 90, 28, 18)], 3), "#203828", 0.6
            )
            canvas.shine(canvas.lines([oval(14, 8, n, n * 0.3) for n in (22, 46)], 2.4), "#d0ffe8", 0.5)
    canvas.paint(canvas.area(oval(44, 112, 130, 26), soft=8), "#080804", 0.9)
    with sculpture(canvas, ELDRITCH, strength=2.1) as clay:
        with clay.at(190, 20, 1.7, -6):
            _leg(clay, -50)
        with clay.at(36, 100, 2.9, 3):
            _leg(clay, 0)
        for n in range(9):
            _rope(
                clay,
                drawn(
                    f"-150,{-290 + n * 3} {-70 + n * 8},{-250 + n * 9} {70 + n % 3 * 30},{-226 + n * 7} 280,{-250 + n * 14}"
                ),
                50,
                14,
            )
        _eye(clay, 20, -186, 92, 18)
        for x, y, length, turn in (
            (-40, 118, 70, -150),
            (-30, 126, 80, 176),
            (116, 122, 66, -30),
            (100, 130, 60, 12),
        ):
            plank(clay, x, y, length, turn, 60)
        for x, y, size in scatter(26, (-100, 40, 2), (190, 130, 5)):
            clay.ball(x, y, 100, size, Stuff("#584428", 1))
    with sculpture(canvas, ELDRITCH) as clay, clay.at(-136, 150, side=-1):
        person(
            clay,
            0,
            0,
            0.6,
            Dress("#a05040", "cap", 0.5),
            "-30,-134 -44,-112 30,-128 50,-150",
            "-14,-46 -50,-20 30,-60 30,0",
            1,
        )
    return finish(canvas)


def half_a_face() -> Image.Image:
    canvas = _storm(65)
    canvas.glow(0, -60, 160, "#70c098", 0.5)
    with sculpture(canvas, ELDRITCH, strength=2.1) as clay:
        for n in range(15):
            x = n * 36 - 252
            _rope(
                clay,
                drawn(
                    f"{x * 0.3},40 {x * 0.66 + n % 2 * 24},{110 + abs(x) * 0.1} {x - n % 3 * 14},200 {x * 1.1},290"
                ),
                -40 + n % 3 * 10,
                17,
            )
        _trunk(clay, "110,150 170,80 150,0 176,-70", 0, 18)
        _trunk(clay, "-120,190 -180,140 -176,70", 10, 16)
        with clay.at(0, -30, 1.42, -5):
            _half_face(clay, 20)
        for x, y, size in ((-84, 200, 17), (110, 206, 21)):
            _eye(clay, x, y, 30, size)
    canvas.glow(-51, -45, 14, "#ff3018", 0.6)
    return finish(canvas)


def ropes_of_jelly() -> Image.Image:
    canvas = _storm(67)
    with sculpture(canvas, ELDRITCH, strength=1.4) as clay:
        for n, (x, sway) in enumerate(scatter(20, (-250, -70), (260, 70))):
            _rope(clay, drawn(f"{x},-290 {x + sway},-110 {x - sway},80 {x + sway / 2},290"), n % 4 * 12, 22)
        for x, y, size in ((-136, -156, 25), (150, 150, 30), (130, -176, 17), (-150, 176, 16)):
            _eye(clay, x, y, 92, size)
    swelling = ramp(canvas.distance(262, 256, 1.15) + canvas.noise(70, 3, 2) * 7, 136, 130)
    lens = canvas.blur(swelling, 24)
    canvas.light *= (1 - 0.7 * canvas.blur(swelling, 8))[..., None]
    within = canvas.blur(
        canvas.warped(canvas.light, (262 - canvas.x) * lens * 0.5, (256 - canvas.y) * lens * 0.5), 3
    )
    canvas.paint(canvas.everywhere(swelling), within)
    canvas.shine(canvas.everywhere(swelling * (1.2 - lens)), "#70d8b8", 0.75)
    shots = ((50, -10, 1.5, 4), (-10, -76, 0.9, -6), (6, 72, 1, 12))
    for x, y, zoom, turn in shots:
        with canvas.at(x, y, zoom, turn):
            canvas.shine(canvas.area("-24,-11! -110,-24! -110,24! -24,11!", soft=3), "#c0ffe8", 0.14)
            canvas.shine(
                canvas.lines([oval(-n, 0, 5, 10 + n * 0.14) for n in range(36, 120, 18)], 1.6), "#d0fff0", 0.6
            )
            canvas.shine(
                canvas.lines([oval(8, 0, n, n, (-60, 60)) for n in (34, 43)], 2, taper=True), "#d0fff0", 0.6
            )
    with sculpture(canvas, ELDRITCH, strength=3) as clay:
        for x, y, zoom, turn in shots:
            with clay.at(x, y, zoom, turn + 90):
                clay.lathe("1,-32 9,-20 13,0 13,26!", Stuff("#e09858", 1, 0.6))
                clay.engrave(clay.lines(["-13,10 13,10", "-13,17 13,17"], 1.6), 2)
    canvas.shine(canvas.lines([oval(6, 0, 132, 114, (205, 262))], 9, 1.5, taper=True), "#ffffff", 0.9)
    return finish(canvas)


def fathers_child() -> Image.Image:
    canvas = _storm(69)
    vortex(canvas, 0, -130, 110, VIOLET, 0.7)
    hues = (("#ffe0a0", "#d060a0"), ("#b0ffe0", "#5060d0"), ("#f0c0ff", "#30a090"))
    for n, (x, y, size) in enumerate(
        (
            (-130, -170, 24),
            (136, -160, 28),
            (-84, -120, 34),
            (84, -196, 26),
            (-50, -196, 36),
            (80, -112, 38),
            (150, -96, 14),
            (-146, -100, 13),
            (4, -146, 54),
        )
    ):
        canvas.glow(x, y, size * 1.2, hues[n % 3][0], 0.25)
        globe(canvas, x, y, size, *hues[n % 3], 3)
        canvas.glow(x - size * 0.4, y - size * 0.45, size * 0.14, "#ffffff", 2)
    ridge(canvas, "-260,190 0,176 260,192", "#202c24")
    with sculpture(canvas, VIOLET, strength=2.2) as clay, clay.at(0, 120, turn=-6):
        clay.slab("-126,0! -130,-90 -96,-136 -40,-140! -44,-20!", OAK, -20, 8)
        clay.engrave(clay.area("-108,-20! -112,-84 -88,-118 -52,-122! -52,-20!"), 10, DARK)
        clay.puff(oval(0, -24, 104, 30), LINEN, -10, 0.5)
        for n, (x, heading, length) in enumerate(((-24, -96, 150), (14, -82, 190), (52, -64, 140))):
            _rope(clay, tendril((x, -30), heading, length, n + 11, 5 * (-1) ** n), 6, 11, 3)
        for x, y, size in ((-82, -70, 10), (-64, -48, 7)):
            _eye(clay, x, y, 0, size)
        clay.slab("-130,-26! -40,-14 60,-16 130,-44! 108,66! -108,66!", OAK, 36, 6)
        grain(clay, OAK, 12)
        clay.engrave(clay.lines([points("-108,0 106,0 96,52 -96,52 -108,0")], 2), 2)
        clay.engrave(
            clay.lines([stroke for n in range(5) for stroke in sigil(n * 36 - 76, 26, 16, n)], 2.6),
            2,
            Stuff(ELDRITCH, glow=1.2),
        )
        clay.wire("-152,64 -90,94 0,102 90,94 152,64", OAK, 40, 8)
        for x in (-84, 84):
            rod(clay, f"{x},62 {x},92", OAK, 36, 8)
        _rope(clay, drawn("84,-34 112,-30 132,10 126,44 144,52"), 46, 8, 3)
    return finish(canvas)


def calling_home() -> Image.Image:
    canvas = _storm(71)
    vortex(canvas, 0, -190, 130, "#b090ff", 1.4, 2)
    canvas.glow(0, -190, 26, "#ffffff", 2, 2)
    canvas.shine(
        canvas.lines([oval(0, 0, n, n, (232, 308)) for n in range(104, 180, 22)], 4, 1, taper=True),
        ELDRITCH,
        0.7,
    )
    luminous(
        canvas,
        [bolt("-30,-186 -150,-90 -176,130", 2, 9), bolt("36,-186 140,-110 190,120", 5, 9)],
        2,
        "#d0c0ff",
    )
    ridge(canvas, "-260,170 -130,150 100,160 260,146", "#284038", trees=18)
    ridge(canvas, "-260,260 -140,196 0,170 140,196 260,260", "#202c20", ELDRITCH)
    with sculpture(canvas, "#b090ff", "#d0d8ff", 1.6) as clay:
        with clay.at(0, 74, 0.62):
            _horror(
                clay,
                (
                    "-70,-30 -130,-90 -110,-170 -140,-240",
                    "70,-30 124,-100 104,-180 134,-250",
                    "-100,30 -180,-20 -200,-130",
                    "100,30 184,-30 204,-140",
                    "-40,-60 -70,-160 -50,-290",
                    "44,-60 66,-170 48,-300",
                ),
            )
        menhirs(clay, 0, 200, 1.1)
    return finish(canvas)


def made_visible() -> Image.Image:
    canvas = _storm(73)
    canvas.glow(0, -40, 150, "#e0d8a0", 0.5)
    ridge(canvas, "-260,110 -100,96 100,110 260,90", "#284038", trees=30)
    ridge(canvas, "-260,160 0,146 260,160", "#485030")
    dusted = 0.1 + 0.9 * ramp(canvas.x - canvas.y * 0.25 + canvas.noise(30, 4, 5) * 14, 340, 290)
    with sculpture(canvas, ELDRITCH, strength=2.3, visible=dusted) as clay, clay.at(14, -16, 1.08):
        _horror(
            clay,
            (
                "-80,-40 -140,-70 -150,-140",
                "-90,20 -150,10 -172,-30",
                "80,-50 130,-90 136,-150",
                "90,30 150,30 176,-20",
                "-50,70 -90,90 -128,76",
                "10,70 30,110 10,130",
            ),
        )
    billow(canvas, "-76,164 -50,140 -60,116", 5, 24, "#b09858", "#fff0c0", 0.7)
    canvas.motes(-40, 50, 70, 80, "#ffe8a0", 220, 1.1)
    with sculpture(canvas, "#ffe8a0") as clay, clay.at(-134, 256, 0.66):
        person(clay, 0, 0, 1, Dress("#585868", "bowler"), "-6,-116 22,-112 30,-122 52,-124", STRIDING, 1)
        rod(clay, "10,-108 62,-128", BRASS, 14, 6)
        rod(clay, "62,-128 88,-139", BRASS, 14, 2.4)
    return finish(canvas)
