"""Another Time and Lost Carcosa."""

from game.expansion.otherworlds import encounters
from game.expansion.otherworlds.rules import OTHERWORLDS

__all__ = ["OTHERWORLDS", "encounters"]  # Importing the cards enters them.
