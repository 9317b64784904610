"""The Old Ones, each sculpted in relief, lit, and set in its own weather."""

import importlib
from collections.abc import Iterator
from functools import lru_cache, partial

from PIL import Image

from tools.art.common.picture import Picture, large_path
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
    "abhoth",
    "glaaki",
)
# Small and large. These give up some quality to keep the package small.
QUALITIES = {"abhoth": (62, 38), "glaaki": (62, 38)}


@lru_cache(1)  # Both sizes come from one painting.
def _paint(name: str) -> Image.Image:
    return printed(importlib.import_module(f"{__name__}.{name}").paint())


def _draw(name: str, side: int) -> Image.Image:
    return _paint(name).resize((side, side), Image.Resampling.LANCZOS)


def pictures() -> Iterator[Picture]:
    for name in NAMES:
        path = f"assets/art/old_ones/{name}.webp"
        small, large = QUALITIES.get(name, (86, 62))
        yield Picture(path, partial(_draw, name, 1080), small)
        yield Picture(large_path(path), partial(_draw, name, 2160), large)
