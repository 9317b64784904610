"""The expansion's investigators, sane and insane, in the format of the first seven."""

from collections.abc import Iterator
from functools import partial

from PIL import Image

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.lighting import light_and_ink
from tools.art.investigators.stage import Stage
from tools.art.newcomers import athlete, explorer, handyman, musician, penitent, psychic, singer, soldier

SITTERS = {
    "athlete": athlete,
    "explorer": explorer,
    "handyman": handyman,
    "musician": musician,
    "penitent": penitent,
    "psychic": psychic,
    "singer": singer,
    "soldier": soldier,
}


def portrait(name: str, mad: bool) -> Image.Image:
    sitter = SITTERS[name]
    stage, backdrop = Stage(), Backdrop(sitter.COLOUR, mad)
    sitter.scene(backdrop, mad)
    sitter.figure(stage, mad)
    rim = sitter.COLOUR if mad else "#c4e0ff"
    return light_and_ink(stage, backdrop.finished(), sitter.KEY_LIGHTS[mad], rim, mad)


def pictures() -> Iterator[Picture]:
    for name in SITTERS:
        for mad, suffix in ((False, ""), (True, "_insane")):
            yield from both_sizes(
                f"assets/art/investigators/{name}{suffix}.webp", partial(portrait, name, mad)
            )
