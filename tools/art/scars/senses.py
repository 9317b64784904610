"""Injuries to the head, the senses and one's luck."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, hoop
from tools.art.common.curves import points
from tools.art.common.fields import blur, ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, drawn, oval
from tools.art.easel.sheet import Patch
from tools.art.relics.display import bench
from tools.art.scars.anatomy import LINE, bandage, ear, eye, face, profile, swell
from tools.art.scars.grounds import FLESH, GAUZE, IVORY, SEPIA, SORE, UMBER, develop, lamplight, plate

JIGSAW = "-30,-30! -7,-30! -12,-44 0,-52 12,-44 7,-30! 30,-30! 30,-7! 44,-12 52,0 44,12 30,7! 30,30! 7,30! 12,16 0,8 -12,16 -7,30! -30,30! -30,7! -16,12 -8,0 -16,-12 -30,-7!"


def concussion() -> Image.Image:
    canvas, clay = plate(7), bench()
    canvas.paint(
        canvas.lines([oval(-14, -20, r, arc=(150, 230)) for r in (140, 156, 172)], 5, taper=True), "#f0c880"
    )
    with clay.at(0, 8, 1.08, 12):
        profile(clay, FLESH)
        brain = "66,-72 40,-106 -10,-116 -62,-100 -92,-54 -88,-16 -54,-14 -10,-26 20,-44 52,-48"
        clay.coat(clay.area(brain), Stuff("#ecd4a4"))
        folds = ramp(np.abs(clay.noise(8, 4, 1)), 0.42, 0.2)
        patch = clay.area(brain)
        clay.coat(clay.area(oval(36, -80, 30, 24), soft=10), Stuff("#d02814", glow=0.3), 0.9)
        clay.coat(Patch(patch.window, patch.alpha * folds[patch.window]), UMBER, 0.8)
        clay.coat(clay.lines([drawn(brain + " 66,-72")], 3), UMBER)
    for index, (x, y) in enumerate(oval(10, -150, 150, 44, (-20, 220))[::14]):
        with clay.at(x, y + x * 0.16 - 2, 0.8 + index % 2 * 0.35, index * 25):
            tips = zip(around(0, 0, 24, 24, 10)[::2], around(0, 0, 10, 10, 10)[1::2], strict=True)
            clay.slab(
                points([corner for pair in tips for corner in pair]), Stuff("#f0b840", 0.8, glow=0.2), 70, 9
            )
    with canvas.at(10, -150, turn=9):
        canvas.paint(canvas.lines([oval(0, 0, 150, 44)], 3), SEPIA)
    lamplight(canvas, clay)
    return develop(canvas)


def double_vision() -> Image.Image:
    canvas, clay = plate(8), bench()
    with clay.at(-32, -30, 1.22):
        clay.slab("-116,8! -100,-56 -40,-98 36,-102 104,-66 116,6! 66,54 0,68 -62,54", FLESH, -14, 24, 0.4)
        clay.raise_by(
            clay.lines(["-100,-14 -50,-58 10,-68 96,-24", "-70,46 0,64 70,46"], 5, 2, taper=True), -6
        )
        brow = drawn("-84,-54 -36,-80 30,-84 88,-56", steps=16)
        clay.coat(
            clay.lines(
                [drawn(points([p + np.array((-7, 7)), p, p + np.array((14, -6))])) for p in brow],
                3.6,
                taper=True,
            ),
            UMBER,
        )
        eye(clay, FLESH, "#a86820")
    lamplight(canvas, clay)
    # The second image is the first again, astray and half transparent.
    solid = blur(clay.z[::2, ::2] > -100, 1)
    ghost = np.roll(np.dstack([canvas.light, solid]), (104, 66), (0, 1))
    lower = ramp(canvas.y + canvas.x * 0.1, 250, 300)
    canvas.light += (ghost[..., :3] * (1.05, 0.8, 0.7) - canvas.light) * (
        ghost[..., 3] * (0.25 + 0.55 * lower)
    )[..., None]
    return develop(canvas)


def _weary_face(clay: Clay) -> None:
    for _ in clay.mirrored():
        with clay.at(-90, 12, 0.22, side=0.6):
            ear(clay, FLESH, 20)
    face(clay, FLESH, 10)
    for _ in clay.mirrored():
        swell(clay, 38, -9, 17, 9, 7)
        clay.coat(clay.lines(["18,-8 38,0 60,-7"], 4, taper=True), LINE)
        clay.coat(clay.lines(["14,-36 38,-35 66,-24"], 7, taper=True), UMBER)
        clay.engrave(clay.lines(["22,10 40,16 58,8", "24,46 34,60 38,78"], 1.4, taper=True), 1.5)
    clay.coat(clay.area("-27,80! -8,70 0,73 8,70 27,80! 0,90", soft=1.5), Stuff("#a85844"))
    swell(clay, 0, 85, 17, 5, 4)
    clay.engrave(clay.lines(["-30,82 -10,78 0,79 10,78 30,82"], 3, taper=True), 3)


def head_wound() -> Image.Image:
    canvas, clay = plate(9), bench()
    clay.slab("-48,80! 48,80! 56,146 150,190! 0,222 -150,190! -56,146", FLESH, -30, 40, 0.7)
    for _ in clay.mirrored():
        clay.slab("54,140! 160,186! 110,212 0,228! 30,190", Stuff("#705038", 0, rough=0.7), 0, 12)
    with clay.at(0, -22, 1.16, -7):
        _weary_face(clay)
        clay.slab("-92,-30! -92,-90 -58,-132 0,-144 58,-132 92,-90 92,-30! 0,-70", UMBER, 30, 40, 0.6)
        locks = [f"-20,-140 {x * 0.7},-124 {x},-90" for x in range(-84, 90, 12)]
        clay.engrave(clay.lines(locks, 2.4, taper=True), -2, Stuff("#6c4430", 0.4))
        bandage(clay, 58, 16, "-90,2 62,-108", "-92,-52 90,-80", "-90,-82 92,-56")
        clay.coat(clay.area(oval(-40, -68, 21, 15), oval(-22, -60, 10), soft=4), SORE, 0.95)
        clay.slab("92,-62! 124,-40 132,10! 112,4! 106,-30", GAUZE, 60, 4)
        clay.slab("92,-64! 126,-78 150,-58! 136,-46! 120,-58", GAUZE, 64, 4)
        clay.ball(96, -62, 74, 11, GAUZE)
    lamplight(canvas, clay)
    return develop(canvas)


def hearing_loss() -> Image.Image:
    canvas, clay = plate(10), bench()
    with clay.at(-74, 24, 1.24):
        ear(clay, FLESH, 0)
    clay.wire("-48,46 -10,62 30,44 48,12", UMBER, 46, 6, 10)
    with clay.at(46, 16, turn=28):
        clay.lathe("72,-150! 44,-122 24,-70 11,0", BRASS, 40, 0.6)
        hoop(clay, -4, 12, BRASS, 46)
        clay.slab(oval(0, -152, 72, 24), Stuff("#583014", 0.6, 0.5), 86, 2)
        clay.coat(clay.area(oval(0, -144, 34, 11), soft=4), LINE)
        clay.wire(oval(0, -152, 72, 24), BRASS, 88, 5)
    lamplight(canvas, clay)
    # A sound's trace, dying to a flat line.
    x = np.linspace(170, -10, 240)
    trace = np.column_stack([x, 142 + np.sin(x / 3.4) * 44 * ramp(x, 30, 170)])
    canvas.paint(canvas.lines([trace], 7), SEPIA)
    canvas.paint(canvas.lines([trace], 3.2), "#ffe0a0")
    return develop(canvas)


def jinxed() -> Image.Image:
    canvas, clay, random = plate(11), bench(), np.random.default_rng(11)
    with clay.at(-42, -66, turn=16):
        clay.lathe("24,130 11,160 18,190 12,240 20,268 3,288", BRASS)
        blow = np.array((-14, -16))
        rim = oval(0, 0, 104, 130)
        for index, (start, end) in enumerate(
            zip((0, 7, 16, 22, 31, 40, 46, 55, 64), (7, 16, 22, 31, 40, 46, 55, 64, 72), strict=True)
        ):
            inner = blow + (rim[[start, end]] - blow) * random.uniform(0.3, 0.6, (2, 1))
            for shard in (np.vstack([blow, inner]), np.vstack([inner[0], rim[start : end + 1], inner[1]])):
                tone = int(random.uniform(130, 225))
                glass = Stuff(f"rgb({tone},{tone},{tone - 10})", 1, rough=0, glow=0.12)
                clay.slab(
                    shard,
                    UMBER if index == 7 and len(shard) > 3 else glass,
                    4,
                    1.5,
                    lean=(random.normal(0, 0.06), 0),
                )
                clay.coat(clay.lines([np.vstack([shard, shard[0]])], 2.6), LINE)
        clay.coat(
            clay.lines(["-78,10 -20,-96", "-62,40 6,-84"], 7, 2, taper=True), Stuff("#ffffff", glow=0.7), 0.6
        )
        clay.wire(oval(0, 0, 110, 136), BRASS, 14, 11)
        for bead in around(0, 0, 122, 148, 36):
            clay.ball(*bead, 14, 6, BRASS)
    # Hung heels down, so that the luck runs out.
    with clay.at(84, 112, 1.05, -14):
        iron = Stuff("#686058", 0.6, 0.5, 1)
        clay.slab(
            "0,-88 58,-66 82,-4 68,58 60,74! 70,76! 66,92! 30,88! 46,30 46,-20 26,-48 0,-54 -26,-48 -46,-20 -46,30 -30,88! -66,92! -70,76! -60,74! -68,58 -82,-4 -58,-66",
            iron,
            40,
            7,
        )
        clay.coat(
            clay.area(oval(50, -40, 20, 26), oval(-56, 50, 14, 24), soft=8), Stuff("#a04820", rough=1.5), 0.7
        )
        for _ in clay.mirrored():
            clay.engrave(clay.lines(["22,-68 54,-44 65,0 56,50"], 3, taper=True), 2)
            clay.engrave(
                clay.area(*(oval(x, y, 4.5, 6) for x, y in ((42, -56), (62, -20), (62, 22)))), 4, LINE
            )
    lamplight(canvas, clay)
    return develop(canvas)


def memory_loss() -> Image.Image:
    canvas, clay = plate(12), bench()
    with clay.at(-24, 22, 1.02, side=-1):
        profile(clay, IVORY)
        places = [(x, y) for x in (-76, -16, 44) for y in (-110, -50)]
        for x, y in places:
            with clay.at(x, y):
                clay.engrave(clay.lines([drawn(JIGSAW, closed=True)], 2), 2)
        with clay.at(-16, -50):
            clay.engrave(clay.area(JIGSAW), 16, UMBER)
        with clay.at(-76, -110):
            clay.cut_out(clay.area(JIGSAW))
    for x, y, zoom, turn in (
        (118, -70, 0.95, 24),
        (70, -172, 0.85, -20),
        (164, -168, 0.6, 50),
        (146, 34, 0.62, 70),
    ):
        with clay.at(x, y, zoom, turn):
            clay.slab(JIGSAW, IVORY, 20, 5)
    lamplight(canvas, clay)
    return develop(canvas)


CARDS = (concussion, double_vision, head_wound, hearing_loss, jinxed, memory_loss)
