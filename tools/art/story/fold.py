"""The worst ending: the valley curls up and over like a page."""

import math
from random import Random

import numpy as np
from attrs import evolve, frozen
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Point, Stage
from tools.art.story import valley
from tools.art.story.brushes import finished, page, tint

# Between NEAR and END the land tears loose at x = AXIS, turns half a circle and comes back overhead.
RADIUS, AXIS, NEAR, END = 100.0, 108.0, 405.0, 800.0
EYE, HORIZON, CENTRE = 80.0, 470.0, 900.0
TURN = math.pi * RADIUS
SEAM = (1010, 466)


def _lip(z: Field) -> Field:
    """How far along the ground the page ends."""
    return np.asarray(TURN + 325 - (z - NEAR) * 0.16)


@frozen
class BentPlot(town.Plot):
    """A plot whose x is measured along the curling ground."""

    def world(self, corners: list[Point]) -> Field:
        along, up, z = town.Plot.world(self, corners).T
        angle = along.clip(0, TURN) / RADIUS
        x = AXIS + np.minimum(along, 0) - np.maximum(along - TURN, 0) + (RADIUS - up) * np.sin(angle)
        return np.column_stack([x, RADIUS - (RADIUS - up) * np.cos(angle), z])

    def turned(self, quarters: int) -> "BentPlot":
        return evolve(self, turn=self.turn + quarters * math.pi / 2)

    def faces_camera(self, z: float) -> bool:
        wall, outside = self.world([(0, 0, z), (0, 0, z - 1)])
        return bool((outside - wall) @ (wall - (0, EYE, 0)) < 0)


def _country(canvas: Canvas, along: Field, z: Field) -> Field:
    land = valley.survey()
    u, v = along * 3.4 - 620, z * 2.4 + 100
    relief = land.read(land.height, u, v) - land.read(land.height, u - 2, v + 3)
    light = land.read(land.colour, u, v) * (0.25 + 1.2 * ramp(relief, -2.5, 3))[..., None]
    light *= linear("#b09ca8", 0.9) + tint(np.exp(-canvas.distance(*SEAM, 1.5) / 200), "#b0ffd8", 3)
    ripples = 0.6 + 0.3 * canvas.noise(5, 2, 3, 3)
    cover(light, tint(ripples.clip(0.1), "#3c5c58"), land.read(land.water, u, v))
    return light


def _plain(canvas: Canvas, stage: Stage, haze: Field) -> None:
    z = np.broadcast_to(EYE * stage.focal / np.maximum(canvas.y - HORIZON, 9), canvas.shape)
    along = (canvas.x - CENTRE) / stage.focal * z - AXIS
    light = _country(canvas, along, z) * (0.55 + 0.6 * bell(z, 600, 260))[..., None]
    cover(light, haze, 1 - np.exp(-((z / 2600) ** 1.5)))
    torn = np.minimum(np.minimum(z - NEAR, END - z), along * 3 - 70) + canvas.noise(40, 4, 5, 2) * 17
    depths = tint(
        0.004 + np.exp(-np.abs(torn) / 16) * ramp(canvas.noise(70, 3, 5, 0.5), -1.5, 1.5), ELDRITCH, 0.6
    )
    cover(light, depths, ramp(torn, -1, 1))
    hills = np.abs(canvas.noise(400, 3, 6, 0.6)[:1]) * 20 * ramp(np.abs(canvas.x - SEAM[0]), 100, 500)
    canvas.paint(canvas.everywhere(canvas.y - HORIZON + hills), light)


def _leaf(canvas: Canvas, stage: Stage) -> None:
    across, up = (canvas.x - CENTRE) / stage.focal, (HORIZON - canvas.y) / stage.focal
    square, half = across**2 + up**2 + 1e-9, across * AXIS + up * (RADIUS - EYE)
    gap = half**2 - square * (AXIS**2 + (RADIUS - EYE) ** 2 - RADIUS**2)
    curled = np.minimum((half + np.sqrt(gap.clip(0))) / square, 9000)
    angle = np.arctan2(across * curled - AXIS, RADIUS - EYE - up * curled)
    bent = (gap > 0) & (across * curled > AXIS)
    overhead = (2 * RADIUS - EYE) / np.maximum(up, 0.01)
    z = np.where(bent, curled, overhead)
    along = np.where(bent, angle * RADIUS, TURN + AXIS - across * overhead)
    rag = canvas.noise(40, 5, 6)
    near, far = z - NEAR + rag * 4.5, END - z + rag * 9
    inside = np.minimum(np.minimum(near, far), (_lip(z) - along) * 1.6 + rag * 3)
    solid = ramp(inside, -0.5, 0.5)
    light = (
        _country(canvas, along, z)
        * (0.45 + 0.6 * ramp(along, 300, 100) + 0.7 * bell(along, 170, 50))[..., None]
    )
    # Towards its torn edge the country is only the paper it was drawn on.
    margin = np.minimum(near, (_lip(z) - along) * 1.2) + canvas.noise(24, 1, 4) * 3
    contours = np.maximum(bell(canvas.noise(90, 9, 3) * 5 % 1, 0.5, 0.1), bell(along / 20 % 1, 0.5, 0.03))
    paper = tint(
        (1 - 0.7 * contours) * (0.3 + 0.4 * ramp(margin, 20, 0) + 0.4 * bell(along, 230, 90)), "#e8d8b0"
    )
    cover(light, paper, ramp(margin / (0.4 + ramp(along, 60, 640) * 2.2), 34, 8) * ramp(along, 20, 110))
    light += tint(np.exp(-np.abs(far) / 22), ELDRITCH, 0.4)
    light *= (0.25 + 0.75 * ramp(inside, 0.5, 2.5))[..., None]
    canvas.paint(canvas.everywhere(solid), light)


def _towns(stage: Stage) -> None:
    random = Random(4)
    towns = ((515, 735, 44), (385, 700, 54), (225, 640, 26), (85, 660, 26), (-235, 830, 50), (-60, 700, 30))
    for along, z, count in towns:
        town.steeple(BentPlot(stage, (along, 0, z), 0.5, 1.75 if along > TURN else 1.2))
        for _ in range(count):
            place = (along + random.gauss(0, 28), 0, z + random.uniform(-110, 55))
            if place[0] < _lip(np.array(place[2])) - 22:
                town.house(BentPlot(stage, place, random.uniform(0.1, 0.8), 1.35), random, 0.45)
    for _ in range(60):
        grove, depth = random.uniform(-450, 620), random.uniform(540, END - 14)
        for _ in range(8):
            place = (grove + random.gauss(0, 7), 0, depth + random.gauss(0, 8))
            if place[0] < _lip(np.array(place[2])) - 26:
                fir = BentPlot(stage, place, random.random(), random.uniform(0.7, 1.3))
                for low in (0.5, 3, 5.5):
                    fir.tier((low, low + 4.5), (2.3 - low * 0.2, 0.05), Finish("#344a38"))


def _sag(canvas: Canvas) -> None:
    """Tilt the horizon, and let the page's free corner droop under its own weight."""
    droop = ((canvas.x - 1080) / 800).clip(-1.3, 0) ** 2 * 120 * ramp(canvas.y, 540, 250)
    drop = droop + (1100 - canvas.x) * 0.05
    # The strip of sky above the page stretches to fill what the page has left.
    rows = np.maximum(canvas.y - drop, np.minimum(canvas.y * 36 / (drop.clip(0) + 36), 36))
    canvas.light = canvas.warped(canvas.light, 0, rows - canvas.y)
    cover(canvas.light, linear("#14141e"), ramp(rows, 46, 30) * ramp(drop, 0, 25))


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#100e1c", 220: "#2c2034", 380: "#603840", 470: "#94604c"})
    sky.stars(canvas, 420)
    canvas.glow(*SEAM, 170, "#70f0b8", 0.9, stretch=1.7)
    sky.clouds(canvas, 0.1 - ramp(canvas.distance(*SEAM, 2), 300, 120), SEAM, "#1c1624", "#a0f0c8", 52)
    haze = linear("#48343c") + tint(np.exp(-canvas.distance(*SEAM, 2) / 120), "#58e0a8", 0.8)
    stage = Stage(eye=EYE, horizon=HORIZON, centre=CENTRE)
    _plain(canvas, stage, haze)
    random = np.random.default_rng(6)
    crack = np.column_stack([np.linspace(380, 1500, 90), SEAM[1] + random.normal(0, 1.3, 90)])
    run = SEAM + np.cumsum(random.normal((0.6, 4), (6, 1.5), (70, 2)) * np.linspace(0.4, 2.6, 70)[:, None], 0)
    for width, soft, colour, strength in ((34, 16, ELDRITCH, 0.7), (8, 1, "#d0ffe4", 3)):
        canvas.shine(canvas.lines([crack], width, soft, taper=True), colour, strength)
        canvas.shine(canvas.lines([run], width * 0.6, soft * 0.7, taper=True), colour, strength * 0.5)
    canvas.rays(*SEAM, 130, ELDRITCH, 0.5)
    _leaf(canvas, stage)
    _towns(stage)
    canvas.lay(stage.render(Lamp((-0.7, -0.3, -0.4), "#b0d8c8", 1.3), "#545464", haze, 2600))
    _sag(canvas)
    for seed, (x, y, size) in enumerate(random.normal((430, 340, 7), (120, 60, 2.4), (22, 3))):
        with canvas.at(x, y, max(size, 3), seed * 47, 0.7):
            page(canvas, seed, linear("#d0c8a8", 0.7))
    return finished(canvas)
