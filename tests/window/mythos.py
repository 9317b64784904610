"""Positions with monsters and Mythos cards."""

from game.engine.board import BLACK
from game.expansion.common.effects import Apply, Effect
from game.expansion.common.sheets import MOST_TERROR
from game.expansion.mythos.arrivals import Appear, Surge, monster_limit, outskirts_limit
from game.expansion.mythos.deck import DrawMythos, ReadMythos
from game.expansion.mythos.fights import Round
from game.expansion.mythos.monsters import OUTSKIRTS, SKY, Mythos, cup
from game.expansion.mythos.movement import StarMoves
from tests.table import ARKHAM, Table, place

FIVE = "dark_young", "ghoul_1", "goat_spawn_1", "star_vampire", "wraith_1"


def beset(table, **monsters):
    """Each monster's place is a name, the Sky or the Outskirts."""
    places = {name: place(where) if isinstance(where, str) else where for name, where in monsters.items()}
    Mythos.of(table.state).monsters |= places
    return table.resolve()


def haunted(*team, monsters=(), modules="mythos", **position):
    return beset(Table(*team, modules=modules, **position), **dict(monsters))


def next_cards(table, *cards):
    deck = Mythos.of(table.state).deck
    deck[:] = [card for card in deck if card not in cards] + [*reversed(cards)]
    return table


def read(table, *cards):
    """Their words alone take effect."""
    mythos = Mythos.of(table.state)
    for card in cards:
        mythos.deck.remove(card)
        mythos.discards.append(card)
        table.resolve(ReadMythos(card))
    return table


def overflowing(table, at="Park"):
    """Five monsters on one location, more elsewhere and above, full Outskirts, and both cards in play."""
    beset(table, **dict.fromkeys(FIVE, at), mummy="Cafe", wraith_2=SKY, hunting_horror=SKY)
    beset(table, **dict.fromkeys(cup(table.game)[: outskirts_limit(table.game)], OUTSKIRTS))
    return read(table, "conjunction", "sweet_water", "hill_noises")


def at_the_rumor(card="long_chant", **position):
    table = read(haunted(**position), card)
    Mythos.of(table.state).rumor_at = table.state.team[0].place
    return table.resolve()


QUESTIONS = {
    "spread_surge": lambda: haunted().resolve(Surge(place("Park"), 6)),
    "choose_prey": lambda: haunted(at=["Diner", "University"], monsters={"wraith_1": SKY}).resolve(
        StarMoves(BLACK)
    ),
    "dispel": lambda: haunted(monsters={**dict.fromkeys(FIVE, "Park")}).befall(dispel=1),
    "ambush": lambda: haunted().roll("dark_young").befall(ambush=1),
}
ACTIONS = {
    "fight": lambda: haunted(at="Park", monsters=dict.fromkeys(FIVE, "Park")),
    "quell": at_the_rumor,
}


def _full():
    table = haunted()
    beset(table, **dict.fromkeys(cup(table.game)[: monster_limit(table.game)], "Swamp"))
    return beset(table, **dict.fromkeys(cup(table.game)[: outskirts_limit(table.game)], OUTSKIRTS))


def happenings():
    """Games that are about to bring each of the module's events."""
    prowlers = {"mummy": "Woods", "goat_spawn_1": "Swamp", "wraith_1": "Docks", "wraith_2": SKY}
    overrun = _full()
    overrun.tracks.terror = MOST_TERROR
    beset(overrun, **dict.fromkeys(cup(overrun.game), "Woods"))
    for table, step in (
        (
            haunted(at=["Diner", "Church"], monsters=prowlers | {"colour_1": "Wharf"}).roll(6),
            StarMoves(BLACK),
        ),
        (_full(), Appear(place("Park"))),
        (overrun, Appear(place("Park"))),
        (next_cards(haunted(sealed=[ARKHAM]), "veiled_stars"), DrawMythos()),
        (next_cards(haunted(sealed=[ARKHAM]), "long_chant"), DrawMythos()),
        (next_cards(read(haunted(), "long_chant", "sea_fog"), "black_rain"), DrawMythos()),
    ):
        table.game.then(step)
        yield table.game
    for step in Round(0, "mummy"), Apply(0, Effect("ambush")):
        table = haunted(at="Park", monsters={"mummy": "Park"}).having(leads=0).roll(6)
        table.game.then(step)
        yield table.game
