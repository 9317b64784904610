"""Kingsport's clue: a reveller's wax mask and lantern, dropped below the high house on the cliff."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.cards.easel import Easel, mask, noise
from tools.art.cards.props import flame
from tools.art.common.colour import cover, glaze, shine
from tools.art.common.fields import ramp
from tools.art.common.palette import INK, LAMP
from tools.art.common.svg import line, mirrored, oval, place, shape, swell

IRON = "#2c1c1a"


def _headland(easel: Easel) -> None:
    rng = Random(6)
    easel.moon(150, 128, 56, "#f8c48c", "#ee7a4c")
    easel.cloud_bank("#8a2428", 12)
    easel.flat(shape("M0,222H360V504H0Z", "#9c2c2a"))
    ripples = ramp(noise(2, 13, 2, stretch=9), 0, 1.4) * ramp(easel.y, 222, 225)
    shine(easel.canvas, "#ff9a60", ripples * (0.12 + 0.6 * ramp(np.abs(easel.x - 150), 80, 0)))
    cliff = "M380,100L320,92 262,96 222,90 228,104 246,120 244,140 260,160 256,186 270,204 262,236 240,270 230,330H380Z"
    cracks = "".join(
        f"M{rng.uniform(236, 360):.0f},{rng.uniform(98, 250):.0f}l{rng.uniform(-3, 6):.0f},20 {rng.uniform(-6, 3):.0f},26"
        for _ in range(34)
    )
    easel.solid(
        shape(cliff, "#6a1e22"),
        8,
        [(line(cracks, "#000", 3), 0.8, -3)],
        rough=0.5,
        gloss=0,
        shadow=0,
        ink=0.6,
    )
    walls = "M234,94V66l-6,1L238,50 243,28 251,48V30h5V50l8,-2 6,-14 7,14 9,1 11,22 -5,-1V82l10,7v8Z"
    stays = line("M234,78L224,92M243,28V18M236,90l-9,16", "#2c0e14", 1.4)
    windows = shape("M241,66h5v9h-5ZM268,49h4v6h-4Z", LAMP) + line("M243.5,66v9m-3,-5h6", "#2c0e14", 0.8)
    needles = [
        f"M0,{-tier * 3}l{side * (16 - tier) * rng.uniform(0.5, 1):.1f},{rng.uniform(2, 6):.1f}"
        for tier in range(3, 16)
        for side in (-1, 1)
    ]
    pine = line("M0,4V-50" + "".join(needles), "#2c0e14", 1.9)
    pines = "".join(
        place(pine, x, 96, size, lean) for x, size, lean in [(314, 0.7, 9), (330, 1.2, 5), (350, 0.95, 11)]
    )
    easel.silhouette(shape(walls, "#2c0e14") + stays + windows + pines)
    easel.glow(244, 71, 10, LAMP, 0.6)
    easel.fog(150, 22, "#d05a44", 0.5)
    easel.fog(236, 30, "#e06a50", 0.7)


def _lantern(easel: Easel) -> None:
    globe = mask(shape("M56,240Q28,286 56,336H108Q136,286 108,240Z", "#000"))
    cover(easel.canvas, "#b81e1c", globe)
    shine(
        easel.canvas,
        "#ff9040",
        globe * ramp(easel.distance(82, 296, 1.3), 42, 0) * (0.85 + 0.15 * np.sin(easel.y * 1.1)),
    )
    easel.flat(flame(82, 318, 2), 0.5)
    cage = line(
        "M54,240Q24,286 54,336M70,240Q56,286 68,336M96,240Q110,286 98,336M41,272Q82,282 123,272M42,308Q82,318 122,308",
        IRON,
        3,
    )
    top = shape(
        "M48,244Q52,224 68,218V204H62Q82,188 102,204H96V218Q112,224 116,244Q82,250 48,244Z", IRON
    ) + line(oval(82, 180, 15), IRON, 4)
    foot = shape("M50,332Q82,340 114,332L118,352 126,364Q82,380 38,364L46,352Z", IRON)
    seams = line("M47,351Q82,362 117,351M54,232Q82,238 110,232M74,208v6M82,208v6M90,208v6", "#000", 2)
    easel.solid(cage + top + foot, 9, [(seams, 0.4, -2)], gloss=0.7, shadow=0, ink=0.7)
    easel.glow(82, 296, 44, "#ff5a30", 0.45)
    easel.glow(96, 384, 70, "#e85030", 0.35, 0.3)


def _wax_face(easel: Easel) -> None:
    def posed(body: str) -> str:
        return place(body, 228, 276, 1.22, 13)

    def both(data: str) -> str:
        return posed(mirrored(shape(data, "#000")))

    ribbons = [
        [(170, 256), (146, 300), (156, 356), (116, 392), (70, 396)],
        [(290, 282), (318, 320), (306, 360), (346, 384)],
    ]
    easel.solid(
        "".join(shape(swell(ribbon, [6, 11, 3, 12, 4, 10]), "#2a1016") for ribbon in ribbons),
        3,
        gloss=0.5,
        shadow=2,
    )
    eyes = "M11,-15Q24,-29 42,-17Q27,-7 11,-15Z"
    lips = "M-.5,42Q6,37 11,42L22,47Q10,57 -.5,56Z"
    face = mirrored(
        shape("M-.5,-84C40,-84 62,-62 61,-16C60,30 40,80 -.5,88Z", "#e6c2a4") + shape(lips, "#b05a4c")
    )
    cracks = line(
        "M18,-83l-5,16 9,12 -4,13 8,16M22,-55l13,-3M30,-10l4,18 -6,12 9,16 -3,20M34,8l12,5", "#40181a", 1.1
    )
    carvings = [
        (both(oval(26, -18, 18, 12)), 5, -15),
        (both("M4,-34Q26,-50 52,-32Q28,-40 4,-28Z"), 3, 9),
        (both("M-1,-30H3L8,18 -1,24Z"), 2.8, 15),
        (both(oval(9, 19, 6, 5)), 1.6, 5),
        (both(oval(38, 10, 14, 10)), 7, 11),
        (both(oval(38, 42, 8, 16)), 7, -10),
        (both(lips), 1.8, 5),
        (both(oval(0, 72, 15, 9)), 5, 8),
        (posed(mirrored(line(eyes, "#000", 4))), 1, 2.5),
    ]
    wax = easel.solid(posed(face + cracks), 46, carvings, gloss=0.45, rough=0.14, shadow=8, ink=1.3)
    holes = (
        shape(eyes, "#16060a")
        + shape(oval(7, 24, 3.6, 1.8), "#40181a")
        + shape("M-.5,46Q8,44 23,47.5Q8,47.5 -.5,49Z", INK)
    )
    easel.flat(posed(mirrored(holes)), 0.3)
    easel.flat(posed(shape(swell([(-27, -11), (-29, 8), (-27, 30)], [5, 2, 2, 4]), "#7c1418")), 0.4, 0.85)
    glaze(easel.canvas, "#d8503c", wax * ramp(easel.x + easel.y * 0.4, 290, 420) * 0.8)


def draw() -> Image.Image:
    easel = Easel({0: "#7c1e24", 110: "#bd4237", 220: "#e46a44"}, "#4c141c", "#ff9c7c")
    _headland(easel)
    ledge = shape("M-20,340L40,326 130,334 200,322 290,336 380,320V530H-20Z", "#8a302c")
    joints = line("M-5,404L90,392 170,408 270,396 365,410M150,404l-16,50 12,50M300,400l14,60", "#000", 4)
    easel.solid(ledge, 10, [(joints, 1, -5)], rough=0.55, gloss=0.2, shadow=0)
    easel.flat(shape(oval(90, 370, 54, 11) + oval(226, 378, 60, 11), "#20080c"), 4, 0.8)
    _lantern(easel)
    _wax_face(easel)
    return easel.finish(0.9)
