"""The sixteen allies."""

from functools import partial

from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import gain
from game.expansion.town import vocabulary
from game.expansion.town.gear import TOWN, Gear, Power

__all__ = ["vocabulary"]  # Its effects must be known before a card is checked.

ally = partial(Gear, TOWN, deck="ally")

ally(
    "librarian",
    name="Librarian",
    bonus={LORE: 1},
    power=Power(gain(leads=1), actions=2),
    flavour="She knows who last borrowed it, and what became of them.",
)
ally(
    "constable",
    name="Constable",
    bonus={FIGHT: 1},
    power=Power(gain(cultists=-2), actions=1),
    flavour="Chanting after ten is a breach of the peace.",
)
ally(
    "newsboy",
    name="Newsboy",
    bonus={SNEAK: 1},
    power=Power(gain(leads=1), "seal"),
    flavour="He shouts tomorrow's headlines by mistake.",
)
ally(
    "nurse",
    name="Night Nurse",
    bonus={"most_stamina": 1},
    power=Power(gain(stamina=1)),
    flavour="She has stopped asking what bit you.",
)
ally(
    "sea_captain",
    name="Sea Captain",
    bonus={FIGHT: 1},
    power=Power(moment="stamina", stops=1),
    flavour="He has seen bigger, and left a leg with it.",
)
ally(
    "medium",
    name="Medium",
    bonus={LORE: 1},
    power=Power(moment="reroll", skill=LORE),
    flavour="She was a fraud until last spring.",
)
ally(
    "gravedigger",
    name="Gravedigger",
    bonus={FIGHT: 1},
    power=Power(gain(money=3), "shoggoth"),
    flavour="He knows a man who buys the remains.",
)
ally("professor", name="Professor", bonus={LORE: 2}, flavour="Retired, on the advice of his colleagues.")
ally(
    "bootlegger",
    name="Bootlegger",
    bonus={SNEAK: 1},
    power=Power(gain(sanity=1), price=gain(money=-2)),
    flavour="Aged in the boat, on the way over.",
)
ally(
    "priest",
    name="Priest",
    bonus={LORE: 1},
    power=Power(moment="sanity", stops=1),
    flavour="His faith is gone, but he has kept the voice.",
)
ally(
    "operator",
    name="Switchboard Operator",
    bonus={"hand_limit": 1},
    flavour="She listens in on calls from empty houses.",
)
ally(
    "stray_dog",
    name="Stray Dog",
    bonus={FIGHT: 1},
    power=Power(gain(sanity=3), discards=True),
    flavour="You will feel better for finding him a home.",
)
ally(
    "black_cat",
    name="Black Cat",
    bonus={SNEAK: 2},
    power=Power(moment="reroll", skill=SNEAK),
    flavour="She has been to the moon, and thought little of it.",
)
ally(
    "painter",
    name="Painter",
    bonus={LORE: 1},
    power=Power(gain(leads=1), price=gain(sanity=-1)),
    flavour="He works from life.",
)
ally(
    "cabbie",
    name="Cabbie",
    bonus={SNEAK: 1},
    power=Power(gain(step=1), price=gain(money=-1)),
    flavour="He never looks in the mirror.",
)
ally(
    "heiress",
    name="Heiress",
    bonus={SNEAK: 1},
    power=Power(gain(money=1)),
    flavour="She would like to know what the money came from.",
)
