"""The story's last pictures: the new ninety yards, the creases at sunset, and the drawer."""

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval
from tools.art.scenes import sky
from tools.art.scenes.bluff import bluff
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import people, props, valley
from tools.art.story.brushes import below, finished, gulls, sculpted, tint
from tools.art.story.cast import Dress, Pose, figure

HAULING = Pose("-8,-164 -7,-150 0,-90", "2,-114 26,-102 16,-118 40,-100", "-8,-46 -22,0 18,-48 30,0", 0.75, 1)
STROLLING = Pose("2,-166 1,-152 0,-92", "-22,-118 -22,-92 22,-118 36,-98", "-8,-48 -12,0 9,-48 10,0", 1, 0.6)
PICKING = Pose("34,-108 24,-98 -6,-50", "36,-62 54,-36 44,-74 62,-84", "-8,-6 -46,0 28,-48 26,0", 0.7, 1)


def _buttercups(canvas: Canvas, top: float, bottom: float, count: int) -> None:
    """They grow only on the new ground, which widens towards the eye."""
    random = np.random.default_rng(count)
    rows = random.uniform(top, bottom, count)
    sizes = (rows - 440) / 46 * random.uniform(0.6, 1.2, count)
    columns = 1010 + random.normal(0, 0.5, count) * (rows - 330) * 1.25
    flowers = [*zip(columns, rows, sizes, strict=True)]
    stems = [np.array([(x, y), (x + size, y + size * 6)]) for x, y, size in flowers]
    canvas.paint(canvas.lines(stems, 1.2), "#38481c", 0.8)
    for shift, share, colour in (0, 1, "#d89810"), (-0.25, 0.7, "#ffe040"):
        heads = [
            oval(x + size * shift, y + size * shift, size * share, size * share * 0.75)[::8]
            for x, y, size in flowers
        ]
        canvas.paint(canvas.area(*heads), linear(colour, 1.3))


def ninety_yards() -> Image.Image:
    canvas, sun = Canvas(WIDTH, HEIGHT), (300, 250)
    canvas.gradient({0: "#4878b0", 190: "#90b4cc", 330: "#f0dcb0", 400: "#f8d898"})
    canvas.glow(*sun, 170, "#ffe0a0", 1.2, stretch=1.6)
    sky.clouds(canvas, -0.2 - ramp(canvas.y, 140, 340), sun, "#d8ccc8", "#fff4d8", 8)
    haze = linear("#98acb8") + tint(np.exp(-canvas.distance(*sun, 2) / 260), "#ffd890", 0.8)
    stage = Stage(eye=95, horizon=385, centre=1150)
    valley.view(
        canvas, stage, (-0.7, 0.5, 0.45), (linear("#fff0b0", 3.4), linear("#90b098", 1.1)), haze, False
    )
    valley.settle(stage, valley.TOWNS, 0)
    canvas.lay(stage.render(Lamp((-0.8, 0.5, -0.3), "#ffe0b0", 3.5), "#8890a0", haze, 3000))
    tufts = canvas.noise(70, 3, 5, 3) * 0.14 + canvas.noise(5, 4, 2, 0.4) * 0.08
    meadow = tint((0.8 + tufts) * ramp(canvas.y, 1100, 420), "#7c9440", 0.9)
    canvas.paint(canvas.everywhere(below(canvas, "-20,520 400,530 900,556 1400,545 1940,510")), meadow)
    middle = 618 - (canvas.x - 960) * 0.012 + canvas.noise(40, 5, 4) * 2
    road = ramp(np.abs(canvas.y - middle), 30, 26) * ramp(np.abs(canvas.x - 1010) + tufts * 200, 270, 310)
    ruts = 1 - 0.3 * bell(np.abs(canvas.y - middle), 12, 4)
    canvas.paint(canvas.everywhere(road), tint((0.9 + tufts) * ruts, "#d0b484"))
    _buttercups(canvas, 556, 630, 900)
    for x in 480, 600, 1090, 1440, 1580:
        canvas.paint(canvas.area(oval(x + 90, 634, 130, 8), soft=5), "#202c20", 0.45)
    gulls(canvas, 1150, 170, 6, "#3c4050")
    lamps = [Lamp((-1, -0.4, -0.2), "#ffe0a0", 3.5), Lamp((-0.6, -0.5, 0.6), "#fff0d0", 1.4, shadows=True)]
    with sculpted(canvas, (360, 180, 1720, 670), lamps, "#68748c") as clay:
        with clay.at(480, 630, 2.2):
            people.surveyor(clay)
        with clay.at(583, 634, 2.36):
            props.theodolite(clay)
        with clay.at(1110, 632, 1.8, side=-1):
            figure(clay, PICKING, Dress("#84443c", "cloche", 0.8))
        for x, dress in (
            (1440, Dress("#77654a", "fedora", 0.5)),
            (1580, Dress("#4a5658", "cap", 0.4, build=1.2)),
        ):
            with clay.at(x, 626, 1.85, side=-1):
                figure(clay, HAULING, dress)
        clay.chain(
            "640,630 900,634 1180,628 1310,560 1370,442 1440,462 1510,440", Stuff("#c8d0d0", 0.9, 0.4), -14, 6
        )
        clay.tube("640,560,0,5 644,640,0,4", props.ASH)
        clay.puff("642,562 664,556 690,564! 664,574 642,578", Stuff("#b03830"), 8)
    _buttercups(canvas, 630, 800, 620)
    return finished(canvas, 0.8)


def creases() -> Image.Image:
    canvas, sun = Canvas(WIDTH, HEIGHT), (700, 236)
    canvas.gradient({0: "#302c54", 110: "#785070", 200: "#e07c54", 260: "#f8a858"})
    canvas.glow(*sun, 150, "#ff9c50", 1.2, stretch=2.6)
    canvas.shine(canvas.area(oval(*sun, 36), soft=3), "#ffe0a0", 4)
    sky.clouds(canvas, 0.2 - ramp(canvas.y, 60, 210) * 1.4, sun, "#503858", "#ffb078", 27)
    haze = linear("#685070") + tint(np.exp(-canvas.distance(*sun, 2) / 190), "#ff9850", 0.9)
    stage = Stage(eye=300, horizon=215, centre=1000)
    x, z = valley.view(
        canvas, stage, (-0.3, 0.9, 0.2), (linear("#ff9c58", 5), linear("#706c9c", 0.9)), haze, False
    )
    on_land = ramp(z, 3200, 1900)
    for slant, offset in (
        (0.9, -1700),
        (0.9, -1200),
        (0.9, -780),
        (-0.7, 420),
        (-0.7, 900),
        (-0.7, 1500),
        (9, -12400),
    ):
        aside = (x - slant * z - offset) / np.hypot(1, slant) / (3 + z / 420) / (1 + (slant > 1))
        canvas.paint(canvas.everywhere(bell(aside, 1.6, 1.3) * on_land), "#181020", 0.7)
        canvas.shine(canvas.everywhere(bell(aside, 0, 0.7) * on_land), "#ffb060", 0.75)
    valley.settle(stage, valley.TOWNS, 0.5)
    canvas.lay(stage.render(Lamp((-0.4, 0.6, 0), "#ffa070", 2.5), "#605878", haze, 3200))
    bluff(canvas, "-20,900 600,830 1000,720 1200,634 1500,606 1940,560", "#f09858", (1380, 620))
    lamps = [Lamp((-1, -0.3, -0.35), "#ffa860", 4.5), Lamp((-0.5, -0.5, 0.6), "#b098c0", 0.6, shadows=True)]
    with sculpted(canvas, (1240, 260, 1600, 650), lamps, "#403c58") as clay:
        with clay.at(1350, 620, 1.7):
            figure(clay, STROLLING, Dress("#84443c", "cloche", 1.15, build=0.9), -8)
        with clay.at(1472, 614, 1.8, side=-1):
            figure(clay, STROLLING, Dress("#6a6058", "fedora", build=1.1), 8)
    return finished(canvas)


def _oddments(clay: Clay) -> None:
    with clay.at(560, 400, turn=-62):
        clay.slab(box(-170, -13, 130, 13), Stuff("#c89030", gloss=0.5), 4, 9)
        clay.slab(points("130,-13 184,0 130,13"), Stuff("#d8bc90"), 4, 9)
        clay.coat(clay.area(points("166,-6 186,0 166,6")), props.IRON)
        clay.tube("-196,0,4,13 -170,0,4,13", Stuff("#b06858"))
    with clay.at(1350, 330, turn=58):
        clay.wire(oval(-90, 0, 40, 34), props.BRASS, 8, 9)
        clay.wire("-50,0 150,0", props.BRASS, 8, 10)
        clay.slab(points("96,0 96,50 110,50 110,32 124,32 124,50 142,50 142,0"), props.BRASS, 6, 3)
    for x, y, size, colour in (
        (730, 560, 40, "#38607c"),
        (1220, 570, 30, "#d8ccb0"),
        (700, 250, 26, "#8c3434"),
    ):
        clay.slab(oval(x, y, size), Stuff(colour, gloss=0.8, rough=0.1), 4, 7)
        holes = [oval(a, b, size * 0.1) for a, b in around(x, y, size * 0.3, size * 0.3, 4)]
        clay.engrave(clay.lines([oval(x, y, size * 0.72)], 2), 2)
        clay.engrave(clay.area(*holes), 5, props.IRON)


def _stamp(clay: Clay) -> None:
    """Layer on layer of grey country, with a steeple caught in the last fold."""
    random = np.random.default_rng(4)
    with clay.at(40, -92, 1.2, 24):
        clay.slab(points("-9,10 -9,-22 -6,-22 0,-66 6,-22 9,-22 9,10"), Stuff("#d8d0b8"), 14, 3)
        clay.coat(clay.area(box(-3, -16, 3, -6)), Stuff("#ffb84f", glow=4))
    for layer in range(8):
        with clay.at(-layer * 1.6, -layer * 3.2, turn=random.normal(0, 1.2)):
            clay.slab(box(-84, -66, 84, 90), Stuff("#94948c", rough=0.7), 2 + layer * 4, 3)
    with clay.at(-11, -22):
        fields = [
            box(x, y, x + 34, y + 30) + random.normal(0, 3, (5, 2))
            for x in range(-76, 50, 38)
            for y in range(-58, 60, 36)
        ]
        clay.coat(clay.area(*fields[::3]), Stuff("#6c7860"), 0.7)
        clay.coat(clay.lines(fields, 1.2), Stuff("#484c44"), 0.7)
        clay.engrave(clay.lines(["-82,50 -40,20 -6,36 20,-10 82,-34"], 7), 2, Stuff("#486878", gloss=0.9))
        for town in (-44, -28), (44, 40), (-30, 62), (40, -46):
            lamps = [box(x, y, x + 2.6, y + 2.6) for x, y in random.normal(town, 7, (11, 2))]
            clay.coat(clay.area(*lamps), Stuff("#ffb84f", glow=5))


def drawer() -> Image.Image:
    canvas, oak = Canvas(WIDTH, HEIGHT, "#0a0808"), Stuff("#7c5434", gloss=0.3, rough=0.5)
    lamps = [Lamp((-0.6, -0.35, 0.6), "#ffdca8", 1.7, shadows=True), Lamp((0.8, 0.2, 0.2), "#8098d0", 0.4)]
    with sculpted(canvas, (200, 0, 1720, 860), lamps, "#30303c") as clay:
        clay.slab(box(380, 60, 1540, 700), Stuff("#5c4430", rough=0.5), -6, 2)
        for rail in box(350, 60, 392, 700), box(1528, 60, 1570, 700), box(310, 680, 1610, 744):
            clay.slab(rail, oak, 50, 6)
        clay.slab(box(200, -20, 1720, 130), oak, 100, 14)
        figured = np.sin(clay.y * 0.22 + clay.noise(150, 5, 4, 6) * 5)
        clay.coat(clay.everywhere(ramp(figured, 0.2, 1)), Stuff("#38241a"), 0.45)
        clay.wire("850,744 880,800 960,816 1040,800 1070,744", props.BRASS, 50, 11)
        _oddments(clay)
        with clay.at(965, 420, 1.35, -9):
            _stamp(clay)
    canvas.light *= (
        0.12 + bell(canvas.distance(950, 400, 1.7), 0, 300) * (0.3 + 0.7 * ramp(canvas.y, 130, 300)) * 1.3
    )[..., None]
    # Its tapping has shaken the dust into rings.
    away = canvas.distance(958, 412) + canvas.noise(20, 3, 3) * 2
    rings = bell(away % 38, 19, 3) * ramp(away, 170, 190) * ramp(away, 300, 200)
    canvas.shine(canvas.everywhere(rings * ramp(canvas.noise(4, 6, 2), -1, 1)), "#d8c8a8", 0.22)
    canvas.glow(955, 395, 90, "#ffb050", 0.07)
    return finished(canvas)
