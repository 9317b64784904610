"""The encounters of Kingsport and Dunwich."""

from functools import partial

from game.expansion.common.encounters import Way, encounter
from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import check, gain, monster
from game.expansion.town.conditions import BLESSING, BOOKS, MESSAGES, condition
from game.expansion.town.gear import TOWN
from game.expansion.town.visits import go_to
from game.expansion.town.vocabulary import card_from

at = partial(encounter, TOWN)

at(
    "Woods",
    "The Still",
    "Three brothers point three shotguns at you, and then lower them. Something has been drinking their mash, and they would like it seen to.",
    Way("Sit up with them", monster(0, 2, gain(money=3))),
    Way("Buy a jar", gain(sanity=1), gain(money=-1)),
    Way("Back away"),
)
at(
    "Woods",
    "A Ring of Stones",
    "The moss on them has been worn away by kneeling. One stone is loose, and there is room beneath it for a book.",
    check(LORE, -1, card_from("spell"), gain(sanity=-1)),
)
at(
    "Great Hall",
    "The Town Records",
    "The clerk lets you see the register of births. Several of the oldest families have no register of deaths to go with it.",
    Way("Trace the lines", check(LORE, -2, gain(clues=1), gain(sanity=-1))),
    Way("Copy the index", gain(leads=1)),
)
at(
    "Great Hall",
    "A Public Meeting",
    "The selectmen have found the cause of the trouble, and it is reading. A motion to lock up the library is before the floor.",
    Way("Speak against it", check(LORE, 0, gain(money=2), gain(terror=1))),
    Way("Let them vote", gain(doom=-1) + condition(BOOKS, on=False)),
)
at(
    "Market",
    "The Catch of the Day",
    "The fishmonger splits a cod and a gold ring rolls out, with the finger still in it. He offers to go halves.",
    gain(money=2),
)
at(
    "Market",
    "Stop, Thief",
    "A child runs past with a peddler's whole tray. What is chasing her has on the peddler's coat.",
    Way("Trip the thing", monster(1, 1, card_from("common"))),
    Way("Hide the child", check(SNEAK, -1, card_from("ally"))),
)
at(
    "Theater",
    "The Understudy",
    "The Stranger has gone home ill, and the costume is your size. There are no lines. You need only decline to unmask.",
    Way("Go on", check(SNEAK, 0, gain(money=3), gain(sanity=-1))),
    Way("Read the second act", gain(leads=2, sanity=-2)),
)
at(
    "Theater",
    "The Carnival's Advance Man",
    "He is pasting up bills for a show that closed in 1890. He looks at your palm, and asks if you would care to toss for your luck.",
    check(SNEAK, -1, condition(BLESSING), condition(BLESSING, on=False)),
)
at(
    "Wharf",
    "The Old Man's Bottles",
    "He keeps a lead pendulum in each, and calls them by the names of his old crew. One of them has news for you.",
    Way("Listen closely", check(LORE, 0, gain(leads=2), gain(sanity=-1))),
    Way("Run his errand", gain(money=2)),
)
at(
    "Wharf",
    "The Net",
    "It takes five of you to haul it in. The other four let go.",
    monster(0, 1, gain(leads=1)),
)
at(
    "Graveyard",
    "Fresh Flowers",
    "Now that it is safe, people have come back to tend their dead. A widow thanks you, and asks if there is anyone you need.",
    card_from("ally"),
)
at(
    "Graveyard",
    "The Open Vault",
    "Stairs go down from it, worn hollow in the middle by feet that were coming up.",
    Way("Go down", monster(-1, 2, gain(relic=1))),
    Way("Wall it up", gain(doom=-1), gain(stamina=-1)),
    Way("Note the name", gain(leads=1)),
)
at(
    "Cafe",
    "The Next Table",
    "Two ladies are discussing a christening. It is some time before you understand that the child is ninety years old and will be held under.",
    check(SNEAK, 0, gain(leads=1, banish=1), condition(MESSAGES, on=False)),
)
at(
    "Cafe",
    "Poets' Night",
    "Every poet in the valley has had the same dream, and they are quarrelling over who had it first.",
    Way("Buy a round", gain(sanity=1, leads=1), gain(money=-1)),
    Way("Judge the contest", gain(money=1)),
)
at(
    "Church",
    "Evensong",
    "There are four in the congregation, and the organist has barred the door. It is the most sincere singing that you have ever heard.",
    gain(sanity=1),
)
at(
    "Church",
    "The Bell Rope",
    "The sexton says that the bell keeps things off, but lately something has been pulling from the other end.",
    Way("Pull harder", check(FIGHT, 0, gain(banish=2), gain(stamina=-1))),
    Way("Give to the roof fund", gain(doom=-1, sanity=1), gain(money=-2)),
)
at(
    "Old Mill",
    "The Miller's Hoard",
    "With the gate shut, the wheel has stopped turning backward. The sacks in the loft turn out to be full of what visitors dropped.",
    card_from("common") + gain(money=1),
)
at(
    "Old Mill",
    "Grist",
    "There is still something between the stones, ground very fine and trying to get itself together.",
    Way("Sweep it into the race", gain(trophies=1, stamina=-1)),
    Way("Take a sample", check(LORE, 0, gain(leads=2))),
)
at(
    "Historic Inn",
    "The Room with the Odd Corner",
    "The landlord lets it cheap. The ceiling meets the wall at an angle that you could, with a little study, walk round.",
    Way("Walk round it", go_to("University") + gain(sanity=-1, leads=1)),
    Way("Sleep facing the other way", gain(stamina=2)),
)
at(
    "Historic Inn",
    "A Fellow Guest",
    "Someone at dinner has the same marks on their map as you have. You both pretend not to notice until the cheese.",
    check(LORE, -1, card_from("ally"), gain(leads=1)),
)
at(
    "Farmstead",
    "The Boarded Barn",
    "The farmer buys six cows a week and never has more than two. He would pay well for help with the nails.",
    Way("Hold the planks", gain(money=3, doom=1)),
    Way("Look between them", monster(0, 2, gain(leads=1))),
)
at(
    "Farmstead",
    "Supper",
    "They say no grace and ask no questions. Afterward the grandmother presses something into your hand that was her mother's defence against the hills.",
    gain(stamina=1) + check(LORE, -1, card_from("unique")),
)
at(
    "Swamp",
    "Lights on the Water",
    "They bob along just ahead of you, and wait politely whenever you are stuck.",
    Way("Follow them", check(SNEAK, 0, gain(leads=2), gain(delay=1))),
    Way("Keep to the causeway", go_to("Farmstead")),
)
at(
    "Swamp",
    "The Sunken Idol",
    "It is as heavy as a child, and you have the feeling that it is helping you lift.",
    Way("Smash it", check(FIGHT, 0, gain(doom=-1, trophies=1), gain(ordeal=1))),
    Way("Sell it to a collector", gain(money=4, terror=1)),
)
