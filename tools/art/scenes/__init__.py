"""The title picture and the six endings."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.scenes import cthulhu, cultists, deck, insanity, sealed, shoggoths, title

SCENES = {
    "title": title.draw,
    "sealed": sealed.draw,
    "cthulhu": cthulhu.draw,
    "cultists": cultists.draw,
    "shoggoths": shoggoths.draw,
    "deck": deck.draw,
    "insanity": insanity.draw,
}


def pictures() -> Iterator[Picture]:
    for name, draw in SCENES.items():
        yield from both_sizes(f"assets/art/scenes/{name}.webp", draw)
