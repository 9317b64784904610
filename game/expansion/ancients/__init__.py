"""Four Ancient Ones, and the final battle."""

from game.expansion.ancients import attacks, battle, powers
from game.expansion.ancients.cards import ANCIENTS

__all__ = ["ANCIENTS", "attacks", "battle", "powers"]  # Importing a file enters its rules into the module.
