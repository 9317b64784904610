"""Light a figure for the board and cut it out."""

from collections.abc import Callable

import numpy as np

from tools.art.common.fields import Field, ramp, resized
from tools.art.common.palette import INK
from tools.art.monsters.figure import Figure
from tools.art.old_ones.fields import Raster
from tools.art.old_ones.lighting import Lights, lit_clay
from tools.art.pieces.sheet import Sheet, rimmed, stack, tint

SHEET = Sheet(256, 256)
RASTER = Raster(0.5)
# A piece is small, so its lamp is broad and nearly frontal.
LIGHTS = Lights("#b8d8f0", "#c8b090", "#202028", "#fff2dc", 1.55, 0.4, (520, 360, 800), (-0.55, -0.56, 0.62))


def frame(sculpt: Callable[[Figure], None], time: float) -> Field:
    fig = Figure(RASTER, time)
    sculpt(fig)
    fig.rng = np.random.default_rng(0)  # Fur must grow in the same places in every frame.
    light, opacity = lit_clay(fig, LIGHTS)
    x, y = SHEET.grid()
    body = resized(tint(np.sqrt(1 - np.exp(-1.5 * light.clip(0))), opacity), x.shape).clip(0, 1)
    # Any sheerer, and the piece would be lost on the map.
    cut = rimmed(body, 1.5, 1.8) * (1 - 0.4 * resized(fig.sheer * opacity, x.shape).clip(0, 1))[..., None]
    shadow = tint(INK, 0.45 * ramp(np.hypot((x - 128) / 84, (y - 231) / 14), 1, 0.5))
    return SHEET.framed(stack(shadow, cut))
