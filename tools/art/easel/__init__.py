"""The canvas and the clay with which the relics and the scenes are painted."""
