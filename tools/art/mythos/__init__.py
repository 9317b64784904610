"""The Mythos cards, and the Dunwich Horror's combat cards."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.mythos import (
    country_news,
    horror,
    parlour_news,
    places,
    road_news,
    rumors,
    skies,
    sky_news,
    town_news,
    unrest,
)

HEADLINES = (
    town_news.dawn_raid,
    parlour_news.bells,
    parlour_news.vigil,
    parlour_news.printed_diary,
    town_news.strangers,
    town_news.break_in,
    parlour_news.estate_sale,
    country_news.posse,
    country_news.brush_fires,
    sky_news.gale,
    sky_news.one_dream,
    sky_news.hailstones,
    country_news.stampede,
    country_news.hill_noises,
    sky_news.comet,
    road_news.relief_train,
    road_news.exodus,
    road_news.slime_trail,
)
PAINTINGS = (
    skies.sea_fog,
    skies.black_rain,
    skies.conjunction,
    skies.dead_calm,
    skies.blood_moon,
    skies.walpurgis,
    skies.veiled_stars,
    skies.hard_frost,
    unrest.bus_strike,
    places.thin_places,
    places.hungry_season,
    places.open_archives,
    unrest.militia,
    unrest.crossed_wires,
    places.open_doors,
    rumors.long_chant,
    rumors.sweet_water,
    rumors.empty_beds,
    horror.unseen_bulk,
    horror.barrel_feet,
    horror.half_a_face,
    horror.ropes_of_jelly,
    horror.fathers_child,
    horror.calling_home,
    horror.made_visible,
)


def pictures() -> Iterator[Picture]:
    # An engraving's lines cost many bytes, and hide much loss.
    for drawings, quality in ((HEADLINES, 46), (PAINTINGS, 76)):
        for draw in drawings:
            yield Picture(f"assets/art/mythos/{draw.__name__}.webp", draw, quality)
