"""Evil Stirs: an eye opens in the storm above the town."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.cards.easel import Easel, mask, noise, sampled, shifted
from tools.art.cards.props import roofs
from tools.art.common.colour import cover, glaze, gradient, shine
from tools.art.common.fields import blur, floats, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.common.svg import line, shape, swell

EYE = (184, 178)
OPENING = (
    "M44,196C92,168 118,118 188,118C250,118 282,158 326,170C286,200 256,240 186,240C124,240 96,206 44,196Z"
)


def _branches(rng: Random, x: float, y: float, heading: float, weight: float, ink: str, step: float) -> str:
    """Veins and lightning fork alike."""
    strokes = []
    while weight > 0.3:
        turn = heading + rng.uniform(-0.8, 0.8)
        end = x + np.cos(turn) * step, y + np.sin(turn) * step
        strokes.append(line([(x, y), end], ink, weight))
        (x, y), weight = end, weight * 0.88
        if rng.random() < 0.25:
            strokes.append(_branches(rng, x, y, heading + rng.choice([-0.8, 0.8]), weight * 0.6, ink, step))
    return "".join(strokes)


def _storm(easel: Easel) -> None:
    """Banks of cloud, each nearer and darker than the last, wound round the eye and lit by it."""
    reach = easel.distance(*EYE, 0.68)
    twist = reach / 150
    dx, dy = easel.x - EYE[0], easel.y - EYE[1]
    wound = 180 + dx * np.cos(twist) - dy * np.sin(twist), 252 + dx * np.sin(twist) + dy * np.cos(twist)
    for bank, radius in enumerate([128, 158, 192, 232, 280]):
        billows = sum(
            np.abs(noise(60 / 2.1**octave, 30 + bank * 5 + octave, 1)) / 2**octave for octave in range(5)
        )
        puffs = floats(billows) * 0.65 + sampled(floats(billows), *wound) * 0.35
        depth = reach - radius + (puffs - 1.6) * 26
        down, across = np.gradient(blur(puffs, 1.5))
        facing = np.tanh((across * dx + down * dy) / (reach + 1) * 20)
        light = (np.exp(-np.maximum(depth, 0) / 20) * 0.62 + 0.2 + facing * 0.13) * (1 - bank * 0.15)
        glaze(easel.canvas, "#06100f", ramp(depth, -16, 0) * 0.35)
        cover(
            easel.canvas,
            gradient(floats(light), {0: "#080e13", 0.25: "#16302f", 0.55: "#2c7a5e", 0.9: "#8cf0b8"}),
            ramp(depth, -1.5, 3),
        )


def _eye(easel: Easel) -> None:
    rng = Random(8)
    opening = mask(shape(OPENING, "#000"))
    reach = easel.distance(*EYE)
    turn = floats(
        np.abs(np.arctan2(easel.x - EYE[0], easel.y - EYE[1] + 0.01)) * 150 + (easel.x > EYE[0]) * 9
    )
    fibres = sampled(noise(5, 20, 3), reach * 0.12, turn)
    ball = gradient(reach + easel.mottle * 4, {60: "#b4d49a", 100: "#6c8c58", 140: "#263420"})
    roots = np.linspace(0, np.pi * 2, 26)
    veins = "".join(
        _branches(rng, EYE[0] + np.cos(a) * 128, EYE[1] + np.sin(a) * 70, a + np.pi, 2, "#000", 6)
        for a in roots
    )
    glaze(ball, "#5c2420", mask(veins) * 0.8)
    iris = gradient(
        reach + fibres * 6, {8: "#f4ffc0", 28: "#a0ffa8", 42: "#2fd88c", 56: "#12845a", 70: "#06382a"}
    )
    glaze(iris, "#02140e", np.maximum(ramp(reach, 58, 67), ramp(fibres, 0.7, 2) * 0.55))
    cover(ball, iris, ramp(reach, 68, 66))
    slit = np.abs(easel.x - EYE[0]) + fibres * 0.7 - 14 * (1 - ((easel.y - EYE[1]) / 58) ** 2)
    shine(ball, "#eaffb0", ramp(slit, 8, 0) * 0.6)
    cover(ball, "#020605", ramp(slit, 0.8, -0.8))
    glaze(ball, "#04140e", ramp(shifted(blur(opening, 16), 0, 7), 1, 0.3) * 0.9)
    shine(
        ball,
        "#ffffff",
        mask(shape(swell([(140, 168), (148, 152), (164, 143)], [1, 8, 2]), "#000"), 0.8) * 0.85,
    )
    cover(easel.canvas, ball, opening)
    easel.flat(
        line(OPENING, "#030a08", 3) + line("M96,214Q140,244 190,243Q240,242 276,212", "#a0ffd0", 1.2, 0.7)
    )


def draw() -> Image.Image:
    easel = Easel({0: "#0c1a1a", 504: "#0c1a1a"}, "#0a1618", ELDRITCH)
    folds = "".join(
        f"M{40 - n * 4},{192 - n * 7}C90,{156 - n * 14} 116,{104 - n * 13} 188,{105 - n * 12}S284,{146 - n * 13} 332,{164 - n * 8}M60,{208 + n * 9}Q120,{256 + n * 12} 188,{254 + n * 12}T320,{186 + n * 14}"
        for n in range(3)
    )
    easel.solid(
        shape("M-20,-20H380V400H-20Z", "#245444"),
        2,
        [(line(folds, "#000", 3), 1.6, -8), (line(OPENING, "#000", 14), 3, 9)],
        gloss=0.3,
        rough=0.8,
        shadow=0,
    )
    _storm(easel)
    _eye(easel)
    easel.glow(*EYE, 95, ELDRITCH, 0.14, 0.7)
    shafts = sampled(
        noise(14, 21, 2), floats(180 + np.arctan2(easel.x - EYE[0], easel.y - 100) * 170), easel.y * 0.02
    )
    shine(
        easel.canvas,
        ELDRITCH,
        ramp(shafts, -1, 2) * ramp(easel.y, 240, 350) * ramp(np.abs(easel.x - 184), 190, 30) * 0.3,
    )
    bolts = _branches(Random(3), 58, 246, 1.75, 2.6, "#000", 9) + _branches(
        Random(11), 306, 232, 1.4, 2.2, "#000", 9
    )
    shine(easel.canvas, "#d8ffe8", mask(bolts) + mask(bolts, 4) * 1.4)
    easel.fog(352, 32, "#49b88a", 0.85)
    easel.silhouette(roofs(1, 376, 0.7, "#12302c", steeple=112), 0.5)
    easel.fog(390, 18, "#2f8466", 0.7)
    easel.silhouette(roofs(9, 430, 1.25, "#060b0d", steeple=274), 0.7)
    return easel.finish(0.6)
