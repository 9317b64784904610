"""The last loss: the valley, folded to the size of a stamp, lies among the oddments in a drawer."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.actors.staging import Lighting, show
from tools.art.actors.surfaces import Part, loft, sweep, turned
from tools.art.common.colour import linear
from tools.art.common.curves import spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import oval
from tools.art.scenes import town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import props, valley
from tools.art.story.brushes import finished, grain, mask, tint

EYE, HORIZON, BACK = 9, 60, 44
MIDDLE, TURN, HALF, THICK = (0.2, 0, 26), 0.62, 4, 2.2
SILVER = Stuff("#a8acb0", gloss=0.9, metal=0.7, rough=0.1)


def _plane(canvas: Canvas, height: float) -> tuple[Field, Field]:
    """The x and z of a level surface under each pixel."""
    z = (EYE - height) * 1400 / np.maximum(canvas.y - HORIZON, 20) + 0 * canvas.x
    return (canvas.x - WIDTH / 2) * z / 1400, z


def _boards(canvas: Canvas) -> None:
    x, z = _plane(canvas, 0)
    floor = z < BACK
    along, over = np.where(floor, z, canvas.x / 32), np.where(floor, x, canvas.y / 32)
    figure = np.sin(over * 7 + grain(along * 2.2, over * 9, 3, 2.8) * 5)
    wood = (0.8 + 0.2 * figure + 0.1 * grain(along * 6, over * 130, 5, 1.2)) * ramp(np.abs(z - BACK), -0.6, 3)
    # The drawer is open by a crack, which lets in one blade of light.
    blade = ramp(np.abs(x + (z - 26) * 0.55), 6.4, 4.6)
    light = tint(blade * ramp(z, BACK, 30), "#ffd8a0", 1.5) + linear("#58607c", 0.9)
    canvas.light[:] = tint(wood, "#7c5838") * light
    # The tapping has shaken the dust into rings.
    away = np.hypot(x - MIDDLE[0], z - MIDDLE[2]) + canvas.noise(20, 3, 3) * 0.04
    rings = bell(away % 1.1, 0.55, 0.09) * ramp(away, 5.4, 6) * ramp(away, 11, 6)
    canvas.light += light * tint(rings * ramp(canvas.noise(3, 6, 2), -1, 1), "#d8c8a8", 0.5)


def _stamp(canvas: Canvas) -> None:
    stage, random = Stage(eye=EYE, horizon=HORIZON), Random(4)
    plot = town.Plot(stage, MIDDLE, TURN)
    square = [(-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF)]
    foot = stage.project(plot.world([(x * 1.06 + 0.9, 0, z * 1.06 - 0.6) for x, z in square]))
    canvas.paint(canvas.area(foot, soft=12), "#060508", 0.9)
    for layer in range(11):
        leaf = town.Plot(stage, MIDDLE, TURN + random.gauss(0, 0.022) * (layer < 10))
        y, half, edge = (
            layer * THICK / 11,
            HALF + random.uniform(-0.08, 0.12),
            Finish(random.choice(("#a09c8c", "#84887c", "#b4ac98"))),
        )
        leaf.tier((y, y + 0.1), (half - 0.12, half), Finish("#504c48"))
        leaf.tier((y + 0.1, y + 0.2), (half, half - 0.03), edge)
        leaf.face([(x * half / HALF, y + 0.2, z * half / HALF) for x, z in square], edge)
        for _ in range(7):
            leaf.turned(random.choice((0, 1, 3))).panel(
                random.uniform(-3.8, 3.8), y, -half - 0.02, 0.035, 0.08, Finish("#ffb84f", glow=4)
            )
    sun = Lamp((-0.7, 0.7, -0.4), "#ffd8a0", 1.5)
    canvas.lay(stage.render(sun, "#404458", "#000", 900))
    land, (x, z) = valley.survey(), _plane(canvas, THICK)
    u, v = x * 90 + 150, (z - 21) * 90 + 500
    fields = land.read(land.colour, u, v) * (1.5 - land.read(land.woods, u, v))[..., None]
    fields += tint(land.read(land.water, u, v), "#88b0d0", 0.7)
    top = mask(
        canvas, canvas.area(stage.project(plot.world([(a * 0.97, THICK, b * 0.97) for a, b in square])))
    )
    canvas.paint(canvas.everywhere(top), fields)
    stage = Stage(eye=EYE, horizon=HORIZON)
    for a, b, size in (-2.2, 1.8, 0.05), (2, 2.2, 0.085), (2.2, -1.8, 0.04), (-2, -2, 0.045):
        town.steeple(town.Plot(stage, tuple(plot.world([(a, THICK, b)])[0]), 0.4, size))
        for _ in range(13):
            place = plot.world([(a + random.uniform(-1.3, 1.3), THICK, b + random.uniform(-1.3, 1.3))])[0]
            town.house(town.Plot(stage, tuple(place), random.random(), 0.042), random, 0.7)
    canvas.lay(stage.render(sun, "#585c70", "#000", 900))


def _reel() -> list[Part]:
    wood, cotton = Stuff("#b08c5c"), Stuff("#8c2c2c", gloss=0.2)
    wound = [
        (y, r, -r, r) for y, r in zip(np.linspace(7, 1, 61), 2.5 + np.arange(61) % 2 * 0.09, strict=True)
    ]
    flange = loft("1.2,2.4,-2.4,2.4 .5,3.1,-3.1,3.1 .1,3.1,-3.1,3.1 0,2.9,-2.9,2.9 0,.6,-.6,.6 1,.5,-.5,.5")
    thread = (
        "2.4,3,-1,.06 3.4,.8,-3,.06 2,.1,-7,.06 6,.1,-9.4,.06 4,.1,-11.4,.06 11,.1,-12.6,.06 19,.1,-12,.06"
    )
    return [
        (flange, wood),
        (flange * (1, -1, 1) + (0, 8, 0), wood),
        (loft(wound), cotton),
        (sweep(thread), cotton),
    ]


def _thimble() -> list[Part]:
    cup = loft(
        spline("6,0,0,0 5.7,1.3,-1.3,1.3 4.6,2,-2,2 3,2.2,-2.2,2.2 1.4,2.4,-2.4,2.4 0,2.5,-2.5,2.5", steps=5),
        np.linspace(0, 2 * np.pi, 241),
    )
    y = cup[..., 1]
    dimples = (np.sin(y * 11) * np.sin(np.linspace(0, 48 * np.pi, 241))).clip(0) * (y > 1.3)
    cup[..., ::2] *= (1 - 0.035 * dimples)[..., None]
    rims = [sweep([(x, height, z, 0.14) for x, z in oval(0, 0, 2.5)[::3]]) for height in (0.15, 1)]
    return [(cup, SILVER), *((rim, props.BRASS) for rim in rims)]


def _pencil() -> list[Part]:
    def length(rows: str) -> Field:
        return np.asarray(loft(rows, np.linspace(0, 2 * np.pi, 7)) @ turned(90, 0, 152) + (0, 0.7, 0))

    return [
        (length("0,.75,-.75,.75 -9,.75,-.75,.75 -18,.75,-.75,.75"), Stuff("#94742c", gloss=0.5, rough=0.1)),
        (length("2.4,.2,-.2,.2 0,.74,-.74,.74"), Stuff("#a89878")),
        (length("3.2,0,0,0 2.3,.24,-.24,.24"), props.IRON),
    ]


def draw() -> Image.Image:
    canvas, stage = Canvas(WIDTH, HEIGHT), Stage(eye=EYE, horizon=HORIZON)
    _boards(canvas)
    lighting = Lighting((900, 0), "#ffd8a0", 1.6, 0.9, "#343850", (Lamp((0.7, -0.3, 0.5), "#8098d0", 0.2),))
    for parts, x, z, shade in (_thimble(), 11.5, 33, 3.2), (_reel(), -12.4, 31, 3.9), (_pencil(), 9.6, 25, 0):
        rim = np.array(
            [(x + a + 0.6, 0, z + b - 0.6) for a, b in oval(0, 0, shade)]
            if shade
            else [(7, 0, 26), (26, 0, 16), (26, 0, 14.6)]
        )
        canvas.paint(canvas.area(stage.project(rim), soft=10), "#060508", 0.8)
        seen = []
        for surface, stuff in parts:
            flat = stage.project(surface.reshape(-1, 3) + np.array([x, 0, z])).reshape(*surface.shape[:2], 2)
            seen.append((np.dstack([flat, (surface[..., 1] * 0.25 - surface[..., 2]) * 1400 / z]), stuff))
        show(canvas, seen, lighting)
    _stamp(canvas)
    shaft = canvas.area("380,-40! 640,-40! 1330,600! 760,640!", soft=26)
    canvas.shine(
        canvas.everywhere(mask(canvas, shaft) * ramp(canvas.y, 640, 0) * (1 + 0.2 * canvas.noise(90, 2))),
        "#ffd8a0",
        0.1,
    )
    canvas.motes(780, 240, 130, 130, "#ffd8a0", 70, 1.3)
    return finished(canvas)
