"""The summoning card: a candle-lit circle in a crypt, left empty for the game's landmark."""

import math
from random import Random

import numpy as np
from PIL import Image

from tools.art.cards.easel import Easel, mask, noise
from tools.art.cards.props import flame, sigil
from tools.art.common.colour import glaze, shine
from tools.art.common.curves import Point
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH, LAMP
from tools.art.common.svg import line, mirrored, place, shape, swell

CENTRE = (180, 300)
RADIUS = 150


def _on_floor(turn: float, reach: float) -> Point:
    """Where a point of the floor appears, `reach` being 1 on the circle."""
    nearness = 1 / (1 - math.sin(turn) * reach * 0.14)
    return CENTRE[0] + math.cos(turn) * reach * RADIUS * nearness, CENTRE[1] + math.sin(
        turn
    ) * reach * 66 * nearness


def _ring(reach: float) -> list[Point]:
    return [_on_floor(math.tau * step / 90, reach) for step in range(91)]


def _crypt(easel: Easel) -> None:
    courses = "".join(
        f"M0,{row * 20}H360" + "".join(f"M{x + row % 2 * 21},{row * 20}v20" for x in range(0, 360, 42))
        for row in range(12)
    )
    easel.solid(
        shape("M-9,-9H369V240H-9Z", "#4a3438"), 2, [(line(courses, "#000", 2), 0.6, -2)], rough=0.7, shadow=0
    )
    arch = "M92,226V130Q96,58 180,24Q264,58 268,130V226"
    easel.flat(shape(arch, "#0a0c10"))
    joints = mirrored(
        line("M78,190h28M78,160h28M78,128l28,3M86,94l26,10M104,64l22,16M132,38l16,22M180,10V40", "#000", 2),
        180,
    )
    easel.solid(line(arch, "#68504c", 22), 6, [(joints, 0.5, -3)], rough=0.8)
    glaze(easel.canvas, "#201820", ramp(easel.y, 220, -20) * 0.8)
    flags = "".join(line(_ring(reach), "#000", 2) for reach in (1.22, 1.62, 2.05))
    for inner, outer, offset in (1.22, 1.62, 0.0), (1.62, 2.05, 0.5), (2.05, 2.7, 0.0):
        turns = (math.tau * (step + offset) / 20 for step in range(20))
        flags += "".join(line([_on_floor(turn, inner), _on_floor(turn, outer)], "#000", 2) for turn in turns)
    easel.solid(shape("M-9,222H369V520H-9Z", "#463638"), 2, [(flags, 0.6, -2.5)], rough=0.6, shadow=0)


def _circle(easel: Easel) -> None:
    rng = Random(5)
    marks = [
        line(_ring(reach), "#000", weight)
        for reach, weight in [(1, 2.4), (0.96, 0.8), (0.76, 1.8), (0.56, 1)]
    ]
    for step in range(28):
        turn = math.tau * step / 28
        marks.append(
            place(
                line(sigil(rng), "#000", 0.9),
                *_on_floor(turn, 0.86),
                1.6 + math.sin(turn) * 0.35,
                math.degrees(turn) + 90,
                0.48,
            )
        )
    marks.append(
        line(
            [_on_floor(math.tau * step / 18 + math.pi / 2, 0.76 if step % 2 else 0.56) for step in range(19)],
            "#000",
            1.3,
        )
    )
    chalk = "".join(marks)
    glaze(easel.canvas, "#243030", mask(shape(_ring(1), "#000"), 6) * 0.75)
    shine(easel.canvas, ELDRITCH, mask(chalk, 5) * 0.8)
    shine(easel.canvas, "#b8ffdc", mask(chalk) * ramp(easel.mottle, -3, 0.5))
    vapour = ramp(noise(70, 22, 5, stretch=0.22), -1, 2) * ramp(easel.y, 40, 290) * ramp(easel.y, 330, 270)
    shine(easel.canvas, ELDRITCH, vapour * ramp(np.abs(easel.x - 180), 130, 40) * 0.3)


def _celebrants(easel: Easel) -> None:
    def pair(body: str) -> str:
        return mirrored(place(body, 36, 258, 0.95), 180)

    robe = "M-36,0Q-28,-50 -28,-88Q-26,-108 -14,-114Q-20,-140 -6,-158Q18,-148 22,-122L16,-108Q26,-100 28,-90L46,-96 48,-84Q42,-56 26,-54L32,0Q0,10 -36,0Z"
    folds = "".join(
        shape(swell([(x * 0.4, -96), (x * 0.8 - 2, -50), (x, 4)], [0, 3, 6]), "#000")
        for x in (-26, -12, 3, 18)
    )
    sleeve = line("M-12,-98Q-8,-62 26,-56M-16,-113Q0,-102 16,-108", "#000", 2.5)
    easel.solid(pair(shape(robe, "#481620")), 16, [(pair(folds + sleeve), 1.3, -6)], gloss=0.05)
    hand = shape("M44,-94l8,-8 3,-9 1,9 7,-7 -3,9 5,-2 -8,10 -10,4Z", "#a89c80", "#120c0c", 0.7)
    easel.flat(pair(shape("M4,-141Q18,-136 20,-122L13,-111Q-1,-120 4,-141Z", "#060406") + hand))


def _candles(easel: Easel) -> None:
    rng = Random(7)
    wax, flames = [], []
    for degrees in 228, 312, 196, 344, 160, 20, 128, 52:
        turn = math.radians(degrees)
        (x, y), size, tall = _on_floor(turn, 1.04), 1 + math.sin(turn) * 0.32, rng.uniform(20, 36)
        stick = shape(
            f"M-11,2q5,-3 6,-7V{-tall * 0.5}q-3,-3 -1,-7V{-tall}q6,4 11,-1q3,9 0,14V-5q2,5 8,6Q0,8 -11,2Z",
            "#f0d8a4",
        )
        wax.append(place(stick, x, y, size))
        flames.append((x, y - (tall - 1) * size, size))
        easel.glow(x, y, 32 * size, "#e08838", 0.5, 0.5)
    easel.solid("".join(wax), 5, gloss=0.3, shadow=2, ink=0.7)
    for x, y, size in flames:
        easel.glow(x, y - 8, 20 * size, "#ffa040", 0.6)
    lit = easel.flat("".join(flame(*wick) for wick in flames))
    shine(easel.canvas, LAMP, lit * 0.3)


def draw() -> Image.Image:
    easel = Easel({0: "#120e14", 504: "#120e14"}, "#1c141c", "#7cc8a8")
    _crypt(easel)
    easel.glow(180, 190, 85, "#2c9870", 0.6, 1.2)  # A dark landmark needs light behind it.
    _celebrants(easel)
    _circle(easel)
    _candles(easel)
    return easel.finish(0.85)
