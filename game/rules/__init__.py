"""The base game. Importing a file of cards is what enters them into the module."""

from game.engine.board import Board
from game.engine.hooks import Rules, assemble
from game.rules import deeds, investigators, moves, old_ones, relics
from game.rules.base import BASE
from game.rules.setup import deal, new_game

__all__ = ["build_rules", "deal", "deeds", "investigators", "moves", "new_game", "old_ones", "relics"]


def build_rules(board: Board) -> Rules:
    return assemble(board, [BASE])
