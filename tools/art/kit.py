"""The palette and the record that every set of pictures shares."""

from collections.abc import Callable
from io import BytesIO

import resvg_py
from attrs import frozen
from PIL import Image

INK = "#1d1712"
NIGHT = "#0b1113"
BONE = "#efe3c4"
PAPER = "#d6c59a"
GOLD = "#c9a65a"
LAMP = "#ffcf6b"
BLOOD = "#8c2230"
ELDRITCH = "#4dffb4"  # Only the unnatural glows green.
TOWNS = {"arkham": "#3f8a55", "innsmouth": "#7a55b0", "kingsport": "#bd4237", "dunwich": "#d29a22"}


@frozen
class Picture:
    """One output file. `draw` gives SVG text or a finished image, and must be repeatable."""

    path: str
    size: tuple[int, int]
    draw: Callable[[], str | Image.Image]


def rasterise(svg: str, size: tuple[int, int], oversample: float = 2) -> Image.Image:
    """Render large and scale down: resvg's lighting filters vary with the size."""
    width, height = (round(side * oversample) for side in size)
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png))).convert("RGBA").resize(size, Image.Resampling.LANCZOS)
