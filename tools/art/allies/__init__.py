"""The allies' portraits, toned like old photographs so that none is taken for an investigator."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from PIL import Image

from tools.art.allies import animals, learned, night_folk, society, street
from tools.art.allies.sitting import Ally
from tools.art.common.colour import gradient, to_image
from tools.art.common.fields import floats, resized
from tools.art.common.picture import Picture
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.lighting import light_and_ink
from tools.art.investigators.stage import Stage

SIDE = 512
WASH = "#96784f"
KEY_LIGHT = (-0.68, -0.28, 0.68)
TONES = {0.0: "#0e0906", 0.22: "#46301d", 0.5: "#9c7a50", 0.78: "#e0c898", 1.0: "#fbf2d8"}
TINT = 0.3
ALLIES = (*animals.ALLIES, *learned.ALLIES, *night_folk.ALLIES, *society.ALLIES, *street.ALLIES)


def portrait(ally: Ally) -> Image.Image:
    stage, backdrop = Stage(), Backdrop(WASH, mad=False)
    ally(stage, backdrop)
    inked = light_and_ink(stage, backdrop.finished(), KEY_LIGHT, "#dce4ec", mad=False)
    colour = resized(floats(np.asarray(inked)) / 255, (SIDE, SIDE))
    toned = gradient(colour @ floats([0.32, 0.54, 0.14]), TONES)
    return to_image(toned + (colour - toned) * TINT)


def pictures() -> Iterator[Picture]:
    for ally in ALLIES:
        yield Picture(f"assets/art/allies/{ally.__name__}.webp", partial(portrait, ally))
