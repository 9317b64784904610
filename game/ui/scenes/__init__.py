"""The screens around the board."""
