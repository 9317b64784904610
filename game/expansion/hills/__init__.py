"""The Dunwich hills: the train, leads, vortices and the Horror."""

from game.expansion.hills import encounters, horror
from game.expansion.hills.rules import HILLS

__all__ = ["HILLS", "encounters", "horror"]  # Importing a file enters its rules or its cards into the module.
