"""Common and unique items."""

from functools import partial

from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import check, gain
from game.expansion.town import vocabulary
from game.expansion.town.gear import TOWN, Gear, Power

__all__ = ["vocabulary"]  # Its effects must be known before a card is checked.

common, unique = partial(Gear, TOWN, deck="common"), partial(Gear, TOWN, deck="unique")

common("revolver", name="Revolver", price=2, attack=2, hands=1, flavour="Six arguments, all alike.")
common(
    "shotgun",
    name="Shotgun",
    price=4,
    attack=4,
    hands=2,
    power=Power(gain(cultists=-2), actions=1),
    flavour="Sold for rats. The dealer did not ask how large.",
)
common("brass_knuckles", name="Brass Knuckles", price=1, attack=1, flavour="They spoil the line of a coat.")
common(
    "fire_axe",
    name="Fire Axe",
    price=2,
    attack=1,
    hands=1,
    power=Power(moment="reroll", skill=FIGHT),
    flavour="In case of anything, break glass.",
)
common(
    "dynamite",
    name="Dynamite",
    price=3,
    power=Power(gain(cultists=-3), discards=True),
    flavour="The quarry will not miss it until Monday.",
)
common(
    "lantern",
    name="Lantern",
    price=1,
    bonus={LORE: 1},
    flavour="Its flame leans toward whatever you are looking for.",
)
common(
    "dark_cloak",
    name="Dark Cloak",
    price=2,
    bonus={SNEAK: 1},
    power=Power(moment="reroll", skill=SNEAK),
    flavour="Half the town owns one. That is the trouble.",
)
common(
    "first_aid_kit",
    name="First Aid Kit",
    price=1,
    power=Power(gain(stamina=3), discards=True),
    flavour="The leaflet has no page on suckers.",
)
common(
    "whiskey",
    name="Whiskey",
    price=1,
    power=Power(moment="sanity", stops=2, discards=True),
    flavour="By prescription only.",
)
common(
    "motorcycle",
    name="Motorcycle",
    price=4,
    power=Power(gain(step=1)),
    flavour="Loud enough to drown the chanting.",
)
common(
    "bus_tokens",
    name="Bus Tokens",
    price=2,
    power=Power(gain(ride=1), actions=1, discards=True),
    flavour="The face on them has gills.",
)
common(
    "old_journal",
    name="Old Journal",
    price=1,
    power=Power(check(LORE, 0, gain(leads=3), gain(leads=1)), actions=1, discards=True),
    flavour="The last entry ends in a long stroke, off the page.",
)
common(
    "camera",
    name="Camera",
    price=2,
    power=Power(gain(leads=1, money=2), "seal"),
    flavour="The Advertiser pays for plates that it dare not print.",
)

unique(
    "healing_stone",
    name="Healing Stone",
    price=4,
    power=Power(gain(sanity=1, stamina=1), actions=1),
    flavour="It is always exactly as warm as a hand.",
)
unique(
    "star_blade",
    name="Star-Iron Blade",
    price=3,
    attack=4,
    hands=1,
    bonus={LORE: -1},
    flavour="It hums, and makes it hard to read.",
)
unique(
    "ibn_ghazi_powder",
    name="Powder of Ibn Ghazi",
    price=4,
    power=Power(gain(slay=1), actions=1, price=gain(sanity=-1), discards=True),
    flavour="For a moment you see all of it. So does it.",
)
unique(
    "black_candle",
    name="Black Candle",
    price=3,
    power=Power(gain(banish=1), price=gain(stamina=-1)),
    flavour="Pinch it out, and somewhere a robe falls empty.",
)
unique(
    "dream_compass",
    name="Dream Compass",
    price=3,
    power=Power(gain(leap=1), price=gain(sanity=-1), discards=True),
    flavour="Its needle points to where you will wake.",
)
unique(
    "pallid_mask",
    name="Pallid Mask",
    price=2,
    bonus={SNEAK: 2, "hand_limit": 1, "most_sanity": -1},
    flavour="It is a little harder to take off each time.",
)
unique(
    "bone_flute",
    name="Bone Flute",
    price=2,
    power=Power(gain(banish=3, doom=1)),
    flavour="They follow the tune. Something else listens.",
)
unique(
    "stopped_watch",
    name="Stopped Watch",
    price=3,
    power=Power(gain(actions=2), discards=True),
    flavour="It has been saving the minutes since 1908.",
)
unique(
    "pnakotic_leaf",
    name="Pnakotic Leaf",
    price=4,
    power=Power(gain(clues=1), price=gain(sanity=-1), discards=True),
    flavour="It records what you threw away this morning.",
)
unique(
    "shining_prism",
    name="Shining Prism",
    price=2,
    power=Power(moment="reroll"),
    flavour="Each face shows how else it might have gone.",
)
