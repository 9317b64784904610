"""The backs of the two decks: tooled bindings, whose ornament survives a 5:7 crop."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, empty
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval, spiral
from tools.art.relics.display import bench
from tools.art.scars.anatomy import bandage, profile
from tools.art.scars.grounds import PEWTER, SHADE, develop, lamplight, moonlight


def _binding(colour: str, twist: float, metal: Stuff) -> tuple[Canvas, Clay]:
    """Leather under a sunburst that `twist` winds into a whirl, in a metal frame."""
    canvas, clay = empty(colour), bench()
    reach = canvas.distance(256, 256)
    rays = ramp(np.sin((np.arctan2(canvas.y - 256, canvas.x - 256) + reach * twist) * 24), -0.2, 0.2)
    canvas.light *= ((0.55 + 0.45 * rays) * (0.3 + ramp(reach, 330, 80)) * (1 + 0.07 * canvas.noise(6, 1)))[
        ..., None
    ]
    clay.wire(box(-170, -242, 170, 242), metal, 0, 4)
    for _ in clay.mirrored():
        for up in (-1, 1):
            clay.wire(points("0,230 122,230 122,212 140,212 140,194 158,194 158,0") * (1, up), metal, 0, 2)
            clay.wire(spiral(34, 190, 20, 1.7, 150) * (1, up), metal, 0, 4, 2)
            clay.slab(points("0,158 11,190 0,220 -11,190") * (1, up), metal, 2, 9)
            clay.ball(150, 222 * up, 0, 7, metal)
    canvas.paint(canvas.area(oval(0, 0, 134)), "#0c0610", 0.75)
    clay.wire(oval(0, 0, 132), metal, 0, 5)
    for bead in around(0, 0, 145, 145, 48):
        clay.ball(*bead, 0, 4, metal)
    return canvas, clay


def back_madness() -> Image.Image:
    canvas, clay = _binding("#50449c", 0.006, PEWTER)
    with clay.at(2, -20, 0.66):
        profile(clay, Stuff("#b4b0d8", 0.7, 0.4, 0.1))
        whirl = spiral(-10, -62, 62, 2.6, 60) * (1.15, 1)
        clay.engrave(clay.lines([whirl], 10), 6, SHADE)
        clay.coat(clay.lines([whirl], 4), Stuff("#9880ff", glow=1.5))
    moonlight(canvas, clay, 2.2, cast=0.5)
    return develop(canvas)


def back_injury_deck() -> Image.Image:
    canvas, clay = _binding("#84281e", 0, BRASS)
    heart = "0,-48! 34,-82 78,-74 98,-30 72,34 0,104! -72,34 -98,-30 -78,-74 -34,-82"
    clay.slab(heart, Stuff("#b03424", 0.8, rough=0.2), 0, 60, 0.6)
    clay.wire(drawn(heart + " 0,-48"), BRASS, 6, 4)
    clay.engrave(clay.lines([points("0,-48 -12,-24 8,-4 -8,30 6,56 0,96")], 4), 6)
    bandage(clay, 40, 15, "-94,-34 58,52", "-60,52 94,-34")
    lamplight(canvas, clay)
    return develop(canvas)
