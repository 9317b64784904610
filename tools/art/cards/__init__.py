"""Card faces, to which the game adds frame, emblem and name, and card backs, which are complete."""

from collections.abc import Iterator

from tools.art.cards import arkham, backs, dunwich, evil_stirs, innsmouth, kingsport, summoning
from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes

DRAWINGS = {
    "clue_arkham": arkham.draw,
    "clue_innsmouth": innsmouth.draw,
    "clue_kingsport": kingsport.draw,
    "clue_dunwich": dunwich.draw,
    "evil_stirs": evil_stirs.draw,
    "summoning": summoning.draw,
    "back_player": backs.player,
    "back_summoning": backs.summoning,
    "back_relic": backs.relic,
    "back_old_one": backs.old_one,
}


def pictures() -> Iterator[Picture]:
    for name, draw in DRAWINGS.items():
        yield from both_sizes(f"assets/art/cards/{name}.webp", draw)
    yield Picture("assets/art/cards/back_mythos.webp", backs.mythos, 76)
