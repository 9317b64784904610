"""Each module's words. A file here adds its own to the tables of the base game."""

from game.text.modules import twists

__all__ = ["twists"]
