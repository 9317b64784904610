"""The paintings of the campaign, The Last Survey."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.story import ebb, fold, gate, procession, study, table, tide, vistas

PAINTINGS = {
    "arkham_opening": study.draw,
    "arkham_ending": table.draw,
    "innsmouth_opening": tide.draw,
    "innsmouth_ending": ebb.draw,
    "kingsport_opening": procession.draw,
    "kingsport_ending": gate.draw,
    "map_lies_flat": vistas.sunrise,
    "blank_on_the_map": vistas.blank,
    "the_fold": fold.draw,
}


def pictures() -> Iterator[Picture]:
    for name, draw in PAINTINGS.items():
        yield from both_sizes(f"assets/art/story/{name}.webp", draw)
