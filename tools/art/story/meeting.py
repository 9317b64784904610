"""The towns' ending: everyone has brought a piece of the map, and the pieces meet."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.curves import spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import box
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import props
from tools.art.story.brushes import finished, mask, sculpted, tint
from tools.art.story.cartography import inked_valley
from tools.art.story.cast import Dress, Pose, figure
from tools.art.story.people import SKIN

LEFT, TOP, WIDE, TALL, COLUMNS, ROWS = 470, 178, 122, 94, 8, 4
CLOTHS = ("#f0e0b8", "#e0c088", "#d8a890", "#b8c0b0", "#e8d0a0", "#b0b8c4", "#f0e8d0", "#d0b070")
COATS = ("#6a5c48", "#74403a", "#4a5658", "#5c6470", "#77654a", "#4c4640", "#584058", "#8c7c60")
LAMPS = ((330, 190), (1590, 190))


def _townsman(random: Random) -> Dress:
    hat = random.choice(["", "", "bun", "bun", "cap", "fedora", "cloche", "bowler"])
    hem = 1.6 if hat in ("bun", "cloche") else random.choice([0.4, 1])
    hair = random.choice(["#33241c", "#201814", "#98948c", "#6c4428"])
    return Dress(random.choice(COATS), hat, hem, hair, random.uniform(0.9, 1.15))


def _standing(random: Random, raised: tuple[bool, bool], look: float, facing: bool = False) -> Pose:
    sway = random.uniform(-5, 5)
    arms = " ".join(
        f"{way * random.uniform(26, 35) + sway},{-168 + random.uniform(-5, 8)} {way * random.uniform(14, 32) + sway},-201"
        if up
        else f"{way * 25},-113 {way * 19},{-108 if facing else -86}"
        for way, up in zip((-1, 1), raised, strict=True)
    )
    return Pose(
        f"{sway * 1.5 + look * 2},-167 {sway},-153 0,-92", arms, "-9,-48 -12,0 9,-48 11,0", 1, look, facing
    )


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
    light = (0.3 + 0.85 * bell(x, 900, 520) * bell(y, 340, 330)) * (1 + drape) * weave
    canvas.paint(patch, ink * tint(light, random.choice(CLOTHS)) * linear("#ffe8c4"))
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
    chart = inked_valley((LEFT, TOP, LEFT + WIDE * COLUMNS, TOP + TALL * ROWS))
    footlights = [
        Lamp((-0.3, 0.5, 0.7), "#ffc080", 1.5, shadows=True),
        Lamp((0.7, -0.5, -0.3), "#8098c8", 1.2),
    ]
    with sculpted(canvas, (0, 20, WIDTH, 290), footlights, "#483830") as clay:
        for x in np.arange(LEFT - WIDE * 3.5, WIDTH, WIDE):
            for offset, zoom, foot in ((58, 1.05, 268), (0, 1.3, 316 + random.uniform(-9, 9))):
                with clay.at(x + offset + random.uniform(-9, 9), foot, zoom):
                    figure(
                        clay,
                        _standing(random, (False, False), random.uniform(-1, 1), True),
                        _townsman(random),
                    )
        clay.cut_out(clay.area(box(-10, 270, 1930, 300)))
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
    for x, y, column, row in ((250, 410, 2, 1), (1660, 400, 5, 2), (90, 440, 4, 1), (1820, 446, 3, 2)):
        corners = knots[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
        _piece(canvas, chart, corners, ((x, y + 20) - corners.mean(0)).round(), random)
    holders = [(LEFT + WIDE * (n + 0.5) + random.uniform(-14, 14), 520.0) for n in range(1, COLUMNS - 1)]
    holders += [(476, 530), (1440, 530), (250, 460), (1660, 450), (90, 490), (1820, 496)]
    rim = [
        Lamp((-0.6, -0.7, -0.3), "#ffc070", 2),
        Lamp((0.7, -0.6, -0.35), "#ffc070", 0.7),
        Lamp((-0.5, -0.7, 0.5), "#e0b890", 0.8, shadows=True),
    ]
    with sculpted(canvas, (0, 420, WIDTH, 900), rim, "#383030") as clay:
        for n, (x, y) in enumerate(holders):
            zoom = random.uniform(1.5, 1.75)
            with clay.at(x, y + 201 * zoom - n % 3 * 14, zoom):
                figure(clay, _standing(random, (n != 2, n != 4), random.uniform(-1, 1)), _townsman(random))
    for zoom, crown, gap in ((2.1, 640, 104), (3.1, 730, 160)):
        cover(
            canvas.light,
            linear("#301c10"),
            0.3 * mask(canvas, canvas.area(box(-99, crown, 2020, 1200), soft=50)),
        )
        with sculpted(canvas, (0, 480, WIDTH, HEIGHT), rim, "#282428") as clay:
            for x in range(20, WIDTH + 60, gap):
                with clay.at(
                    x + random.uniform(-26, 26),
                    crown + 180 * zoom + random.uniform(-22, 36),
                    zoom,
                    random.uniform(-3, 3),
                ):
                    figure(clay, _standing(random, (False, False), (960 - x) / 900), _townsman(random))
    canvas.glow(960, 380, 420, "#ffb060", 0.03)
    canvas.light *= (1 - 0.35 * ramp(np.abs(canvas.x - 960), 600, 960))[..., None]
    return finished(canvas, 0.85)
