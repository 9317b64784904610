"""After the actions: an encounter or the location's ability. And what terror does to the town."""

from functools import lru_cache

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Hook, Rules
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common import sheets
from game.expansion.common.doom import PANICS, RaiseTerror, after_the_card
from game.expansion.common.effects import Effect, Effects, check_card, effect_rule, resolve_card
from game.expansion.common.encounters import Encounter, draw_encounter
from game.expansion.common.harm import Carried
from game.expansion.common.prices import can_afford, pay
from game.expansion.common.sheets import location_called, sheet_of
from game.expansion.common.vocabulary import gain
from game.expansion.town import conditions
from game.expansion.town.conditions import condition, join
from game.expansion.town.gear import ALLY_DISCARDED, IS_STANDING, LOCATIONS, RULES, TOWN, Gear, Town, draw
from game.expansion.town.using import would_do_anything
from game.expansion.town.vocabulary import card_from, shop
from game.rules import base
from game.rules.base import PASS
from game.rules.moves import move, on_open_gate
from game.rules.turn import EvilStirs

SHOPS = ("Market", "Pawn Shop", "Secret Lodge")  # In the order in which they close.
STIRS_DOOM = 1
ENCORE = "encore"
AWAKENINGS_TERRIFY = Hook[bool]("whether an Old One raises terror as it wakes")


@frozen
class Ability:
    effects: Effects
    price: Effects = ()


ABILITY = Hook[Ability | None, str]("the ability of the location of this name")
ABILITIES = {
    "Market": Ability(shop("common")),
    "Pawn Shop": Ability(shop("unique")),
    "Secret Lodge": Ability(shop("spell")),
    "University": Ability(shop("skill")),
    "Theater": Ability(condition(conditions.BLESSING), gain(money=-4)),
    "Diner": Ability(condition(conditions.GRATITUDE), gain(trophies=-1)),
    "Cafe": Ability(condition(conditions.MESSAGES), gain(trophies=-1, leads=-1)),
    "Great Hall": Ability(condition(conditions.BOOKS), gain(relic=-1)),
    "Train Station": Ability(join(conditions.RAIL_PASS), gain(money=-3)),
    "Woods": Ability(join(conditions.SHELDON_GANG), gain(trophies=-1)),
    "Historic Inn": Ability(card_from("ally"), gain(money=-4)),
    "Police Station": Ability(gain(money=4), gain(trophies=-1)),
    "Docks": Ability(gain(money=2), gain(stamina=-1)),
}
for _name, _ability in ABILITIES.items():
    check_card(_name, _ability.effects + _ability.price)


def ability_at(game: Game, place: int) -> Ability | None:
    """A shop that has closed has none."""
    name = game.rules.board.locations[place].name.title()
    if name in Town.of(game.state).closed or not game.adjust(IS_STANDING, 0, True, place):
        return None
    return game.adjust(ABILITY, 0, ABILITIES.get(name), name)


def has_stories(game: Game, place: int) -> bool:
    name = game.rules.board.locations[place].name.casefold()
    return name in _storied(game.rules) and game.adjust(IS_STANDING, 0, True, place)


@lru_cache(maxsize=64)
def _storied(rules: Rules) -> frozenset[str]:
    return frozenset(card.where.casefold() for card in rules.deck(Encounter).values())


def can_use(game: Game, seat: int, ability: Ability) -> bool:
    """It must be affordable, and have something left to give."""
    town, (effect, *_rest) = Town.of(game.state), ability.effects
    keeps_allies = game.adjust(sheets.KEEPS_ALLIES, seat, True)
    match effect.kind:
        case "sanity" | "stamina" | "respite":
            return would_do_anything(game, seat, effect)
        case "shop":
            prices = (game.rules.deck(Gear)[card].price for card in town.deck(effect.name).cards)
            return any(price <= sheet_of(game, seat).money for price in prices)
        case "gear" if not (town.deck(effect.name).cards and (keeps_allies or effect.name != "ally")):
            return False
        case "condition" | "join" if effect.name in (*town.conditions, *game.state.team[seat].kit):
            return False
    return can_afford(game, seat, ability.price)


def can_visit(game: Game, seat: int) -> bool:
    member = game.state.team[seat]
    return not (member.away or sheets.CUT_SHORT in game.state.used or on_open_gate(game, member.place))


@RULES.on(sheets.RESTING, early=True)
def _time_to_look_round(game: Game, seat: int, _: None) -> None:
    game.next(Visit.of(seat))


@frozen
class Visit(Question):
    tag = "visit"

    def options(self, game: Game) -> list[Action]:
        if not can_visit(game, self.seat):
            return []
        here = game.state.team[self.seat].place
        ability = ability_at(game, here)
        storied = has_stories(game, here)
        usable = bool(ability and can_use(game, self.seat, ability))
        return [*[action_of("encounter", here)] * storied, *[action_of("ability", here)] * usable, PASS]

    def answer(self, game: Game, action: Action) -> None:
        if action.kind == "encounter":
            game.next(Happen.of(self.seat))
        elif action != PASS and (ability := ability_at(game, action.place)):
            resolve_card(game, self.seat, ability.effects)
            pay(game, self.seat, ability.price)


@frozen
class Happen(Step):
    """An encounter where the seat stands."""

    tag = "happen"
    seat: int

    def run(self, game: Game) -> None:
        if can_visit(game, self.seat) and has_stories(game, game.state.team[self.seat].place):
            name = game.rules.board.locations[game.state.team[self.seat].place].name
            draw_encounter(game, self.seat, Town.of(game.state), name)


def go_to(location: str) -> Effects:
    return (Effect("go_to", 1, location),)


@effect_rule("go_to", names=LOCATIONS, module=TOWN.name)
def _led_elsewhere(game: Game, seat: int, effect: Effect) -> None:
    if not game.adjust(base.MAY_MOVE, seat, True):
        return
    if ENCORE not in game.state.used:
        game.state.used.append(ENCORE)
        after_the_card(game, Happen.of(seat))
    if not game.state.team[seat].away:
        game.next(Carried.of(seat, location_called(game.rules, effect.name)))


# Terror.


@RULES.on(base.AWAKENING)
def _word_gets_round(game: Game, seat: int, _: None) -> None:
    if game.adjust(AWAKENINGS_TERRIFY, seat, True):
        game.next(RaiseTerror.of())


@RULES.instead_of(EvilStirs)
def _the_cult_grows_bold(game: Game, step: EvilStirs) -> bool:
    """The card itself still resolves, and first."""
    resolve_card(game, game.state.active, gain(doom=STIRS_DOOM))
    return False


@RULES.on(sheets.TERROR_ROSE)
def _people_leave(game: Game, seat: int, _: None, level: int) -> None:
    town = Town.of(game.state)
    if ally := draw(game, "ally"):
        town.boxed.append(ally)
        game.emit(event_of("ally_fled", cards=(ally,)))
        game.adjust(ALLY_DISCARDED, seat, None)
    if level in PANICS:
        town.closed.append(SHOPS[PANICS.index(level)])
        place = location_called(game.rules, town.closed[-1])
        game.emit(event_of("shop_closed", place=place))
        game.then(*(PushedOut.of(other, place) for other in base.seats_from_active(game.state)))


@frozen
class PushedOut(Question):
    tag = "pushed_out"
    place: int

    def options(self, game: Game) -> list[Action]:
        member = game.state.team[self.seat]
        there = member.place == self.place and not member.away
        return [action_of("key", beside) for beside in game.routes.neighbours[self.place] if there]

    def answer(self, game: Game, action: Action) -> None:
        move(game, self.seat, action.place, "walk")
