"""The items for the road."""

from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    LEATHER,
    PAPER,
    RED,
    STEEL,
    STRAP,
    buckle,
    empty,
    glint,
    light,
    rod,
    room,
    shadow,
    stitch,
)
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, oval
from tools.art.items.details import COPPER, STAIN, rounded_box, scribble, smoke, spokes
from tools.art.items.settings import masonry, planks
from tools.art.relics.display import bench, finish


def dark_cloak() -> Image.Image:
    canvas, clay = masonry("#a87058", 11, 84, 34), bench()
    canvas.glow(-130, -150, 110, "#ffb060", 0.5)
    wool, lining = Stuff("#302e46", gloss=0.12, rough=0.4), Stuff("#80202a", gloss=0.4, rough=0.1)
    clay.slab("0,-80! 80,-40 120,210! 0,200 -110,214!  -80,-40", lining, -30, 20)
    clay.raise_by(clay.lines([f"0,-60 {x * 0.6},80 {x},260" for x in (-30, 14, 56)], 16, 5, taper=True), 14)
    clay.coat(clay.area("0,-80! 30,40 16,190! -20,190! -30,40", soft=12), DARK, 0.85)
    for side in clay.mirrored():
        flare = 150 if side < 0 else 206
        panel = f"4,-70! 60,-84 108,-46 {flare * 0.4 + 68},60 {flare},196! {flare - 30},214 {flare - 60},206 {flare - 84},228 {flare * 0.4 - 14},218! 30,90"
        clay.slab(panel, wool, -6, 40, 0.5)
        for share in (0.42, 0.66, 0.9):
            x = flare * share
            clay.tube(f"{x * 0.4},-40,2,3 {x * 0.72},80,10,11 {x},206,8,16", wool, 8)
        cape = "2,-74! 60,-92 112,-56 146,40! 118,44 100,62 72,52 36,62! 18,0"
        clay.slab(cape, wool, 26, 30, 0.5)
        for x in (56, 94, 128):
            clay.tube(f"{x * 0.5},-66,34,2 {x * 0.84},-14,36,7 {x},{62 - x * 0.2},32,10", wool, 7)
    clay.slab(
        "8,-226! 50,-196 76,-136 80,-90 40,-62 0,-56 -44,-62 -80,-90 -72,-144 -40,-200", wool, 40, 50, 0.6
    )
    opening = "-4,-186! 32,-156 46,-110 0,-66! -50,-110 -38,-156"
    clay.engrave(clay.area(opening), 16, DARK)
    clay.wire(opening + " -4,-186", lining, 66, 3.5)
    clay.raise_by(clay.lines(["10,-216 50,-160 64,-96", "-10,-210 -54,-156 -66,-100"], 7, 3, taper=True), -7)
    clay.chain("-34,-44 0,-26 38,-44", BRASS, 66, 6)
    for x in (-36, 36):
        clay.puff(oval(x, -46, 13), BRASS, 66, 0.6)
        clay.ball(x, -46, 72, 5, RED)
    light(canvas, clay, 2.7, cast=0.7)
    canvas.mist(490, 40, "#8c7c78", 0.6, 2)
    return finish(canvas)


def _wheel(clay: Clay, x: float) -> None:
    with clay.at(x, 84):
        for index, end in enumerate(around(0, 0, 60, 60, 24)):
            clay.wire(points([around(0, 0, 10, 10, 24)[(index + 6) % 24], end]), STEEL, 0, 1.1)
        clay.wire(oval(0, 0, 68)[::2], Stuff("#484044", 0.3, rough=0.8), 0, 11)
        clay.engrave(clay.lines(spokes(72, 80, 48), 2), 2)
        clay.wire(oval(0, 0, 57)[::2], STEEL, 6, 3.5)
        clay.puff(oval(0, 0, 15), STEEL, 4)


def motorcycle() -> Image.Image:
    canvas, clay = empty(), bench()
    canvas.gradient({0: "#302c4c", 130: "#805868", 250: "#e8a06c", 330: "#ffd090"})
    canvas.paint(canvas.area("-260,50! -150,22 -20,56 130,30 260,48! 260,260! -260,260!"), "#94645c")
    for x, top in ((196, -170), (90, -70), (40, -20)):
        scale = (90 - top) / 260
        canvas.paint(
            canvas.lines(
                [f"{x},110 {x},{top}", f"{x - 30 * scale},{top + 16} {x + 30 * scale},{top + 16}"], 6 * scale
            ),
            "#442e38",
        )
    canvas.paint(
        canvas.lines(
            ["270,-170 222,-154! 150,-80 106,-54! 70,-16 40,-4", "270,-150 170,-154! 120,-76 74,-54!"], 1
        ),
        "#442e38",
    )
    canvas.paint(canvas.area(box(-260, 112, 260, 260)), "#6c4630")
    canvas.light *= (1 + 0.25 * ramp(canvas.y, 360, 400) * canvas.noise(6, 1, 3, 12)).clip(0.2)[..., None]
    canvas.mist(364, 24, "#e0a880", 0.7, 3)
    shadow(canvas, -10, 150, 196, 11)
    paint = Stuff("#a82824", gloss=1.2, rough=0.05)
    # Pulled in, so that a card's crop keeps both hubs and most of the tyres.
    clay.matrix, clay.zoom = clay.matrix * 0.92, clay.zoom * 0.92
    for x, arc in ((-136, (215, 375)), (136, (180, 350))):
        _wheel(clay, x)
        clay.wire(oval(x, 84, 85, arc=arc)[::3], paint, 8, 8)
    for tube in ("-88,-46 -44,104 44,108 136,84", "-88,-46 52,-14 136,84", "52,-14 40,106"):
        rod(clay, tube, paint, 16, 5)
    for x, turn in ((-16, -22), (10, 22)):
        with clay.at(x, 70, turn=turn):
            clay.slab(box(-12, -64, 12, 0), JAPAN, 20, 6)
            for y in range(-60, -12, 7):
                rod(clay, f"-17,{y} 17,{y}", STEEL, 28, 2.4)
    clay.slab(rounded_box(0, 66, 146, 100, 17), JAPAN, 22, 6)
    clay.slab(oval(-4, 84, 29), STEEL, 32, 12)
    clay.ball(-4, 84, 40, 10, BRASS)
    clay.wire("-46,24 -56,60 -40,112 20,122 110,120", STEEL, 48, 4.5)
    clay.tube("100,120,48,8 180,116,48,9", STEEL)
    clay.slab("-80,-44 -50,-60 10,-50 48,-24 42,-4 -70,-6", paint, 26, 22)
    clay.coat(clay.lines(["-66,-40 -44,-48 8,-40 32,-22 26,-15 -60,-17 -66,-40"], 2.4), PAPER)
    clay.ball(-40, -62, 30, 7, BRASS)
    rod(clay, "90,-40 84,-32 96,-26 84,-20 96,-14 84,-8 92,6", STEEL, 24, 2.5)
    clay.slab("30,-52 66,-52 104,-68 112,-50 84,-34 50,-38", LEATHER, 40, 12)
    clay.slab(rounded_box(116, -4, 186, 56, 12), LEATHER, 30, 12)
    clay.slab(rounded_box(113, -8, 189, 24, 10), STRAP, 42, 5)
    with clay.at(151, 24, 0.5):
        buckle(clay, 0, 0, 100)
    rod(clay, "-136,84 -82,-72", STEEL, 28, 5)
    rod(clay, "-136,84 -152,70 -104,-44 -88,-50", STEEL, 26, 3)
    clay.wire("-82,-70 -76,-100 -44,-108 -14,-96", STEEL, 30, 4.5)
    rod(clay, "-24,-100 6,-88", STRAP, 32, 7)
    clay.slab("-134,-94! -108,-88 -94,-70 -108,-52 -134,-46!", BRASS, 30, 18)
    clay.puff(oval(-135, -70, 8, 24), Stuff("#ffe0a0", glow=3), 46)
    light(canvas, clay, 2.7, cast=0)
    canvas.shine(canvas.area(points("-127,-84 -290,-130 -290,20 -127,-46"), soft=8), "#ffd890", 0.4)
    canvas.glow(-127, -64, 24, "#ffd890", 1.4)
    smoke(canvas, ["170,107 220,104 262,60"], "#d8b8a0", 22)
    return finish(canvas)


def _token(clay: Clay, stuff: Stuff, z: float, bus: bool) -> None:
    clay.slab(oval(3, 6, 100), STAIN, z - 4, 3)
    clay.slab(oval(0, 0, 100), stuff, z, 3)
    clay.wire(oval(0, 0, 95)[::2], stuff, z + 3, 5)
    for x, y in around(0, 0, 83, 83, 40):
        clay.ball(x, y, z + 3, 2.8, stuff)
    if not bus:
        star = [around(0, 0, 52 - n % 2 * 30, 52 - n % 2 * 30, 10)[n] for n in range(10)]
        clay.engrave(clay.lines(spokes(60, 74, 30), 2.5), 2)
        clay.engrave(clay.area(points(star)), 8, DARK)
        return
    clay.coat(clay.area(oval(0, 0, 77)), Stuff("#58381e", 0.3, 0.5))
    clay.slab("-68,24! -68,0! -40,-4! -36,-34! 56,-34 66,-24 66,24!", stuff, z + 5, 4)
    clay.engrave(clay.area(*(box(x, -26, x + 14, -7) for x in range(-30, 50, 19))), 3, DARK)
    clay.engrave(clay.lines(["-66,6 64,4", "-50,44 50,44"], 2), 2)
    for x in (-42, 38):
        clay.puff(oval(x, 26, 16), STAIN, z + 9, 0.2)
        clay.wire(oval(x, 26, 12)[::4], stuff, z + 12, 3.5)
        clay.ball(x, 26, z + 12, 4, stuff)


def bus_tokens() -> Image.Image:
    canvas, clay = planks("#585068", 12), bench()
    with clay.at(64, -112, turn=14):
        clay.slab(
            "-84,-50! 84,-50! 112,30 90,84 0,100 -90,84 -112,30",
            Stuff("#843c2c", 0.3, rough=0.8),
            -50,
            40,
            0.6,
        )
        clay.raise_by(
            clay.lines([f"{x * 0.7},-46 {x},0 {x * 1.1},50" for x in (-70, -26, 26, 70)], 8, 3, taper=True),
            -7,
        )
        clay.wire("-94,-16 -84,-52 0,-62 84,-52 94,-16", BRASS, -30, 7)
        for x in (-9, 9):
            clay.ball(x, -78, -28, 10, BRASS)
    for x, y, zoom, turn, stuff, z in (
        (-126, -76, 0.68, 10, STEEL, 0),
        (134, 40, 0.66, 30, COPPER, 0),
        (100, 150, 0.62, -8, STEEL, 20),
    ):
        with clay.at(x, y, zoom, turn):
            _token(clay, stuff, z, bus=False)
    with clay.at(-36, 50, 1.32, -8):
        _token(clay, Stuff("#e0ac5c", 0.8, 0.6, 0.15), 22, bus=True)
    light(canvas, clay, 2.7)
    glint(canvas, -118, -44)
    return finish(canvas)


def rail_pass() -> Image.Image:
    canvas, clay = room("#a05838", 13, 40), bench()
    shadow(canvas, 0, 56, 160, 26)
    serge = Stuff("#3c4a78", gloss=0.1, rough=0.6)
    with clay.at(0, -66, turn=-5):
        clay.slab("-132,40! 0,56 132,40! 140,80 70,124 -40,134 -140,104 -160,76", JAPAN, 20, 30, 0.6)
        clay.coat(clay.lines(["-140,82 -100,106 -30,116"], 9, 2, taper=True), Stuff("#c8c0cc"), 0.8)
        clay.lathe("142,-84! 134,-20 130,48! 90,66 20,74", serge, 0, 0.5)
        clay.slab(oval(0, -86, 143, 36), serge, 66, 30, 0.5, lean=(0, 0.3))
        clay.wire(oval(0, -86, 143, 36)[::2], serge, 64, 5)
        for y in (10, 22, 48):
            clay.tube(f"-131,{y},4,4 -92,{y + 17},48,4 0,{y + 26},67,4 92,{y + 17},48,4 131,{y},4,4", BRASS)
        for _ in clay.mirrored():
            clay.ball(120, 54, 34, 9, BRASS)
            for n in range(4):
                clay.wire(f"14,{n * 6 - 8} 44,{n * 8 - 18} {80 - n * 11},{n * 11 - 30}", BRASS, 68, 5, 2.5)
        clay.slab(oval(0, -4, 26), BRASS, 74)
        with clay.at(0, -4):
            clay.engrave(clay.lines([*spokes(5, 19, 10), oval(0, 0, 19)], 2.6), 2)
    with clay.at(8, 134, turn=-9):
        clay.slab(rounded_box(-150, -64, 150, 70, 8), PAPER, 80, 2)
        clay.coat(clay.area(box(84, -64, 148, 70)), RED, 0.85)
        clay.coat(clay.lines([box(-140, -54, 72, 60)], 2.6), RED)
        stitch(clay, "84,-62 84,68")
        engine = (
            box(-100, -18, -10, 12),
            box(-16, -38, 26, 14),
            box(-22, -43, 32, -37),
            points("-98,-44 -76,-44 -82,-16 -92,-16"),
            oval(-52, -19, 10),
            points("-100,8 -122,32 -96,32"),
        )
        clay.coat(clay.area(*engine), INK)
        clay.coat(clay.area(box(-6, -30, 16, -12)), PAPER)
        clay.coat(
            clay.lines(
                [oval(x, 32 - r, r) for x, r in ((-82, 8), (-46, 14), (4, 14))]
                + [points("-126,35 56,35"), points("-46,22 4,22")],
                4,
            ),
            INK,
        )
        scribble(clay, -120, 56, range(48, 50, 9))
        clay.engrave(
            clay.area(
                oval(116, -34, 11), oval(116, 4, 11), points("116,28 129,42 116,56 103,42"), oval(52, -26, 10)
            ),
            5,
            DARK,
        )
    light(canvas, clay, 2.5)
    return finish(canvas)
