"""Devoured: their hats and coats are still on the hooks, and the door is still open."""

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.curves import points
from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import box, oval
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import cast, props
from tools.art.story.brushes import finished, grain, sculpted, tint
from tools.art.story.people import LEATHER, SCARF, folds

LEFT, TOP, RIGHT, FLOOR = 1060, 90, 1400, 660
MAW = ((LEFT + RIGHT) / 2, 380)
OAK = Stuff("#5c3c26", gloss=0.3, rough=0.5)
COATS = (
    (370, "#9c8660", "fedora", 1.0, -12),
    (535, "#84403c", "cloche", 0.86, 14),
    (700, "#4c5a64", "cap", 0.68, -20),
    (865, "#504a46", "bowler", 1.04, 9),
)


def _room(canvas: Canvas) -> None:
    across, down = canvas.x / 64 % 1 - 0.5, (canvas.y / 84 + canvas.x // 64 * 0.5) % 1 - 0.5
    petals = np.hypot(across, down) * (1 + 0.3 * np.cos(np.arctan2(across, down) * 6))
    pattern = np.maximum(bell(petals, 0.2, 0.05), bell(np.abs(across), 0.5, 0.035))
    canvas.light[:] = tint((1 - 0.4 * pattern) * (1 + 0.13 * canvas.noise(110, 3, 6, 0.4)), "#8c8464")
    near = np.maximum(canvas.y - 330, 30)
    boards = (canvas.x - 1000) / near * 5
    wood = 0.8 + 0.17 * grain(boards * 90, 9000 / near + boards // 1 * 70, 4) + 0.15 * np.sin(boards // 1 * 9)
    cover(canvas.light, tint(wood * ramp(boards % 1, 0, 0.07), "#6c5038"), ramp(canvas.y, FLOOR - 1, FLOOR))


def _joinery(clay: Clay) -> None:
    clay.slab(box(-20, 470, 1940, FLOOR), OAK, -30, 2)
    for x in range(-10, WIDTH, 134):
        clay.slab(box(x, 498, x + 108, 614), OAK, -29, 9, 0.6)
    for top, bottom in ((458, 478), (630, FLOOR)):
        clay.slab(box(-20, top, 1940, bottom), OAK, -22, 6)
    clay.slab(box(270, 178, 970, 218), OAK, -22, 5)
    for reach, z in ((44, -14), (30, -8)):
        clay.slab(box(LEFT - reach, TOP - reach, RIGHT + reach, FLOOR), OAK, z, 7)
    clay.slab(box(LEFT - 60, TOP - 62, RIGHT + 60, TOP - 38), OAK, 2, 8)
    clay.cut_out(clay.area(box(LEFT, TOP, RIGHT, FLOOR + 9)))
    clay.slab(points(f"{RIGHT},{TOP} 1600,30 1600,750 {RIGHT},{FLOOR}"), OAK, 20, 4)
    for near, far in ((0.12, 0.44), (0.56, 0.88)):
        for high, low in ((0.07, 0.5), (0.6, 0.92)):
            corners = ((near, high), (far, high), (far, low), (near, low))
            clay.slab(
                np.array([(RIGHT + u * 200, TOP - u * 60 + v * (570 + u * 150)) for u, v in corners]),
                OAK,
                24,
                9,
                0.6,
            )
    clay.slab(box(1598, 30, 1616, 750), Stuff("#80603c"), 30, 3)
    clay.ball(1574, 426, 44, 14, props.BRASS)
    scratches = [f"{1560 - n * 3},{250 + n * 17} 1490,{280 + n * 15} 1410,{296 + n * 12}" for n in range(4)]
    clay.engrave(clay.lines(scratches, 3.6, taper=True), 3, Stuff("#d0b488"))
    clay.wire("206,396 206,330", props.BRASS, 0, 5)
    clay.puff(oval(206, 384, 17, 30), props.BRASS, -14)
    with clay.at(206, 330, 3.2):
        props.oil_lamp(clay)


def _coat(clay: Clay, cloth: Stuff, long: float, pull: float) -> None:
    """It hangs by its collar from the origin, and the draught draws its hem to the right."""
    hem = 360 * long
    clay.slab(
        f"0,0 26,14 44,52 50,{hem * 0.5} {62 + pull},{hem - pull * 0.5}! {24 + pull},{hem + 4} {pull * 0.6},{hem - 4} {-52 + pull * 0.6},{hem + 5}! -50,{hem * 0.5} -44,56 -24,14",
        cloth,
        0,
        36,
        0.6,
    )
    folds(
        clay,
        [f"{x * 0.3},40 {x * 0.8},{hem * 0.55} {x + pull * 0.8},{hem + 8}" for x in (-38, -16, 14, 40)],
        9,
    )
    clay.engrave(clay.lines([f"0,110 5,{hem * 0.6} {6 + pull * 0.8},{hem}"], 2.4), 4)
    clay.coat(clay.area("-13,18 13,18 0,116!"), cast.SHADE)
    for way in clay.mirrored():
        drift = pull * way * 0.35
        clay.slab(
            f"30,30 50,54 60,140 {66 + drift},{226 + way * 7}! {38 + drift},{232 + way * 7}! 34,140",
            cloth,
            18,
            9,
            0.6,
        )
        folds(
            clay,
            [
                "42,60 48,130 48,200",
                "36,128 46,142 58,138",
                f"{38 + drift},208 {52 + drift},208 {64 + drift},203",
            ],
            4,
        )
        clay.slab("8,8! 28,22 33,48! 22,52! 30,64! 0,124! 11,56", cloth, 27, 3)
    for y in range(136, int(hem * 0.75), 38):
        clay.ball(12 + y * pull / 900, y, 24, 4, LEATHER)


def _maw(clay: Clay) -> None:
    random = np.random.default_rng(4)
    for ring, size in enumerate((0.56, 0.79, 1.08)):
        dim = size**3.6
        gum, ivory = (
            Stuff(
                "#{:02x}{:02x}{:02x}".format(*(int(c * min(dim, 1) ** 0.8) for c in colour)),
                gloss=0.4 * dim,
                rough=0.35,
            )
            for colour in ((58, 26, 30), (228, 216, 180))
        )
        angle = np.linspace(0, 2 * np.pi, 241) + ring
        rim = (
            np.column_stack(
                [
                    np.sign(c := np.cos(angle)) * np.abs(c) ** 0.7 * 165,
                    np.sign(s := np.sin(angle)) * np.abs(s) ** 0.7 * 272,
                ]
            )
            * size
        )
        for x, y in rim[:-1:8] + random.normal(0, 3, (30, 2)):
            reach = random.uniform(0.16, 0.3) + (0.14 if random.random() < 0.25 else 0)
            bend, z = random.normal(0, 5 * size), ring * 60
            clay.tube(
                f"{MAW[0] + x},{MAW[1] + y},{z},{17 * size} {MAW[0] + x * (1 - reach * 0.55) + bend},{MAW[1] + y * (1 - reach * 0.6)},{z + 8},{11 * size} {MAW[0] + x * (1 - reach * 1.2)},{MAW[1] + y * (1 - reach)},{z},0.6",
                ivory,
            )
        clay.wire(rim * 1.07 + MAW + random.normal(0, 1, rim.shape), gum, ring * 60 + 4, 27 * size)
    for x, sag in ((1160, 14), (1290, -10), (1318, 9)):
        clay.tube(
            f"{x},170,300,3 {x + sag},330,300,0.7 {x + sag * 0.6},470,300,0.9 {x},590,300,3",
            Stuff("#587868", gloss=1),
        )


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _room(canvas)
    doorway = (
        ramp(np.abs(canvas.x - MAW[0]), 172, 170)
        * ramp(canvas.y, TOP - 2, TOP)
        * ramp(canvas.y, FLOOR + 1, FLOOR - 1)
    )
    lamps = [Lamp((-0.75, -0.3, 0.55), "#fff0d8", 1.7, shadows=True), Lamp((1, 0.1, -0.1), "#70e0b0", 1.1)]
    with sculpted(canvas, (0, 0, WIDTH, 760), lamps, "#585450") as clay:
        _joinery(clay)
    for x, _, _, long, _ in COATS:
        canvas.paint(
            canvas.area(
                f"{x + 20},150 {x + 90},270 {x + 120},{230 + 360 * long}! {x},{230 + 360 * long}!", soft=12
            ),
            "#080604",
            0.7,
        )
    with sculpted(canvas, (260, 90, 1040, 740), lamps, "#504c48") as clay:
        for n, (x, colour, kind, long, tilt) in enumerate(COATS):
            cloth = Stuff(colour, gloss=0.02, rough=0.7)
            with clay.at(x, 214):
                _coat(clay, cloth, long, 6 + n * 13)
                clay.wire("0,10 0,-16 -5,-40", props.BRASS, 30, 4)
                clay.ball(0, 8, 38, 6, props.BRASS)
            with clay.at(x - 3, 190, 3.7, tilt):
                cast.hat(clay, kind, cloth, 12)
        clay.wire("282,670 296,470 296,446 280,438 270,454", props.ASH, 20, 5)
        with clay.at(690, 676, 3.6):
            clay.slab(box(-17, -19, 17, 0), LEATHER, 0, 6)
            clay.wire("-6,-19 -5,-26 5,-26 6,-19", LEATHER, 3, 1.1)
            clay.wire("-15,-17 15,-17", props.BRASS, 6, 0.8)
    lamplight = tint(0.03 + 1.7 * np.exp(-canvas.distance(330, 270, 1.7) / 240), "#ffcc90")
    canvas.light *= lamplight + tint(np.exp(-canvas.distance(MAW[0], 520) / 260), "#70e0b0", 0.7)
    canvas.glow(206, 230, 70, "#ffb050", 0.8)
    cover(
        canvas.light,
        tint(bell(canvas.distance(*MAW, 0.6), 110, 70), ELDRITCH, 0.003) + linear("#020303"),
        doorway,
    )
    lamps = [Lamp((-0.8, -0.3, 0.5), "#ffe0b8", 1.3, shadows=True), Lamp((0.3, 0.8, -0.1), ELDRITCH, 0.4)]
    with sculpted(canvas, (LEFT - 4, TOP - 4, RIGHT + 4, FLOOR + 4), lamps, "#242c2c", doorway) as clay:
        _maw(clay)
    canvas.light *= (1 - 0.95 * doorway * ramp(canvas.distance(*MAW, 0.62), 215, 70))[..., None]
    with sculpted(
        canvas, (820, 200, 1240, 460), [Lamp((-0.7, -0.4, 0.5), "#ffcc90", 0.8)], "#302824"
    ) as clay:
        clay.slab(
            "852,222 880,224 912,320 970,370 1060,366 1130,380 1196,372! 1180,384! 1190,394! 1126,404 1054,392 958,400 888,338",
            SCARF,
            0,
            5,
            0.6,
        )
        folds(clay, ["868,232 900,330 964,386 1056,378", "980,378 1060,380 1128,392 1180,382"], 4)
    canvas.mist(680, 34, tint(bell(canvas.x, 1230, 380), "#488870"), 0.25, 3)
    return finished(canvas, 0.8)
