"""The four Conditions, which serve the whole team, and the two memberships."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question
from game.expansion.common import checks, sheets
from game.expansion.common.effects import Effect, Effects, effect_rule, resolve_card
from game.expansion.common.harm import Carried
from game.expansion.common.sheets import change, location_called, sheet_of
from game.expansion.common.vocabulary import check, gain
from game.expansion.town.gear import LOCATIONS, MEMBERSHIP, RULES, TOWN, Gear, Town, bus_stops
from game.rules import base
from game.rules.base import PASS, clues_in
from game.rules.hands import HandLimit, give
from game.rules.moves import BUS
from game.rules.threats import change_sanity, most_sanity

CONDITIONS = BLESSING, GRATITUDE, MESSAGES, BOOKS = (
    "darkes_blessing",
    "cooks_gratitude",
    "coded_messages",
    "rare_books",
)
RAIL = "rail"
HEISTS_TAKE = 2


def condition(name: str, on: bool = True) -> Effects:
    return (Effect("condition", 1 if on else -1, name),)


@effect_rule("condition", names=CONDITIONS, module=TOWN.name, shared=True)
def _switch(game: Game, seat: int, effect: Effect) -> None:
    town, name = Town.of(game.state), effect.name
    if effect.amount > 0 and name not in town.conditions:
        town.conditions.append(name)
        game.emit(event_of("condition_on", seat, cards=(name,)))
    elif effect.amount < 0 and name in town.conditions:
        town.conditions.remove(name)
        town.exhausted = [other for other in town.exhausted if other != name]
        game.emit(event_of("condition_off", seat, cards=(name,)))


def is_ready(game: Game, name: str) -> bool:
    town = Town.of(game.state)
    return name in town.conditions and name not in town.exhausted


def _exhaust(game: Game, seat: int, name: str) -> None:
    Town.of(game.state).exhausted.append(name)
    game.emit(event_of("gear_used", seat, cards=(name,)))


@RULES.on(base.TURN_BEGAN)
def _a_new_round(game: Game, seat: int, _: None) -> None:
    if seat == game.state.setup.first:
        Town.of(game.state).exhausted.clear()


@RULES.on(checks.REROLLS)
def _blessed(game: Game, seat: int, cards: list[str], skill: str) -> list[str]:
    return [*cards, BLESSING] if is_ready(game, BLESSING) else cards


@RULES.on(checks.REROLL_TAKEN)
def _blessing_spent(game: Game, seat: int, _: None, card: str) -> None:
    if card == BLESSING:
        _exhaust(game, seat, card)


def _meals(game: Game, seat: int) -> Offer:
    meals = []
    arkham = game.routes.town_of[location_called(game.rules, "Diner")]
    for other, member in enumerate(game.state.team if is_ready(game, GRATITUDE) else ()):
        if game.routes.town_of[member.place] == arkham and not member.away:
            if sheet_of(game, other).stamina < sheets.most_stamina(game, other):
                meals.append(action_of("meal", seat=other, name="stamina"))
            if 0 < member.sanity < most_sanity(game, other):
                meals.append(action_of("meal", seat=other, name="sanity"))
    return meals or "condition_unready"


def _serve(game: Game, action: Action) -> None:
    _exhaust(game, game.state.active, GRATITUDE)
    if action.name == "sanity":
        change_sanity(game, action.seat, 1)
    else:
        change(game, action.seat, "stamina", 1)


def _ciphers(game: Game, seat: int) -> Offer:
    team = game.state.team
    others = [other for other, member in enumerate(team) if other != seat and not member.away]
    return [
        action_of("cipher", cards=(clue,), seat=giver, other=taker, cost=cost)
        for other in (others if is_ready(game, MESSAGES) else ())
        for giver, taker in ((seat, other), (other, seat))
        for clue in clues_in(team[giver].hand)
        for cost in [_cipher_cost(game, giver, taker, clue)]
    ] or "condition_unready"


def _cipher_cost(game: Game, giver: int, taker: int, clue: int) -> int:
    """It is a trade, so whatever makes one dearer still does."""
    cost: int | str = 1
    for handler in game.rules.live(
        base.TRADE_COST, (game.state.team[giver].role, game.state.team[taker].role)
    ):
        cost = handler(game, giver, cost, taker, clue)
    return int(cost)


def _send(game: Game, action: Action) -> None:
    _exhaust(game, game.state.active, MESSAGES)
    give(game, action.seat, action.other, action.cards[0])
    game.next(HandLimit.of(action.other))


def _readings(game: Game, seat: int) -> Offer:
    there = game.state.team[seat].place == location_called(game.rules, "Great Hall")
    possible = there and is_ready(game, BOOKS) and clues_in(game.state.discards)
    return (action_of("read_books", cost=1),) if possible else "condition_unready"


def _read(game: Game, action: Action) -> None:
    _exhaust(game, game.state.active, BOOKS)
    resolve_card(game, game.state.active, gain(clues=1))


MEAL = RULES.verb("meal", _meals, _serve, cost=0)
CIPHER = RULES.verb("cipher", _ciphers, _send)
READ_BOOKS = RULES.verb("read_books", _readings, _read, cost=1)


RAIL_PASS = Gear(
    TOWN,
    "rail_pass",
    deck=MEMBERSHIP,
    name="Rail Pass",
    flavour="Valid on all lines, including those closed.",
)
SHELDON_GANG = Gear(
    TOWN,
    "sheldon_gang",
    deck=MEMBERSHIP,
    name="Sheldon Gang",
    flavour="Nobody in it is called Sheldon any more.",
)


def join(membership: Gear) -> Effects:
    return (Effect("join", 1, membership.id),)


@effect_rule("join", names=(RAIL_PASS.id, SHELDON_GANG.id), module=TOWN.name)
def _join(game: Game, seat: int, effect: Effect) -> None:
    if effect.name not in game.state.team[seat].kit:
        sheets.add_to_kit(game, seat, effect.name)


@RAIL_PASS.on(BUS)
def _rides_for_nothing(game: Game, seat: int, offer: Offer) -> Offer:
    here, stops = game.state.team[seat].place, bus_stops(game)
    barred = isinstance(offer, str) and offer != "no_fare"
    if barred or RAIL in game.state.used or here != location_called(game.rules, "Train Station"):
        return offer
    paid = [] if isinstance(offer, str) else list(offer)
    free = {ride.place for ride in paid if not ride.cards}
    rides = [
        action_of(BUS.name, stop, name=RAIL, cost=1) for stop in stops if stop != here and stop not in free
    ]
    return rides + [ride for ride in paid if ride.place not in stops or not ride.cards]


@RAIL_PASS.on(base.ACTED)
def _pass_is_punched(game: Game, seat: int, _: None, action: Action) -> None:
    if action.kind == BUS.name and action.name == RAIL:
        game.state.used.append(RAIL)


@effect_rule("taken", names=LOCATIONS, module=TOWN.name)
def _taken_to(game: Game, seat: int, effect: Effect) -> None:
    game.next(Carried.of(seat, location_called(game.rules, effect.name)))


ARREST = (Effect("taken", 1, "Police Station"), *gain(delay=1, half_money=1))
HEIST = check(sheets.SNEAK, 0, gain(money=HEISTS_TAKE), ARREST)


@SHELDON_GANG.on(sheets.REFRESHED)
def _a_job_is_going(game: Game, seat: int, _: None) -> None:
    if not game.state.team[seat].away:
        game.next(Heist.of(seat))


@frozen
class Heist(Question):
    tag = "heist"

    def options(self, game: Game) -> list[Action]:
        return [action_of("heist"), PASS] if SHELDON_GANG.id in game.state.team[self.seat].kit else []

    def answer(self, game: Game, action: Action) -> None:
        if action != PASS:
            resolve_card(game, self.seat, HEIST)
