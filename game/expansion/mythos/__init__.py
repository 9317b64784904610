"""The Mythos deck, monsters, the Sky, the Outskirts, surges and bursts."""

from game.expansion.mythos import ambushes, environments, fights, headlines, rumors
from game.expansion.mythos.monsters import MYTHOS

# Importing a file enters its rules or its cards into the module.
__all__ = ["MYTHOS", "ambushes", "environments", "fights", "headlines", "rumors"]
