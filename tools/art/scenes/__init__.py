"""The title picture, the endings, and the coming of the Dunwich Horror."""

from collections.abc import Iterator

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


def pictures() -> Iterator[Picture]:
    for name, draw in SCENES.items():
        yield from both_sizes(f"assets/art/scenes/{name}.webp", draw)
