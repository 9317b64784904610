"""Agents, odds and hints. They use only the engine's public calls."""

from game.ai import modules

__all__ = ["modules"]  # Importing it enters each module's adviser.
