"""A position at each of the expansion's questions and actions, and its fullest board."""

from game.expansion.common.effects import resolve_card
from game.expansion.common.encounters import Meet
from game.expansion.common.harm import Devour, unused_roles
from game.expansion.common.sheets import LORE
from game.expansion.common.vocabulary import check, gain
from game.expansion.newcomers import Song
from game.expansion.otherworlds.rules import WashAshore
from game.expansion.scars.madness import LoseAnAction
from game.expansion.scars.rules import TryCure
from game.expansion.town import conditions
from game.expansion.town.conditions import Heist
from game.expansion.town.errands import Advance, Sacrifice
from game.expansion.town.visits import Happen
from game.expansion.town.vocabulary import shop
from game.modules import SWITCHES
from game.rules.turn import BeginTurn
from game.twists.witnesses import Witnesses
from tests.table import ARKHAM, DUNWICH, KINGSPORT, Table, place
from tests.window import battles, hills, mythos

ITEMS = (
    "shotgun revolver fire_axe ibn_ghazi_powder shining_prism whiskey stopped_watch "
    "withering flesh_ward parcel_round counter_rite"
)
SIXTEEN = f"{ITEMS} operator languages rail_pass claustrophobia sprained_ankle"
THREE = "detective", "doctor", "hunter"
CULTISTS = {"Cafe": 2, "Wharf": 1}


def expanded(*team, on=(), area=0, **position):
    """A table with every module. `on` are Conditions, and `area` is the first seat's, behind its gate."""
    table = Table(*team, modules=" ".join(SWITCHES), **position)
    table.town.conditions += on
    if area:
        member = table.state.team[0]
        member.away = table.worlds.behind[table.game.routes.town_of[member.place]]
        table.worlds.areas[0] = area
    return table.resolve()


def laden(at="Market"):
    """Four investigators, with all that the modules can put on the screen at once."""
    table = expanded(
        *("explorer", "psychic", "penitent", "handyman"),
        at=at,
        kits=[SIXTEEN, "lost_letters oracle", "evidence", "grave_rubbings lantern"],
        on=conditions.CONDITIONS,
        hands=[[ARKHAM, ARKHAM, DUNWICH, KINGSPORT, "silver_key"], [DUNWICH] * 4],
        cultists=CULTISTS | {at: 3},
        shoggoths=[at],
    )
    table.town.closed += "Market", "Pawn Shop", "Secret Lodge"
    table.town.blessings.append("forged")
    table.tracks.terror = 10
    return table.having(money=12, leads=10, trophies=10, stamina=2)


def meeting(card):
    return expanded().having(money=9, trophies=2).resolve(Meet(0, card))


def _shop_closes():
    """With arrows on the map there would be no choice of way."""
    table = Table(modules="town", at="Market")
    table.tracks.terror = 2
    return table.befall(terror=1)


QUESTIONS = {
    **battles.QUESTIONS,
    "rolled_check": lambda: expanded(kits=["shining_prism medium"], on=[conditions.BLESSING]).befall(
        check(LORE, -3, gain(leads=2, money=3), gain(sanity=-1, delay=1))
    ),
    "harm": lambda: expanded("explorer", "doctor", kits=["whiskey flesh_ward priest sea_captain"]).befall(
        ordeal=2
    ),
    "succession": lambda: expanded().resolve(Devour(0)),
    "banish": lambda: expanded(cultists=CULTISTS).befall(banish=2),
    "find_clue": lambda: expanded(discards=[0, 1, 2, 3]).befall(clues=1),
    "forfeit": lambda: expanded(hands=[[ARKHAM, "silver_key"]]).befall(discard=1),
    "breaking": lambda: expanded(kits=["jinxed"]).having(stamina=1).befall(stamina=-1),
    "vision": lambda: expanded("psychic", "doctor").do("foresee"),
    "song": lambda: expanded("singer", "doctor", cultists={"Cafe": 3}).resolve(Song(0, place("Cafe"))),
    "meet": lambda: expanded(at="Park").do("enter_world"),
    "wash_ashore": lambda: expanded(at="Park", area=1).befall(lost=1).resolve(WashAshore(0)),
    "sent_home": lambda: expanded(at="Park", area=1).befall(home=1),
    "shop": lambda: expanded().having(money=3).befall(shop("unique")),
    "give_up": lambda: expanded(kits=[SIXTEEN]).befall(items=-2),
    "journey": lambda: expanded().befall(ride=1),
    "slay": lambda: expanded(shoggoths=["Woods", "Swamp"]).befall(slay=1),
    "heist": lambda: expanded(kits=["sheldon_gang"]).resolve(Heist(0)),
    "visit": lambda: expanded(at="Woods").having(trophies=1).do("end"),
    "pushed_out": _shop_closes,
    "sacrifice": lambda: expanded(at="Theater", kits=["last_door"], hands=[[ARKHAM]]).resolve(
        Sacrifice(0, "last_door")
    ),
    "choose_town": lambda: expanded(cultists=CULTISTS).befall(cleanse=1),
    "arm": lambda: mythos.beset(expanded(kits=[ITEMS]), mummy="Train Station").do("fight"),
    **mythos.QUESTIONS,
    **hills.QUESTIONS,
}

ACTIONS = {
    "heal": lambda: expanded(at="Hospital").having(stamina=1),
    "foresee": lambda: expanded("psychic", "doctor"),
    "escort": lambda: expanded("explorer", "doctor", "hunter"),
    "cure_scar": lambda: expanded(at="Church", kits=["amnesia hysteria"]),
    "retire": lambda: expanded(kits=["amnesia jinxed"]),
    "meal": lambda: expanded(on=[conditions.GRATITUDE], sanity=[2, 3]).having(stamina=1),
    "cipher": lambda: expanded(at=["Cafe", "Docks"], on=[conditions.MESSAGES], hands=[[ARKHAM], [DUNWICH]]),
    "read_books": lambda: expanded(at="Great Hall", on=[conditions.BOOKS], discards=[ARKHAM, DUNWICH]),
    "use_gear": lambda: expanded(kits=["stopped_watch motorcycle heiress far_step"]),
    "hand_over": lambda: expanded(*THREE, kits=["stopped_watch", "lantern"]),
    "pay": lambda: expanded(*THREE),
    "enter_world": lambda: expanded(at="Park"),
    "go_deeper": lambda: expanded(at="Park", area=1),
    "go_home": lambda: expanded(at="Park", area=2),
    "seal": lambda: expanded(at="Park", hands=[[ARKHAM] * 4]).having(leads=2),
    "bus": lambda: expanded(kits=["rail_pass"]),
    "train": expanded,
    **mythos.ACTIONS,
}


def _last_of_the_roster():
    table = expanded(kits=["jinxed"]).on_top("jinxed").having(stamina=1).befall(stamina=-1)
    table.tracks.barred += unused_roles(table.game)
    return table, "take_scar"


def _last_stop_of_the_traitor():
    table = expanded(at="Historic Inn", kits=["winning_team newsboy"])
    table.town.progress["winning_team"] = 3
    return table.resolve(Sacrifice(0, "winning_team")), "sacrifice"


ENDINGS = {"devoured": _last_of_the_roster, "betrayal": _last_stop_of_the_traitor, **battles.ENDINGS}


def rare_happenings():
    """Games that are about to bring the events which random play seldom does."""
    for table, effects in (
        (expanded(), gain(delay=1, lose_turn=1) + conditions.condition(conditions.BOOKS)),
        (expanded(on=[conditions.BOOKS]), conditions.condition(conditions.BOOKS, False)),
        (expanded(sealed=[ARKHAM]), gain(open_gate=1, terror=3)),
        (expanded(at="Park", area=1), gain(lost=1)),
        (expanded(kits=["jinxed"]).on_top("jinxed").having(stamina=1), gain(stamina=-1)),
    ):
        resolve_card(table.game, 0, effects)
        yield table.game
    for table, *steps in (
        (expanded(), LoseAnAction()),
        (expanded().having(loses_turn=True), BeginTurn(0)),
        (expanded(kits=["amnesia"]).roll(6), TryCure(0, "amnesia")),
        (expanded(kits=["parcel_round"]), *[Advance(0, "parcel_round")] * 3),
        (expanded(kits=["claustrophobia"], at="Park"),),
        (expanded(twist=(Witnesses, "Train Station")), Happen(0)),
    ):
        table.game.then(*steps)
        yield table.game
    for module in mythos, hills, battles:
        yield from module.happenings()
