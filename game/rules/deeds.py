"""Fighting, trading and sealing."""

from collections.abc import Callable
from functools import lru_cache
from itertools import permutations

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer, Rules
from game.engine.records import Action, Card, action_of, event_of, interned
from game.engine.steps import Question
from game.rules.base import (
    CLUES_TO_SEAL,
    CORE,
    CULTISTS_DEFEATED,
    FULL_SANITY,
    GATE_CLOSED,
    SEAL_PRICES,
    SEALED,
    SEALS_WIN,
    SHOGGOTH_ACTIONS,
    SHOGGOTH_DEFEATED,
    TRADE_COST,
    WIN,
    Price,
)
from game.rules.hands import HandLimit, discard, draw_relic, give
from game.rules.moves import move, on_open_gate
from game.rules.threats import change_sanity, remove_cultists, remove_shoggoth


def _cultist_fights(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    return (action_of("defeat_cultist", here, cost=1),) if game.state.cultists[here] else "no_cultist"


def _defeat_cultist(game: Game, action: Action) -> None:
    seat = game.state.active
    game.state.team[seat].fought_here = True
    remove_cultists(game, action.place, game.adjust(CULTISTS_DEFEATED, seat, 1), seat)


def _shoggoth_fights(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    return (
        (action_of("defeat_shoggoth", here, cost=SHOGGOTH_ACTIONS),)
        if here in game.state.shoggoths
        else "no_shoggoth"
    )


def _defeat_shoggoth(game: Game, action: Action) -> None:
    seat = game.state.active
    remove_shoggoth(game, action.place, seat)
    if game.state.relic_pile:
        # The limit is a relic window, so it waits for whatever the fight brings.
        game.next(HandLimit.of(seat))
    game.adjust(SHOGGOTH_DEFEATED, seat, None)
    draw_relic(game, seat)


def together(game: Game, seat: int, other: int) -> bool:
    one, two = game.state.team[seat], game.state.team[other]
    return one.place == two.place and not (one.away or two.away)


def trade_cost(game: Game, giver: int, taker: int, card: Card) -> int | str:
    """The actions that this trade takes, or the reason why it is not allowed."""
    if not together(game, giver, taker):
        return "nobody_here"
    return _trade_costs(game, giver, taker, [card])[card]


def _trade_costs(game: Game, giver: int, taker: int, cards: list[Card]) -> dict[Card, int | str]:
    state = game.state
    member = state.team[giver]
    town = game.routes.town_of[member.place]
    handlers = _trade_handlers(game.rules, member.role, state.team[taker].role, *state.effects)
    involved = state.active == giver or state.active == taker
    costs: dict[Card, int | str] = {}
    for card in cards:
        cost: int | str = 1
        if not involved:
            cost = "not_your_trade"
        elif card != town and type(card) is int:
            cost = "wrong_town"
        if handlers:
            for handler in handlers:
                cost = handler(game, giver, cost, taker, card)
        costs[card] = cost
    return costs


@lru_cache(maxsize=4096)
def _trade_handlers(rules: Rules, *owners: str) -> tuple[Callable[..., int | str], ...]:
    """Both sides of a trade bring their powers to it."""
    return rules.live(TRADE_COST, owners)


def _trades(game: Game, seat: int) -> Offer:
    team = game.state.team
    trades, reason = [], "nobody_here"
    for giver, taker in _pairs(len(team)):
        if team[giver].place == team[taker].place and together(game, giver, taker):
            if giver == seat:
                reason = "nothing_to_trade"
            if hand := team[giver].hand:
                for card, cost in _trade_costs(game, giver, taker, hand).items():
                    if type(cost) is int:
                        trades.append(_trade_of(card, giver, taker, cost))
    return trades or reason


@interned
def _pairs(players: int) -> tuple[tuple[int, ...], ...]:
    return tuple(permutations(range(players), 2))


@interned
def _trade_of(card: Card, giver: int, taker: int, cost: int) -> Action:
    return Action("trade", cards=(card,), seat=giver, other=taker, cost=cost)


def free_trade_mark(card: Card) -> str:
    return f"traded {card}"


def _trade(game: Game, action: Action) -> None:
    if not action.cost:
        game.state.used.append(free_trade_mark(action.cards[0]))
    give(game, action.seat, action.other, action.cards[0])
    game.next(HandLimit.of(action.other))


def seal_prices(game: Game, seat: int, town: int) -> list[Price]:
    """Each set of clues that would seal this town's gate. The town's own clues come first."""
    prices: list[Price] = [(town,) * CLUES_TO_SEAL]
    prices = game.adjust(SEAL_PRICES, seat, prices, town)
    return list(dict.fromkeys(prices))


def _seals(game: Game, seat: int) -> Offer:
    member = game.state.team[seat]
    if not on_open_gate(game, member.place):
        return "no_open_gate"
    prices = seal_prices(game, seat, game.routes.town_of[member.place])
    seals = [
        action_of("seal", member.place, price, cost=1) for price in prices if can_pay(member.hand, price)
    ]
    return seals or "too_few_clues"


def can_pay(hand: list[Card], price: Price) -> bool:
    return all(hand.count(clue) >= price.count(clue) for clue in price)


def close_gate(game: Game, seat: int, town: int, *, paid: bool) -> None:
    game.state.sealed[town] = True
    game.emit(event_of("sealed", seat, game.routes.gates[town]))
    game.adjust(GATE_CLOSED, seat, None, town)
    if all(game.state.sealed) and game.adjust(SEALS_WIN, seat, True):
        game.end(WIN)
    if paid:
        game.adjust(SEALED, seat, None)
    for place in game.routes.in_town[town]:
        remove_cultists(game, place, 1)


def _seal(game: Game, action: Action) -> None:
    state, seat = game.state, game.state.active
    discard(game, seat, action.cards)
    close_gate(game, seat, game.routes.town_of[action.place], paid=True)
    if not state.team[seat].sanity:
        change_sanity(game, seat, FULL_SANITY)
        game.next(ChooseCure.of(seat))


@frozen
class ChooseCure(Question):
    tag = "choose_cure"

    def options(self, game: Game) -> list[Action]:
        return [action_of("cure", place) for place in game.routes.cures]

    def answer(self, game: Game, action: Action) -> None:
        if action.place != game.state.team[self.seat].place:
            move(game, self.seat, action.place, "cure")


DEFEAT_CULTIST = CORE.verb("defeat_cultist", _cultist_fights, _defeat_cultist, cost=1)
DEFEAT_SHOGGOTH = CORE.verb("defeat_shoggoth", _shoggoth_fights, _defeat_shoggoth, cost=SHOGGOTH_ACTIONS)
TRADE = CORE.verb("trade", _trades, _trade)
SEAL = CORE.verb("seal", _seals, _seal, cost=1, only_at=lambda routes: routes.gates)
