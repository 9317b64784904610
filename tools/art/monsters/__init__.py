"""The monsters, as pieces and as portraits, and the vortex that swallows them."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.monsters import vortex
from tools.art.pieces import animation

FRAMES = 8


def pictures() -> Iterator[Picture]:
    yield animation("vortex", FRAMES, vortex.frame, loop=True)
