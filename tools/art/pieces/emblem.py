"""The program's icon: a tentacled head in a stepped gold frame."""

import math

import numpy as np

from tools.art.common.colour import gradient
from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.pieces.clay import EMPTY, Clay, tendril
from tools.art.pieces.sheet import Sheet, depth, rimmed, soften, stack, tint, warp

SHEET = Sheet(512, 512)
OUTLINE = "M104 10H408V30H446L482 66V104H502V408H482V446L446 482H408V502H104V482H66L30 446V408H10V104H30V66L66 30H104Z"
SKIN = "#3c8464"


def mirrored(field: Field) -> Field:
    return np.maximum(field, field[:, ::-1])


def head() -> Field:
    clay = Clay(SHEET)
    skull = SHEET.fill(
        "M256 62C180 62 134 112 136 176C137 204 152 216 148 244C146 280 182 296 196 332H316C330 296 366 280 364 244C360 216 375 204 376 176C378 112 332 62 256 62Z"
    )
    brow = mirrored(SHEET.line("M160 200Q200 206 244 246", 20))
    eyes = mirrored(SHEET.fill("M166 220Q204 228 236 258Q186 274 166 220Z"))
    wrinkles = mirrored(
        SHEET.line(
            "M248 222Q238 160 246 84M226 198Q196 150 210 92M192 184Q164 156 172 122M170 268Q196 290 222 284M246 262L240 304",
            4,
        )
    )
    z = (
        soften(np.sqrt(depth(skull)), 5) * 8
        + soften(brow, 4) * 17
        - soften(eyes, 6) * 18
        - soften(wrinkles, 3) * 13
    )
    clay.slab(skull, z, SKIN, 0.45)
    for side in (-1, 1):
        for index, (out, down, level, heading, length, curl) in enumerate(
            (
                (76, 284, 14, 0.8, 170, -4.2),
                (50, 300, 32, 1.15, 190, -4),
                (19, 296, 50, 1.5, 186, -3 if side > 0 else 2),
            )
        ):
            balls = tendril((out, down, level, 21), heading, length, curl, index * 1.2 + side * 0.4 + 1, 0.45)
            clay.limb([(256 + side * x, y, z, girth) for x, y, z, girth in balls], SKIN, 0.55, 12, 0.25)
    clay.z += (SHEET.noise(1.6, 2) * 0.22 + SHEET.noise(5, 3) * 0.6) * (clay.z > EMPTY)
    clay.stain(
        ramp(SHEET.noise(8, 4), -0.5, 2) * 0.5 + soften(eyes, 12) * 3.2 + soften(wrinkles, 1.5) * 0.6,
        "#08160f",
    )
    pupils = ramp(mirrored(SHEET.spot(201, 244, 4.5, 17)), 0.3, 0.45)
    stare = tint(gradient(depth(eyes), {0: "#20c080", 2.5: ELDRITCH, 7: "#f4ffd8"}), eyes * (1 - pupils))
    return stack(
        rimmed(clay.lit(0.45, 0.7), 3, 0), tint(ELDRITCH, soften(eyes, 6) * 0.6), tint("#020604", eyes), stare
    )


def draw() -> Field:
    x, y = SHEET.grid()
    plate = SHEET.fill(OUTLINE)
    inset = depth(plate)
    rays = ramp(np.sin(np.arctan2(x - 256, y - 270) * 22 + math.pi / 2), -0.1, 0.1)
    sky = gradient(
        SHEET.spot(256, 250, 230, 230) * (0.8 + 0.2 * rays + 0.02 * SHEET.noise(5, 6)),
        {0.2: "#050b0d", 0.45: "#071c1c", 0.75: "#0e4438", 1: "#147058"},
    )
    frame = Clay(SHEET)
    frame.slab(
        plate * (inset < 26),
        np.minimum(13 - np.abs(inset - 13), 7) * 0.8 + SHEET.noise(3, 5) * 0.06,
        "#e4b85c",
        0.5,
    )
    frame.slab(ramp(np.abs(inset - 36), 3.2, 2.8), 3 - np.abs(inset - 36), "#e4b85c", 0.5)
    frame.colour *= (1.05 + 0.16 * np.sin((x + y) / 62) - (x + y) / 5000)[..., None]
    # The head overflows the frame, to stay large when the icon is small.
    beast = warp(head(), 256 + (x - 256) / 1.13, 250 + (y - 252) / 1.1)
    return stack(rimmed(tint(sky, plate), 3, 0), rimmed(frame.lit(0.15, 0.1, 16), 2, 0), beast)
