"""The seal: an elder star in gold, on a slab of carved stone."""

import math

import numpy as np

from tools.art.common.colour import gradient
from tools.art.common.fields import Field, ramp
from tools.art.pieces.clay import Clay
from tools.art.pieces.sheet import Sheet, depth, rimmed, soften, stack, tint

SHEET = Sheet(320, 320)
GILT = "#dcae52"


def polar(radius: float, turns: float) -> tuple[float, float]:
    return 160 + radius * math.sin(turns * math.tau), 158 - radius * math.cos(turns * math.tau)


def runes() -> Field:
    dice = np.random.default_rng(4)
    marks = [
        "M0 -7V7",
        "M-4 -6L0 0L4 -6",
        "M-4 6Q0 -3 4 6",
        "M-4 -2H4",
        "M-4 -7Q7 -3 -2 2",
        "M4 7L-4 1L3 -4",
        "M-4 7H3V2",
    ]
    glyphs = (
        f'<path transform="rotate({(index + 0.5) * 12} 160 158) translate(160 35)" d="{"".join(dice.choice(marks, 3, replace=False))}"/>'
        for index in range(30)
    )
    return SHEET.paint(f'<g fill="none" stroke="#000" stroke-width="2.2">{"".join(glyphs)}</g>')[..., 3]


def draw() -> Field:
    x, y = SHEET.grid()
    radius, angle = np.hypot(x - 160, y - 158), np.arctan2(y - 158, x - 160)
    clay = Clay(SHEET)
    cracks = ramp(np.abs(SHEET.noise(16, 2) + 0.12 * SHEET.noise(2, 3)), 0.05, 0)
    clay.slab(
        ramp(radius, 141, 139),
        SHEET.noise(1, 4) * 0.22
        + SHEET.noise(4, 5) * 0.6
        - cracks
        + 0.45 * np.sin(angle * 40) * ramp(radius, 40, 100),
        "#39424a",
        0.08,
    )
    clay.stain(cracks * 0.8, "#0c0e10")
    band = ramp(np.abs(radius - 123), 15, 12)
    carved = soften(runes(), 0.4)
    clay.slab(band, 4 + band * 3 - carved * 2 + SHEET.noise(2, 6) * 0.12, "#b08a42", 0.3)
    clay.stain(carved, "#24160a")
    for middle, half, beads in ((142, 6.5, 0.7), (108, 4, 0)):
        inside = half**2 - (radius - middle) ** 2
        clay.slab(inside, 6 + np.sqrt(np.abs(inside)) + beads * np.sin(angle * 48 + radius * 0.6), GILT, 0.8)
    star = SHEET.fill(
        "M"
        + "L".join(
            "{:.1f} {:.1f}".format(*polar(52 if index % 2 else 122, index / 10)) for index in range(10)
        )
        + "Z"
    )
    inset = depth(star)
    clay.slab(star, 12 + np.minimum(inset, 6) * 0.9 - ramp(inset, 9, 12) * 5, GILT, 0.7)
    clay.stain(ramp(inset, 11, 12.5), "#1a2028")
    clay.gloss *= ramp(inset, 12.5, 11)
    for index in range(5):
        clay.ball((*polar(84, (index + 0.5) / 5), 1, 7), GILT)
    lids = "M118 162Q160 122 202 162Q160 198 118 162Z"
    edge = SHEET.line(lids, 7)
    clay.slab(SHEET.fill(lids), 14 + 5 * SHEET.spot(160, 161, 30, 18), "#5a1410", 0.2)
    clay.slab(edge, 17 + depth(edge), GILT, 0.8)
    clay.stain(ramp(SHEET.noise(5, 7) + 0.6 * SHEET.noise(1, 8), 0.3, 2.6) * 0.45, "#3a3420")
    clay.colour *= (1.12 - (x + y - 200) / 800)[..., None]
    flame = SHEET.fill(
        "M160 178C144 176 143 162 149 150C150 155 152 156 153 156C150 140 162 132 159 112C172 126 167 138 168 150C170 148 172 145 172 141C180 158 178 176 160 178Z"
    )
    fire = tint(gradient(depth(flame), {0: "#c03812", 2.5: "#ff9a2e", 7: "#fff4c8"}), flame)
    pupil = tint("#2a0c06", ramp(SHEET.spot(161, 163, 3.4, 11), 0.3, 0.45))
    shadow = tint("#0a0708", ramp(np.hypot(x - 162, y - 162), 157, 146) * 0.7)
    return SHEET.framed(
        stack(
            shadow,
            rimmed(clay.lit(0.3, 0.2, 18), 1.6, 0),
            tint("#ff8a2e", soften(flame, 8)),
            rimmed(fire, 0.8, 0),
            pupil,
        )
    )
