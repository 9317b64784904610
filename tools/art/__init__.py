"""The sources of every picture in the game."""
