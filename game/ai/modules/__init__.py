"""What the search should know of each module. Worths are in the log-odds of a win, and are set by judgement."""

from game.ai.modules import common, newcomers, otherworlds, scars, town, twists

__all__ = ["common", "newcomers", "otherworlds", "scars", "town", "twists"]
