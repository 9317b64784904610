"""The Mythos cards, and the Dunwich Horror's combat cards."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.mythos import (
    alarm_news,
    church_news,
    country_news,
    encounters,
    horror,
    parlour_news,
    places,
    road_news,
    rumors,
    seasons,
    skies,
    sky_news,
    thresholds,
    town_news,
    unrest,
    vanishings,
)

HEADLINES = (
    town_news.dawn_raid,
    church_news.bells,
    church_news.vigil,
    parlour_news.printed_diary,
    town_news.strangers,
    town_news.break_in,
    parlour_news.estate_sale,
    alarm_news.posse,
    alarm_news.brush_fires,
    alarm_news.gale,
    sky_news.one_dream,
    alarm_news.hailstones,
    country_news.stampede,
    country_news.hill_noises,
    alarm_news.comet,
    road_news.relief_train,
    road_news.exodus,
    road_news.slime_trail,
)
PAINTINGS = (
    skies.sea_fog,
    skies.black_rain,
    seasons.conjunction,
    skies.dead_calm,
    skies.blood_moon,
    seasons.walpurgis,
    seasons.veiled_stars,
    seasons.hard_frost,
    unrest.bus_strike,
    thresholds.thin_places,
    places.hungry_season,
    thresholds.open_archives,
    unrest.militia,
    unrest.crossed_wires,
    thresholds.open_doors,
    rumors.long_chant,
    vanishings.sweet_water,
    vanishings.empty_beds,
    horror.unseen_bulk,
    encounters.barrel_feet,
    horror.half_a_face,
    encounters.ropes_of_jelly,
    encounters.fathers_child,
    horror.calling_home,
    horror.made_visible,
)


def pictures() -> Iterator[Picture]:
    # An engraving's lines cost many bytes, and hide much loss.
    for drawings, quality in ((HEADLINES, 46), (PAINTINGS, 76)):
        for draw in drawings:
            yield Picture(f"assets/art/mythos/{draw.__name__}.webp", draw, quality)
