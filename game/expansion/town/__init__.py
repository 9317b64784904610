"""Encounters, shops, gear, allies, Tasks, Missions, Conditions and memberships."""

from game.expansion.town import (
    allies,
    conditions,
    encounters_north,
    encounters_south,
    errands,
    items,
    learning,
    using,
    visits,
)
from game.expansion.town.gear import BETRAYAL, TOWN

# Importing a file enters its rules or its cards into the module.
__all__ = [
    "BETRAYAL",
    "TOWN",
    "allies",
    "conditions",
    "encounters_north",
    "encounters_south",
    "errands",
    "items",
    "learning",
    "using",
    "visits",
]
