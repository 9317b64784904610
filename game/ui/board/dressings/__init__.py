"""Each module on the board: its tokens, its clicks and its animations."""

from game.ui.board.dressings import (
    common,
    last_twists,
    newcomers,
    otherworlds,
    scars,
    sheet_clips,
    town,
    twists,
)

# Importing a file enters what it has.
__all__ = ["common", "last_twists", "newcomers", "otherworlds", "scars", "sheet_clips", "town", "twists"]
