"""The monsters, as pieces and as portraits, and the vortex that swallows them."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from tools.art.common.picture import Picture
from tools.art.monsters import (
    fliers,
    haunts,
    horror,
    mortals,
    outsiders,
    piece,
    portrait,
    prowlers,
    undead,
    vortex,
)
from tools.art.monsters.portrait import Sitting
from tools.art.pieces import animation

FRAMES = 8
SITTINGS = (
    Sitting(mortals.zealot, haunts.burning_town, "#ff9848", (500, 340, 1.3), (520, 260)),
    Sitting(mortals.wizard_whateley, haunts.stone_circle, "#ffd890", (500, 370, 1.25), (550, 320)),
    Sitting(undead.mummy, haunts.tomb, "#90c0f0", (590, 340, 1.55), (560, 250)),
    Sitting(undead.servant, haunts.lake, "#a0f0d0", (560, 350, 1.5), (490, 290)),
    Sitting(undead.wraith, haunts.churchyard, "#90c8ff", (590, 350, 1.4), (620, 250)),
    Sitting(prowlers.ghoul, haunts.graves, "#d8e0a0", (650, 450, 1.4), (740, 390)),
    Sitting(prowlers.rat_thing, haunts.garret, "#c090ff", (620, 610, 1.45), (710, 560)),
    Sitting(prowlers.goat_spawn, haunts.bonfire_wood, "#ff7040", (550, 340, 1.4), (560, 300)),
    Sitting(prowlers.spectral_hunter, haunts.desert, "#a8d8ff", (630, 400, 1.35), (640, 300)),
    Sitting(prowlers.beast, haunts.pyramids, "#ffb070", (600, 440, 1.15), (670, 380)),
    Sitting(outsiders.colour, haunts.blasted_heath, "#e090ff", (512, 490, 1), (512, 600)),
    Sitting(outsiders.formless_spawn, haunts.cavern, "#ffb050", (550, 490, 1.0), (620, 300)),
    Sitting(outsiders.dark_young, haunts.black_wood, "#d0e878", (512, 490, 0.95), (512, 520)),
    Sitting(fliers.star_vampire, haunts.stars, "#b0a0ff", (510, 450, 1.12), (540, 400)),
    Sitting(fliers.hunting_horror, haunts.storm, "#e0e0ff", (620, 450, 1.2), (740, 440)),
    Sitting(outsiders.child, haunts.grey_pool, "#c0d8c0", (540, 600, 1.15), (560, 600)),
    Sitting(horror.dunwich_horror, haunts.sentinel_hill, "#c8a8ff", (512, 520, 1.04), (540, 410)),
)


def pictures() -> Iterator[Picture]:
    loops = {f"monster_{each.sculpt.__name__}": partial(piece.frame, each.sculpt) for each in SITTINGS}
    for name, draw in (loops | {"vortex": vortex.frame}).items():
        # The board shows a frame at a quarter of its size, which hides the loss.
        yield evolve(animation(name, FRAMES, draw, loop=True), quality=42)
    for sitting in SITTINGS:
        yield Picture(
            f"assets/art/monsters/{sitting.sculpt.__name__}.webp", partial(portrait.paint, sitting), 76
        )
