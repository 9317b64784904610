"""Injuries to the head, the senses and one's luck."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, OAK, empty, hoop
from tools.art.common.curves import points, spaced
from tools.art.common.fields import ramp
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import around, box, drawn, oval
from tools.art.learning.backlight import staring_eye
from tools.art.learning.props import scrawl
from tools.art.relics.display import bench, crack
from tools.art.scars.anatomy import LINE, ear, eye, face, profile
from tools.art.scars.grounds import FLESH, GAUZE, IVORY, SEPIA, SORE, UMBER, ache, develop, lamplight, plate
from tools.art.story.brushes import mask


def concussion() -> Image.Image:
    """The skull in section, with the blow spreading through the brain."""
    canvas, clay = plate(7), bench()
    with clay.at(-4, 0, 1.08, 6):
        for index in range(4):
            with clay.at(-34 - index * 3, 72 + index * 25, turn=6):
                clay.tube("-44,10,0,4 -16,0,0,8", IVORY)
                clay.slab(box(-18, -10, 18, 10), IVORY, 4, 7)
        clay.slab(
            "-10,-152 66,-136 112,-90 126,-40 118,-22! 126,-4 140,18! 120,24 120,48! 132,56! 128,82! 50,76! 30,50 -8,48 -24,70! -44,54 -96,46 -140,0 -146,-66 -96,-132",
            IVORY,
            10,
            40,
            0.6,
        )
        clay.slab(
            "2,40! 20,38 34,52! 46,36! 54,88 70,102! 126,106! 124,130 128,150 104,156 50,136 16,116!",
            IVORY,
            32,
            9,
        )
        for x in range(62, 128, 11):
            for y in (78, 94):
                clay.tube(f"{x},{y + x * 0.03 - 4},38,5 {x + 1},{y + x * 0.03 + 4},38,5.4", GAUZE)
        clay.engrave(
            clay.area(
                "80,-18 104,-24 112,-4 106,20 84,18 74,0",
                "134,22! 120,26 120,46! 112,36",
                oval(-10, 32, 7),
                soft=2,
            ),
            14,
            LINE,
        )
        clay.coat(clay.area(oval(42, 6, 22, 16), oval(78, 56, 16, 9), soft=7), UMBER, 0.7)
        clay.tube("0,22,34,4 40,28,42,6 72,30,40,11 100,36,32,6", IVORY, 5)
        clay.tube("68,26,38,8 64,-6,38,5 80,-30,36,6 114,-34,24,6", IVORY, 5)
        brain = (
            "-10,-138 58,-124 100,-84 104,-54 60,-46 30,-22 -14,-8 -60,14 -106,16 -130,-20 -130,-68 -88,-120"
        )
        clay.coat(clay.area(brain), Stuff("#d89480", 0.5, rough=0))
        within, gyri = mask(clay, clay.area(brain)), np.abs(clay.noise(19, 4, 1))
        clay.raise_by(clay.everywhere(within * ramp(gyri, 0.7, 0)), -6)
        clay.coat(clay.area(oval(72, -92, 34, 30), soft=12), Stuff("#e03018", glow=0.4))
        clay.coat(clay.everywhere(within * ramp(gyri, 0.2, 0.06)), UMBER, 0.9)
        clay.engrave(clay.lines([drawn(brain + " -10,-138")], 4), 3, UMBER)
        crack(clay, "96,-112 104,-84 116,-66 108,-40", 4)
    lamplight(canvas, clay)
    canvas.glow(92, -96, 30, "#ff3814", 0.5)
    ache(canvas, 84, -88, 62, -95, 25)
    return develop(canvas)


def double_vision() -> Image.Image:
    """One eye with two irises, each half of itself."""
    canvas, clay, views = plate(8), bench(), (empty("#a06840"), empty("#a06840"))
    for view, gaze in zip(views, (-0.66, 0.66), strict=True):
        staring_eye(view, 0, 14, 68, ("#d8a070", "#fff0d4", "#98c0c8"), gaze=gaze)
    share = ramp(canvas.x, 226, 286)[..., None]
    both = views[0].light * (1 - share) + views[1].light * share
    canvas.paint(canvas.everywhere(ramp(canvas.distance(256, 256), 181, 179)), both)
    random = np.random.default_rng(8)
    brow = spaced(drawn("-130,-92 -70,-124 20,-134 120,-104"), 130) + random.normal(0, 6, (130, 2))
    canvas.paint(canvas.lines([drawn("-9,7 0,-2 17,-6") + hair for hair in brow], 2, taper=True), SEPIA)
    for x in np.linspace(-140, 140, 34):
        arch = 1 - (x / 156) ** 2
        lash = drawn(f"0,0 {x * 0.07},-9 {x * 0.17 + random.normal(0, 3)},{-12 - 12 * arch}")
        canvas.paint(canvas.lines([lash + np.array((x, 21 - 76 * arch))], 2.2, taper=True), "#180c08")
    clay.wire(oval(0, 0, 184), BRASS, 0, 8)
    with clay.at(0, 0, turn=-38):
        clay.lathe("20,186! 9,200 15,214! 10,224 14,270 8,286", BRASS)
    lamplight(canvas, clay)
    return develop(canvas)


def head_wound() -> Image.Image:
    """A head wound in gauze, but for one eye."""
    canvas, clay, random = plate(9), bench(), np.random.default_rng(9)
    clay.slab("-50,60! 50,60! 56,140 140,180! 0,216 -140,180! -56,140", GAUZE, -30, 50, 0.7)
    with clay.at(0, -26, 1.22, -6):
        face(clay, GAUZE, 10)
    solid = clay.z > -900
    clay.z[:] = np.where(solid, np.maximum(clay.blur(clay.z.clip(-60), 2.5), clay.z - 6), clay.z)
    for index, y in enumerate((190, 166, 140, 112, 88, 62, 36, 12, -170, -150, -20, -126, -50, -100, -78)):
        with clay.at(0, y, turn=(-1) ** index * random.uniform(8, 20) - 5):
            sag = 22 if y > 0 else -10
            turn = drawn(f"-150,{-sag} -80,0 0,{sag * 0.5} 80,0 150,{-sag}")
            clay.coat(clay.lines([turn + np.array((0, 3))], 38, 2.5), UMBER, 0.75)
            clay.engrave(
                clay.lines([turn], 34),
                -1.6,
                Stuff(str(random.choice(["#f8f0dc", "#e8d8b8", "#f0e4cc"])), 0, rough=0.5),
            )
            clay.coat(clay.lines([turn + np.array((0, n)) for n in range(-14, 15, 4)], 0.7), UMBER, 0.22)
    blot = np.hypot(clay.x - 206, (clay.y - 150) * 0.8) + clay.noise(16, 3, 5) * 7
    clay.coat(clay.everywhere(ramp(blot, 52, 30)), Stuff("#b86838", 0), 0.7)
    clay.coat(clay.everywhere(ramp(blot, 36, 24)), Stuff("#8c1814", 0.3))
    clay.coat(clay.lines(["-56,-100 -60,-50 -56,-10", "-40,-100 -40,-70 -38,-44"], 6, 1, taper=True), SORE)
    clay.engrave(clay.area("6,-34! 44,-62 92,-52! 50,-22"), 3, UMBER)
    with clay.at(47, -42, 0.27, -8):
        eye(clay, Stuff("#885038"), "#587080", 210)
    clay.engrave(clay.area("-18,72! 10,62 40,66! 12,74"), 4, UMBER)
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
    """The head is a clerk's pigeonholes, and the papers are blowing out of them."""
    canvas, clay, random = plate(12), bench(), np.random.default_rng(12)
    with clay.at(-20, 6, 1.16, side=-1):
        profile(clay, IVORY)
        for row, y in enumerate((-108, -76, -44)):
            for x in range((-54, -86, -86)[row], (30, 50, 30)[row], 33):
                hole = box(x, y, x + 30, y + 29)
                clay.slab(hole, LINE, 40, 1)
                clay.coat(
                    clay.area(points([(x, y + 29), (x + 8, y + 21), (x + 30, y + 21), (x + 30, y + 29)])), OAK
                )
                clay.wire(hole, OAK, 44, 2.6)
                for n in range(4 * (x > -10 - row * 14)):
                    with clay.at(x + 6 + n * 6, y + 27, turn=random.normal(0, 7)):
                        clay.slab(box(-2.4, -random.uniform(16, 23), 2.4, 0), GAUZE, 43, 1)
    for x, y, zoom, turn in (
        (70, -84, 0.6, 30),
        (112, -122, 0.85, 62),
        (150, -48, 1, 110),
        (84, -180, 0.7, -20),
        (172, -166, 0.6, 20),
        (150, 52, 0.8, 160),
    ):
        with clay.at(x, y, zoom, turn):
            clay.slab("-22,-30! 0,-26 24,-32! 20,0 26,28! 2,33 -20,28! -26,0", GAUZE, 70, 2, lean=(0.2, -0.1))
            clay.coat(clay.lines(scrawl(-16, -18, 18, 22, 8), 1.3), UMBER, 1.3 - x / 160)
    lamplight(canvas, clay)
    return develop(canvas)


CARDS = (concussion, double_vision, head_wound, hearing_loss, jinxed, memory_loss)
