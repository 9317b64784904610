"""Light a sculpture and cut it out, with the ink line and pale edge that part a piece from the map."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.common.colour import GAMMA, rgb, to_image
from tools.art.common.fields import Field, bell, blur, grid, ramp
from tools.art.common.palette import BONE, INK
from tools.art.easel.clay import Clay, Lamp
from tools.art.easel.sizes import density

SIDE = 256
FOOT = (128, 236)
LAMPS = (
    Lamp((-0.6, -0.55, 0.58), "#fff0d8", 2, shadows=True),
    Lamp((0.9, -0.2, -0.35), "#b8d0f0", 1.6),
)

Glow = tuple[float, float, float, str]  # x, y, radius and colour.


def stand() -> Clay:
    """Clay whose origin is the piece's foot."""
    clay = Clay(SIDE, SIDE, 3)
    clay.origin += np.array(FOOT) * clay.scale
    return clay


def _layer(colour: str | Field, alpha: Field) -> Image.Image:
    return to_image(np.dstack([np.broadcast_to(rgb(colour), (*alpha.shape, 3)), alpha]))


def cut(clay: Clay, footprint: float, glows: Sequence[Glow] = ()) -> Image.Image:
    """`footprint` is half the width of the shadow on the ground."""
    clay.skin[..., :3] *= (0.68 + 0.32 * ramp(clay.noise(16, 7, 5), -1.5, 0.6))[..., None]
    sprite = clay.fire(LAMPS, "#484850", ink=0.95, hatching=0.45)
    alpha = sprite[..., 3].clip(0, 1)
    light = sprite[..., :3].clip(0) / np.maximum(alpha, 0.01)[..., None]
    outside = blur(ndimage.distance_transform_edt(alpha < 0.5), 0.9 * density()) / density()
    x, y = grid((SIDE * density(), SIDE * density()))
    x, y = x / density() - FOOT[0], y / density() - FOOT[1]
    image = _layer(INK, 0.55 * ramp(np.hypot(x / footprint, y / 17), 1, 0.4))
    image.alpha_composite(_layer(BONE, 0.9 * ramp(outside, 8, 6)))
    image.alpha_composite(_layer(INK, ramp(outside, 5.4, 3.6)))
    image.alpha_composite(_layer((1 - np.exp(-1.5 * light)) ** (1 / GAMMA), alpha))
    for across, down, radius, colour in glows:
        image.alpha_composite(_layer(colour, 0.55 * bell(np.hypot(x - across, y - down), 0, radius)))
    return image
