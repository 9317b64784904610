"""Fighting, trading and sealing."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, Card, Event
from game.engine.steps import Question
from game.rules.base import (
    CLUES_TO_SEAL,
    CORE,
    CULTISTS_DEFEATED,
    FULL_SANITY,
    SEAL_PRICES,
    SEALED,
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
    return (Action("defeat_cultist", here, cost=1),) if game.state.cultists[here] else "no_cultist"


def _defeat_cultist(game: Game, action: Action) -> None:
    seat = game.state.active
    game.state.team[seat].fought_here = True
    remove_cultists(game, action.place, game.adjust(CULTISTS_DEFEATED, seat, 1), seat)


def _shoggoth_fights(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    return (
        (Action("defeat_shoggoth", here, cost=SHOGGOTH_ACTIONS),)
        if here in game.state.shoggoths
        else "no_shoggoth"
    )


def _defeat_shoggoth(game: Game, action: Action) -> None:
    seat = game.state.active
    remove_shoggoth(game, action.place, seat)
    game.adjust(SHOGGOTH_DEFEATED, seat, None)
    if game.state.relic_pile:
        draw_relic(game, seat)
        game.then(HandLimit(seat))


def trade_cost(game: Game, giver: int, taker: int, card: Card) -> int | str:
    """The actions that this trade takes, or the reason why it is not allowed."""
    team = game.state.team
    cost: int | str = 1
    if team[giver].place != team[taker].place:
        return "nobody_here"
    if game.state.active not in (giver, taker):
        cost = "not_your_trade"
    elif isinstance(card, int) and card != game.routes.town_of[team[giver].place]:
        cost = "wrong_town"
    return game.adjust(TRADE_COST, giver, cost, taker, card)


def _trades(game: Game, seat: int) -> Offer:
    team = game.state.team
    trades = []
    for giver, member in enumerate(team):
        for taker, other in enumerate(team):
            if other.place == member.place and other is not member:
                for card in dict.fromkeys(member.hand):
                    cost = trade_cost(game, giver, taker, card)
                    if isinstance(cost, int):
                        trades.append(Action("trade", cards=(card,), seat=giver, other=taker, cost=cost))
    if trades:
        return trades
    return "nothing_to_trade" if [m.place for m in team].count(team[seat].place) > 1 else "nobody_here"


def free_trade_mark(card: Card) -> str:
    return f"traded {card}"


def _trade(game: Game, action: Action) -> None:
    if not action.cost:
        game.state.used.append(free_trade_mark(action.cards[0]))
    give(game, action.seat, action.other, action.cards[0])
    game.then(HandLimit(action.other))


def seal_prices(game: Game, seat: int, town: int) -> list[Price]:
    """Each set of clues that would seal this town's gate. The town's own clues come first."""
    prices: list[Price] = [(town,) * CLUES_TO_SEAL]
    prices = game.adjust(SEAL_PRICES, seat, prices, town)
    return list(dict.fromkeys(prices))


def _seals(game: Game, seat: int) -> Offer:
    member = game.state.team[seat]
    if not on_open_gate(game, member.place):
        return "no_open_gate"
    return [
        Action("seal", member.place, price, cost=1)
        for price in seal_prices(game, seat, game.routes.town_of[member.place])
        if all(member.hand.count(clue) >= price.count(clue) for clue in price)
    ] or "too_few_clues"


def _seal(game: Game, action: Action) -> None:
    state = game.state
    seat, town = state.active, game.routes.town_of[action.place]
    discard(game, seat, action.cards)
    state.sealed[town] = True
    game.emit(Event("sealed", seat, action.place))
    if all(state.sealed):
        game.end(WIN)
    game.adjust(SEALED, seat, None)
    for place in game.routes.in_town[town]:
        remove_cultists(game, place, 1)
    if not state.team[seat].sanity:
        change_sanity(game, seat, FULL_SANITY)
        game.then(ChooseCure(seat))


@frozen
class ChooseCure(Question):
    tag = "choose_cure"

    def options(self, game: Game) -> list[Action]:
        return [Action("cure", place) for place in game.routes.cures]

    def answer(self, game: Game, action: Action) -> None:
        if action.place != game.state.team[self.seat].place:
            move(game, self.seat, action.place, "cure")


DEFEAT_CULTIST = CORE.verb("defeat_cultist", _cultist_fights, _defeat_cultist)
DEFEAT_SHOGGOTH = CORE.verb("defeat_shoggoth", _shoggoth_fights, _defeat_shoggoth)
TRADE = CORE.verb("trade", _trades, _trade)
SEAL = CORE.verb("seal", _seals, _seal)
