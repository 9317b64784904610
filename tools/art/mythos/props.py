"""Buildings, people and things in clay that more than one card needs."""

import numpy as np

from tools.art.boons.still_life import DARK, rod
from tools.art.common.curves import points
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval
from tools.art.learning.props import STONE
from tools.art.story.cast import Dress, Pose, figure

TIMBER = Stuff("#7a5c40", rough=0.9)
SLATE = Stuff("#484650", gloss=0.2, rough=0.8)
PANE = Stuff("#ffb454", glow=1.1)
IVORY = Stuff("#e4d8bc", gloss=0.3)
STANDING = "-9,-48 -13,0 9,-48 13,0"
STRIDING = "-12,-47 -28,0 20,-50 26,0"
HANGING = "-24,-118 -24,-90 24,-118 24,-90"


def person(
    clay: Clay,
    x: float,
    y: float,
    zoom: float,
    dress: Dress,
    arms: str = HANGING,
    legs: str = STANDING,
    look: float = 0,
    facing: bool = False,
) -> None:
    with clay.at(x, y, zoom):
        figure(
            clay, Pose(f"{look * 2},-167 0,-153 0,-92", arms, legs, 1 - abs(look) * 0.1, look, facing), dress
        )


def window(clay: Clay, x: float, y: float, wide: float, tall: float, glass: Stuff = PANE) -> None:
    frame = box(x - wide, y - tall, x + wide, y + tall)
    clay.engrave(clay.area(frame), 2, glass)
    bars = [
        f"{x},{y - tall} {x},{y + tall}",
        *(f"{x - wide},{y + n * tall / 3} {x + wide},{y + n * tall / 3}" for n in (-1, 1)),
    ]
    clay.coat(clay.lines(bars, wide * 0.14), DARK)
    clay.engrave(clay.lines([frame], wide * 0.24), -3, IVORY)


def farmhouse(clay: Clay, paint: str, glass: Stuff = PANE) -> None:
    """A gambrel gable on the origin, with a wing to the right. Its chimney's top is at (52, -132)."""
    boards = Stuff(paint, rough=0.7)
    clay.slab(box(44, -130, 60, -80), Stuff("#84483a", rough=1.4), -14, 2)
    clay.slab(box(41, -133, 63, -127), STONE, -10, 1)
    clay.slab(box(40, -50, 112, 0), boards, -10, 1, lean=(-0.2, 0))
    clay.slab(points("10,-104 96,-98 120,-48 40,-48"), SLATE, -4, 1, lean=(0, 0.3))
    clay.engrave(clay.lines([f"30,{y} 120,{y}" for y in range(-96, -48, 6)], 0.8), 0.8)
    clay.slab(points("-50,0 -50,-58 -34,-96 0,-116 34,-96 50,-58 50,0"), boards, 8, 1)
    clay.engrave(clay.lines([f"-50,{y} {46 if y < -48 else 112},{y}" for y in range(-108, 0, 6)], 0.8), 0.8)
    rod(clay, "-56,-52 -36,-98 0,-119 36,-98 56,-52", SLATE, 12, 3.4)
    for x, y in ((-30, -30), (30, -30), (0, -78), (82, -26)):
        window(clay, x, y, 8, 12, glass)
    clay.engrave(clay.area(box(-10, -40, 10, 0)), 3, Stuff("#3c2a20"))


def menhirs(clay: Clay, x: float, y: float, zoom: float) -> None:
    """A ring of standing stones, 240 across."""
    with clay.at(x, y, zoom):
        for across, down, tall, turn in (
            (-52, -8, 56, -3),
            (50, -8, 60, 4),
            (-88, 0, 70, 3),
            (90, 0, 66, -5),
            (-120, 14, 88, -6),
            (122, 14, 92, 5),
        ):
            with clay.at(across, down, tall / 80, turn):
                clay.slab("-15,2! -16,-40 -11,-74! 4,-82! 13,-68 16,-30 14,2!", STONE, down, 7)
        for across in (-18, 18):
            clay.slab(box(across - 6, -14, across + 6, 6), STONE, 10, 3)
        clay.slab("-32,-22! 30,-24! 33,-13! -30,-11!", STONE, 16, 3)


def plank(clay: Clay, x: float, y: float, length: float, turn: float, z: float, wood: Stuff = TIMBER) -> None:
    """A board 24 wide, which runs from (x, y) to a splintered end."""
    with clay.at(x, y, turn=turn):
        ends = [
            (length + jag, across)
            for jag, across in ((-8, -12), (14, -8), (-6, -3), (22, 2), (-2, 6), (6, 12))
        ]
        clay.slab(points([(0, -12), *ends, (0, 12)]), wood, z, 2.5)
        clay.engrave(
            clay.lines([f"4,{n} {length / 2},{n * 0.6 + 1} {length},{n}" for n in (-6, 0, 6)], 1, taper=True),
            1,
        )


def trunk(clay: Clay, x: float, y: float, wide: float, tall: float, colour: str, z: float) -> None:
    """A strapped case that stands on (x, y)."""
    with clay.at(x, y):
        clay.wire(oval(0, -tall, wide * 0.22, 9, (180, 360))[::6], DARK, z, 2.6)
        clay.slab(box(-wide, -tall, wide, 0), Stuff(colour, 0.3, rough=0.6), z, 6)
        straps = [np.array([(side * wide * 0.55, -tall), (side * wide * 0.55, 0)]) for side in (-1, 1)]
        clay.engrave(clay.lines(straps, 6), -2, Stuff("#38261c"))
        clay.coat(clay.area(oval(0, -tall * 0.45, wide * 0.24, tall * 0.18)), IVORY)
