"""The pieces of paper, glass and wood."""

from PIL import Image

from tools.art.common.curves import points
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
    """A gutted house, still burning."""
    clay = stand()
    blaze = "-70,-80! -84,-140 -66,-186! -52,-156 -30,-190 -14,-228! 6,-186 26,-166 46,-206! 66,-160 84,-120 72,-70!"
    for zoom, colour, z in ((1, "#b02810", -40), (0.8, "#e86018", -34), (0.5, "#ffb040", -28)):
        with clay.at(0, -80 + 80 * zoom, zoom):
            clay.slab(blaze, Stuff(colour, gloss=0, rough=0, glow=1.2), z / zoom, 2)
    licks = [f"{x},-90 {x + 8},-124 {x - 6},-156 {x + 2},-196" for x in range(-62, 70, 21)]
    clay.coat(clay.lines(licks, 6, 1.5, taper=True), Stuff("#ffc050", gloss=0, glow=1.2), 0.7)
    char = Stuff("#342a28", gloss=0.1, rough=1.2)
    clay.slab(
        points(
            "-84,0 -84,-92 -98,-92 -42,-158 -32,-128 -16,-134 -8,-100 14,-110 26,-84 50,-96 56,-150 82,-150 84,0"
        ),
        char,
        0,
        5,
    )
    clay.engrave(clay.lines([f"-84,{y} 84,{y}" for y in range(-132, 0, 16)], 2.4), 2)
    clay.tube("-26,-130,-8,5 34,-160,-8,4", char)
    for opening in (box(-66, -82, -34, -44), box(34, -72, 66, -38), "-17,-2! -17,-52 0,-66 17,-52 17,-2!"):
        clay.engrave(clay.area(opening), 3, Stuff("#e86018", gloss=0, glow=1))
    clay.coat(clay.lines(["-50,-82 -50,-44", "-66,-62 -34,-64", "50,-72 54,-38", "-18,-44 18,-14"], 6), char)
    for x, turn in ((-92, 20), (-58, -14), (60, 16), (94, -24)):
        with clay.at(x, -10, turn=turn):
            clay.slab(box(-19, -10, 19, 10), Stuff("#7c7068", rough=1.5), 14, 5)
    return cut(clay, 120)
