"""Each module's words. A file here adds its own to the tables of the base game."""

from game.text.modules import common, hills, mythos, newcomers, otherworlds, scars, town, twists

# The rulebook's pages come in the order of their files' import.
# isort: split
from game.text.modules import ancients

__all__ = ["ancients", "common", "hills", "mythos", "newcomers", "otherworlds", "scars", "town", "twists"]
