"""A Shoggoth in clay."""

import numpy as np

from tools.art.boons.still_life import DARK
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import oval, tendril
from tools.art.learning.figures import LINEN

OOZE = Stuff("#28322e", gloss=0.9, rough=0.6)


def shoggoth(clay: Clay) -> None:
    """It clings to the roofs while its upper half is drawn out into threads."""
    random = np.random.default_rng(9)
    for path in (
        "-50,90 -120,120 -150,190 -186,230",
        "-20,110 -50,170 -30,210 -60,250",
        "50,100 110,140 116,200 160,236",
        "20,110 46,170 30,240",
    ):
        clay.wire(path, OOZE, 0, 22, 4)
    for n, (x, y, heading) in enumerate(
        ((-90, 60, -150), (-70, 10, -120), (80, 70, -20), (70, 10, -50), (-90, 90, 180))
    ):
        clay.tentacle(tendril((x, y), heading, 170, n + 4, 5 * (-1) ** n), OOZE, 0, 15)
    for x in range(-70, 71, 20):
        clay.wire(
            f"{x},20 {x * 0.7},-50 {x * 0.36 + 12},-116 {20 + x * 0.1},-178", OOZE, 14 - abs(x) * 0.2, 19, 1
        )
    for y in random.uniform(-110, 124, 150):
        wide = np.interp(y, (-110, -30, 60, 124), (16, 56, 108, 70))
        across = random.uniform(-1, 1)
        clay.ball(
            across * wide, y, wide * 0.4 * np.sqrt(1 - across**2), random.uniform(5, 9 + wide * 0.16), OOZE, 4
        )
    for x, y, size in (
        (-40, 24, 15),
        (30, -6, 10),
        (-82, 62, 8),
        (74, 34, 9),
        (-4, -44, 7),
        (10, -82, 5),
        (-44, -14, 6),
        (8, 28, 6),
        (-50, 98, 10),
        (-22, 62, 5),
        (86, 80, 6),
        (-8, 112, 6),
    ):
        clay.ball(x, y, 52, size * 1.4, OOZE, 4)
        with clay.at(x, y, size / 10, random.uniform(-50, 50)):
            clay.coat(clay.area("-13,0! 0,-8 13,0! 0,8"), Stuff("#90e070", 1, rough=0, glow=1))
            clay.coat(clay.area(oval(0, 0, 2, 7)), DARK)
    for x, y, zoom, turn in ((36, 74, 0.95, -52), (-74, 22, 0.4, 60)):
        with clay.at(x, y, zoom, turn):
            depth, lips = 64 / zoom, "-48,0! -10,-22 20,-16 46,0! 6,24 -24,16"
            clay.slab(lips, Stuff("#280810"), depth, 2)
            clay.wire(lips + " -48,0", OOZE, depth + 2, 5)
            for tooth in range(-32, 34, 9):
                gum = 19 - abs(tooth) * 0.33
                for jaw in (-1, 1):
                    clay.wire(
                        f"{tooth + jaw * 2},{gum * jaw} {tooth},{jaw * random.uniform(-2, 8)}",
                        LINEN,
                        depth + 6,
                        2.6,
                        0.4,
                    )
