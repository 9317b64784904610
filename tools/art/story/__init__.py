"""The paintings of the campaigns, the Other Worlds and two of the endings."""

from collections.abc import Iterator

from attrs import evolve

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.story import (
    afterward,
    carcosa,
    cloakroom,
    closing,
    drawer,
    ebb,
    fold,
    gate,
    jungle,
    meeting,
    procession,
    sentinel,
    starfall,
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
LAST_ACT = {
    "stars_opening": starfall.night,
    "stars_ending": starfall.morning,
    "hills_opening": sentinel.track,
    "hills_ending": sentinel.thumb,
    "fold_opening": closing.draw,
    "ninety_yards": afterward.ninety_yards,
    "the_creases": afterward.creases,
    "the_drawer": drawer.draw,
}
LIGHTER = (
    "arkham_ending kingsport_opening kingsport_ending map_lies_flat towns_ending beyond_opening beyond_ending"
)
# In the two sizes. The package has little room left.
QUALITIES = dict.fromkeys(LIGHTER.split(), (78, 50)) | dict.fromkeys(LAST_ACT, (72, 40))
ENDINGS = {"devoured": cloakroom.draw, "betrayal": throne.draw}


def pictures() -> Iterator[Picture]:
    for name, draw in (PAINTINGS | LAST_ACT).items():
        for size, picture in enumerate(both_sizes(f"assets/art/story/{name}.webp", draw)):
            yield evolve(picture, quality=QUALITIES[name][size]) if name in QUALITIES else picture
    for name, draw in ENDINGS.items():
        yield from both_sizes(f"assets/art/scenes/{name}.webp", draw)
