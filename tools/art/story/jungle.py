"""Another Time: the cone-shaped scholars study a railway clock, ages before it is made."""

import numpy as np
from PIL import Image

from tools.art.common.colour import gradient, linear
from tools.art.common.curves import normals, ribbon, spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval, sigil, spiral
from tools.art.scenes import sky
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story.brushes import finished, sculpted, tint
from tools.art.story.lakes import lake, prism, wading
from tools.art.story.props import BRASS

SUN, HORIZON = (960, 290), 470
HIDE = Stuff("#3c4838", gloss=0.3, rough=1.1)
HORN = Stuff("#3a241c", gloss=0.5)
LAMPS = (
    Lamp((-0.7, -0.5, 0.5), "#ffe0b8", 1, shadows=True),
    Lamp((-0.8, -0.4, -0.45), "#ff6030", 1.3),
    Lamp((0.8, -0.4, -0.45), "#ff6030", 0.9),
)


def _sun(canvas: Canvas) -> None:
    canvas.glow(*SUN, 300, "#e8582c", 0.45, stretch=1.3)
    away = canvas.distance(*SUN, 1.06) / 262 + canvas.noise(14, 2, 2, 14) * 0.005
    face = gradient(away, {0: "#ff7c38", 0.6: "#ee5224", 0.92: "#c02c14", 1: "#f85424"}) ** 2.2
    face *= (1.35 + 0.15 * canvas.noise(16, 3, 4) - 0.8 * ramp(canvas.noise(44, 8, 5), 1.7, 2.3))[..., None]
    canvas.paint(canvas.everywhere((1 - away) * 130), face)


def _towers(stage: Stage) -> None:
    random = np.random.default_rng(4)
    for x, z, tall in (
        (-86, 290, 88),
        (-132, 330, 74),
        (100, 310, 100),
        (160, 350, 66),
        (-82, 700, 112),
        (122, 800, 110),
        (-230, 560, 170),
        (270, 600, 190),
    ):
        for spread, share in ((0, 1), *random.uniform((0.2, 0.85), (1.2, 1.1), (46, 2))):
            angle, height = random.uniform(0, 6.3), tall * share * (1 - spread * 0.68)
            foot = (x + np.cos(angle) * spread * tall * 0.2, 0, z + np.sin(angle) * spread * tall * 0.2)
            stone = Finish(str(random.choice(["#4c4648", "#5c5250", "#403c42"])), 5)
            prism(stage, foot, [(tall * 0.04, 0), (tall * 0.037, height)], stone)


def _frond(canvas: Canvas, root: Field, heading: float, length: float, colour: Field) -> None:
    t = np.linspace(0, 1, 30)[:, None]
    spine = root + length * (t * (np.sin(heading), -np.cos(heading)) + t**2.4 * (0, 0.5))
    reach = length * 0.16 * np.sin(np.pi * (0.08 + 0.92 * t) ** 0.7)
    out, ahead = normals(spine), np.gradient(spine, axis=0)
    teeth = np.sin(np.linspace(0.7, np.pi, 14)) * np.resize((1, 0.6), 14) * length * 0.018
    for way, shade in ((-1, 1), (1, 0.5)):
        tips = spine + out * reach * way + ahead * 1.4 + reach * (0, 0.25)
        leaves = [ribbon(np.linspace(a, b, 14), teeth) for a, b in zip(spine[3:], tips[3:], strict=True)]
        if length > 120:
            canvas.paint(canvas.area(*[leaf - (0, 1.6) for leaf in leaves]), "#904828", 0.5)
        canvas.paint(canvas.area(*leaves), colour * shade)
    canvas.paint(canvas.lines([spine], length * 0.01), colour * 0.4)


def _tree_fern(canvas: Canvas, x: float, y: float, tall: float, spread: float, colour: Field) -> None:
    random = np.random.default_rng(int(abs(x)))
    crown = np.array([x + (960 - x) * tall / 4500, y - tall])
    trunk = spline([(x, y), (x, y - tall * 0.45), tuple(crown)], steps=30)
    scales = np.linspace(0.075, 0.04, len(trunk)) * np.resize((1, 0.8), len(trunk))
    canvas.paint(canvas.area(ribbon(trunk, scales * spread)), colour * 0.45)
    for heading in random.permutation(np.linspace(-1.9, 1.9, 13)):
        length = spread * random.uniform(0.8, 1.1)
        _frond(canvas, crown, heading + random.normal(0, 0.1), length, colour * random.uniform(0.7, 1.4))


def _scholar(clay: Clay, neck: str, claws: tuple[str, str]) -> None:
    """A ribbed cone with four limbs at its tip: a head, two claws and a cluster of trumpets."""
    clay.lathe("9,-150 17,-120 32,-70 52,-18 62,-4 58,2", HIDE, 0, 0.7)
    ribs = [f"{n * 1.6},-148 {n * 6},-70 {n * 11.6},0" for n in range(-5, 6)]
    clay.engrave(clay.lines(ribs, 1.6, taper=True), 3)
    clay.engrave(clay.lines([oval(0, y, 70 + y * 0.42, 5, (10, 170)) for y in range(-130, 0, 11)], 0.5), 0.6)
    for x in range(-58, 60, 9):
        clay.ball(x, 2 - abs(x) * 0.07, 42 - x * x / 110, 5.5, HORN)
    trumpets = "0,-146 24,-166 48,-158 58,-138"
    for path in (neck, trumpets, *claws):
        clay.wire(path, HIDE, 10, 6.5, 3.6)
        line = spline(path)[::2]
        clay.engrave(clay.lines(np.stack([line - normals(line) * 5, line + normals(line) * 5], 1), 0.6), 0.6)
    for turn in (-55, -15, 25):
        with clay.at(58, -138, turn=turn):
            clay.lathe("2,0 2.6,12 7,22", Stuff("#a04030", gloss=0.5), 14)
    for path in claws:
        before, (x, y) = spline(path)[[-4, -1]]
        with clay.at(x, y, turn=np.degrees(np.arctan2(y - before[1], x - before[0]))):
            for jaw in ("-3,0 6,-11 20,-11 32,-2! 16,-4 6,2", "-3,0 6,9 17,11 27,5! 14,4"):
                clay.puff(jaw, HORN, 14)
    with clay.at(*spline(neck)[-1]):
        for n in range(-2, 3):
            clay.wire(f"{n * 3},8 {n * 5 - 2},20 {n * 4 + 1},{33 - abs(n) * 3}", HIDE, 14, 1.7, 0.6)
        for n in (-3, -1, 1, 3):
            clay.wire(f"{n * 2},-10 {n * 3.4},-20 {n * 6},-27", HIDE, 12, 1)
            clay.ball(n * 6, -27, 12, 2.2, HORN)
        clay.ball(0, 0, 14, 14, Stuff("#70683c", gloss=0.5, rough=1))
        for x, y, z in ((-11, 1, 20), (-2, 3, 26), (8, 0, 23)):
            clay.ball(x, y, z, 4.2, Stuff("#0c100c", gloss=1))
            clay.ball(x - 1, y + 0.5, z + 3, 1.9, Stuff(ELDRITCH, glow=1.2))


def _clock(clay: Clay) -> None:
    iron, ink = Stuff("#3c3c38", gloss=0.5, rough=1.2), Stuff("#15110c")
    for _ in clay.mirrored():
        clay.wire(spiral(38, -132, 22, 1.6, 60), iron, 0, 3.4)
        clay.wire(spiral(76, -106, 14, -1.4, 160), iron, 0, 2.8)
    clay.lathe("0.5,-186 7,-166 3,-158 12,-148 6,-138 14,-108", iron)
    clay.slab(oval(9, 0, 116), iron, 0, 12)
    clay.slab(oval(0, 0, 100), Stuff("#e8dcb8", glow=0.3), 14, 2)
    clay.weather(Stuff("#5c5030"), 30, 0.55)
    for radius, thick, stuff in ((110, 7, iron), (99, 4, BRASS)):
        clay.wire(oval(0, 0, radius), stuff, 18, thick)
    minutes = np.stack([around(0, 0, 83, 83, 60), around(0, 0, 90, 90, 60)], 1)
    clay.coat(clay.lines([*minutes, oval(0, 0, 83), oval(0, 0, 90)], 1.3), ink)
    for hour in range(12):
        with clay.at(0, 0, turn=hour * 30):
            wide = 2.4 if hour % 3 else 4.6
            clay.coat(clay.area(box(-wide, -80, wide, -59)), ink)
    for turn, reach in ((-48, 54), (62, 82)):
        with clay.at(0, 0, turn=turn):
            clay.slab(
                f"-3,16! -2,{22 - reach}! -7,{18 - reach} 0,{-reach}! 7,{18 - reach} 2,{22 - reach}! 3,16!",
                ink,
                20,
                2,
            )
    clay.ball(0, 0, 20, 6, BRASS)
    clay.engrave(clay.lines(["-90,-30! -58,-14! -48,8! -20,22! -14,60", "-58,-14! -70,24"], 1.2), 1)
    for n, (x, y) in enumerate(oval(0, 0, 110, arc=(185, 250))[::8]):
        clay.wire(f"{x},{y} {x + 3},{y + 20} {x + 14},{y + 26 + n * 17 % 40}", Stuff("#444a28"), 27, 3.4, 0.7)


def _causeway(stage: Stage) -> None:
    random = np.random.default_rng(2)
    for row in range(7):
        for column in range(15):
            x, z = 2.4 + column * 1.3 + row % 2 * 0.65, 52 + row * 1.15
            tall = min(0.3 + row * 0.45, 0.3 + column * 0.7, 5.4 - column * 0.36, 1.6) + random.random() * 0.4
            prism(stage, (x, 0, z), [(0.74, 0), (0.74, tall)], Finish("#585052"))


def draw() -> Image.Image:
    canvas, random = Canvas(WIDTH, HEIGHT), np.random.default_rng(1)
    canvas.gradient({0: "#201824", 220: "#583434", 470: "#b07c48"})
    _sun(canvas)
    sky.clouds(canvas, ramp(canvas.distance(*SUN), 180, 620) * 1.1 - 1.1, SUN, "#401c20", "#ff8850", 14)
    haze = linear("#584840") + tint(bell(canvas.x, 960, 480) * ramp(canvas.y, 0, 520), "#e06c3c", 0.6)
    stage, backlight = Stage(eye=6, horizon=HORIZON), Lamp((-0.5, 0.7, 0.3), "#ff9060", 2)
    _towers(stage)
    stage.light((0, 60, 280), "#ff6030", 6, 220)
    canvas.lay(stage.render(backlight, "#605058", haze, 1050))
    for colour, tall, gap in (("#783c2c", 46, 0), ("#482c22", 80, 240), ("#262418", 130, 440)):
        canvas.mist(485, 40, haze * 1.3, 0.55, tall)
        for x in np.arange(0, WIDTH, tall * 0.6) + random.uniform(0, 20):
            if abs(x - 960) > gap:
                _tree_fern(canvas, x, 505, tall * random.uniform(0.15, 1.3), tall * 0.6, linear(colour))
    lake(canvas, HORIZON, 502, "#201818")
    canvas.mist(505, 14, haze * 1.5, 0.6, 3)
    with (
        wading(canvas, HORIZON, 560),
        sculpted(canvas, (520, 380, 700, 570), LAMPS, "#584840") as clay,
        clay.at(606, 566, 0.72, side=-1),
    ):
        _scholar(
            clay, "0,-146 4,-180 -14,-204 -36,-204", ("0,-146 -30,-148 -50,-124", "0,-146 -24,-128 -30,-104")
        )
    with wading(canvas, HORIZON, 630):
        stage = Stage(eye=6, horizon=HORIZON)
        _causeway(stage)
        canvas.lay(stage.render(backlight, "#484048", haze, 400))
        with sculpted(canvas, (860, 130, 1480, 610), LAMPS, "#483c40") as clay:
            with clay.at(1330, 574, 1.15):
                _scholar(
                    clay,
                    "0,-146 8,-190 0,-226 -16,-244",
                    ("0,-146 -26,-160 -40,-186", "0,-146 -16,-120 -22,-100"),
                )
            with clay.at(1140, 584, 1.62):
                _scholar(
                    clay,
                    "0,-146 -6,-190 -44,-216 -88,-196",
                    ("0,-146 -42,-142 -76,-112 -112,-108", "0,-146 10,-184 30,-204"),
                )
                with clay.at(46, -232, turn=16):
                    clay.slab(box(-17, -22, 17, 20), BRASS, 6, 2)
                    marks = [s for n in range(6) for s in sigil(n % 2 * 14 - 7, n // 2 * 12 - 14, 4.6, n)]
                    clay.engrave(clay.lines(marks, 0.8), 1)
    canvas.shine(
        canvas.lines([oval(812, 604, r, r * 0.1) for r in (150, 178, 216)], 2, taper=True), "#ff9860", 0.3
    )
    with (
        wading(canvas, HORIZON, 604),
        sculpted(canvas, (650, 320, 990, 620), LAMPS, "#584848") as clay,
        clay.at(812, 556, 1.16, -17),
    ):
        _clock(clay)
    for x, tall, spread in ((230, 370, 210), (1700, 350, 210), (-120, 930, 380), (2030, 950, 390)):
        _tree_fern(canvas, x, 1080 if spread > 300 else 900, tall, spread, linear("#1a1e14"))
    for x in (220, 1720, 520, 1400):
        _tree_fern(canvas, x, 1100, abs(x - 960) * 0.26 - 60, 330, linear("#1e2416"))
    canvas.motes(960, 480, 420, 110, "#ffb070", 60, 1.2)
    return finished(canvas, 0.55)
