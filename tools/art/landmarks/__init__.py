"""The miniature that stands on each location: modelled in three dimensions, then painted in ink and wash."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from tools.art.common.picture import Picture
from tools.art.easel.sizes import both_sizes
from tools.art.landmarks import arkham, dunwich, homesteads, innsmouth, kingsport, wilds
from tools.art.landmarks.model import Model
from tools.art.landmarks.painter import paint

# Each function is named after its location, and so names its file.
LANDMARKS = (
    *(arkham.train_station, arkham.university, arkham.police_station),
    *(arkham.park, arkham.secret_lodge, arkham.diner),
    *(innsmouth.junkyard, innsmouth.pawn_shop, innsmouth.hospital),
    *(innsmouth.factory, innsmouth.boardwalk, innsmouth.docks),
    *(kingsport.woods, kingsport.great_hall, kingsport.market),
    *(kingsport.theater, kingsport.wharf, kingsport.graveyard),
    *(dunwich.cafe, dunwich.church, dunwich.old_mill),
    *(dunwich.historic_inn, dunwich.farmstead, dunwich.swamp),
    *(wilds.backwoods_country, wilds.blasted_heath, homesteads.village_commons, wilds.sentinel_hill),
    *(homesteads.whateley_farm, wilds.wizards_hill, wilds.cold_spring_glen),
    *(homesteads.gardners_place, wilds.devils_hopyard, homesteads.harney_jones_shack),
    *(homesteads.darkes_carnival, homesteads.bishops_brook_bridge, homesteads.dunwich_village),
)


def _draw(build: Callable[[Model], None]) -> Image.Image:
    model = Model(seed=build.__name__)
    build(model)
    return paint(model)


def pictures() -> Iterator[Picture]:
    for build in LANDMARKS:
        yield from both_sizes(f"maps/landmarks/{build.__name__}.png", partial(_draw, build))
    yield from both_sizes("assets/art/landmark.webp", partial(_draw, dunwich.gambrel_house))
