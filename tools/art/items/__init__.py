"""The expansion's items, conditions and memberships. Only the unique items may glow green."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.items import arms, curios, favours, instruments, supplies, travel

ITEMS = (
    arms.revolver,
    arms.shotgun,
    arms.brass_knuckles,
    arms.fire_axe,
    arms.dynamite,
    supplies.lantern,
    supplies.first_aid_kit,
    supplies.whiskey,
    supplies.old_journal,
    supplies.camera,
    travel.dark_cloak,
    travel.motorcycle,
    travel.bus_tokens,
    travel.rail_pass,
    curios.healing_stone,
    curios.black_candle,
    curios.pallid_mask,
    curios.pnakotic_leaf,
    curios.shining_prism,
    instruments.star_blade,
    instruments.ibn_ghazi_powder,
    instruments.dream_compass,
    instruments.bone_flute,
    instruments.stopped_watch,
    favours.darkes_blessing,
    favours.cooks_gratitude,
    favours.coded_messages,
    favours.rare_books,
    favours.sheldon_gang,
)


def pictures() -> Iterator[Picture]:
    for draw in ITEMS:
        yield Picture(f"assets/art/gear/{draw.__name__}.webp", draw)
