"""The twelve relics. Cards crop them to the middle 72% of their width."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.relics import metalwork, stones, vessels

RELICS = (
    metalwork.alhazreds_flame,
    stones.alien_carving,
    stones.bizarre_statue,
    vessels.book_of_shadow,
    stones.elder_sign,
    vessels.last_hourglass,
    vessels.mi_go_eye,
    stones.seal_of_leng,
    metalwork.silver_key,
    metalwork.song_of_kadath,
    vessels.warded_box,
    metalwork.xaos_mirror,
)


def pictures() -> Iterator[Picture]:
    for draw in RELICS:
        yield from both_sizes(f"assets/art/relics/{draw.__name__}.webp", draw)
