"""Each module's words. A file here adds its own to the tables of the base game."""

from game.text.modules import ancients, common, hills, mythos, newcomers, otherworlds, scars, town, twists

__all__ = ["ancients", "common", "hills", "mythos", "newcomers", "otherworlds", "scars", "town", "twists"]
