"""The cards that are learned or undertaken: spells, skills, tasks and missions."""

from collections.abc import Iterator

from tools.art.common.picture import Picture
from tools.art.learning import charms, missions, skills, spells, tasks

CARDS = (
    spells.flesh_ward,
    spells.withering,
    spells.voorish_sign,
    charms.mists_of_releh,
    charms.far_step,
    charms.dream_sending,
    charms.calming_word,
    spells.banishment,
    skills.marksmanship,
    skills.boxing,
    skills.prowling,
    skills.disguise,
    skills.scholarship,
    skills.languages,
    tasks.parcel_round,
    tasks.lost_letters,
    tasks.grave_rubbings,
    tasks.missing_lodger,
    tasks.evidence,
    missions.counter_rite,
    missions.oracle,
    missions.cleansing_fire,
    missions.forging,
    missions.binding_chain,
    missions.great_banishing,
    missions.last_door,
    missions.winning_team,
)


def pictures() -> Iterator[Picture]:
    for draw in CARDS:
        yield Picture(f"assets/art/gear/{draw.__name__}.webp", draw)
