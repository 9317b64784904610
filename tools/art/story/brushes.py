"""What the paintings share: sculpting in place, masks, snow, loose pages and the finish."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from PIL import Image

from tools.art.common.colour import linear, sepia
from tools.art.common.fields import Field, ramp, sample
from tools.art.common.noise import fractal_tile
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp
from tools.art.easel.shapes import box, drawn, oval
from tools.art.easel.sheet import Patch, Sheet
from tools.art.scenes.stage import Finish, Stage

SNOW = Finish("#e4ecf6")


class SnowyStage(Stage):
    """Snow lies on every face that is not steep."""

    def face(self, corners: object, finish: Finish) -> None:
        first, second, third = np.asarray(corners, float)[:3]
        normal = np.cross(second - first, third - first)
        super().face(corners, SNOW if abs(normal[1]) > 0.3 * np.linalg.norm(normal) else finish)


@contextmanager
def sculpted(
    canvas: Canvas,
    bounds: tuple[int, int, int, int],
    lamps: Sequence[Lamp],
    ambient: str,
    visible: Field | None = None,
) -> Iterator[Clay]:
    """Clay in the canvas's own coordinates, fired and laid within left, top, right and bottom."""
    left, top, right, bottom = bounds
    clay = Clay(right - left, bottom - top, 1.6)
    with clay.at(-left, -top):
        yield clay
    clay.skin[..., :3] *= (1 + 0.13 * clay.noise(26, 6, 5, 0.5)).clip(0.5)[..., None]
    canvas.lay(clay.fire(lamps, ambient, hatching=0.55), left, top, visible)


def mask(sheet: Sheet, patch: Patch) -> Field:
    whole = np.zeros(sheet.shape, np.float32)
    whole[patch.window] = patch.alpha
    return whole


def tint(amount: Field, colour: str, strength: float = 1) -> Field:
    return np.asarray(amount[..., None] * linear(colour, strength))


def grain(x: Field, y: Field, seed: int, roughness: float = 1.9) -> Field:
    """Noise at any coordinates, for surfaces in perspective. Its largest features span about 60."""
    return sample(fractal_tile(seed, 90, roughness).astype(np.float32), x % 512, y % 512)


def below(canvas: Canvas, crest: str, rough: float = 1) -> Field:
    edge = drawn(crest, steps=18)
    edge += np.random.default_rng(1).normal(0, rough, edge.shape)
    return mask(canvas, canvas.area(np.vstack([edge, [(edge[-1, 0], 1100), (edge[0, 0], 1100)]])))


def drifts(canvas: Canvas, horizon: float, seed: int) -> Field:
    """How squarely wind-blown snow faces the light, from 0 to 1."""
    near = np.maximum(canvas.y - horizon, 20)
    across, away = (canvas.x - 960) / near**0.7 * 7, np.log(near) * 190 + canvas.x * 0.03
    slope = grain(across, away, seed, 2.5) - grain(across + 1, away + 2.5, seed, 2.5)
    return ramp(slope + canvas.noise(3, seed, 2, 2) * 0.04, -0.7, 0.7)


def footprints(canvas: Canvas, trail: Field, shade: str, rim: str) -> None:
    """`trail` has a row of x, y and size to each step."""
    for step, (x, y, size) in enumerate(trail):
        with canvas.at(x + size * 0.5 * (-1) ** step, y + size * 0.42 * (-1) ** step, size, 8):
            canvas.paint(canvas.area(oval(0, 0.14, 1.25, 0.46), soft=0.1), rim, 0.6)
            sole = canvas.area("-1.1,0 -.5,-.36 .3,-.26 1,-.24 1,.22 .3,.22 -.5,.36", soft=0.09)
            canvas.paint(sole, shade, 0.9)


def snowfall(canvas: Canvas, count: int, colour: str = "#d8e4f0") -> None:
    random = np.random.default_rng(count)
    for size, share, opacity in ((1, 1, 0.45), (1.9, 0.25, 0.55), (3.6, 0.035, 0.35)):
        places = random.uniform((0, 0), (1920, 1080), (int(count * share), 2))
        flakes = [oval(0, 0, size)[::9] @ np.array([[1, 0], [-0.5, 1.3]]) + place for place in places]
        canvas.paint(canvas.area(*flakes, soft=size * 0.35), colour, opacity)


def page(canvas: Canvas, seed: int, paper: Field, curl: float = 1) -> None:
    """A leaf of field notes, 2 units wide, bent by the wind about the canvas's origin."""
    random = np.random.default_rng(seed)
    bow, twist = random.uniform(-0.5, 0.5, 2) * curl

    def bent(line: Field) -> Field:
        x, y = line.T
        return np.column_stack([x + bow * np.sin(y * 1.6 + twist * 3), y + twist * x * (x + y * 0.6)])

    outline = bent(drawn("-1,-1.3! 1,-1.3! 1,1.3! -1,1.3! -1,-1.3"))
    patch = canvas.area(outline)
    sweep = np.linspace(0.45, 1.15, len(patch.alpha), dtype=np.float32)[:, None, None]
    canvas.paint(patch, paper * (sweep if bow > 0 else sweep[::-1]))
    marks = [oval(0, -0.55, 0.5), box(0, -0.55, 0.48, -0.55), drawn("-.7,-.1! .1,-1.1! .7,-.2! -.7,-.1")]
    marks = marks if seed % 2 else []
    for row in np.arange(0.2 if marks else -1, 1.1, 0.22):
        run = np.linspace(-0.78, random.uniform(0.3, 0.8), 26)
        marks.append(np.column_stack([run, row + random.normal(0, 0.028, 26)]))
    canvas.paint(canvas.lines([bent(mark) for mark in marks], 0.03), "#2a1c12", 0.7)
    canvas.paint(canvas.lines([outline], 0.035), "#15110c", 0.7)


def gulls(canvas: Canvas, x: float, y: float, count: int, colour: str) -> None:
    flock = np.random.default_rng(count).normal((x, y, 1), (130, 40, 0.25), (count, 3))
    wings = drawn("-13,-1 -6,-6 0,0! 6,-7 14,-4")
    canvas.paint(canvas.lines([wings * size + (a, b) for a, b, size in flock], 2.2, taper=True), colour)


def finished(canvas: Canvas, dusk: float = 0.72) -> Image.Image:
    """Age the colour, darken the foot where the game sets its text, and print."""
    sepia(canvas.light, 0.16)
    canvas.light *= (1 - dusk * ramp(canvas.y, 650, 1000))[..., None]
    return canvas.print()
