"""The twelve Old Ones, each sculpted in relief, lit, and set in its own weather."""

import importlib
from collections.abc import Iterator
from functools import partial

from PIL import Image

from tools.art.common.picture import Picture
from tools.art.old_ones.weather import printed

NAMES = (
    "azathoth",
    "ithaqua",
    "nyarlathotep",
    "yig",
    "yog_sothoth",
    "atlach_nacha",
    "dagon",
    "hastur",
    "shub_niggurath",
    "shudde_mell",
    "tsathoggua",
    "cthulhu",
)


def _draw(name: str) -> Image.Image:
    return printed(importlib.import_module(f"{__name__}.{name}").paint())


def pictures() -> Iterator[Picture]:
    for name in NAMES:
        yield Picture(f"assets/art/old_ones/{name}.webp", partial(_draw, name))
