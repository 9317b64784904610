"""The paintings of the campaigns, the Other Worlds and two of the endings."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.story import (
    carcosa,
    cloakroom,
    ebb,
    fold,
    gate,
    jungle,
    meeting,
    procession,
    study,
    table,
    thaw,
    threshold,
    throne,
    tide,
    verso,
    vistas,
)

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
    "another_time": jungle.draw,
    "lost_carcosa": carcosa.draw,
    "towns_opening": thaw.draw,
    "towns_ending": meeting.draw,
    "beyond_opening": threshold.draw,
    "beyond_ending": verso.draw,
}
ENDINGS = {"devoured": cloakroom.draw, "betrayal": throne.draw}


def pictures() -> Iterator[Picture]:
    for name, draw in PAINTINGS.items():
        yield from both_sizes(f"assets/art/story/{name}.webp", draw)
    for name, draw in ENDINGS.items():
        yield from both_sizes(f"assets/art/scenes/{name}.webp", draw)
