"""The effects that need the town."""

from attrs import frozen

from game.engine.game import Game
from game.engine.records import Action, action_of
from game.engine.steps import Question
from game.expansion.common import sheets
from game.expansion.common.effects import Effect, Effects, effect_rule
from game.expansion.common.prices import PAYABLE
from game.expansion.common.sheets import change, sheet_of
from game.expansion.town.gear import (
    DECKS,
    ITEMS,
    RULES,
    TOWN,
    Gear,
    Town,
    bus_stops,
    draw,
    gear_of,
    give_up,
    receive,
    settle,
)
from game.rules.base import MAY_MOVE
from game.rules.moves import BUS, move, trips
from game.rules.threats import remove_shoggoth

CARDS_ON_SHOW = 3
JOURNEYS = ("step", "ride", "leap")


def card_from(deck: str) -> Effects:
    return (Effect("gear", 1, deck),)


def shop(deck: str) -> Effects:
    return (Effect("shop", 1, deck),)


@effect_rule("money", module=TOWN.name)
def _money(game: Game, seat: int, effect: Effect) -> None:
    change(game, seat, "money", effect.amount)


@effect_rule("half_money", module=TOWN.name)
def _half_the_money(game: Game, seat: int, effect: Effect) -> None:
    change(game, seat, "money", -(sheet_of(game, seat).money // 2))


@effect_rule("gear", names=DECKS, module=TOWN.name)
def _draw_gear(game: Game, seat: int, effect: Effect) -> None:
    if (effect.name != "ally" or game.adjust(sheets.KEEPS_ALLIES, seat, True)) and (
        card := draw(game, effect.name)
    ):
        receive(game, seat, card)


@effect_rule("shop", names=DECKS, module=TOWN.name)
def _shop(game: Game, seat: int, effect: Effect) -> None:
    deck = Town.of(game.state).deck(effect.name)
    shown = min(CARDS_ON_SHOW, len(deck.cards))
    deck.cards[:0] = [draw(game, effect.name) for _card in range(shown)]
    game.next(Shop.of(seat, effect.name, shown))


@frozen
class Shop(Question):
    """The cards on show lie under their deck already, among those that have been seen."""

    tag = "shop"
    worth_a_pause = True
    deck: str
    shown: int

    def wares(self, game: Game) -> list[Gear]:
        gear = game.rules.deck(Gear)
        return [gear[card] for card in Town.of(game.state).deck(self.deck).cards[: self.shown]]

    def options(self, game: Game) -> list[Action]:
        money = sheet_of(game, self.seat).money
        return [action_of("buy", name=card.id) for card in self.wares(game) if card.price <= money] or [
            sheets.GO_ON
        ]

    def answer(self, game: Game, action: Action) -> None:
        if action.name:
            Town.of(game.state).deck(self.deck).cards.remove(action.name)
            change(game, self.seat, "money", -game.rules.deck(Gear)[action.name].price)
            receive(game, self.seat, action.name)


def _holding(game: Game, seat: int, decks: tuple[str, ...], missions: bool = True) -> list[Gear]:
    return [card for card in gear_of(game, seat) if card.deck in decks and (missions or not card.is_mission)]


@effect_rule("items", "allies", module=TOWN.name)
def _lose_gear(game: Game, seat: int, effect: Effect) -> None:
    game.next(GiveUp.of(seat, -effect.amount, ITEMS if effect.kind == "items" else ("ally",), False))


@frozen
class GiveUp(Question):
    tag = "give_up"
    left: int
    decks: tuple[str, ...]
    missions: bool = True  # Whether one will do.

    def options(self, game: Game) -> list[Action]:
        return [
            action_of("give_up", name=card.id)
            for card in _holding(game, self.seat, self.decks, self.missions)
        ]

    def answer(self, game: Game, action: Action) -> None:
        if self.left > 1:
            game.next(GiveUp.of(self.seat, self.left - 1, self.decks, self.missions))
        give_up(game, self.seat, game.rules.deck(Gear)[action.name])
        settle(game, self.seat)


@RULES.on(sheets.KNOCKED_OUT)
def _robbed(game: Game, seat: int, _: None) -> None:
    if half := len(_holding(game, seat, ITEMS)) // 2:
        game.next(GiveUp.of(seat, half, ITEMS))


PAYABLE.update(
    money=lambda game, seat: sheet_of(game, seat).money,
    # The Mission that asks for an item is no item to give.
    items=lambda game, seat: len(_holding(game, seat, ITEMS, missions=False)),
    allies=lambda game, seat: len(_holding(game, seat, ("ally",))),
)


def may_go(game: Game, seat: int, reach: str) -> bool:
    """A ride is for those who can take a bus, but it needs no stop."""
    in_towns = game.routes.in_towns(game.state.team[seat].place)
    if reach == "ride":
        offer = game.adjust(BUS, seat, ())
        if not in_towns or (isinstance(offer, str) and offer != "no_bus_stop"):
            return False
    return game.adjust(MAY_MOVE, seat, True)


@effect_rule(*JOURNEYS, module=TOWN.name)
def _journey(game: Game, seat: int, effect: Effect) -> None:
    game.next(Journey.of(seat, effect.kind))


@frozen
class Journey(Question):
    """A step is one road, a ride goes to any bus stop, and a leap anywhere."""

    tag = "journey"
    reach: str

    def options(self, game: Game) -> list[Action]:
        routes, here = game.routes, game.state.team[self.seat].place
        places = {"step": routes.neighbours[here], "ride": bus_stops(game), "leap": routes.walkable}[
            self.reach
        ]
        return list(trips("key", here, places, cost=0)) if may_go(game, self.seat, self.reach) else []

    def answer(self, game: Game, action: Action) -> None:
        move(game, self.seat, action.place, {"step": "walk", "ride": "bus", "leap": "leap"}[self.reach])


@effect_rule("slay", module=TOWN.name)
def _slay(game: Game, seat: int, effect: Effect) -> None:
    game.next(Slay.of(seat))


@frozen
class Slay(Question):
    tag = "slay"

    def options(self, game: Game) -> list[Action]:
        return [action_of("burn_shoggoth", place) for place in dict.fromkeys(game.state.shoggoths)]

    def answer(self, game: Game, action: Action) -> None:
        remove_shoggoth(game, action.place)
