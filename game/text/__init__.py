"""Words about the rules, made from ids."""

from game.text import modules

__all__ = ["modules"]  # Importing it enters each module's words.
