"""The spells that face a monster or its servant, by violet and green light."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, empty
from tools.art.common.curves import points, ribbon, spaced
from tools.art.common.fields import bell, blur, ramp
from tools.art.common.palette import BLOOD, ELDRITCH
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import drawn, oval, tendril
from tools.art.learning.backlight import silhouette, staring_eye
from tools.art.learning.figures import (
    OPEN,
    hand,
    sleeve,
)
from tools.art.learning.scenery import (
    LILAC,
    VIOLET,
    bolt,
    fired,
    luminous,
    lying,
    paving,
    place,
    seal,
    sky,
    town,
    vortex,
)
from tools.art.relics.display import bench, finish
from tools.art.story.brushes import mask

HIDE = Stuff("#3e5c4c", gloss=0.9, rough=1)
SUCKER = Stuff("#b49c94", gloss=0.6)


def flesh_ward() -> Image.Image:
    """A heart within an armillary of runes, on which a claw has slipped."""
    canvas, clay = empty("#0c0814"), bench()
    vortex(canvas, 0, 0, 150, VIOLET, 0.7)
    canvas.light *= ramp(canvas.distance(256, 256), 20, 200)[..., None]
    canvas.glow(0, 0, 70, "#ff9868", 0.5)
    muscle, vein = Stuff("#b03038", gloss=1, rough=0.5), Stuff("#605088", gloss=0.9)
    with clay.at(-2, 12, 1.05, -8):
        clay.tube("-52,-30,-10,17 -54,-80,-10,15 -50,-120,-10,14", vein)
        clay.tube("-18,-30,6,22 -22,-84,6,20 4,-108,0,19 36,-98,-10,17 44,-60,-20,16", muscle)
        for x, lean in ((-14, -10), (8, 0), (28, 10)):
            clay.tube(f"{x},-104,2,8 {x + lean},-138,2,6", muscle, 4)
        clay.puff("-66,-52 -24,-50 30,-56 72,-30 84,24 66,84 36,116 -14,92 -64,44 -82,-10", muscle, 10, 0.7)
        clay.tube("-2,-26,44,20 10,-58,34,17 40,-74,20,14 74,-76,6,11", vein, 8)
        clay.puff("-76,-56 -44,-62 -26,-38 -48,-14 -80,-4", muscle, 36, 0.8, 4)
        for root, heading, length in (
            ((24, -24), 92, 130),
            ((26, -10), 50, 70),
            ((22, 20), 140, 70),
            ((-34, -22), 110, 70),
            ((26, 44), 50, 50),
        ):
            line = tendril(root, heading, length, length + heading, 0)
            clay.engrave(clay.lines([line], 12, 3, taper=True), 2, Stuff("#d8a070", 0.8))
            clay.engrave(clay.lines([line], 4, taper=True), -3, vein)
    for turn, squash in ((0, 1), (-24, 0.36), (62, 0.42)):
        with clay.at(0, 0, turn=turn):
            ring = oval(0, 0, 172, 172 * squash)
            depth = 150 * np.sin(np.linspace(0, 2 * np.pi, 73)) * (squash < 1) * (1 if turn < 0 else -1)
            clay.tube(np.column_stack([ring, depth - 30, np.full(73, 4.5 if turn else 9)]), BRASS)
    place(canvas, fired(clay, VIOLET, strength=2.5))
    luminous(canvas, seal(226)[2:], 1.8, VIOLET, 0.6)
    canvas.shine(
        canvas.everywhere(
            ramp(canvas.distance(256, 256), 110, 176) * ramp(canvas.distance(256, 256), 180, 172)
        ),
        VIOLET,
        0.12,
    )
    claws = bench()
    for x, y, turn in ((52, -166, -34), (112, -134, -14), (156, -78, 8)):
        with claws.at(x, y, turn=turn):
            claws.tube("170,-130,0,34 104,-100,0,22 70,-82,0,25 44,-58,0,18", HIDE, 4)
            claws.wire("44,-58 18,-36 0,0", Stuff("#d8caa0", gloss=0.7), 4, 14, 0.5)
        luminous(canvas, [bolt(f"{x},{y} {x * 0.75 - 8},{y * 0.8 + 12}", x, 2)], 1.4, ELDRITCH)
        canvas.glow(x, y, 11, ELDRITCH, 2.6)
    place(canvas, fired(claws, ELDRITCH, strength=1.8))
    canvas.motes(110, -120, 46, 36, ELDRITCH, 30)
    return finish(canvas)


def withering() -> Image.Image:
    canvas, beast, clay = sky("#140c20", "#38204c", VIOLET, 4), bench(), bench()
    canvas.glow(70, -60, 110, VIOLET, 0.9)
    canvas.rays(226, 276, 110, ELDRITCH, 0.3)
    beast.tentacle(
        spaced(drawn("110,320 160,190 136,70 76,-30 66,-120 120,-180 176,-150 160,-104 130,-122"), 50),
        HIDE,
        0,
        62,
    )
    for x, y in spaced(drawn("128,236 138,180 124,110 84,44"), 7):
        size = 9 + y / 40
        beast.engrave(beast.area(oval(x, y, size * 0.8, size)), -7, SUCKER)
        beast.engrave(beast.area(oval(x - 1, y, size * 0.4, size * 0.55)), 6)
    beast.coat(
        beast.everywhere(ramp(beast.y + beast.noise(20, 2) * 14, 310, 260)),
        Stuff("#c0b4b0", gloss=0, rough=2.5),
    )
    beast.engrave(
        beast.everywhere(bell(beast.noise(22, 8, 3), 0, 0.1) * ramp(beast.y, 320, 270)),
        3,
        Stuff("#20a070", glow=0.5),
    )
    sprite = fired(beast, VIOLET, "#d8f0dc")
    decay = ramp(canvas.y, 320, 40) * 1.25 + canvas.noise(15, 3, 4) * 0.3
    canvas.paint(
        canvas.everywhere(blur(canvas.warped(sprite[..., 3], -26, 14), 12) * ramp(canvas.y, 260, 120)),
        "#18141c",
        0.5,
    )
    place(canvas, sprite, ramp(decay, 1.3, 1.25))
    canvas.shine(
        canvas.everywhere(sprite[..., 3] * bell(decay, 0.3, 0.045) * ramp(canvas.y, 320, 290)), ELDRITCH, 2
    )
    canvas.shine(canvas.everywhere(sprite[..., 3] * bell(decay, 1.26, 0.03)), VIOLET, 1.6)
    random = np.random.default_rng(2)
    for colour in ("#b4aeb0", "#141016", "#787078"):
        flakes = [
            spot + random.normal(0, random.uniform(0.8, 3), (4, 2))
            for spot in random.normal((150, -140), (48, 52), (170, 2))
        ]
        canvas.paint(canvas.area(*flakes), colour)
    with clay.at(-140, 112, 1.02, 48):
        hand(clay, OPEN, back=True)
        sleeve(clay)
    place(canvas, fired(clay, ELDRITCH))
    blasts = (
        "-40,-48 10,-62 60,-70",
        "4,-24 36,-40 68,-36",
        "22,14 56,4 86,-14",
        "16,66 60,56 108,30",
        "4,-24 40,-6 90,0",
    )
    luminous(canvas, [bolt(path, n, 4) for n, path in enumerate(blasts)], 2.4, ELDRITCH)
    canvas.glow(76, -18, 26, ELDRITCH, 1.4)
    return finish(canvas)


def voorish_sign() -> Image.Image:
    """The sign wipes a hole in the night, and what was unseen looks back."""
    canvas, unseen = sky("#140c28", "#503880", VIOLET, 3), empty("#0c2018")
    canvas.glow(-70, 150, 110, VIOLET, 0.9)
    town(canvas, 262, 0.9, "#241c44", 5)
    scales = np.abs(
        np.sin(unseen.x / 9 + unseen.noise(40, 1, 2)) * np.sin(unseen.y / 7 + unseen.noise(40, 2, 2))
    )
    unseen.shine(unseen.everywhere(scales), "#2c5c48")
    staring_eye(unseen, 0, -62, 72, ("#24503c", "#b0c870", "#70ffa8"), 0.5)
    revealed = ramp(canvas.distance(256, 196) + canvas.noise(16, 3) * 3, 176, 166)
    canvas.paint(canvas.everywhere(revealed), unseen.light * 1.3)
    with canvas.at(0, -60):
        luminous(canvas, [oval(0, 0, 172), *seal(212)[2:]], 1.7, VIOLET, 0.8)
    sign = (
        "-28,130! -26,60 -44,30 -72,2 -96,-22 -112,-36 -104,-48 -82,-40 -58,-20 -42,-22! -42,-64 -46,-116 -46,-156 -36,-168 -27,-156 "
        "-22,-112 -18,-76! -14,-120 -10,-168 0,-180 10,-166 9,-116 8,-72! 16,-88 28,-84 32,-62! 42,-70 51,-60 50,-30 46,10 32,56 36,130!"
    )
    with canvas.at(-66, 178, 0.92, 6):
        body = canvas.area(sign, points("-40,70 42,66 44,90 54,92 62,150 -58,150 -50,96 -41,94"))
    silhouette(canvas, body, (30, -80), ELDRITCH, edge=2.6)
    for x, y in ((-83, 24), (-49, 15)):
        canvas.glow(x, y, 8, LILAC, 3)
    return finish(canvas)


def banishment() -> Image.Image:
    """A cultist is lifted out of the circle, and unravels."""
    canvas, random = empty("#0c0814"), np.random.default_rng(4)
    vortex(canvas, 0, -200, 200, VIOLET, 0.8, 2)
    paving(canvas, 110, "#584c74", 1.5)
    canvas.mist(364, 24, "#281c40", 0.9, 2)
    with lying(canvas, 0, 186, 0.26):
        luminous(canvas, seal(190, 7), 2.4, ELDRITCH, 0.6)
    shaft = bell(canvas.x, 256, 70 + canvas.y * 0.05) * ramp(canvas.y, 470, 420)
    canvas.shine(canvas.everywhere(shaft * (0.7 + 0.14 * canvas.noise(300, 4, 6, 0.05))), "#70f0c0", 1.1)
    canvas.glow(0, -60, 70, "#ffffff", 0.8)
    robe = (
        "-14,-178! 10,-166 24,-140 22,-118! 44,-120 70,-146 84,-176! 100,-166! 98,-124 78,-78 42,-48! 40,0 58,70 74,150! -70,150! -52,70 -36,0 -40,-46! "
        "-80,-52 -112,-82 -124,-116! -110,-130! -86,-108 -54,-106 -30,-116! -36,-144"
    )
    claws = [
        ribbon(
            drawn(f"0,6 {lean * 0.5},-12 {lean},-24 {lean * 0.9 + 3},{abs(lean) * 0.4 - 36}"),
            np.linspace(4.5, 0.8, 31),
        )
        for lean in (-18, -7, 4, 15)
    ]
    with canvas.at(6, -4, turn=-6):
        solid = mask(canvas, canvas.area(robe))
        for x, y, turn in ((92, -172, 14), (-117, -124, -36)):
            with canvas.at(x, y, turn=turn):
                solid = np.maximum(solid, mask(canvas, canvas.area(*claws)))
        eyes = canvas.area("-20,-146! -9,-142! -15,-139", "9,-147! -2,-142! 5,-140")
    threads = canvas.noise(90, 7, 5, 0.1)
    solid = canvas.warped(solid, np.sin(canvas.y / 26) * 14 * ramp(canvas.y, 270, 400), 0)
    solid *= ramp(canvas.y + threads * 38, 346, 340)
    silhouette(canvas, canvas.everywhere(solid), (60, 150), ELDRITCH, "#200810")
    pleats = ramp(np.sin((canvas.x - 262) / (canvas.y + 20) * 48 + canvas.noise(80, 2, 2)), 0, 1)
    canvas.shine(canvas.everywhere(solid * (0.6 + pleats) * ramp(canvas.y, 130, 260)), BLOOD, 0.16)
    canvas.shine(eyes, "#ffe8c0", 2)
    rags = [spot + random.normal(0, (2, 5), (4, 2)) for spot in random.normal((10, 90), (52, 44), (90, 2))]
    canvas.paint(canvas.area(*rags), "#200810")
    canvas.motes(0, 60, 80, 80, ELDRITCH, 40)
    return finish(canvas)
