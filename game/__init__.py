"""Reign of Cthulhu, an unofficial fan adaptation of the cooperative board game."""

__version__ = "1.0.0"
