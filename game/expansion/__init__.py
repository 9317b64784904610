"""The Dunwich Horror: one package for each module, and one for the rules that they share."""

from game.expansion.ancients import ANCIENTS
from game.expansion.hills import HILLS
from game.expansion.mythos import MYTHOS
from game.expansion.newcomers import NEWCOMERS
from game.expansion.otherworlds import OTHERWORLDS
from game.expansion.scars import SCARS
from game.expansion.town import TOWN

EXPANSION = {module.name: module for module in (NEWCOMERS, SCARS, TOWN, OTHERWORLDS, MYTHOS, HILLS, ANCIENTS)}
