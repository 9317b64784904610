"""Positions with an Ancient One: asleep, about to wake, and in the final battle."""

from game.expansion.ancients.battle import BeginBattle
from game.expansion.ancients.cards import RUBBLE, Ancients, Foretell
from game.expansion.ancients.powers import CHILDREN, Breed, Enthral, Quake
from game.expansion.mythos.monsters import Mythos
from game.rules.hands import RelicWindow
from tests.table import ARKHAM, DUNWICH, KINGSPORT, Table, place

FOUR = "detective", "doctor", "hunter", "occultist"
KITS = "shotgun lantern", "withering revolver", "fire_axe shining_prism whiskey", ""
HANDS = [ARKHAM, ARKHAM, DUNWICH], [KINGSPORT, "silver_key"], [DUNWICH] * 4, [ARKHAM]


def sleeping(foe, *team, **position):
    table = Table(*team, modules="ancients", **position)
    part = Ancients.of(table.state)
    del table.state.effects[part.card]
    part.card = f"ancient_{foe}"
    table.state.effects[part.card] = 0
    return table.resolve()


def armed(foe, players=2, **position):
    table = sleeping(foe, *FOUR[:players], **{"kits": KITS[:players], "hands": HANDS[:players]} | position)
    for seat in range(players):
        table.having(seat, leads=2, trophies=2)
    return table


def battle(foe, players=2, **position):
    """At the first muster."""
    return armed(foe, players, **position).resolve(BeginBattle())


def asked(table, tag):
    """Plays on, spending nothing, up to this question."""
    while table.asked != tag:
        table.game.apply(table.game.legal_actions()[0])
    return table


def _last_blow():
    table = asked(battle("shudde_mell").load_dice("hit"), "rolled_check")
    part = Ancients.of(table.state)
    part.doom, part.carried = 1, 1
    return table, "go_on"


def _last_rubble():
    table = sleeping("shudde_mell", hands=[["silver_key"]])
    Ancients.of(table.state).rubble += map(place, RUBBLE)
    return table.resolve(RelicWindow(0, "before_draw"), Quake()), "pass"


QUESTIONS = {
    # The first seat has more weapons than hands, so a teammate there has something to give.
    "muster": lambda: battle("glaaki", 4, kits=["shotgun fire_axe revolver", "withering", "lantern", ""]),
    "tribute": lambda: asked(battle("abhoth", 3), "tribute"),
}
ENDINGS = {"vanquished": _last_blow, "ruined": _last_rubble}


def happenings():
    """Games that are about to bring each of the module's events."""
    brood = sleeping("abhoth")
    Mythos.of(brood.state).monsters |= dict.fromkeys(CHILDREN, place("Park"))
    for table, step in (
        (brood, Breed(place("Park"))),
        (sleeping("glaaki"), Enthral()),
        (sleeping("shudde_mell"), Quake()),
        (sleeping("shudde_mell").having(leads=0).having(1, leads=0), BeginBattle()),
        (sleeping("tsathoggua"), Foretell()),
    ):
        table.game.then(step)
        yield table.game
