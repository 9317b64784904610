"""The encounters of the two worlds. Each world has eight that need no other module."""

from functools import partial

from game.expansion.common.encounters import Way, encounter
from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import check, gain, monster
from game.expansion.otherworlds.rules import ANOTHER_TIME, LOST_CARCOSA, OTHERWORLDS
from game.expansion.town.vocabulary import card_from

in_time, in_carcosa = (
    partial(encounter, OTHERWORLDS, ANOTHER_TIME),
    partial(encounter, OTHERWORLDS, LOST_CARCOSA),
)

in_time(
    "The Archive",
    "Ten-foot cones glide between the shelves. One of them hands you a metal case. Inside is an account of this week, in your writing.",
    Way("Read to the end", check(LORE, -1, gain(clues=1), gain(sanity=-2))),
    Way("Read only the margins", gain(leads=1)),
)
in_time(
    "Feathers and Teeth",
    "The ferns part. The museum has its bones, but has put them together much too kindly.",
    Way("Stand your ground", monster(-1, 2)),
    Way("Keep very still", check(SNEAK, 0, failed=gain(stamina=-2))),
)
in_time(
    "Yesterday",
    "You come out in your own street, a day early, and see yourself setting off. It would be easy to call out.",
    Way("Give a warning", gain(banish=2, doom=1)),
    Way("Follow at a distance", check(SNEAK, -1, gain(home=1), gain(sanity=-1))),
)
in_time(
    "The Last Beach",
    "The sun fills a third of the sky and gives no warmth. Nothing has moved here for a million years, and it is restful.",
    gain(sanity=1, stamina=-1),
)
in_time(
    "A Smell of Corners",
    "Blue smoke is seeping from the angle of a wall. Something lean has caught your scent, from a long time off.",
    check(LORE, 0, gain(leads=1), gain(ordeal=1)),
)
in_time(
    "The Slow River",
    "You step in to the ankle, and by the time that you have lifted your foot the mountains have worn down.",
    check(FIGHT, 0, failed=gain(delay=1)),
)
in_time(
    "The Trapdoor",
    "It is forty feet across and bolted down with bands of iron. A wind whistles at its edges, and someone has left something on top as a weight.",
    Way("Take the weight", gain(relic=1, doom=1, sanity=-1)),
    Way("Walk round"),
)
in_time(
    "Your Own Grave",
    "It is well kept. The date has weathered away, but a fresh wreath is signed by everyone on the team.",
    check(LORE, -1, gain(sanity=1), gain(sanity=-1)),
)
in_time(
    "The Lost Property of Ages",
    "Everything that was ever mislaid has drifted into one valley. You recognise a glove.",
    card_from("common") + gain(money=2),
)

in_carcosa(
    "The Cloud Waves",
    "They break along the shore without a sound. A ferry is waiting, and the ferryman has his back to you on every side.",
    Way("Pay with a memory", gain(home=1), gain(sanity=-2)),
    Way("Go round by the shore", gain(stamina=-1)),
)
in_carcosa(
    "The Masquerade",
    "It is nearly midnight, as it has been for centuries. A lady in grey asks for this dance, and whispers as you turn.",
    check(SNEAK, 0, gain(leads=2), gain(sanity=-1)),
)
in_carcosa(
    "Black Stars",
    "They rise in the white sky, one after another, and you find that you know their names.",
    Way("Say them", check(LORE, 0, gain(banish=2), gain(sanity=-2))),
    Way("Bite your tongue", gain(stamina=-1)),
)
in_carcosa(
    "The Tattered King",
    "He is at the far end of a very long gallery. When you look again, it is a short one.",
    Way("Run", check(SNEAK, 0, failed=gain(lost=1))),
    Way("Kneel", gain(sanity=-1, doom=1)),
)
in_carcosa(
    "Wings over the Lake",
    "It is not altogether a crow, or a mole, or a drowned man. It has been sent to fetch somebody.",
    monster(0, 2, gain(home=1)),
)
in_carcosa(
    "The Empty Throne Room",
    "Dust lies on everything but the crown. It would be the work of a moment.",
    Way("Try it on", check(LORE, -2, gain(relic=1), gain(ordeal=2))),
    Way("Read the tapestries", gain(leads=1)),
)
in_carcosa(
    "A Song Unsung",
    "Someone in a tower is singing of what the city was. You sit down on the steps to hear one verse.",
    Way("Hear it out", gain(sanity=3, lose_turn=1)),
    Way("Stop your ears", gain(sanity=-1)),
)
in_carcosa(
    "The Towers Behind the Moon",
    "The moon passes in front of them. You work out what that means for the distances, and wish that you had not.",
    check(LORE, 0, gain(leads=1), gain(sanity=-1, terror=1)),
)
in_carcosa(
    "The Prompter",
    "A small voice under the pavement gives you your next line. It is in no language, and it works.",
    card_from("spell") + gain(sanity=-1),
)
