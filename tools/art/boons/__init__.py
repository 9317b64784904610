"""The campaign's rewards: ordinary things by lamplight. Each must also read as a small round cameo."""

from collections.abc import Iterator

from tools.art.boons import furniture, kit, places
from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes

BOONS = (
    kit.satchel,
    kit.night_watch,
    places.milk_train,
    furniture.rest_cure,
    furniture.reliquary,
    kit.hip_flask,
    kit.silver_shot,
    places.church_bells,
    furniture.theodolite,
)


def pictures() -> Iterator[Picture]:
    for draw in BOONS:
        yield from both_sizes(f"assets/art/boons/{draw.__name__}.webp", draw)
