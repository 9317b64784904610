"""Materials and small parts that several items share."""

import numpy as np

from tools.art.boons.still_life import BRASS, INK, STEEL
from tools.art.common.fields import Field
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import Shape, around, box, oval

BLUED = Stuff("#747a8e", gloss=1, metal=0.8, rough=0.1)
WALNUT = Stuff("#96522c", gloss=0.45, rough=0.15)
COPPER = Stuff("#cc7846", gloss=0.8, metal=0.8, rough=0.45)
CHINA = Stuff("#e4d8c4", gloss=0.7, rough=0)
BONE = Stuff("#dcc9a2", gloss=0.3, rough=0.4)
STAIN = Stuff("#70502e", gloss=0)
TWINE = Stuff("#b89660", rough=1)


def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> Field:
    corners = (
        (right - radius, bottom - radius),
        (left + radius, bottom - radius),
        (left + radius, top + radius),
        (right - radius, top + radius),
    )
    arcs = [oval(x, y, radius, arc=(90 * n, 90 * n + 90))[::12] for n, (x, y) in enumerate(corners)]
    return np.vstack([*arcs, arcs[0][:1]])


def spokes(inner: float, outer: float, count: int) -> list[Field]:
    """Radial strokes about the origin."""
    ends = zip(around(0, 0, inner, inner, count), around(0, 0, outer, outer, count), strict=True)
    return [np.array(pair) for pair in ends]


def screw(clay: Clay, x: float, y: float, z: float, radius: float = 5, stuff: Stuff = STEEL) -> None:
    clay.puff(oval(x, y, radius), stuff, z, 0.5)
    clay.engrave(clay.lines([f"{x - radius},{y - 2} {x + radius},{y + 2}"], 1.4), 1)


def scribble(clay: Clay, left: float, right: float, rows: range, ink: Stuff = INK) -> None:
    """Handwriting that spells nothing."""
    random = np.random.default_rng(abs(rows.start))
    words = []
    for y in rows:
        x = left
        while x < right - 14:
            t = np.arange(0, min(random.uniform(16, 44), right - x), 0.6)
            swing = np.interp(t, t[::6], 1.2 + 4.5 * random.random(len(t[::6])) ** 3) * np.sin(t * 1.3)
            words.append(np.column_stack([x + t + swing * 0.6, y - swing]))
            x += t[-1] + 7
    clay.coat(clay.lines(words, 1.2), ink, 0.9)


def smoke(canvas: Canvas, paths: list[Shape], colour: str, width: float, opacity: float = 0.5) -> None:
    for seed, (breadth, soft) in enumerate(((1.6, 7), (0.6, 2.5), (0.18, 0.9))):
        patch = canvas.lines(paths, width * breadth, soft, taper=True)
        wisp = np.zeros(canvas.shape, np.float32)
        wisp[patch.window] = patch.alpha
        wisp = canvas.warped(wisp, canvas.noise(36, seed, 2) * 6, canvas.noise(36, seed + 5, 2) * 4)
        canvas.paint(canvas.everywhere(wisp), colour, opacity * 0.55)


def cup(clay: Clay, z: float, band: Stuff) -> None:
    """Coffee on a saucer; the cup stands on the origin."""
    clay.slab(oval(0, -4, 86, 28), CHINA, z - 10, 6)
    clay.coat(clay.lines([oval(0, -4, 75, 22)], 3), band)
    clay.wire("48,-72 78,-74 80,-46 42,-24", CHINA, z + 10, 6.5)
    clay.lathe("57,-88! 55,-50 44,-18 30,-4! 30,2 12,6", CHINA, z)
    clay.coat(clay.lines([oval(0, -74, 56, 17, (8, 172))], 6), band)
    clay.slab(oval(0, -88, 56, 18), CHINA, z + 57, 1)
    clay.coat(clay.area(oval(0, -84, 48, 13)), Stuff("#381a0c", gloss=1, rough=0))
    clay.coat(clay.lines([oval(0, -84, 36, 8, (190, 270))], 2.4, taper=True), Stuff("#d8a870"))
    clay.wire(oval(0, -88, 55, 18)[::2], CHINA, z + 58, 3)


def pen(clay: Clay, z: float) -> None:
    """A fountain pen whose nib is at the origin and points up."""
    clay.lathe("1,0 9,26 6,38!", BRASS, z)
    clay.engrave(clay.lines(["0,2 0,24"], 1.2), 1)
    clay.lathe("8,36! 8,56! 11,58! 11,170 7,190 1,194", Stuff("#34242c", gloss=1.4, rough=0), z)
    clay.coat(clay.area(box(-11, 58, 11, 65), box(-11, 160, 11, 165)), BRASS)
