"""The Book of Shadow: when to read it, and how to put the cards back."""

from itertools import permutations
from random import Random

from game.ai.hidden import redealt
from game.ai.judge import Judge, chance_of, log_odds_of
from game.engine.game import Game
from game.engine.records import Action, Card
from game.rules.base import EVIL_STIRS
from game.rules.relics import BOOK_CARDS, Arrange
from game.rules.turn import CARDS_DRAWN

EARLY_STIRS = 0.15  # What it costs to have Evil stir a turn sooner.
FATAL_STIRS = 5.0


def _worth(game: Game, judge: Judge, cards: tuple[Card, ...]) -> float:
    """The score with these cards, top first, in the hands of those who will draw them."""
    trial = game.copy()
    state = trial.state
    first = state.active + (not judge.outlook.draw_ahead)
    for index, card in enumerate(cards):
        if isinstance(card, int):
            state.team[(first + index // CARDS_DRAWN) % len(state.team)].hand.append(card)
    fatal = not state.shoggoth_supply or state.awake == len(state.old_ones) - 1
    return judge.score(trial) - cards[:CARDS_DRAWN].count(EVIL_STIRS) * (
        FATAL_STIRS if fatal else EARLY_STIRS
    )


def _best_order(game: Game, judge: Judge, cards: list[Card], placed: int) -> tuple[float, tuple[Card, ...]]:
    orders: dict[object, tuple[Card, ...]] = {}
    for rest in permutations(sorted(cards[placed:], key=str)):
        order = (*cards[:placed], *rest)
        orders.setdefault(tuple(sorted(order[:CARDS_DRAWN], key=str)), order)
    return max(((_worth(game, judge, order), order) for order in orders.values()), key=lambda pair: pair[0])


def arrangement(game: Game, judge: Judge, question: Arrange) -> Action:
    cards = game.state.deck[::-1][: question.seen]
    return Action("arrange", cards=(_best_order(game, judge, cards, question.placed)[1][question.placed],))


def gain_of_reading(game: Game, judge: Judge, chance: Random, deals: int) -> float:
    """What ordering the top cards adds to the score, over some fresh deals."""
    ordered = unordered = 0.0
    for _ in range(deals):
        cards = redealt(game, chance).state.deck[::-1][:BOOK_CARDS]
        ordered += chance_of(_best_order(game, judge, cards, 0)[0])
        unordered += chance_of(_worth(game, judge, tuple(cards)))
    return log_odds_of(ordered / deals) - log_odds_of(unordered / deals)
