"""Hills, weather and growing things. The origin is the middle of the picture."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from tools.art.common.colour import linear
from tools.art.common.curves import points, spaced, spline
from tools.art.common.fields import Field, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay
from tools.art.easel.shapes import drawn, oval
from tools.art.learning.scenery import LAMPLIGHT, MIDDLE, MOONLIGHT, fired, place
from tools.art.relics.display import bench
from tools.art.story.brushes import below, mask


@contextmanager
def sculpture(
    canvas: Canvas,
    rim: str = MOONLIGHT,
    key: str = LAMPLIGHT,
    strength: float = 2,
    visible: Field | None = None,
) -> Iterator[Clay]:
    """Clay that is fired and laid over all that the canvas holds so far."""
    clay = bench()
    yield clay
    place(canvas, fired(clay, rim, key, strength), visible)


def scatter(count: int, low: tuple[float, ...], high: tuple[float, ...]) -> Field:
    """Rows of random values between these bounds, in order of the second, which is usually y."""
    rows = np.random.default_rng(count).uniform(low, high, (count, len(low)))
    return rows[rows[:, 1].argsort()]


def ridge(canvas: Canvas, crest: str, colour: str, rim: str = "", trees: float = 0) -> Field:
    """Folded ground below a skyline, with firs of this height along it. Returns its mask."""
    ground, seed = below(canvas, crest, 0.5), len(crest)
    if trees:
        fir = points(
            "0,-1 .13,-.66 .06,-.68 .23,-.33 .12,-.36 .32,.1 -.32,.1 -.12,-.36 -.23,-.33 -.06,-.68 -.13,-.66"
        )
        roots = spaced(drawn(crest), int(1300 / trees))
        heights = (
            trees
            * (0.7 + 0.45 * np.sin(roots[:, 0] / 37 + seed))
            * np.random.default_rng(seed).uniform(0.6, 1.3, len(roots))
        )
        firs = canvas.area(*(fir * tall + root for root, tall in zip(roots, heights, strict=True)))
        canvas.paint(firs, linear(colour, 0.7))
    folds = canvas.noise(42, seed, 6, 2.4)
    facing = ramp(canvas.warped(folds, 2, 3) - folds, -0.7, 0.7)
    canvas.paint(canvas.everywhere(ground), (0.6 + 0.7 * facing)[..., None] * linear(colour))
    if rim:
        canvas.shine(canvas.everywhere(ground * (1 - canvas.blur(ground, 7)) * facing), rim, 0.9)
    return ground


def grass(canvas: Canvas, top: float, bottom: float, tall: float, *colours: str, lean: float = 0) -> None:
    for layer, colour in enumerate(colours):
        blades = []
        for x, y, sway, share in scatter(330 + layer, (-260, top, -0.5, 0.4), (260, bottom, 0.5, 1)):
            rise = tall * share * (0.35 + 0.65 * (y - top) / (bottom - top))
            bend = (sway + lean) * rise
            blades.append(spline([(x, y), (x + bend * 0.3, y - rise * 0.6), (x + bend, y - rise)], steps=4))
        canvas.paint(canvas.lines(blades, 0.9 + tall * 0.03, taper=True), colour, 0.85)


def stars(canvas: Canvas, bottom: float, count: int = 150) -> None:
    for x, y, size in scatter(count, (-256, -256, 0), (256, bottom, 1)):
        canvas.glow(x, y, 0.7 + size**5 * 1.5, "#e8ecff", 0.7 + size * 2)


def billow(
    canvas: Canvas, path: str, first: float, last: float, shade: str, lit: str, opacity: float = 1
) -> None:
    """Heaped smoke or cloud, whose puffs grow along the path from the first radius to the last."""
    spine = spaced(drawn(path), 46)
    random = np.random.default_rng(len(path))
    height = np.zeros(canvas.shape, np.float32)
    for centre, size in zip(spine, np.linspace(first, last, len(spine)), strict=True):
        x, y = centre + random.normal(0, size * 0.4, 2) + MIDDLE
        dome = (size * random.uniform(0.5, 1)) ** 2 - canvas.distance(x, y) ** 2
        height = np.maximum(height, np.sqrt(dome.clip(0)))
    height = canvas.warped(height, canvas.noise(18, 1, 4) * 3.4, canvas.noise(18, 2, 4) * 3.4)
    soft = canvas.blur(height, 2.4)
    facing = ramp(canvas.warped(soft, 3, 5) - soft, -5, 8)[..., None]
    canvas.paint(
        canvas.everywhere(ramp(soft, 0, 12)), linear(shade) * (1 - facing) + linear(lit) * facing, opacity
    )


def streaks(
    canvas: Canvas, count: int, run: tuple[float, float], width: float, colour: str, opacity: float
) -> None:
    """Rain, or wind: strokes that all run one way."""
    drops = scatter(count, (-300, -300, 0.4), (280, 260, 1))
    strokes = [np.linspace((x, y), (x + run[0] * share, y + run[1] * share), 7) for x, y, share in drops]
    canvas.paint(canvas.lines(strokes, width, taper=True), colour, opacity)


def ripples(canvas: Canvas, x: float, y: float, radii: range, arc: tuple[float, float], colour: str) -> None:
    """A sound, drawn as a cartoonist would."""
    canvas.paint(canvas.lines([oval(x, y, radius, radius, arc) for radius in radii], 4, taper=True), colour)


def eyes(canvas: Canvas, x: float, y: float, size: float, colour: str, halo: float = 0.35) -> None:
    with canvas.at(x, y, size / 10):
        for _ in canvas.mirrored():
            canvas.glow(11, 0, 8, colour, halo)
            canvas.shine(canvas.area("5,2! 10,-3 18,-4! 13,3"), colour, 2.4)


def globe(canvas: Canvas, x: float, y: float, radius: float, light: str, dark: str, bands: float = 1) -> None:
    """A mottled sphere, lit from the upper left. `bands` stretches its markings into belts."""
    across, down = (canvas.x - MIDDLE - x) / radius, (canvas.y - MIDDLE - y) / radius
    out = np.sqrt((1 - across**2 - down**2).clip(0))
    marks = canvas.warped(
        canvas.noise(radius * 0.4 / bands**0.4, int(radius), 6, bands), 0, -out * radius * 0.2
    )
    pale = ramp(marks, -1, 0.9)[..., None]
    facing = 0.05 + 1.3 * ramp(out * 0.6 - across * 0.55 - down * 0.4, -0.25, 1)[..., None]
    disc = mask(canvas, canvas.area(oval(x, y, radius)))
    canvas.paint(canvas.everywhere(disc), (linear(light) * pale + linear(dark) * (1 - pale)) * facing)
