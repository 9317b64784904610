"""The towns' ending: everyone has brought a piece of the map, and the pieces meet."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Costume, Pose
from tools.art.actors.staging import Actor, Lighting, perform
from tools.art.common.colour import cover, linear
from tools.art.common.curves import points, spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import box
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import props
from tools.art.story.brushes import finished, sculpted, tint
from tools.art.story.cartography import inked_valley
from tools.art.story.people import SKIN

LEFT, TOP, WIDE, TALL, COLUMNS, ROWS = 470, 178, 122, 94, 8, 4
CLOTHS = ("#f0e0b8", "#e0c088", "#d8a890", "#b8c0b0", "#e8d0a0", "#b0b8c4", "#f0e8d0", "#d0b070")
COATS = ("#6a5c48", "#74403a", "#4a5658", "#5c6470", "#77654a", "#4c4640", "#584058", "#8c7c60")
AT_EASE = "2,90,-23 4,92,23", "18,118,4 17,122,-2", "-14,98,-6 -14,100,7", "2,90,-23 14,144,8"
ALOFT = "14,196,-26 14,196,26"
LAMPS = ((330, 190), (1590, 190))


def _townsman(random: Random) -> Costume:
    headgear = random.choice(["", "bun", "bun", "cap", "fedora", "fedora", "cloche", "bowler"])
    colour, hair = random.choice(COATS), random.choice(["#33241c", "#201814", "#98948c", "#6c4428"])
    if headgear in ("bun", "cloche"):
        return Costume(colour, headgear, 84, "", random.uniform(0.84, 1), hair, cape=random.choice([0, 40]))
    return Costume(colour, headgear, random.choice([30, 66]), build=random.uniform(1, 1.25), hair=hair)


def _onlooker(random: Random, x: float, y: float, size: float, facing: float, wrists: str) -> Actor:
    sway = random.uniform(-7, 7)
    glance = random.uniform(-18, 2), sway, random.choice([0, 0, -50, 50])
    pose = Pose(
        (0, 93, -sway / 2), wrists, "8,7,-12 -6,7,11", (random.uniform(-6, 8), sway, sway * 2), glance
    )
    return Actor(pose, _townsman(random), x, y, size, facing + random.uniform(-16, 16))


def _hall(canvas: Canvas) -> None:
    stage, timber = Stage(eye=2.4, horizon=470), Finish("#5c4028", 0.3)
    stage.block((-12, 0, 17), (12, 10, 17.2), Finish("#70604c", 0.3))
    stage.block((-12, -0.2, 3), (12, 0, 17), timber)
    for way in (-1, 1):
        for z in (11.5, 14.5):
            stage.block((way * 7.4 - 0.18, 0, z), (way * 7.4 + 0.18, 9, z + 0.36), timber)
            stage.face(
                [(way * 7.4, 5, z), (way * 7.4, 5.5, z), (way * 5, 7.9, z), (way * 4.5, 7.9, z)], timber
            )
        for x in (way * 7.2, way * 10):
            stage.block((x - 0.78, 2.08, 16.95), (x + 0.74, 4.64, 17), Finish("#281c14"))
            for column in range(3):
                for row in range(5):
                    low = (x - 0.66 + column * 0.45, 2.2 + row * 0.48, 16.9)
                    stage.block(low, (low[0] + 0.37, low[1] + 0.4, 16.91), Finish("#2c3c54", glow=0.5))
        stage.light((way * 5.8, 5, 13), "#ffb060", 2.4, 11)
    stage.light((0, 4, 13.5), "#ffb060", 0.9, 12)
    canvas.lay(stage.render(Lamp((0, -1, -0.3), "#c08858", 0.2), "#383030", "#402818", 60))


def _gallery(clay: Clay) -> None:
    wood = Stuff("#6c4828", gloss=0.3)
    for x in range(10, WIDTH, 26):
        with clay.at(x, 0):
            clay.lathe("3,182 6,196 3,206 8,232 4,250", wood, 60)
    clay.wire("0,180 1920,180", wood, 70, 7)
    clay.slab(box(-10, 250, 1930, 280), wood, 66, 6)


def _piece(canvas: Canvas, chart: Field, corners: Field, shift: Field, random: Random) -> None:
    """One cloth with its share of the map, which hangs `shift` from where it belongs."""
    edge = [
        point
        for a, b in zip(corners, np.roll(corners, -1, 0), strict=True)
        for point in (a, a, (a + b) / 2 + (random.gauss(0, 2), 4))
    ]
    outline = spline(edge, closed=True) + shift
    canvas.paint(canvas.area(outline + np.array([4, 7]), soft=5), "#100804", 0.6)
    patch = canvas.area(outline)
    rows, columns = patch.window
    x, y = canvas.x[:, columns], canvas.y[rows]
    down, across = (shift[::-1] * canvas.density).astype(int)
    ink = chart[rows.start - down : rows.stop - down, columns.start - across : columns.stop - across]
    middle = corners.mean(0) + shift
    drape = np.sin(np.hypot((x - middle[0]) * 0.9, y - middle[1] + 90) / 7 + random.random() * 6) * 0.14
    weave = 1 - random.choice([0, 0, 0.1]) * (
        np.sign(np.sin(x / 2.2)) + random.choice([0, 1]) * np.sign(np.sin(y / 2.2))
    )
    light = (0.25 + 1.5 * bell(x, 940, 400) * bell(y, 370, 240)) * (1 + drape) * weave
    canvas.paint(patch, ink * tint(light, random.choice(CLOTHS)) * linear("#ffd8a0"))
    canvas.paint(canvas.lines([np.vstack([outline, outline[:1]])], 1.8), "#2a1a10", 0.85)
    hem = middle + (outline - middle) * 0.91
    canvas.paint(canvas.lines(hem[: len(hem) // 2 * 2].reshape(-1, 2, 2), 1.4), "#7c2420", 0.8)


def _quilt(canvas: Canvas, chart: Field, random: Random) -> Field:
    """Hang the pieces and return their corners."""
    knots = np.array(
        [
            [
                (
                    LEFT + c * WIDE + random.gauss(0, 7),
                    TOP + r * TALL + random.gauss(0, 4) + r * 5 * np.sin(c / COLUMNS * np.pi),
                )
                for c in range(COLUMNS + 1)
            ]
            for r in range(ROWS + 1)
        ]
    )
    for row in reversed(range(ROWS)):
        for column in range(COLUMNS):
            corners = knots[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
            loose = row == ROWS - 1 and column in (0, COLUMNS - 1)
            shift = np.array([np.sign(column - 1) * 56, 14] if loose else [0, 0])
            _piece(canvas, chart, corners, shift, random)
    return knots


def draw() -> Image.Image:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(8)
    _hall(canvas)
    canvas.light *= 0.55
    chart = inked_valley((LEFT, TOP, LEFT + WIDE * COLUMNS, TOP + TALL * ROWS))
    footlights = [
        Lamp((-0.3, 0.5, 0.7), "#ffc080", 1.5, shadows=True),
        Lamp((0.7, -0.5, -0.3), "#8098c8", 1.2),
    ]
    upstairs = [
        _onlooker(
            random,
            x + random.uniform(-16, 16),
            random.uniform(306, 330),
            1.45,
            90 + (x - 960) / 24,
            "26,104,-18 26,104,18",
        )
        for x in range(40, WIDTH, 92)
    ]
    wall = canvas.light.copy()
    perform(canvas, upstairs, Lighting((960, 300), "#ffc080", 1.6, 0.9, "#403430"))
    cover(canvas.light, wall, ramp(canvas.y, 262, 270))
    with sculpted(canvas, (0, 160, WIDTH, 290), footlights, "#483830") as clay:
        _gallery(clay)
    knots = _quilt(canvas, chart, random)
    with sculpted(canvas, (250, 0, 1670, 260), footlights, "#584840") as clay:
        for start, end in pairwise(knots[0]):
            for x, y in (start * 0.72 + end * 0.28, start * 0.28 + end * 0.72):
                for finger in range(-2, 2):
                    clay.wire(
                        f"{x + finger * 3},{y - 7} {x + finger * 3.4},{y + 7 - abs(finger)}", SKIN, 0, 2
                    )
        for x, y in LAMPS:
            clay.chain(f"{x},0 {x},{y - 56}", props.IRON, 0, 5)
            with clay.at(x, y - 58, 3.4):
                props.lantern(clay)
    for x, y in LAMPS:
        canvas.glow(x, y, 80, "#ffb050", 0.6)
    glow = Lighting((960, 330), "#ffc070", 3.2, 0.3, "#302828")
    for x, y, size, column, row in (170, 880, 2.2, 2, 1), (1730, 870, 2.2, 5, 2):
        corners = knots[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
        _piece(canvas, chart, corners, ((x, y - 238 * size + 50) - corners.mean(0)).round(), random)
        perform(canvas, [_onlooker(random, x, y, size, -90, ALOFT)], glow)
    rungs = [points(f"{1176 + n * 5},{770 - n * 44} {1250 + n * 3},{770 - n * 44}") for n in range(9)]
    canvas.paint(canvas.lines([*rungs, "1170,820 1221,380", "1254,820 1277,380"], 8), "#24160c")
    sewing = Pose((-6, 90, 0), "30,150,-34 22,186,40", "4,7,-8 16,30,8", (8, -8, 0), (4, -8, -30))
    stitchers = [
        Actor(sewing, Costume("#74403a", "bun", 86, "", 0.9, cape=36), 1236, 640, 1.7, -110),
        _onlooker(random, 480, 890, 1.9, -80, ALOFT),
        _onlooker(random, 1450, 890, 1.9, -100, ALOFT),
        Actor(company.POINTING, company.CHILD, 760, 690, 1.3, -40),
        Actor(company.POINTING, company.DOCTOR, 940, 850, 2, -60),
    ]
    perform(canvas, stitchers, glow)
    for size, crown, gap in (2.3, 560, 150), (3.6, 660, 250):
        crowd = [
            _onlooker(
                random,
                x + random.uniform(-30, 30),
                crown + 180 * size + random.uniform(-24, 30) - abs(x - 960) / 24,
                size,
                -90 - (x - 960) / 20,
                random.choice(AT_EASE),
            )
            for x in range(50, WIDTH + 60, gap)
        ]
        perform(canvas, crowd, glow)
    canvas.glow(960, 380, 420, "#ffb060", 0.025)
    canvas.light *= (1 - 0.35 * ramp(np.abs(canvas.x - 960), 600, 960))[..., None]
    return finished(canvas, 0.85)
