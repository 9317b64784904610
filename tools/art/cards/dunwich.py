"""Dunwich's clue: a marked ram's skull on a fence post, below the stones of the hilltop."""

from random import Random

from PIL import Image

from tools.art.cards.easel import Easel, noise
from tools.art.cards.props import ribs
from tools.art.common.colour import glaze
from tools.art.common.fields import ramp
from tools.art.common.palette import BLOOD
from tools.art.common.svg import line, mirrored, oval, place, shape, swell

HORN = [(20, -52), (56, -80), (102, -64), (118, -16), (96, 22), (68, 14), (68, -14), (84, -22)]
SKULL = "M-.5,-64Q22,-70 36,-54Q42,-38 54,-26Q60,-8 46,6Q34,16 31,44L22,92Q19,116 7,122L-.5,116Z"


def _posed(half: str) -> str:
    return place(mirrored(half), 180, 266, 1.06, -5)


def _hills(easel: Easel) -> None:
    rng = Random(2)
    easel.moon(226, 88, 66, "#fbe9a8", "#eab844")
    easel.cloud_bank("#b07818", 15)
    stones = "".join(
        place(
            shape(f"M-5,16l1,{-tall - 8} 5,-3 4,4 1,{tall + 8}Z", "#54350e"),
            180 + n * 16,
            108 + (n - 2.7) ** 2 * 1.1,
            turn=rng.uniform(-8, 8),
        )
        for n, tall in enumerate([24, 34, 42, 42, 30, 34, 22])
    )
    easel.silhouette(stones + shape("M205,67l30,-2 1,8 -33,1Z", "#54350e"))
    dome = easel.flat(shape("M-20,260C100,220 120,108 224,108C310,108 330,170 400,210V400H-20Z", "#86581a"))
    glaze(easel.canvas, "#54350e", dome * easel.lines * ramp(easel.x + easel.mottle * 14, 170, 330) * 0.6)
    easel.fog(200, 50, "#eab434", 0.9)
    easel.fog(250, 50, "#f4c240", 1)
    easel.flat(shape("M-60,290C0,230 60,250 130,320H240Q320,250 400,290V400H-60Z", "#b07c1c"), 1)
    easel.fog(334, 36, "#eec252", 1)
    easel.flat(shape("M0,356Q180,330 360,350V504H0Z", "#dc9c1c"), 3)
    birds = [(120, 70, 1, 10), (146, 48, 0.7, -14), (322, 52, 0.9, 20), (96, 112, 0.6, -5), (300, 30, 0.6, 0)]
    easel.flat(
        "".join(
            place(shape("M-13,-5Q-4,-7 0,-1Q5,-9 14,-7Q5,-4 1,4Q-4,-3 -13,-5Z", "#38220a"), *bird)
            for bird in birds
        )
    )


def _wheat(easel: Easel, top: float, colour: str, seed: int) -> None:
    rng, stalks = Random(seed), []
    ear = "".join(f"M0,{-n * 4}l-3,-5M0,{-n * 4}l3,-5" for n in range(5))
    for _ in range(70):
        stalk = line("M0,0q-3,60 0,170", colour, 1.2) + line(ear, colour, 2.2)
        stalks.append(place(stalk, rng.uniform(0, 360), top + rng.uniform(0, 60), 1, rng.uniform(-12, 16)))
    easel.silhouette("".join(stalks), 0.35)


def _fence(easel: Easel) -> None:
    grain = "".join(f"M{x},300q{x % 7 - 3},100 {x % 5 - 2},220" for x in range(166, 210, 6))
    easel.solid(
        shape("M160,200h48l4,330h-50Z", "#4c3416"), 12, [(line(grain, "#000", 1.5), 0.4, -2)], rough=0.7
    )
    barbs = "".join(
        f"M{x - 4},{y - 6}l8,12m-1,-12l-6,12" for x, y in [(28, 373), (96, 386), (262, 385), (326, 371)]
    )
    easel.silhouette(line("M-5,362Q80,392 186,388Q280,388 365,358" + barbs, "#2c1a08", 2))


def draw() -> Image.Image:
    easel = Easel({0: "#c48614", 120: "#e4a41c", 300: "#f4c040"}, "#5c3a10", "#ffe9a0")
    _hills(easel)
    _wheat(easel, 340, "#96661a", 1)
    _fence(easel)
    _wheat(easel, 420, "#6a440f", 2)
    rings = _posed(line(ribs(HORN, [44, 4], 46), "#000", 1.8))
    easel.solid(
        _posed(shape(swell(HORN, [38, 40, 32, 24, 14, 1], 90), "#66481e")),
        17,
        [(rings, 0.5, -2)],
        gloss=0.35,
        rough=0.4,
        ink=1.4,
    )
    socket, nose = "M24,-20Q36,-30 49,-19Q52,-4 39,3Q26,-3 24,-20Z", "M1.5,74Q6,62 13,60Q17,84 9,108L2,102Z"
    sutures = line(
        "M0,-62l2,6 -3,5 3,6 -2,5V60M0,6l8,3 3,-4 6,6 8,-1M18,14Q13,40 14,56M34,-50l-7,7 2,7 -7,4",
        "#5c4020",
        0.8,
    )
    carvings = [
        (_posed(line(socket, "#000", 8)), 2, 6),
        (_posed(shape(socket + nose, "#000")), 2, -16),
        (_posed(shape(oval(25, 34, 6, 22), "#000")), 4, -11),
        (_posed(shape(oval(0, 36, 9, 40), "#000")), 4, 8),
        (_posed(shape(oval(0, -30, 10, 16), "#000")), 6, -5),
        (_posed(sutures), 0.3, -1.4),
    ]
    teeth = "".join(shape(oval(30 - n * 1.7, 52 + n * 9, 4.4, 4.6), "#cdb880") for n in range(5))
    easel.solid(_posed(teeth), 3, shadow=0, ink=0.8)
    bone = easel.solid(
        _posed(shape(SKULL, "#e8d8a4") + sutures), 24, carvings, rough=0.35, gloss=0.2, ink=1.4
    )
    glaze(easel.canvas, "#b08434", bone * ramp(noise(22, 16, 6), 0, 2) * 0.6)
    easel.flat(_posed(shape(socket + nose + oval(20, 24, 1.5, 3) + oval(19, -33, 1.4, 2), "#1c1006")), 0.9)
    mark = line(
        "M0,-45Q-11,-44 -17,-35Q-11,-27 0,-26M0,-39v7M0,-50v-7M-10,-48l-4,-6M-9,-28v13M0,-26v18", BLOOD, 2.2
    )
    easel.flat(_posed(mark), opacity=ramp(easel.mottle, -2.4, 0.2) * 0.85)
    return easel.finish(0.65)
