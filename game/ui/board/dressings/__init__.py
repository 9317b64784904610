"""Each module on the board: its tokens, its clicks and its animations."""

from game.ui.board.dressings import twists

__all__ = ["twists"]  # Importing a file enters what it has.
