"""Spells and skills."""

from functools import partial

from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import gain
from game.expansion.town import vocabulary
from game.expansion.town.gear import TOWN, Gear, Power

__all__ = ["vocabulary"]  # Its effects must be known before a card is checked.

WHOLE_LOSS = 9

spell, skill = partial(Gear, TOWN, deck="spell"), partial(Gear, TOWN, deck="skill", price=3)

spell(
    "flesh_ward",
    name="Flesh Ward",
    price=1,
    power=Power(moment="stamina", stops=WHOLE_LOSS, cast=0),
    flavour="For one breath you are mostly basalt.",
)
spell(
    "withering",
    name="Withering",
    price=2,
    attack=4,
    hands=1,
    power=Power(moment="fight", cast=0),
    flavour="Point, and think of a very dry summer.",
)
spell(
    "voorish_sign",
    name="Voorish Sign",
    price=3,
    power=Power(gain(leads=2), actions=1, price=gain(sanity=-1), cast=0),
    flavour="It shows what is there. It does not put it back.",
)
spell(
    "mists_of_releh",
    name="Mists of Releh",
    price=3,
    power=Power(gain(step=1), cast=-2),
    flavour="You come out of the fog a street farther on.",
)
spell(
    "far_step",
    name="Far Step",
    price=3,
    power=Power(gain(leap=1), actions=1, price=gain(sanity=-1), cast=-1),
    flavour="Every door is the same door.",
)
spell(
    "dream_sending",
    name="Dream Sending",
    price=4,
    power=Power(gain(clues=1), actions=2, price=gain(sanity=-1), cast=-1),
    flavour="You wake with ink on your fingers.",
)
spell(
    "calming_word",
    name="Calming Word",
    price=3,
    power=Power(gain(sanity=1), actions=1, cast=0),
    flavour="It is the name of something that has not noticed us.",
)
spell(
    "banishment",
    name="Banishment",
    price=3,
    power=Power(gain(banish=2), actions=1, cast=-1),
    flavour="Nobody has asked where to.",
)

skill(
    "marksmanship",
    name="Marksmanship",
    bonus={FIGHT: 1},
    schooled=FIGHT,
    power=Power(gain(leads=1), "shoggoth"),
    flavour="Aim for an eye. There will be one.",
)
skill(
    "boxing",
    name="Boxing",
    bonus={FIGHT: 1, "most_stamina": 1},
    schooled=FIGHT,
    flavour="The rules assume two arms.",
)
skill(
    "prowling",
    name="Prowling",
    bonus={SNEAK: 1},
    schooled=SNEAK,
    flavour="Taught by the night porter, unofficially.",
)
skill(
    "disguise",
    name="Disguise",
    bonus={SNEAK: 1},
    schooled=SNEAK,
    power=Power(gain(money=1), "cultist"),
    flavour="Robes have pockets.",
)
skill(
    "scholarship",
    name="Scholarship",
    bonus={LORE: 1},
    schooled=LORE,
    flavour="The horror is usually in the footnotes.",
)
skill(
    "languages",
    name="Dead Languages",
    bonus={LORE: 1, "hand_limit": 1},
    schooled=LORE,
    flavour="Some of them are only resting.",
)
