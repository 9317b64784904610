"""The title picture, the endings, and the coming of the Dunwich Horror."""

from collections.abc import Iterator

from attrs import evolve

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.scenes import (
    cthulhu,
    cultists,
    deck,
    horror,
    insanity,
    ruined,
    sealed,
    shoggoths,
    title,
    vanquished,
)

SCENES = {
    "title": title.draw,
    "sealed": sealed.draw,
    "cthulhu": cthulhu.draw,
    "cultists": cultists.draw,
    "shoggoths": shoggoths.draw,
    "deck": deck.draw,
    "insanity": insanity.draw,
    "horror": horror.draw,
    "vanquished": vanquished.draw,
    "ruined": ruined.draw,
}
# Small and large. These give up some quality to keep the package small.
QUALITIES = {"horror": (74, 50), "vanquished": (66, 42), "ruined": (56, 32)}


def pictures() -> Iterator[Picture]:
    for name, draw in SCENES.items():
        for size, picture in enumerate(both_sizes(f"assets/art/scenes/{name}.webp", draw)):
            yield evolve(picture, quality=QUALITIES[name][size]) if name in QUALITIES else picture
