"""The pieces that stand on the board, the die and the program's icon."""

from collections.abc import Callable, Iterator

from tools.art.common.fields import Field
from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.pieces import cultist, dice, emblem, gate, seal, shoggoth
from tools.art.pieces.sheet import finish, strip


def animation(name: str, frames: int, draw: Callable[[float], Field], *, loop: bool) -> Picture:
    """A strip of frames. Time runs from 0 to 1, and a loop stops one frame short of it."""
    times = [index / (frames if loop else frames - 1) for index in range(frames)]
    return Picture(f"assets/art/pieces/{name}.webp", lambda: strip(map(draw, times)))


def still(path: str, draw: Callable[[], Field]) -> Picture:
    return Picture(f"assets/art/{path}", lambda: finish(draw()))


def pictures() -> Iterator[Picture]:
    for piece in (
        animation("cultist_idle", 16, cultist.idle, loop=True),
        animation("shoggoth_idle", 24, shoggoth.idle, loop=True),
        animation("cultist_rise", 12, cultist.rise, loop=False),
        animation("cultist_burn", 12, cultist.burn, loop=False),
        animation("shoggoth_crawl", 12, shoggoth.crawl, loop=True),
        animation("shoggoth_rise", 12, shoggoth.rise, loop=False),
        animation("shoggoth_die", 12, shoggoth.die, loop=False),
        animation("gate", 24, gate.frame, loop=True),
    ):
        yield from both_sizes(piece.path, piece.draw)
    yield still("pieces/seal.webp", seal.draw)
    for face in (dice.blank, dice.delirious, dice.psychotic, dice.paranoid):
        yield still(f"pieces/die_{face.__name__}.webp", face)
    yield still("icon.png", emblem.draw)
