"""What the search should know of each module. Worths are in the log-odds of a win, and are set by judgement."""

from game.ai.modules import ancients, common, hills, mythos, newcomers, otherworlds, scars, town, twists

__all__ = ["ancients", "common", "hills", "mythos", "newcomers", "otherworlds", "scars", "town", "twists"]
