"""The lasting harms: madness as a cold nocturne, injury as a plate from a medical atlas."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.scars import backs, body, fears, moods, senses

SCARS = (*fears.CARDS, *moods.CARDS, *body.CARDS, *senses.CARDS, backs.back_madness, backs.back_injury_deck)


def pictures() -> Iterator[Picture]:
    for draw in SCARS:
        yield Picture(f"assets/art/scars/{draw.__name__}.webp", draw)
