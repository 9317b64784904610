"""The record by which a set lists its files."""

from collections.abc import Callable

from attrs import frozen
from PIL import Image


@frozen
class Picture:
    """One output file. `draw` must be repeatable."""

    path: str
    draw: Callable[[], Image.Image]
