"""The encounters of Arkham and Innsmouth."""

from functools import partial

from game.expansion.common.encounters import Way, encounter
from game.expansion.common.sheets import FIGHT, LORE, SNEAK
from game.expansion.common.vocabulary import check, gain, monster
from game.expansion.town.conditions import GRATITUDE, condition
from game.expansion.town.gear import TOWN
from game.expansion.town.visits import go_to
from game.expansion.town.vocabulary import card_from

at = partial(encounter, TOWN)

at(
    "Train Station",
    "Left Luggage",
    "The porter is glad that you have come for your trunk at last. You have never seen it before. It has your initials on it, in your own hand.",
    Way("Sign for it", check(SNEAK, 0, card_from("common"), gain(sanity=-1))),
    Way("Ask who left it", gain(leads=1)),
)
at(
    "Train Station",
    "The 3:10",
    "A train that is on no timetable stops for one minute. A single passenger gets down, looks at the sky, and asks whether it is too late to help.",
    Way("Stand them a coffee", card_from("ally"), gain(money=-2)),
    Way("Carry their bags", gain(money=1)),
)
at(
    "University",
    "The Locked Stacks",
    "The restricted room has a new lock, a new guard and a new dog. It also has the old coal chute.",
    Way("Take the chute", check(SNEAK, -1, card_from("spell"), gain(stamina=-1))),
    Way("Fill in the form", check(LORE, 0, gain(leads=1))),
)
at(
    "University",
    "A Paid Volunteer",
    "The psychology department gives two dollars to anyone who will describe their dreams. The assistant finishes your sentences from the last subject's notes.",
    gain(money=2),
)
at(
    "Police Station",
    "The Drunk in Cell Two",
    "He was brought in for shouting at the river. He has drawn the whole valley on the wall, with some roads that you have not heard of.",
    Way("Pay his fine", gain(leads=2), gain(money=-2)),
    Way("Study the wall", check(LORE, 0, gain(leads=1), gain(sanity=-1))),
)
at(
    "Police Station",
    "An Identity Parade",
    "Six men in a row, and five of them have the same face. The sergeant would be grateful if you picked any one.",
    gain(banish=1),
)
at(
    "Park",
    "The Bandstand",
    "Since the gate closed, the band has come back. They play a waltz, badly, and nothing whatever answers it. You stay to the end.",
    gain(sanity=1),
)
at(
    "Park",
    "Something in the Pond",
    "The ducks keep to the edges. In the middle, a little under the water, lies something that glints and something that waits.",
    Way("Wade in", monster(0, 2, card_from("unique"))),
    Way("Warn the keeper", gain(money=1)),
)
at(
    "Secret Lodge",
    "The Second Degree",
    "The doorkeeper mistakes you for a candidate. The oath is short, and most of it is a list of what will be done with the parts.",
    Way("Take the oath", card_from("spell"), gain(sanity=-1)),
    Way("Slip away with the minutes", check(SNEAK, 0, gain(leads=1), gain(cultists=1))),
)
at(
    "Secret Lodge",
    "The Wrong Cupboard",
    "You hide among the robes while the members file past. The back of the cupboard is wet, and smells of pine needles, and is not there.",
    go_to("Woods"),
)
at(
    "Diner",
    "Pie on the House",
    "The cook sets down a slice that you did not order. Her brother went to the meetings, she says. She would like somebody to be stopping them.",
    gain(stamina=1, sanity=1),
)
at(
    "Diner",
    "The Man in the End Booth",
    "He has sat over one cup since Tuesday, and the cook has begun to notice that he does not breathe.",
    Way(
        "Show him out",
        check(FIGHT, -1, condition(GRATITUDE), gain(stamina=-1) + condition(GRATITUDE, on=False)),
    ),
    Way("Read his newspaper", gain(leads=1, sanity=-1)),
)
at(
    "Junkyard",
    "A Good Day's Picking",
    "People have been throwing out whatever they inherited. The heap shifts now and then, though there is no wind.",
    Way("Dig deep", check(FIGHT, 0, card_from("common"), gain(stamina=-1))),
    Way("Sell the copper", gain(money=1)),
)
at(
    "Junkyard",
    "The Watchdog",
    "The chain is as thick as your wrist and leads under a wrecked hearse. It was a dog when the owner bought it.",
    monster(1, 1, gain(money=1)),
)
at(
    "Pawn Shop",
    "An Unredeemed Pledge",
    "The ticket fell due in 1846. The broker wants it off his shelf, since the other stock keeps edging away from it.",
    Way("Take it off his hands", card_from("unique") + gain(doom=1)),
    Way("Look up the ticket", check(LORE, 0, gain(leads=1))),
)
at(
    "Pawn Shop",
    "A Second Opinion",
    "A fishwife has brought in a tiara that would fit no human head. The broker offers a fee if you can tell him what it is.",
    check(LORE, 0, gain(money=3), gain(sanity=-1)),
)
at(
    "Hospital",
    "The Quiet Ward",
    "The patients who used to scream at the gate are sleeping for the first time in months. The sister finds you a bed among them.",
    gain(stamina=2, sanity=1),
)
at(
    "Hospital",
    "The Knocking in the Morgue",
    "It comes from behind your seal: three knocks, a pause, and then your name. It offers to pass something under the door.",
    Way("Lift one corner", check(LORE, -1, gain(relic=1), gain(open_gate=1) + monster(0, 1))),
    Way("Nail it down harder", gain(doom=-1)),
)
at(
    "Factory",
    "The Night Shift",
    "The foreman is short of hands, or at least of hands with separate fingers. He pays cash, and asks you not to look in the vats.",
    Way("Work the shift", gain(money=3, stamina=-1)),
    Way("Look in the vats", check(LORE, 0, gain(leads=2), gain(sanity=-1))),
)
at(
    "Factory",
    "A Spanner in the Works",
    "The line is stamping out little idols, four hundred to the hour. The main belt is within reach.",
    check(SNEAK, 0, gain(doom=-1, banish=1), gain(stamina=-1)),
)
at(
    "Boardwalk",
    "The Penny Fortune",
    "The wax sibyl in the glass case deals you a card. It has today's date on it, and a fair likeness of you reading it.",
    Way("Put in a dollar's worth", check(LORE, 1, gain(leads=2)), gain(money=-1)),
    Way("Rattle the coin return", gain(money=1)),
)
at(
    "Boardwalk",
    "The Shooting Gallery",
    "The tin ducks go round. One of them is not tin, and the stallholder would be obliged if you hit that one.",
    check(FIGHT, 0, card_from("common")),
)
at(
    "Docks",
    "Cargo from the Pacific",
    "One crate is addressed to the Lodge, and the stevedores will not touch it. It would be easy to drop it in the harbour.",
    Way("Drop it", gain(doom=-1, money=1)),
    Way("Prise it open", monster(-1, 2, card_from("unique"))),
)
at(
    "Docks",
    "A Lift Down the Coast",
    "An old lobsterman offers to run you across. He steers a long way round a patch of perfectly calm water.",
    Way("Go aboard", go_to("Wharf")),
    Way("Just ask about the water", gain(leads=1)),
)
