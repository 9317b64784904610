"""The pieces of paper, glass and wood."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval
from tools.art.tokens.cutout import cut, stand

INK = Stuff("#2a1c18", gloss=0)
RED = Stuff("#b02424", gloss=0)
EMBER = Stuff("#ff6a1c", gloss=0, glow=1.5)
LEAF = "-54,-76! 0,-72 54,-80! 58,-20 52,36! 26,72! -20,70 -60,78! -52,10"


def _leaf(clay: Clay, colour: str, z: float) -> None:
    clay.slab(LEAF, Stuff(colour, gloss=0, rough=0.15, glow=0.7), z, 2)
    clay.raise_by(clay.lines(["-46,-30 0,-40 50,-54", "-46,56 0,44 40,26"], 16, 7), 5)
    clay.coat(clay.lines([LEAF + " -54,-76"], 5), INK)
    clay.slab("52,36! 38,40 24,36! 28,54 26,72!", Stuff("#cdb27c"), z + 12, 5)
    clay.coat(clay.area(*(oval(-45, y, 3) for y in range(-58, 60, 23))), INK)


def page() -> Image.Image:
    clay = stand()
    for x, y, turn, z, colour in ((-44, -144, -27, 0, "#e4cc98"), (42, -144, 27, 14, "#f0dfb4")):
        with clay.at(x, y, 0.8, turn):
            _leaf(clay, colour, z)
            clay.coat(
                clay.lines([f"-32,{n} 0,{n - 2} {42 - n % 13},{n - 4}" for n in range(-52, 40, 17)], 4.5),
                INK,
                0.8,
            )
    with clay.at(0, -90, 1.06, -7):
        _leaf(clay, "#fff2d0", 36)
        arch = ["-28,22 -27,-22 -14,-47 6,-55 26,-46 39,-22 38,22", "-38,23 4,20 48,20"]
        clay.coat(clay.lines(arch, 8, taper=True), INK)
        joints = zip(
            oval(6, -20, 34, 36, (150, 390))[::8], oval(6, -20, 44, 47, (150, 390))[::8], strict=True
        )
        clay.coat(clay.lines([points(joint) for joint in joints], 2.5), INK)
        clay.coat(clay.lines([f"{x},18 {x + 12},2" for x in range(-22, 28, 6)], 1.6), INK)
        clay.coat(clay.lines(["-15,-14! 6,-28 27,-14! 6,-2 -15,-14!"], 4.5), RED)
        clay.coat(clay.area(oval(6, -15, 6, 9)), RED)
        clay.coat(clay.lines(["-34,40 -10,37 14,38", "-36,55 -16,53 4,53"], 4.5), INK, 0.85)
    return cut(clay, 76)


def lead() -> Image.Image:
    clay = stand()
    scrap = points(
        "-104,-132 -64,-146 -50,-136 10,-160 40,-148 76,-156 84,-104 74,-88 90,-30 50,-20 34,-6 -10,-14 -36,-2 -84,-8 -86,-56 -100,-74"
    )
    clay.slab(scrap, Stuff("#f0dfb4", gloss=0, glow=0.15), 0, 2)
    clay.raise_by(clay.lines(["-90,-64 0,-70 80,-90"], 8, 4), 4)
    clay.coat(
        clay.lines([f"-76,{y} -30,{y - 3} {20 - y % 23},{y - 7}" for y in (-64, -46, -28)], 5), INK, 0.8
    )
    brass = Stuff("#c08c40", gloss=1, metal=0.9, rough=0.3)
    clay.tube("26,-92,24,8 46,-68,24,9", brass)
    clay.tube("48,-66,24,12 74,-36,24,15 94,-14,24,15", Stuff("#6c241c", gloss=1))
    clay.ball(47, -67, 26, 14, brass)
    clay.puff(oval(-20, -146, 64), Stuff("#a4ccdc", gloss=1.5, rough=0, glow=0.3), 14, 0.2)
    with clay.at(-14, -142, 1.05, 18):
        # A webbed footprint, since a cross would read as a button that closes something.
        spoor = "0,38 -13,24 -32,-22! -13,-12 0,-42! 13,-12 32,-22! 13,24"
        clay.coat(clay.area(spoor), Stuff("#5c1c18", gloss=0))
        clay.coat(
            clay.lines(
                [f"0,26 {x * 0.5},2 {x},{y}" for x, y in ((-34, -28), (0, -46), (34, -28))], 7, taper=True
            ),
            INK,
        )
    clay.coat(clay.lines([oval(-20, -146, 48, arc=(180, 262))], 8, taper=True), Stuff("#ffffff", glow=2))
    clay.coat(clay.lines([oval(-20, -146, 59)], 6), INK, 0.7)
    clay.wire(oval(-20, -146, 68), brass, 28, 10)
    clay.coat(clay.lines([oval(-20, -146, 79)], 4), INK)
    return cut(clay, 104)


def ruin() -> Image.Image:
    clay, random = stand(), np.random.default_rng(4)
    wood, char = Stuff("#7c5c40", rough=1), Stuff("#1e1918", gloss=0.2, rough=1.6)
    with clay.at(-6, -20, turn=-9):
        clay.slab(
            points("-13,0 -13,-186 -6,-204 0,-184 7,-196 13,-172 13,0"), Stuff("#463630", rough=1.4), 0, 7
        )
        clay.coat(clay.lines(["-3,-6 3,-34 -4,-58 2,-84", "-5,-196 -1,-176"], 4, taper=True), EMBER)
        for y, turn, side, z in ((-152, 6, 1, 12), (-112, -27, -1, 22)):
            with clay.at(0, y, turn=turn, side=side):
                broken = "-40,-19 -28,-9 -44,-2 -30,6 -38,19"
                clay.slab(points(f"{broken} 78,19 102,0 78,-19"), wood, z, 4)
                clay.engrave(clay.lines(["-20,-8 30,-10 76,-7", "-10,8 40,6 84,8"], 2.5, taper=True), 2)
                clay.coat(clay.area(box(-48, -20, -12, 20), oval(50, 20, 22, 10), soft=6), char)
                clay.coat(clay.lines([points(broken)], 6), EMBER)
                clay.ball(0, 0, z + 3, 4, Stuff("#909090", 0.8))
    clay.weather(char, 20, 0.9)
    clay.puff("-100,0! -70,-34 -10,-56 60,-40 102,0! 0,5", char, 4, 0.4)
    clay.coat(clay.everywhere(ramp(clay.noise(13, 3, 2), -0.2, 0.7) * ramp(clay.y, 186, 204)), EMBER)
    gable = points("34,-20 36,-58 50,-60 52,-80 68,-78 70,-104 92,-108 96,-20")
    clay.slab(gable, Stuff("#6c4034", rough=1.6), 10, 3)
    courses = [points(f"34,{y} 98,{y - 2}") for y in range(-94, -20, 14)]
    joints = [
        points(f"{x + y % 28},{y} {x + y % 28},{y + 13}") for y in range(-108, -30, 14) for x in (34, 60)
    ]
    clay.engrave(clay.lines(courses + joints, 2.5), 2)
    clay.coat(clay.lines([gable[1:7]], 12, 4), char, 0.9)
    clay.coat(clay.lines([gable[:5]], 4), EMBER)
    for index, (x, y) in enumerate(
        ((-62, -32), (8, -38), (70, -24), (-84, -10), (-36, -12), (36, -10), (86, -11), (0, -7))
    ):
        with clay.at(x, y, random.uniform(0.8, 1.1), random.uniform(-35, 35)):
            corners = box(-19, -11, 19, 11)[:4] + random.normal(0, 2.5, (4, 2))
            clay.slab(
                corners, Stuff("#7c4030" if index % 3 == 1 else "#6a6460", rough=1.5), 24 + index * 2, 5
            )
    return cut(clay, 120, [(18, -40, 24, "#ff6a20"), (-34, -34, 18, "#ff6a20")])
