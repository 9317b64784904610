"""The materials, room and lighting that the boons share. The origin is the middle of the picture."""

import numpy as np

from tools.art.common.curves import points, points_at, travelled
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import Shape, box, drawn, oval
from tools.art.relics.display import SIDE

BRASS = Stuff("#c8964e", gloss=0.9, metal=0.9, rough=0.15)
STEEL = Stuff("#a4a6b4", gloss=1, metal=1, rough=0.08)
JAPAN = Stuff("#302a2e", gloss=0.6, metal=0.2, rough=0.25)
LEATHER = Stuff("#a5663a", gloss=0.3, rough=0.6)
STRAP = Stuff("#633722", gloss=0.35, rough=0.5)
OAK = Stuff("#a4703f", gloss=0.25, rough=0.4)
MAHOGANY = Stuff("#7e3f28", gloss=0.5, rough=0.25)
PAPER = Stuff("#efdcb8", gloss=0, rough=0.25, glow=0.08)
INK = Stuff("#3a2820", gloss=0)
RED = Stuff("#a52c28", gloss=0.35)
DARK = Stuff("#120c0a", gloss=0, rough=0)


def empty(colour: str = "#0d0807") -> Canvas:
    canvas = Canvas(SIDE, SIDE, colour)
    canvas.origin += SIDE / 2 * canvas.density
    return canvas


def room(wall: str, seed: int, edge: float = 130) -> Canvas:
    """Striped wallpaper in a pool of lamplight, and a table whose far edge is at `edge`."""
    canvas = empty()
    canvas.glow(-50, -60, 250, wall, 0.6)
    canvas.glow(-190, -210, 130, "#ffb060", 0.25)
    stripes = ramp(np.sin(canvas.x / 7), -0.2, 0.2)
    canvas.light *= (0.82 + 0.12 * stripes + 0.1 * canvas.noise(70, seed, 5))[..., None]
    boards(canvas, edge, seed)
    return canvas


def boards(canvas: Canvas, edge: float, seed: int) -> None:
    top = ramp(canvas.y - SIDE / 2, edge - 1, edge + 1)
    canvas.light *= (1 - 0.5 * ramp(canvas.y - SIDE / 2, edge - 70, edge))[..., None]
    canvas.paint(canvas.everywhere(top), "#2c180f")
    pool = ramp(canvas.distance(200, edge + 320, 2.6), 130, 0)
    canvas.shine(canvas.everywhere(top * pool), "#b06c38", 0.6)
    canvas.light *= (1 + 0.2 * top * canvas.noise(5, seed, 3, stretch=22)).clip(0.2)[..., None]
    joints = [np.array([(x, edge), (x * 1.7, 260)]) for x in range(-275, 300, 78)]
    canvas.paint(canvas.lines(joints, 1.8), "#120906", 0.75)


def shadow(canvas: Canvas, x: float, y: float, wide: float, tall: float = 18) -> None:
    canvas.paint(canvas.area(oval(x + 18, y, wide, tall), soft=8), "#080404", 0.92)


def light(canvas: Canvas, clay: Clay, key: float = 2.2, rim: str = "#b4b8f0", cast: float = 0.55) -> None:
    """Lay the sculpture on the canvas; `cast` is the depth of its shadow on the wall."""
    lamps = [
        Lamp((-0.65, -0.55, 0.52), "#ffe0bc", key, shadows=True),
        Lamp((0.9, -0.2, -0.38), rim, 1.4),
        Lamp((0.4, 0.7, 0.45), "#ff9a58", 0.2),
    ]
    clay.skin[..., :4] *= (0.62 + 0.38 * ramp(clay.noise(26, 7, 6), -1.5, 0.7))[..., None]
    sprite = clay.fire(lamps, "#3c3234", ink=0.95, hatching=0.6)
    canvas.light *= 1 - cast * canvas.warped(canvas.blur(sprite[..., 3], 7), -22, -8)[..., None]
    canvas.light *= 1 - 0.75 * np.clip(canvas.blur(sprite[..., 3], 1.2) * 2, 0, 1)[..., None]
    sprite[..., :3] *= (1.25 - 0.65 * ramp(canvas.x * 0.6 + canvas.y * 0.5, 150, 500))[..., None]
    canvas.lay(sprite)


def rod(clay: Clay, path: str, stuff: Stuff, z: float, radius: float, tip: float | None = None) -> None:
    """A wire that runs straight from point to point."""
    clay.wire(points(path), stuff, z, radius, tip)


def hoop(clay: Clay, y: float, wide: float, stuff: Stuff, z: float = 0, radius: float = 4) -> None:
    """A band round a turned body, seen a little from above."""
    arc = oval(0, y, wide, wide * 0.1, (0, 180))[::3]
    depth = z + wide * np.sin(np.linspace(0, np.pi, len(arc)))
    clay.tube(np.column_stack([arc, depth, np.full(len(arc), radius)]), stuff)


def stitch(clay: Clay, path: Shape) -> None:
    line = drawn(path)
    ends = points_at(line, np.arange(0, travelled(line)[-1], 5))
    dashes = [ends[index : index + 2] for index in range(0, len(ends) - 1, 2)]
    clay.engrave(clay.lines(dashes, 1.8), 1, Stuff("#e6c590"))


def grain(clay: Clay, stuff: Stuff, stretch: float) -> None:
    """Streak all that is made of this wood; a `stretch` above 1 runs across."""
    wood = (np.abs(clay.skin[..., :3] - stuff.bands()[:3]) < 1e-4).all(2)
    streaks = clay.noise(3 if stretch > 1 else 3 / stretch, 4, 3, stretch)
    clay.skin[..., :3] *= (1 - 0.5 * wood * ramp(streaks, -0.4, 1.2))[..., None]


def polish(clay: Clay, *strokes: str, width: float) -> None:
    """The dark reflections that tell bright metal from white paint."""
    clay.coat(clay.lines(strokes, width, width * 0.15, taper=True), Stuff("#24222c", 0.5, 1, 0.05), 0.85)


def buckle(clay: Clay, x: float, y: float, z: float) -> None:
    clay.wire(box(x - 17, y - 14, x + 17, y + 14), BRASS, z, 4)
    rod(clay, f"{x},{y - 14} {x},{y + 8}", BRASS, z + 3, 2.6)


def glint(canvas: Canvas, x: float, y: float) -> None:
    for stretch, radius in ((8, 1.6), (0.12, 13)):
        canvas.glow(x, y, radius, "#fff0dc", 2.2, stretch)
