"""The vortex: a whirl in the ground that drags the hillside down."""

import math

import numpy as np

from tools.art.common.colour import gradient
from tools.art.common.fields import Field, ramp, sample
from tools.art.pieces.sheet import Sheet, stack, tint

SHEET = Sheet(256, 256)
STORM = {0: "#040208", 0.25: "#1c0c34", 0.5: "#4c2488", 0.75: "#a468e8", 1: "#f4e4ff"}
ARMS = 3
SQUASH = 0.62


def _stones(time: float) -> Field:
    """Each stone of a train takes the place of the next, so the loop has no seam."""
    shapes = ""
    for train in range(5):
        for place in range(4):
            fallen = (place + time) / 4
            turn, reach = train * 1.26 + fallen * 3.4, 112 * (1 - fallen * 0.85)
            x, y = 128 + reach * math.cos(turn), 146 + reach * math.sin(turn) * SQUASH
            size = math.sin(fallen**0.6 * math.pi) * (0.8 + train % 3 * 0.2)
            shapes += (
                f'<path transform="translate({x} {y}) rotate({fallen * 400 + train * 70}) scale({size + 0.01})" '
                'd="M-6 -3L1 -6L7 -1L3 5L-5 4Z" fill="#b8a888" stroke="#140c10" stroke-width="2"/>'
            )
    return SHEET.paint(shapes)


def frame(time: float) -> Field:
    x, y = SHEET.grid()
    flat = np.hypot(x - 128, (y - 150) / SQUASH)
    # The throat lies lower than the lip, which makes a funnel of the disc.
    down = (y - 150 - 12 * ramp(flat, 90, 0)) / SQUASH
    radius, angle = np.hypot(x - 128, down), np.arctan2(down, x - 128)
    wound = (angle + 2.1 * np.log(radius + 5)) * ARMS - time * math.tau
    noise = SHEET.noise(2.4, 6)
    streaks = sample(noise, radius * 0.35, wound / math.tau * len(noise))
    arms = np.sin(wound)
    edge = radius - 104 - 11 * arms - 3 * streaks
    energy = ramp(radius, 8, 58) * (0.5 + 0.25 * arms + 0.11 * streaks) * (1 - 0.55 * ramp(edge, -26, 0))
    return SHEET.framed(
        stack(
            tint("#3c1c58", 0.45 * ramp(radius, 128, 92)),
            tint("#0c0610", ramp(edge, 4, 2)),
            tint(gradient(energy, STORM), ramp(edge, 0, -2)),
            _stones(time),
        )
    )
