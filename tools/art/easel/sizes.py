"""One painting in two sizes. Its coordinates stay the same, and each of its units takes more pixels."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial

from PIL import Image

from tools.art.common.picture import Picture, large_path

_density = ContextVar("density", default=1)


def density() -> int:
    """Pixels to the unit in the painting now on the easel."""
    return _density.get()


def _doubled(draw: Callable[[], Image.Image]) -> Image.Image:
    token = _density.set(2)
    try:
        return draw()
    finally:
        _density.reset(token)


def both_sizes(path: str, draw: Callable[[], Image.Image]) -> Iterator[Picture]:
    yield Picture(path, draw)
    yield Picture(large_path(path), partial(_doubled, draw))
