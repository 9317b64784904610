"""Each module on the board: its tokens, its clicks and its animations."""

from game.ui.board.dressings import common, newcomers, otherworlds, scars, sheet_clips, town, twists

# Importing a file enters what it has.
__all__ = ["common", "newcomers", "otherworlds", "scars", "sheet_clips", "town", "twists"]
