"""The encounters of the hills, which are met only with the town."""

from functools import partial

from game.expansion.common.encounters import Way, encounter
from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import check, gain, monster
from game.expansion.hills import horror
from game.expansion.hills.rules import HILLS
from game.expansion.town.conditions import BLESSING, condition
from game.expansion.town.vocabulary import card_from

__all__ = ["horror"]  # Its effects must be known before a card is checked.

at = partial(encounter, HILLS)

at(
    "Whateley Farm",
    "The Upper Floor",
    "Every inside wall has been knocked out, and every window boarded. The one room that is left is the size of the house, and smells of something that has just gone out.",
    Way("Search its bedding", check(SNEAK, -1, card_from("unique"), gain(sanity=-1))),
    Way("Measure the door", gain(leads=1)),
)
at(
    "Whateley Farm",
    "A Ledger of Cattle",
    "Four hundred head bought in ten years, and never more than a dozen in the field. The old man paid in gold that no mint will own to. Some is still in the binding.",
    gain(money=3),
)
at(
    "Whateley Farm",
    "Wilbur's Exercise Book",
    "It is in a child's round hand, and in cipher. On the cover he has written his age, which is three.",
    Way("Work at the cipher", check(LORE, -1, gain(horror_token=-1, leads=1), gain(sanity=-1))),
    Way("Put it in the stove", gain(sanity=1)),
)
at(
    "Wizard's Hill",
    "The Table Rock",
    "The slab is warm, and has a gutter. Whoever used it last has left his notes under a stone, in case of wind.",
    Way("Read them aloud", card_from("spell"), gain(sanity=-1)),
    Way("Read them to yourself", check(LORE, 0, gain(leads=1))),
)
at(
    "Wizard's Hill",
    "One Stone Too Many",
    "You count nine standing stones going round one way, and ten coming back. The tenth is breathing.",
    monster(0, 2, gain(leads=1)),
)
at(
    "Wizard's Hill",
    "The Lightning Rod",
    "Somebody has run a copper wire from the summit into the ground, and the ground is drinking. You have a pair of pliers.",
    Way("Cut the wire", check(FIGHT, 0, gain(doom=-1), gain(stamina=-2))),
    Way("Follow it down", gain(leads=1)),
)
at(
    "Cold Spring Glen",
    "The Whippoorwills",
    "They are calling in time with your breath. When you hold it, they wait.",
    Way("Keep holding it", gain(leads=2), gain(stamina=-1)),
    Way("Walk on, whistling", check(SNEAK, 0, gain(sanity=1), gain(sanity=-1))),
)
at(
    "Cold Spring Glen",
    "A Swath through the Alders",
    "The trees are pressed flat in a lane thirty feet wide. Halfway along lies a hunter's pack, quite dry, with his boots beside it.",
    card_from("common"),
)
at(
    "Cold Spring Glen",
    "The Spring Itself",
    "It is so cold that it rings. An old woman filling a jar says that nothing bad has ever been able to cross it, and that this is why she lives on the other side.",
    gain(stamina=2, sanity=1),
)
at(
    "Gardners' Place",
    "The Well",
    "There is a light at the bottom, of no colour that you could report. The rope is sound.",
    Way("Go down", check(LORE, -1, gain(relic=1), gain(ordeal=1))),
    Way("Nail the cover on", check(FIGHT, 0, gain(leads=1))),
)
at(
    "Gardners' Place",
    "Prize Vegetables",
    "The cabbages are as big as armchairs and fall to grey dust at a touch. A man from the university will pay for one that has not been touched.",
    Way("Lift one gently", check(SNEAK, 0, gain(money=4), gain(stamina=-1))),
    Way("Note where they stop", gain(leads=1)),
)
at(
    "Gardners' Place",
    "The Attic Door",
    "Somebody is still feeding whatever is behind it. Today they have left the key in the lock.",
    Way("Turn the key", monster(-1, 1, card_from("unique"))),
    Way("Take the key away", gain(leads=1)),
)
at(
    "Devil's Hopyard",
    "Where Nothing Grows",
    "The bare patch is exactly the shape of something lying down. Standing where its ear would be, you can hear what it is being told.",
    Way("Listen to the end", gain(clues=1), gain(sanity=-1)),
    Way("Pace out the shape", gain(leads=1)),
)
at(
    "Devil's Hopyard",
    "A Gentleman in Black",
    "He is sitting on a stile with a book of receipts, and says that he is only here to buy back some old stock.",
    Way("Sell him something", gain(money=3, leads=2), gain(items=-1)),
    Way("Read his book upside down", check(LORE, 0, gain(leads=1), gain(sanity=-1))),
)
at(
    "Devil's Hopyard",
    "The Dancers' Ring",
    "The turf is trodden in a circle by hooves that go in pairs. In the middle, someone has dropped a purse and not dared to go back.",
    check(SNEAK, 0, gain(money=3), monster(0, 1)),
)
at(
    "Harney Jones' Shack",
    "Beans",
    "Harney does not ask what happened to you. He puts another plate out, and talks about his knee until your hands are still.",
    gain(sanity=1, stamina=1),
)
at(
    "Harney Jones' Shack",
    "Things He Has Found",
    "They wash out of the bank after rain, and he keeps them in a bathtub. He would let one go for the price of tobacco.",
    Way("Pay for the tobacco", card_from("unique"), gain(money=-2)),
    Way("Ask where he dug", gain(leads=1)),
)
at(
    "Harney Jones' Shack",
    "A Hand with the Shutters",
    "He wants them all up before dark, and they are lined with lead. While you work he tells you which nights are the bad ones.",
    check(FIGHT, 0, gain(leads=2), gain(stamina=-1, leads=1)),
)
at(
    "Darke's Carnival",
    "The Hall of Mirrors",
    "You are fat, then thin, then absent, then a great deal older and pointing urgently at something.",
    Way("Look where you point", check(LORE, -1, gain(clues=1), gain(sanity=-1))),
    Way("Find the way out", gain(sanity=1)),
)
at(
    "Darke's Carnival",
    "Ring the Bell",
    "The mallet is lighter than it looks and the weight is heavier. Mr Darke himself has stopped to watch.",
    Way("Pay and swing", check(FIGHT, 0, condition(BLESSING), gain(stamina=-1)), gain(money=-1)),
    Way("Hold the coats", gain(money=1)),
)
at(
    "Darke's Carnival",
    "Notice to Quit",
    "One of the company has seen where the show is going next, and would rather take a chance with you.",
    check(SNEAK, -1, card_from("ally"), gain(money=-1)),
)
at(
    "Bishop's Brook Bridge",
    "Halfway Across",
    "The covered bridge is sixty feet long, and you have been walking for ten minutes. There are names cut in the beams, each with a piece of advice.",
    Way("Read as you go", check(LORE, 0, gain(leads=2), gain(delay=1))),
    Way("Walk backwards", gain(sanity=1)),
)
at(
    "Bishop's Brook Bridge",
    "The Mail Sack",
    "The train throws it out without stopping, and nobody has come for it since May. The depot man says to help yourself, but not from the ones that are damp.",
    Way("A dry one", gain(money=2)),
    Way("A damp one", check(SNEAK, 0, card_from("spell"), gain(sanity=-1))),
)
at(
    "Bishop's Brook Bridge",
    "Something in the Brook",
    "The water has backed up behind it, and the depot man lends you a pole. It turns over when you push.",
    monster(1, 1, gain(money=2)),
)
at(
    "Dunwich Village",
    "Osborn's Store",
    "It is kept in the old church, and the men round the stove stop talking as you come in. One of them would start again for a bottle.",
    Way("Buy the bottle", gain(leads=2), gain(money=-1)),
    Way("Linger by the nails", check(SNEAK, 0, gain(leads=1))),
)
at(
    "Dunwich Village",
    "The Party Line",
    "Every telephone in the village rings at once. A woman says that the elms are bending, and that there is no wind. Everyone looks at you.",
    Way("Lead them up there", check(FIGHT, -1, gain(dispel=1, trophies=1), gain(stamina=-2))),
    Way("Tell her to get out", gain(leads=1)),
)
at(
    "Dunwich Village",
    "The Undecayed Branch",
    "A Whateley with a clean collar takes you aside. He is ashamed of his cousins, and has been keeping a list of what they buy.",
    gain(horror_token=-1, money=1),
)
