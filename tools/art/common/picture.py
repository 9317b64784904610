"""The record by which a set lists its files."""

from collections.abc import Callable

from attrs import frozen
from PIL import Image

LARGE = "@2x"


@frozen
class Picture:
    """One output file. `draw` must be repeatable."""

    path: str
    draw: Callable[[], Image.Image]
    quality: int = 86


def large_path(path: str) -> str:
    """Where the game looks for the same picture at twice the size."""
    return f"{path.rpartition('.')[0]}{LARGE}.webp"
