"""Skills, checks, stamina, money, doom and terror: the rules of every module but the newcomers."""

from game.expansion.common import turn, vocabulary
from game.expansion.common.sheets import COMMON

__all__ = ["COMMON", "turn", "vocabulary"]  # Importing a file enters its rules into the module.
