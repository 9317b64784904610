"""The campaign's pieces, which stand on the map."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.tokens import figures, things

TOKENS = (things.page, figures.tide, figures.surveyor, things.ruin, things.lead)


def pictures() -> Iterator[Picture]:
    for draw in TOKENS:
        yield from both_sizes(f"assets/art/tokens/{draw.__name__}.webp", draw)
