"""The fifteen environments. One is in play at a time, and each changes a different rule."""

from typing import Any

from attrs import define, evolve

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Card, event_of
from game.expansion.common import sheets
from game.expansion.common.effects import resolve_card
from game.expansion.common.vocabulary import gain
from game.expansion.mythos import deck
from game.expansion.mythos.arrivals import SURGE_SIZE
from game.expansion.mythos.deck import FARM, GARDNERS, GLEN, HILL, HOPYARD, MythosCard
from game.expansion.mythos.monsters import (
    ARKHAM,
    DUNWICH,
    INNSMOUTH,
    KINGSPORT,
    MYTHOS,
    TRAITS,
    Monster,
    Mythos,
    Traits,
)
from game.expansion.mythos.movement import MONSTERS_MOVE
from game.rules import base
from game.rules.deeds import DEFEAT_SHOGGOTH
from game.rules.moves import BUS
from game.rules.threats import Roll


@define(eq=False, kw_only=True)
class Environment(MythosCard):
    rule: str

    def take_effect(self, game: Game) -> None:
        mythos = Mythos.of(game.state)
        deck.discard_mythos(game, mythos.environment)
        deck.put_in_play(game, self)
        mythos.environment = self.id
        game.emit(event_of("environment_began", name=self.id))
        deck.check_hands(game)


def _environment(name: str, title: str, story: str, rule: str, **omens: Any) -> Environment:
    return Environment(MYTHOS, name, title=title, story=story, rule=rule, **omens)


def _shifts(card: Environment, skill: str, by: int) -> None:
    card.on(sheets.SKILL)(lambda game, seat, dice, tested: dice + by * (tested == skill))


_shifts(
    _environment(
        "sea_fog",
        "Sea Fog",
        "It has come forty miles inland, and still smells of low tide.",
        "Everyone has Sneak +1.",
        hill=GLEN,
        gate=INNSMOUTH,
    ),
    sheets.SNEAK,
    1,
)
_shifts(
    _environment(
        "black_rain",
        "Black Rain",
        "It gets into cartridges, and into the blood.",
        "Everyone has Fight −1.",
        hill=GARDNERS,
    ),
    sheets.FIGHT,
    -1,
)
_shifts(
    _environment(
        "conjunction",
        "Conjunction of Planets",
        "For a few nights the old books read like plain English.",
        "Everyone has Lore +1.",
        hill=HILL,
        gate=ARKHAM,
    ),
    sheets.LORE,
    1,
)

_STRIKE = _environment(
    "bus_strike",
    "Drivers on Strike",
    "They want a guard on the last run, and no more stops at the marsh.",
    "No bus runs.",
    hill=HOPYARD,
)
_STRIKE.on(BUS, late=True)(lambda game, seat, offer: "bus_strike")

_THIN_AIR = _environment(
    "thin_places",
    "Thin Places",
    "Children have been taking a short cut to school, by way of somewhere else.",
    "Passing through a gate needs no sanity roll.",
    hill=HILL,
    gate=KINGSPORT,
    red=True,
)
_THIN_AIR.instead_of(Roll)(lambda game, step: step.cause == "gate")

_STILLNESS = _environment(
    "dead_calm",
    "Dead Calm",
    "Smoke stands straight up. Even the whippoorwills are waiting.",
    "Stars do not move monsters.",
    hill=GLEN,
    gate=DUNWICH,
)
_STILLNESS.on(MONSTERS_MOVE)(lambda game, seat, they_do: False)

_BLOOD_MOON = _environment(
    "blood_moon",
    "Blood Moon",
    "Whatever it shines on heals.",
    "Every monster but Spawn has toughness +1.",
    hill=FARM,
)


@_BLOOD_MOON.on(TRAITS)
def _tougher(game: Game, seat: int, traits: Traits, monster: Monster) -> Traits:
    return traits if monster.spawn else evolve(traits, toughness=traits.toughness + 1)


_HUNGER = _environment(
    "hungry_season",
    "Hungry Season",
    "There is nothing left in the woods for them to eat.",
    "Every monster does 1 more damage.",
    hill=GARDNERS,
    gate=ARKHAM,
)
_HUNGER.on(TRAITS, late=True)(lambda game, seat, traits, monster: evolve(traits, damage=traits.damage + 1))

_ARCHIVES = _environment(
    "open_archives",
    "Archives Thrown Open",
    "The librarian has stopped asking for things back.",
    "Everyone may hold 1 more card.",
    hill=HOPYARD,
    gate=KINGSPORT,
)
_ARCHIVES.on(base.HAND_LIMIT)(lambda game, seat, limit: limit + 1)

_MILITIA = _environment(
    "militia",
    "Militia Called Out",
    "They have orders to fire on anything in a hood.",
    "An action that defeats a cultist defeats one more.",
    hill=FARM,
    gate=INNSMOUTH,
    red=True,
)
_MILITIA.on(base.CULTISTS_DEFEATED)(lambda game, seat, count: count + 1)

_SABBATH = _environment(
    "walpurgis",
    "Walpurgis Week",
    "There are fires on every summit, and nobody has gone up to light them.",
    "Each surge brings 1 more monster.",
    hill=HILL,
    gate=DUNWICH,
)
_SABBATH.on(SURGE_SIZE)(lambda game, seat, count: count + 1)

_CLOUDS = _environment(
    "veiled_stars",
    "Veiled Stars",
    "Under so much cloud, nothing up there can see what you are holding.",
    "Relics need no sanity roll.",
    hill=GLEN,
    gate=ARKHAM,
    red=True,
)
_CLOUDS.on(base.ROLLS_FOR_RELIC)(lambda game, seat, rolls: False)

_WIRES = _environment(
    "crossed_wires",
    "Crossed Wires",
    "Lift any receiver, and you hear all four towns at once.",
    "Clues of any town can be traded anywhere.",
    hill=GARDNERS,
    gate=INNSMOUTH,
)


@_WIRES.on(base.TRADE_COST, early=True)
def _any_town(game: Game, giver: int, cost: int | str, taker: int, card: Card) -> int | str:
    return 1 if cost == "wrong_town" else cost


_SANCTUARY = _environment(
    "open_doors",
    "Open Doors",
    "Anyone who still casts a shadow may come in and sit by the stove.",
    "Ending your actions in a shelter restores 1 sanity.",
    hill=HOPYARD,
    gate=KINGSPORT,
)


@_SANCTUARY.on(sheets.RESTING, late=True)
def _a_seat_by_the_stove(game: Game, seat: int, _: None) -> None:
    member = game.state.team[seat]
    if game.rules.board.locations[member.place].shelter and not member.away:
        resolve_card(game, seat, gain(sanity=1))


_FROST = _environment(
    "hard_frost",
    "Hard Frost",
    "It is August. The things in the ditches have stiffened like lard.",
    "A Shoggoth costs 1 action fewer, but at least 1.",
    hill=FARM,
    gate=DUNWICH,
    red=True,
)


@_FROST.on(DEFEAT_SHOGGOTH, late=True)
def _brittle(game: Game, seat: int, offer: Offer) -> Offer:
    return offer if isinstance(offer, str) else [one._replace(cost=max(1, one.cost - 1)) for one in offer]
