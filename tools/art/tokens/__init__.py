"""The campaign's pieces, which stand on the map, and the six-sided die."""

from collections.abc import Iterator
from functools import partial

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.tokens import dice, figures, markers, omens, portents, things

TOKENS = (things.page, figures.tide, figures.surveyor, things.ruin, things.lead)


def pictures() -> Iterator[Picture]:
    for draw in (*TOKENS, *markers.MARKERS, *portents.PORTENTS):
        yield from both_sizes(f"assets/art/tokens/{draw.__name__}.webp", draw)
    for draw in omens.OMENS:
        yield Picture(f"assets/art/tokens/{draw.__name__}.webp", draw)
    for pips in dice.PIPS:
        yield Picture(f"assets/art/tokens/d6_{pips}.webp", partial(dice.die, pips))
