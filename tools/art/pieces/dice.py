"""The faces of the sanity die, carved in old bone."""

import math

import numpy as np

from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.pieces.clay import Clay
from tools.art.pieces.sheet import Sheet, rimmed, soften, stack, tint

SHEET = Sheet(256, 256)
FIGURE = "M-10 -76C6 -78 20 -62 21 -44L24 -34C34 -29 36 -14 40 8L33 36L28 24C29 42 33 58 40 72L24 68L14 75L0 69L-14 75L-24 68L-40 72C-33 58 -29 42 -28 24L-33 36L-40 8C-36 -14 -34 -29 -24 -34C-19 -48 -20 -56 -9 -68L-17 -70Z"


def spiral(x: float, y: float, radius: float, turns: float, start: float) -> Field:
    outer: list[str] = []
    inner: list[str] = []
    for along in np.linspace(0, 1, 200):
        angle = start + along * turns * math.tau
        half = (
            radius
            / turns
            * 0.3
            * (0.55 + 0.6 * along)
            * min(1, (1 - along) * 6)
            * (1 + 0.08 * math.sin(angle * 5))
        )
        for side, reach in ((outer, radius * along + half), (inner, radius * along - half)):
            side.append(f"{x + reach * math.cos(angle):.1f} {y + reach * math.sin(angle):.1f}")
    return SHEET.fill("M" + "L".join(outer + inner[::-1]) + "Z")


def face(carving: Field, pigment: str, seed: int) -> Field:
    x, y = SHEET.grid()
    across, down = np.abs(x - 128) - 84, np.abs(y - 128) - 84
    inset = (
        38 - np.hypot(np.maximum(across, 0), np.maximum(down, 0)) - np.minimum(np.maximum(across, down), 0)
    )
    chips = ramp(SHEET.noise(4, seed), 1.3, 2.4) * ramp(inset, 20, 6)
    grain = np.repeat(SHEET.noise(0.7, seed + 1)[::16], 16, 0)
    pores = ramp(SHEET.noise(0.7, seed + 2), 2.3, 3.2)
    z = (
        np.sqrt(np.abs(18**2 - np.clip(18 - inset, 0, 18) ** 2))
        - chips * 2
        - pores * 0.4
        - soften(carving, 1) * 4.5
        + SHEET.noise(6, seed + 3) * 0.16
    )
    clay = Clay(SHEET)
    clay.slab(ramp(inset - chips * 1.5, -0.5, 0.5), z, "#f4e9cc", 0.16)
    clay.stain(
        ramp(inset + SHEET.noise(9, seed + 4) * 8, 44, -8) * 0.55 + soften(carving, 4) * 0.45, "#a47c44"
    )
    clay.stain(
        ramp(soften(grain, 0.5), 0, 2.5) * 0.2 + pores * 0.5 + chips * 0.3 + ramp(x + y, 200, 520) * 0.2,
        "#6a4c2a",
    )
    clay.stain(ramp(carving + SHEET.noise(0.9, seed + 5) * 0.06, 0.3, 0.7), pigment)
    clay.gloss *= 1 - carving
    return rimmed(clay.lit(0.15, 0.15, 20, 0.4), 2, 0)


def blank() -> Field:
    return face(SHEET.blank(), "#000", 10)


def delirious() -> Field:
    return face(spiral(124, 133, 90, 2.75, 0.6), "#1c2c40", 20)


def psychotic() -> Field:
    crack = SHEET.fill(
        "M226 16L198 52L180 60L166 94L140 108L126 134L102 146L88 178L62 192L34 238L66 197L93 183L107 152L132 139L145 114L172 99L185 66L204 57L232 20Z"
    )
    splinters = SHEET.line(
        "M182 62L176 40L160 24M168 96L196 104L208 96L238 110M90 180L98 206L90 236M64 194L44 184L18 188", 1.8
    )
    return face(
        np.max([spiral(86, 82, 54, 2.1, 3.4), spiral(170, 174, 54, 2.1, 0.26), crack, splinters], axis=0),
        "#2c1838",
        30,
    )


def paranoid() -> Field:
    def pair(body: str) -> Field:
        return SHEET.paint(
            "".join(
                f'<g transform="translate({x} 130) scale({flip} 1.12)">{body}</g>'
                for x, flip in ((80, 1.04), (176, -1.04))
            )
        )[..., 3]

    folds = pair(
        '<path d="M-24 -28Q-16 -15 0 -9Q16 -15 24 -28M-24 -12Q-22 4 -5 2M24 -12Q22 4 5 2M-26 22L-4 10M26 22L4 10M0 -2V12M-12 26Q-13 46 -21 62M12 26Q13 46 21 62M0 24V58" fill="none" stroke="#000" stroke-width="2"/>'
    )
    hollow = pair('<path d="M1 -58C-18 -46 -20 -30 0 -16C20 -30 18 -46 1 -58Z"/>')
    eyes = pair('<path d="M-12 -42L-2 -37Q-10 -32 -12 -42ZM12 -42L2 -37Q10 -32 12 -42Z"/>')
    return stack(
        face(pair(f'<path d="{FIGURE}"/>') * (1 - folds), "#701420", 40),
        tint("#0a0506", hollow),
        tint(ELDRITCH, eyes),
    )
