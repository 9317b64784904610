"""Each module on the board: its tokens, its clicks and its animations."""

from game.ui.board.dressings import (
    ancients,
    ancients_clips,
    common,
    hills,
    hills_clips,
    hills_entrance,
    last_twists,
    mythos,
    mythos_clips,
    mythos_fights,
    mythos_moves,
    newcomers,
    otherworlds,
    scars,
    sheet_clips,
    town,
    twists,
)

# Importing a file enters what it has.
__all__ = [
    "ancients",
    "ancients_clips",
    "common",
    "hills",
    "hills_clips",
    "hills_entrance",
    "last_twists",
    "mythos",
    "mythos_clips",
    "mythos_fights",
    "mythos_moves",
    "newcomers",
    "otherworlds",
    "scars",
    "sheet_clips",
    "town",
    "twists",
]
