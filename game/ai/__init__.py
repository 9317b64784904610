"""Agents, odds and hints. They use only the engine's public calls."""

from game.ai import twists

__all__ = ["twists"]  # Importing it enters its advisers.
