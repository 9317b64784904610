"""Injury, Madness and retirement."""

from game.expansion.scars import injuries, madness
from game.expansion.scars.rules import SCARS, SURVIVES_A_REPEAT

__all__ = ["SCARS", "SURVIVES_A_REPEAT", "injuries", "madness"]  # Importing a deck enters its cards.
